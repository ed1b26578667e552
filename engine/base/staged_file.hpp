#pragma once

#include <string>

#include "engine/base/bytes.hpp"

namespace telltale {

/// New contents for a file, written beside it in full. Until they are committed, the file is as it was.
class StagedFile {
 public:
  /// Makes missing folders. Throws an Error that names the file and the cause.
  StagedFile(std::string path, ByteSpan contents);
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  void commit();

 private:
  std::string path_;
  std::string target_;
  /// Empty once it is committed.
  std::string temporary_;
};

}  // namespace telltale
