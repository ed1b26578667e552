#include "engine/base/files.hpp"

#include <cerrno>
#include <filesystem>
#include <random>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/error.hpp"

namespace telltale {
namespace {

/// A flatbuffer's offsets have 31 bits.
constexpr int64_t largest_file = (int64_t{1} << 31) - 1;

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  int number() const { return number_; }

 private:
  int number_;
};

Error cannot_read(const std::string& path, const Message::Argument& cause) {
  return Error(Message(text("engine", "Cannot read \"{path}\": {cause}."), {path, cause}));
}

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

size_t size_of(const Descriptor& file, const std::string& path) {
  struct stat status{};
  if (file.number() < 0 || ::fstat(file.number(), &status) != 0) {
    throw cannot_read(path, std::generic_category().message(errno));
  }
  if (S_ISDIR(status.st_mode)) throw cannot_read(path, text("engine", "it is a folder"));
  if (!S_ISREG(status.st_mode)) throw cannot_read(path, text("engine", "it is not an ordinary file"));
  if (status.st_size > largest_file) throw cannot_read(path, text("engine", "it is larger than 2 GiB"));
  return status.st_size;
}

}  // namespace

Bytes read_file(const std::string& path) {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));

  // Read, not mapped: a model that is exported again while it is open must not change under us.
  const size_t size = size_of(file, path);
  const std::shared_ptr<uint8_t[]> contents(new uint8_t[size]);
  size_t filled = 0;
  while (filled < size) {
    const ssize_t got = ::read(file.number(), contents.get() + filled, size - filled);
    if (got == 0) break;
    if (got < 0 && errno != EINTR) throw cannot_read(path, std::generic_category().message(errno));
    if (got > 0) filled += got;
  }
  return {contents, ByteSpan(contents.get(), filled)};
}

Bytes map_file(const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  const size_t size = size_of(file, path);
  void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.number(), 0);
  // An empty file cannot be mapped, nor can any on some file systems.
  if (start == MAP_FAILED) return read_file(path);
  const std::shared_ptr<void> mapping(start, [size](void* address) { ::munmap(address, size); });
  return {mapping, ByteSpan(static_cast<const uint8_t*>(start), size)};
}

void write_file(const std::string& path, ByteSpan contents) {
  namespace fs = std::filesystem;
  std::error_code failure;
  // Following a link keeps the link, and puts the temporary file on the same file system as its target.
  fs::path target = fs::weakly_canonical(path, failure);
  if (failure) target = path;
  if (fs::is_other(fs::status(target, failure))) {
    throw Error(text("engine", "Cannot write \"{path}\": it is not an ordinary file.")(path));
  }
  failure.clear();
  if (target.has_parent_path()) fs::create_directories(target.parent_path(), failure);
  if (failure) throw cannot_write(path, failure.value());

  const fs::path temporary = target.parent_path() / fmt::format(".telltale-{:08x}.part", std::random_device()());
  const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file.number() < 0) throw cannot_write(path, errno);
  if (!write_all(file.number(), contents) || ::fdatasync(file.number()) != 0 ||
      ::rename(temporary.c_str(), target.c_str()) != 0) {
    const int code = errno;
    ::unlink(temporary.c_str());
    throw cannot_write(path, code);
  }
}

void write_file(const std::string& path, std::string_view contents) {
  write_file(path, ByteSpan(reinterpret_cast<const uint8_t*>(contents.data()), contents.size()));
}

std::string file_name(const std::string& path) { return std::filesystem::path(path).filename(); }

std::string file_stem(const std::string& path) { return std::filesystem::path(path).stem(); }

std::string join_path(const std::string& folder, const std::string& name) {
  return std::filesystem::path(folder) / name;
}

}  // namespace telltale
