#include "engine/formats/output_file.hpp"

#include <deque>

#include "engine/base/files.hpp"
#include "engine/base/staged_file.hpp"

namespace telltale {

std::vector<std::string> write_files(const std::string& folder, const std::vector<OutputFile>& files) {
  std::vector<std::string> paths;
  // The files belong together, so none is replaced until all have found room.
  std::deque<StagedFile> staged;
  for (const OutputFile& file : files)
    staged.emplace_back(paths.emplace_back(join_path(folder, file.name)), file.contents.span());
  for (StagedFile& file : staged) file.commit();
  return paths;
}

}  // namespace telltale
