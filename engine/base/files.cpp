#include "engine/base/files.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "engine/base/error.hpp"
#include "engine/base/native_path.hpp"
#include "engine/base/platform.hpp"
#include "engine/base/staged_file.hpp"

namespace telltale {
namespace {

/// A flatbuffer's offsets have 31 bits.
constexpr uintmax_t largest_file = (uintmax_t{1} << 31) - 1;

Error cannot_read(const std::string& path, const Message::Argument& cause) {
  return Error(Message(text("engine", "Cannot read \"{path}\": {cause}."), {path, cause}));
}

Bytes read_whole_pipe(const std::string& path) {
  try {
    std::vector<uint8_t> bytes = platform::read_pipe(path, largest_file);
    if (bytes.size() > largest_file) throw cannot_read(path, text("engine", "it is larger than 2 GiB"));
    if (bytes.empty()) throw cannot_read(path, text("engine", "it is a pipe that nothing writes to"));
    return bytes;
  } catch (const std::system_error& failure) {
    throw cannot_read(path, failure.code().message());
  }
}

}  // namespace

Bytes read_file(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code failure;
  const fs::file_status status = fs::status(native_path(path), failure);
  if (fs::is_directory(status)) throw cannot_read(path, text("engine", "it is a folder"));
  if (fs::is_fifo(status)) return read_whole_pipe(path);
  if (fs::is_other(status)) throw cannot_read(path, text("engine", "it is not an ordinary file"));
  const uintmax_t size = fs::file_size(native_path(path), failure);
  if (failure) throw cannot_read(path, failure.message());
  if (size > largest_file) throw cannot_read(path, text("engine", "it is larger than 2 GiB"));

  // A copy, since a model that is exported again must not change under us.
  std::ifstream file(native_path(path), std::ios::binary);
  const std::shared_ptr<uint8_t[]> contents(new uint8_t[size]);
  if (file) file.read(reinterpret_cast<char*>(contents.get()), static_cast<std::streamsize>(size));
  if (!file && !file.eof()) throw cannot_read(path, std::generic_category().message(errno));
  return {contents, ByteSpan(contents.get(), static_cast<size_t>(file.gcount()))};
}

void write_file(const std::string& path, ByteSpan contents) { StagedFile(path, contents).commit(); }

void write_file(const std::string& path, std::string_view contents) {
  write_file(path, ByteSpan(reinterpret_cast<const uint8_t*>(contents.data()), contents.size()));
}

std::string file_name(const std::string& path) { return native_path(path).filename().string(); }

std::string file_stem(const std::string& path) { return native_path(path).stem().string(); }

std::string join_path(const std::string& folder, const std::string& name) {
  return (native_path(folder) / native_path(name)).string();
}

}  // namespace telltale
