#include "models/document/loaded_files.hpp"

#include <QFile>

#include "engine/base/files.hpp"

namespace telltale::desktop {
namespace {

ModelPtr read_model(const std::string& path) {
  if (!path.starts_with(":/")) return *load_model(path);
  QFile file(QString::fromStdString(path));
  const QByteArray contents = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  return *load_model(std::vector<uint8_t>(contents.begin(), contents.end()), file_name(path));
}

}  // namespace

bool is_debug_database(const QString& path) { return telltale::is_debug_database(path.toStdString()); }

LoadedFiles read_files(const QStringList& paths, const Job& job) {
  std::vector<std::string> names;
  for (const QString& path : paths) names.push_back(path.toStdString());
  LoadedFiles files = load_files(std::move(names), read_model, job);
  files.cache = std::make_shared<CompileCache>();
  return files;
}

QStringList paths_of(const LoadedFiles& files) {
  QStringList paths;
  for (const std::string& path : files.paths) paths << QString::fromStdString(path);
  return paths;
}

}  // namespace telltale::desktop
