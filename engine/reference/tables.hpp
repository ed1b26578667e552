#pragma once

#include <array>
#include <cstdint>

#include "engine/ir/graph.hpp"

// The tables inside the reference kernels. The compiler loads the same entries into the NPU.
namespace telltale::reference {

/// Entry k is the result for code 128 * k - 32768; codes between are interpolated.
using Table16 = std::array<int16_t, 513>;

int16_t interpolate(const Table16& table, int64_t code);

/// The NPU's own form of such a table has a base and a slope for each segment of 128 codes.
constexpr size_t segment_count = 512;
constexpr int64_t along_segment(int64_t base, int64_t slope, int64_t position) {
  return base + ((slope * position + 64) >> 7);
}

/// For an int16 EXP, LOG, RSQRT or GELU.
Table16 function_table(OpView op);

/// For an 8-bit SOFTMAX: entry k is about 2^31 * exp(beta * scale * (k - 255)).
std::array<int32_t, 256> softmax_exponentials(float beta, float input_scale);

/// For an 8-bit LOG_SOFTMAX: entry k is 2^26 * scale * (k - 255), or low enough to saturate the result.
std::array<int32_t, 256> log_softmax_differences(float input_scale);

/// For an int16 SOFTMAX: exp(x) on [-10, 0], and 1 / (1 + x) on [0, 1].
Table16 softmax_exponentials_int16();
Table16 softmax_reciprocals_int16();

}  // namespace telltale::reference
