#ifdef _WIN32

#include <filesystem>
#include <fstream>
#include <iterator>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include "engine/base/native_path.hpp"
#include "engine/base/platform.hpp"

namespace telltale::platform {

namespace fs = std::filesystem;

std::string environment_variable(const char* name) {
  const wchar_t* value = _wgetenv(fs::path(name).c_str());
  return value != nullptr ? fs::path(value).string() : "";
}

std::string settings_folder() { return environment_variable("LOCALAPPDATA"); }

std::FILE* create_file(const std::string& path) {
  const int file = _wopen(native_path(path).c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return file >= 0 ? _fdopen(file, "wb") : nullptr;
}

bool flush_to_disk(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

std::vector<unsigned char> read_pipe(const std::string& path, size_t most) {
  std::ifstream pipe(native_path(path), std::ios::binary);
  if (!pipe) throw std::system_error(errno, std::generic_category());
  std::vector<unsigned char> bytes;
  for (std::istreambuf_iterator<char> next(pipe), end; next != end && bytes.size() <= most; ++next)
    bytes.push_back(static_cast<unsigned char>(*next));
  return bytes;
}

FolderLock::FolderLock(const std::string& folder) {
  // Windows cannot lock a folder, so a file that nobody else may open stands for it.
  const fs::path lock = native_path(folder) / ".telltale-lock";
  constexpr int most_tries = 1000;
  for (int tries = 0; tries < most_tries; ++tries, Sleep(10)) {
    handle_ = reinterpret_cast<intptr_t>(
        CreateFileW(lock.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    if (handle_ != -1 || GetLastError() != ERROR_SHARING_VIOLATION) return;
  }
}

FolderLock::~FolderLock() {
  if (handle_ != -1) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace telltale::platform

#endif
