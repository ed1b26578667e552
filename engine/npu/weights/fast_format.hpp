#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/base/bytes.hpp"

// The U85's second weight format: fixed-width codes, which decode four times as fast but are not compressed.
namespace telltale::npu {

constexpr int64_t fast_header_bytes = 32;

/// In raw mode, the only one that a stream known to work has used. The weights must lie within 255 of each other and of
/// 0.
std::vector<uint8_t> encode_fast_weights(std::span<const int16_t> weights);

/// The stream holds no count. Throws an Error if it is malformed, or is not as long as `count` weights make it.
std::vector<int16_t> decode_fast_weights(ByteSpan stream, int64_t count, bool must_be_raw = false);

}  // namespace telltale::npu
