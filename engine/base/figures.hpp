#pragma once

#include <cstdint>
#include <string>

namespace telltale {

/// "512 B", "21.7 KiB" or "3.05 MiB", with a decimal point in every locale.
std::string format_bytes(int64_t bytes);

/// "0.179 ms" or "42.9 ms".
std::string format_seconds(double seconds);

}  // namespace telltale
