#include "app/cli/process.hpp"

#include <cstdlib>

#ifdef _WIN32
#include <filesystem>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#elif defined(__GLIBC__)
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace telltale::cli {

#ifdef _WIN32

std::vector<std::string> start_process(std::span<char*> /*given*/) {
  // A report that is sent to a file then has the same bytes as on other systems.
  _setmode(_fileno(stdout), _O_BINARY);
  static const UINT users_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(users_code_page); });
  // The words that main gets have lost whatever the system's code page lacks.
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (const wchar_t* word : std::span(wide, count)) words.push_back(std::filesystem::path(word).string());
  LocalFree(wide);
  return words;
}

#else

std::vector<std::string> start_process(std::span<char*> given) {
#ifdef __GLIBC__
  // Handing freed memory back only to fault it in again would take a tenth of a compile.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
  // The heap keeps this block when it is freed, and then fills with one page fault for every 2 MiB.
  constexpr size_t huge_page = size_t{2} << 20;
  constexpr size_t usual_heap = 14 * huge_page;
  if (void* block = std::aligned_alloc(huge_page, usual_heap)) {
    madvise(block, usual_heap, MADV_HUGEPAGE);
    std::free(block);
  }
  // The other threads' heaps would otherwise grow by a system call for every few pages.
  mallopt(M_TOP_PAD, 4 << 20);
#endif
  return {given.begin(), given.end()};
}

#endif

}  // namespace telltale::cli
