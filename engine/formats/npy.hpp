#pragma once

#include <vector>

#include "engine/ir/array.hpp"

namespace telltale {

/// Reads NumPy's .npy format. Throws an Error that says what is wrong.
Array read_npy(ByteSpan file);

std::vector<uint8_t> write_npy(const Array& array);

}  // namespace telltale
