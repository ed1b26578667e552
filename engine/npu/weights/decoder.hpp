#pragma once

#include <cstdint>
#include <vector>

#include "engine/base/bytes.hpp"

namespace telltale::npu {

/// Expands a standard weight stream. Throws an Error if it is malformed, goes beyond a limit of the hardware's
/// decoder, or holds more than `most` weights.
std::vector<int16_t> decode_weights(ByteSpan stream, size_t most);

}  // namespace telltale::npu
