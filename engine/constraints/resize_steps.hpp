#pragma once

#include <array>
#include <optional>

#include "engine/ir/graph.hpp"

// TFLite's resizes in the terms of the U85's RESIZE, where those give exactly the same result.
namespace telltale::limits {

/// Output `o` samples the input at `skipped + (o * denominator + offset) / numerator`.
struct Steps {
  int32_t numerator = 1;
  int32_t denominator = 1;
  int32_t offset = 0;
  int32_t skipped = 0;
  /// All of them, or 1 for an input of one pixel, whose result only needs repeating.
  int32_t outputs = 1;
};

/// Along the height and the width. A bilinear resize's numerators are powers of two.
std::optional<std::array<Steps, 2>> bilinear_steps(OpView op);
std::optional<std::array<Steps, 2>> nearest_steps(OpView op);

}  // namespace telltale::limits
