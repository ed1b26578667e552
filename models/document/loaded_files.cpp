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

LoadedFiles read_files(std::vector<std::string> paths, const Job& job) {
  LoadedFiles files = load_files(std::move(paths), read_model, job);
  files.cache = std::make_shared<CompileCache>();
  return files;
}

}  // namespace telltale::desktop
