#include <malloc.h>
#if defined(__GLIBC__)
#include <sys/mman.h>
#endif
#include <nlohmann/json.hpp>

#include "app/cli/arguments.hpp"
#include "app/cli/output.hpp"
#include "engine/base/files.hpp"

int main(int argc, char** argv) {
  using namespace telltale;
#if defined(__GLIBC__)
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
  const cli::Arguments arguments =
      cli::parse_arguments(argc > 0 ? file_name(argv[0]) : "", {argv + std::min(argc, 1), argv + argc});
  const auto fail = [&](const Message& message, cli::ExitStatus status) {
    cli::print_error(message);
    if (arguments.json) attempt([&] { return cli::print_json({{"error", message.str()}}), true; });
    return status;
  };
  if (arguments.command == nullptr)
    return arguments.status == cli::Done ? cli::Done : fail(arguments.usage_error, arguments.status);
  cli::print_warnings(arguments.warnings);
  const Result<cli::ExitStatus> status = attempt([&] { return arguments.command(arguments); });
  return status ? *status.value : fail(status.error, cli::Failed);
}
