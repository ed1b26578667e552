#include "engine/formats/output_file.hpp"

#include "engine/base/files.hpp"

namespace telltale {

std::vector<std::string> write_files(const std::string& folder, const std::vector<OutputFile>& files) {
  std::vector<std::string> paths;
  for (const OutputFile& file : files)
    write_file(paths.emplace_back(join_path(folder, file.name)), file.contents.span());
  return paths;
}

}  // namespace telltale
