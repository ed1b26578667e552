#pragma once

#include <string>
#include <vector>

#include "engine/base/bytes.hpp"

namespace telltale {

/// A file that is not written yet, so that it can be previewed.
struct OutputFile {
  OutputFile(std::string file_name, Bytes bytes) : name(std::move(file_name)), contents(std::move(bytes)) {}
  OutputFile(std::string file_name, std::string words);

  std::string name;
  Bytes contents;
};

struct WriteOptions {
  /// The paths of what the files were made from. Nothing is written if one of these would be replaced.
  std::vector<std::string> sources;
  /// The names of files that an earlier export may have left, and that do not go with these. They are removed.
  std::vector<std::string> outdated;
};

/// Returns their paths. Makes the folder if it is missing, and replaces each file whole or not at all. Of two programs
/// that write the same names at once, the later one's files all remain.
std::vector<std::string> write_files(const std::string& folder, const std::vector<OutputFile>& files,
                                     const WriteOptions& options = {});

}  // namespace telltale
