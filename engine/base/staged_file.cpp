#include "engine/base/staged_file.hpp"

#include <cerrno>
#include <filesystem>
#include <random>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>

#include "engine/base/error.hpp"

namespace telltale {
namespace {

constexpr const char* open_files = "/proc/self/fd/";

Error cannot_write(const std::string& path, int code) {
  return Error(text("engine", "Cannot write \"{path}\": {cause}.")(path, std::generic_category().message(code)));
}

bool write_all(int descriptor, ByteSpan contents) {
  while (!contents.empty()) {
    const ssize_t written = ::write(descriptor, contents.data(), contents.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) contents = contents.subspan(written);
  }
  return true;
}

}  // namespace

StagedFile::StagedFile(std::string path, ByteSpan contents) : path_(std::move(path)) {
  namespace fs = std::filesystem;
  std::error_code failure;
  // Following a link keeps the link, and puts the temporary file on the same file system as its target.
  fs::path target = fs::weakly_canonical(path_, failure);
  if (failure) target = path_;
  const fs::file_status status = fs::status(target, failure);
  if (fs::is_directory(status)) throw cannot_write(path_, EISDIR);
  if (fs::is_other(status)) throw Error(text("engine", "Cannot write \"{path}\": it is not an ordinary file.")(path_));
  failure.clear();
  if (target.has_parent_path()) fs::create_directories(target.parent_path(), failure);
  if (failure) throw cannot_write(path_, failure.value());

  target_ = target;
  temporary_ = target.parent_path() / fmt::format(".telltale-{:08x}.part", std::random_device()());
  const std::string folder = target.has_parent_path() ? target.parent_path() : ".";
  const int nameless =
      ::access(open_files, X_OK) == 0 ? ::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666) : -1;
  named_ = nameless < 0;
  file_.emplace(named_ ? ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666) : nameless);
  if (file_->number() < 0) throw cannot_write(path_, errno);
  if (write_all(file_->number(), contents) && ::fdatasync(file_->number()) == 0) return;
  const int code = errno;
  if (named_) ::unlink(temporary_.c_str());
  throw cannot_write(path_, code);
}

StagedFile::~StagedFile() {
  if (named_) ::unlink(temporary_.c_str());
}

void StagedFile::commit() {
  const std::string nameless = open_files + std::to_string(file_->number());
  named_ = named_ || ::linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) == 0;
  if (!named_ || ::rename(temporary_.c_str(), target_.c_str()) != 0) throw cannot_write(path_, errno);
  named_ = false;
}

}  // namespace telltale
