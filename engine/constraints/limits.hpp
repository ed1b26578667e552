#pragma once

#include <cstdint>
#include <optional>

#include "engine/ir/graph.hpp"
#include "engine/target/accelerator.hpp"

// Limits that the placement rules state and that lowering relies on.
namespace telltale::limits {

/// Of an operation's height, width and depth.
constexpr int64_t axis = 65536;
constexpr int32_t stride = 3;
constexpr int32_t dilation = 2;
constexpr int64_t convolution_height = 64;
constexpr int64_t convolution_area = 4096;
constexpr int64_t weight_sum = 127 * int64_t{65536};
/// So many products of an int16 and a byte of another fit 32 bits.
constexpr int64_t int16_product_depth = 511;
constexpr int64_t pool_height = 256;
constexpr int64_t pool_area = 65536;
constexpr int32_t padded_average_side = 8;
/// Up to this, the weights of a bilinear resize fit those of a depthwise convolution.
constexpr int32_t bilinear_factor = 8;
constexpr int32_t padding = 127;

/// The U55's records have room for 40 bits, but no stream known to work uses more than 32. The U85's have 48, which
/// must hold the sum too.
constexpr int64_t largest_bias(Family family) { return family == Family::U85 ? (int64_t{1} << 46) - 1 : INT32_MAX; }
constexpr bool holds_bias(Family family, int64_t bias) {
  return bias >= -largest_bias(family) - 1 && bias <= largest_bias(family);
}

/// The sum of the absolute weights of one output channel.
int64_t weight_sum_of(OpView op, int32_t channel);

/// Whether the bias of this channel alone drives the output to the end of its range, whatever the input.
bool bias_saturates(OpView op, int32_t channel, int64_t bias);

}  // namespace telltale::limits
