#pragma once

#include <cstdint>

namespace telltale {

/// How a verdict or a figure should strike the reader.
enum class Severity : uint8_t { Plain, Good, Warning, Bad };

}  // namespace telltale
