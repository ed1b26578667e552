#pragma once

#include <optional>
#include <string>

#include "engine/base/bytes.hpp"
#include "engine/base/descriptor.hpp"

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
  std::string temporary_;
  std::optional<Descriptor> file_;
  /// Where the file system allows, the contents have no name until they are committed, so a kill leaves nothing behind.
  bool named_ = false;
};

}  // namespace telltale
