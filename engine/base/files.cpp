#include "engine/base/files.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/descriptor.hpp"
#include "engine/base/error.hpp"
#include "engine/base/staged_file.hpp"

namespace telltale {
namespace {

/// A flatbuffer's offsets have 31 bits.
constexpr int64_t largest_file = (int64_t{1} << 31) - 1;

Error cannot_read(const std::string& path, const Message::Argument& cause) {
  return Error(Message(text("engine", "Cannot read \"{path}\": {cause}."), {path, cause}));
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

void write_file(const std::string& path, ByteSpan contents) { StagedFile(path, contents).commit(); }

void write_file(const std::string& path, std::string_view contents) {
  write_file(path, ByteSpan(reinterpret_cast<const uint8_t*>(contents.data()), contents.size()));
}

std::string file_name(const std::string& path) { return std::filesystem::path(path).filename(); }

std::string file_stem(const std::string& path) { return std::filesystem::path(path).stem(); }

std::string join_path(const std::string& folder, const std::string& name) {
  return std::filesystem::path(folder) / name;
}

}  // namespace telltale
