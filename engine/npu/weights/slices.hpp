#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/npu/weights/palette.hpp"

namespace telltale::npu {

constexpr int run_code_count = 4;
constexpr size_t longest_slice = 32767;

/// Weights as a stream holds them.
struct Symbols {
  /// The weights that get an index.
  std::span<const int16_t> values;
  /// Empty with zero runs off. Otherwise the zeros before each value, and then those after the last.
  std::span<const uint32_t> runs;
};

/// A stretch of values that are written with one pair of codes.
struct Slice {
  size_t count = 0;
  int index_code = 0;
  /// The number of remainder bits of a run.
  int run_code = 0;
};

struct SlicePlan {
  std::vector<Slice> slices;
  /// Close, not exact: spare slots are counted at their average.
  int64_t bits = 0;
};

/// Finds the cheapest way to cut the symbols into slices, as a shortest path over chunks of a few values.
SlicePlan plan_slices(const Symbols& symbols, const Palette& palette, Instructions instructions);

/// The whole stream, with its end marker and padding.
std::vector<uint8_t> write_slices(const Symbols& symbols, const Palette& palette, const SlicePlan& plan,
                                  Instructions instructions);

}  // namespace telltale::npu
