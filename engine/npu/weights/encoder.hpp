#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace telltale::npu {

/// Compresses weights of -255 to 255, at least one, into a standard stream that ends on a multiple of 16 bytes.
std::vector<uint8_t> encode_weights(std::span<const int16_t> weights);

}  // namespace telltale::npu
