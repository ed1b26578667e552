#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/npu/weights/instructions.hpp"

namespace telltale::npu {

/// Compresses weights of -255 to 255, at least one, into a standard stream that ends on a multiple of 16 bytes.
std::vector<uint8_t> encode_weights(std::span<const int16_t> weights, Instructions instructions = Instructions::Best);

/// Entry `weight + 255` counts that weight. The zeros that pad a stream count too.
using WeightHistogram = std::array<int64_t, 511>;

/// Throws an Error if a weight is out of range.
WeightHistogram histogram_of(std::span<const int16_t> weights);

}  // namespace telltale::npu
