#include "models/document/loaded_files.hpp"

#include <QFile>
#include <algorithm>

#include "engine/base/files.hpp"
#include "engine/container/partitions.hpp"

namespace telltale::desktop {
namespace {

ModelPtr read_model(const QString& path) {
  if (!path.startsWith(":/")) return *load_model(path.toStdString());
  QFile file(path);
  const QByteArray contents = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  return *load_model(std::vector<uint8_t>(contents.begin(), contents.end()), file_name(path.toStdString()));
}

Opened read_alone(const QString& path, const Job& job) {
  const ModelPtr file = read_model(path);
  Opened opened{{path}, file, file, is_compiled(*file)};
  if (!opened.precompiled) return opened;
  try {
    for (const NpuPartition& partition : npu_partitions(*file)) opened.precompiled_for = partition.payload.accelerator;
    opened.decoded = std::make_shared<const DecodedModel>(decode_model(*file, {}, job));
    opened.model = {opened.decoded, &opened.decoded->model};
  } catch (const Error& error) {
    opened.decode_error = error.message();
  }
  return opened;
}

Opened read_linked(QStringList paths, const Job& job) {
  std::ranges::stable_partition(paths, [](const QString& path) { return !is_debug_database(path); });
  const Error wrong_set(
      text("Ui",
           "Open one model at a time, or three files together: a compiled model, its source model and the debug "
           "database (.xml) that links them."));
  if (paths.size() != 3 || std::ranges::count_if(paths, is_debug_database) != 1) throw Error(wrong_set);
  ModelPtr compiled = read_model(paths[0]);
  ModelPtr source = read_model(paths[1]);
  if (is_compiled(*compiled) == is_compiled(*source)) throw Error(wrong_set);
  if (is_compiled(*source)) {
    std::swap(compiled, source);
    paths.swapItemsAt(0, 1);
  }
  const std::string database = paths[2].toStdString();
  const Result<DebugLinks> links = link_debug_database(read_file(database).span(), *source, *compiled);
  if (!links) throw Error(text("Ui", "{file}: {cause}")(file_name(database), links.error));
  if (source->graphs.size() != compiled->graphs.size())
    throw Error(text("Ui", "The two models have different numbers of subgraphs, so they cannot be linked."));
  const auto decoded = std::make_shared<const DecodedModel>(decode_model(*compiled, {source.get(), *links}, job));
  return {paths, compiled, source, true, decoded, {}, decoded->accelerator};
}

}  // namespace

bool is_debug_database(const QString& path) { return path.endsWith(".xml", Qt::CaseInsensitive); }

Opened read_files(const QStringList& paths, const Job& job) {
  return paths.size() == 1 && !is_debug_database(paths[0]) ? read_alone(paths[0], job) : read_linked(paths, job);
}

}  // namespace telltale::desktop
