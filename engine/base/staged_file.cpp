#include "engine/base/staged_file.hpp"

#include <cerrno>
#include <filesystem>
#include <random>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>

#include "engine/base/descriptor.hpp"
#include "engine/base/error.hpp"

namespace telltale {
namespace {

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
  const Descriptor file(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file.number() < 0) throw cannot_write(path_, errno);
  if (write_all(file.number(), contents) && ::fdatasync(file.number()) == 0) return;
  const int code = errno;
  ::unlink(temporary_.c_str());
  throw cannot_write(path_, code);
}

StagedFile::~StagedFile() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void StagedFile::commit() {
  if (::rename(temporary_.c_str(), target_.c_str()) != 0) throw cannot_write(path_, errno);
  temporary_.clear();
}

}  // namespace telltale
