#include "engine/analysis/loaded_files.hpp"

#include <algorithm>

#include "engine/base/files.hpp"
#include "engine/container/partitions.hpp"
#include "engine/target/ini.hpp"

namespace telltale {

bool is_debug_database(std::string_view path) {
  constexpr std::string_view ending = ".xml";
  return path.size() >= ending.size() && same_name(path.substr(path.size() - ending.size()), ending);
}

LoadedFiles loaded_alone(const std::string& path, const ModelPtr& file, const Job& job) {
  LoadedFiles files{{path}, file, file, is_compiled(*file)};
  if (!files.precompiled) return files;
  try {
    if (const std::vector<NpuPartition> calls = npu_calls(*file); !calls.empty())
      files.precompiled_for = calls.front().payload.accelerator;
    files.decoded = std::make_shared<const DecodedModel>(decode_model(*file, {}, job));
    files.model = {files.decoded, &files.decoded->model};
  } catch (const Error& error) {
    files.decode_error = error.message();
  }
  return files;
}

LoadedFiles loaded_with_edits(const std::string& path, edit::EditedModel edited) {
  LoadedFiles files{{path}, edited.model, edited.model};
  if (edited.edits.empty()) return files;
  files.edited = std::make_shared<const edit::EditedModel>(std::move(edited));
  if (const auto& accuracy = files.edited->accuracy) files.accuracy = {files.edited, &*accuracy};
  return files;
}

LoadedFiles load_files(std::vector<std::string> paths, const std::function<ModelPtr(const std::string&)>& read,
                       const Job& job) {
  if (paths.size() == 1 && !is_debug_database(paths[0])) return loaded_alone(paths[0], read(paths[0]), job);
  std::ranges::stable_partition(paths, [](const std::string& path) { return !is_debug_database(path); });
  const Error wrong_set(
      text("engine",
           "Open one model at a time, or three files together: a compiled model, its source model and the debug "
           "database (.xml) that links them."));
  if (paths.size() != 3 || std::ranges::count_if(paths, is_debug_database) != 1) throw Error(wrong_set);
  ModelPtr compiled = read(paths[0]);
  ModelPtr source = read(paths[1]);
  if (is_compiled(*compiled) == is_compiled(*source)) throw Error(wrong_set);
  if (is_compiled(*source)) {
    std::swap(compiled, source);
    std::swap(paths[0], paths[1]);
  }
  const Result<DebugLinks> links = link_debug_database(read_file(paths[2]).span(), *source, *compiled);
  if (!links) throw Error(text("engine", "{file}: {cause}")(file_name(paths[2]), links.error));
  if (source->graphs.size() != compiled->graphs.size())
    throw Error(text("engine", "The two models have different numbers of subgraphs, so they cannot be linked."));
  const auto decoded = std::make_shared<const DecodedModel>(decode_model(*compiled, {source.get(), *links}, job));
  return {paths, compiled, source, true, decoded, {}, decoded->accelerator};
}

}  // namespace telltale
