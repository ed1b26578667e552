#include "engine/base/figures.hpp"

#include <fmt/core.h>

namespace telltale {

std::string format_bytes(int64_t bytes) {
  const double kib = static_cast<double>(bytes) / 1024;
  if (bytes < 1024) return fmt::format("{} B", bytes);
  return kib < 2048 ? fmt::format("{:.1f} KiB", kib) : fmt::format("{:.2f} MiB", kib / 1024);
}

std::string format_seconds(double seconds) {
  const double milliseconds = seconds * 1000;
  return fmt::format("{:.{}f} ms", milliseconds, milliseconds < 1 ? 3 : milliseconds < 10 ? 2 : 1);
}

}  // namespace telltale
