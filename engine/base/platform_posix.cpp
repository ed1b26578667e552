#ifndef _WIN32

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <memory>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <unistd.h>

#include "engine/base/platform.hpp"

namespace telltale::platform {

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string settings_folder() {
  if (std::string folder = environment_variable("XDG_CONFIG_HOME"); !folder.empty()) return folder;
  const std::string home = environment_variable("HOME");
  return home.empty() ? home : home + "/.config";
}

std::FILE* create_file(const std::string& path) { return std::fopen(path.c_str(), "wbx"); }

bool flush_to_disk(std::FILE* file) { return std::fflush(file) == 0 && ::fsync(::fileno(file)) == 0; }

std::vector<unsigned char> read_pipe(const std::string& path, size_t most) {
  using namespace std::chrono_literals;
  // An ordinary open would wait for ever for a writer.
  const int pipe = ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (pipe < 0) throw std::system_error(errno, std::generic_category());
  const std::unique_ptr<const int, void (*)(const int*)> closer(&pipe, [](const int* open) { ::close(*open); });
  const auto last_chance = std::chrono::steady_clock::now() + 1s;
  std::vector<unsigned char> bytes;
  std::array<unsigned char, size_t{1} << 16> chunk{};
  while (bytes.size() <= most) {
    const ssize_t count = ::read(pipe, chunk.data(), chunk.size());
    if (count > 0) {
      bytes.insert(bytes.end(), chunk.begin(), chunk.begin() + count);
    } else if (count == 0) {
      if (!bytes.empty() || std::chrono::steady_clock::now() > last_chance) break;
      std::this_thread::sleep_for(10ms);
    } else if (errno == EAGAIN || errno == EINTR) {
      pollfd readable{pipe, POLLIN, 0};
      ::poll(&readable, 1, -1);
    } else {
      throw std::system_error(errno, std::generic_category());
    }
  }
  return bytes;
}

FolderLock::FolderLock(const std::string& folder)
    : handle_(::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  while (handle_ >= 0 && ::flock(static_cast<int>(handle_), LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() {
  if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

}  // namespace telltale::platform

#endif
