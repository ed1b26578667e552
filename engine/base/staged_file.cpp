#include "engine/base/staged_file.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>
#include <system_error>

#include <fmt/core.h>

#include "engine/base/error.hpp"
#include "engine/base/native_path.hpp"
#include "engine/base/platform.hpp"

namespace telltale {
namespace {

Error cannot_write(const std::string& path, std::error_code cause) {
  return Error(text("engine", "Cannot write \"{path}\": {cause}.")(path, cause.message()));
}

Error cannot_write(const std::string& path, int code) { return cannot_write(path, {code, std::generic_category()}); }

}  // namespace

StagedFile::StagedFile(std::string path, ByteSpan contents) : path_(std::move(path)) {
  namespace fs = std::filesystem;
  std::error_code failure;
  // Following a link keeps the link, and puts the temporary file on the same file system as its target.
  fs::path target = fs::weakly_canonical(native_path(path_), failure);
  if (failure) target = native_path(path_);
  const fs::file_status status = fs::status(target, failure);
  if (fs::is_directory(status)) throw cannot_write(path_, EISDIR);
  if (fs::is_other(status)) throw Error(text("engine", "Cannot write \"{path}\": it is not an ordinary file.")(path_));
  failure.clear();
  if (target.has_parent_path()) fs::create_directories(target.parent_path(), failure);
  if (failure) throw cannot_write(path_, failure);

  target_ = target.string();
  temporary_ = (target.parent_path() / fmt::format(".telltale-{:08x}.part", std::random_device()())).string();
  std::FILE* file = platform::create_file(temporary_);
  if (file == nullptr) throw cannot_write(path_, errno);
  // The bytes must be on the disk before the name is, or a power cut would leave an empty file.
  const bool written = (contents.empty() || std::fwrite(contents.data(), contents.size(), 1, file) == 1) &&
                       platform::flush_to_disk(file);
  const int code = errno;
  if (std::fclose(file) == 0 && written) return;
  fs::remove(native_path(temporary_), failure);
  throw cannot_write(path_, code);
}

StagedFile::~StagedFile() {
  std::error_code ignored;
  if (!temporary_.empty()) std::filesystem::remove(native_path(temporary_), ignored);
}

void StagedFile::commit() {
  std::error_code failure;
  std::filesystem::rename(native_path(temporary_), native_path(target_), failure);
  if (failure) throw cannot_write(path_, failure);
  temporary_.clear();
}

}  // namespace telltale
