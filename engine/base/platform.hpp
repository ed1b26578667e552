#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

// All that the engine needs of the operating system beyond standard C++. Paths and words are in UTF-8 on Windows.
namespace telltale::platform {

/// Empty if it is not set.
std::string environment_variable(const char* name);
/// Where a user's programs keep their settings. Empty if there is no such place.
std::string settings_folder();

/// For writing bytes. Null, with `errno` set, if it exists or cannot be made.
std::FILE* create_file(const std::string& path);
/// Waits until what was written is on the disk. Sets `errno` if it fails.
bool flush_to_disk(std::FILE* file);
/// Reads until the writer closes it or `most` bytes are passed. A pipe that nobody opens for writing is empty. Throws a
/// std::system_error.
std::vector<unsigned char> read_pipe(const std::string& path, size_t most);

/// Processes that hold one for the same folder take turns. Where the file system has no locks, they do not.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  intptr_t handle_ = -1;
};

}  // namespace telltale::platform
