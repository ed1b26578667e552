#include "engine/formats/output_file.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>

#include "engine/base/error.hpp"
#include "engine/base/files.hpp"
#include "engine/base/native_path.hpp"
#include "engine/base/platform.hpp"
#include "engine/base/staged_file.hpp"

namespace telltale {

OutputFile::OutputFile(std::string file_name, std::string words) : name(std::move(file_name)) {
  const auto owner = std::make_shared<const std::string>(std::move(words));
  contents = {owner, ByteSpan(reinterpret_cast<const uint8_t*>(owner->data()), owner->size())};
}

std::vector<std::string> write_files(const std::string& folder, const std::vector<OutputFile>& files,
                                     const WriteOptions& options) {
  std::error_code failure;
  const auto is_source = [&](const std::string& path) {
    return std::ranges::any_of(options.sources, [&](const std::string& source) {
      return std::filesystem::equivalent(native_path(path), native_path(source), failure);
    });
  };
  std::vector<std::string> paths;
  // The files belong together, so none is replaced until all have found room.
  std::deque<StagedFile> staged;
  for (const OutputFile& file : files) {
    if (is_source(paths.emplace_back(join_path(folder, file.name))))
      throw Error(text("engine", "\"{path}\" is the source model. Choose another name.")(paths.back()));
    staged.emplace_back(paths.back(), file.contents.span());
  }
  const platform::FolderLock lock(folder);
  for (const std::string& name : options.outdated) {
    const std::string path = join_path(folder, name);
    if (std::filesystem::is_regular_file(native_path(path), failure) && !is_source(path) &&
        !std::filesystem::remove(native_path(path), failure))
      throw Error(text("engine", "Cannot write \"{path}\": {cause}.")(path, failure.message()));
  }
  for (StagedFile& file : staged) file.commit();
  return paths;
}

}  // namespace telltale
