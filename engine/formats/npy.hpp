#pragma once

#include <vector>

#include "engine/ir/array.hpp"

namespace telltale {

/// Reads NumPy's .npy format. Throws an Error that says what is wrong.
Array read_npy(ByteSpan file);

std::vector<uint8_t> write_npy(const Array& array);

/// For elements that are no numbers. `description` is NumPy's, as a Python literal.
std::vector<uint8_t> write_npy(std::string_view description, const Shape& shape, ByteSpan data);
/// What follows the header, whatever its type.
ByteSpan npy_data(ByteSpan file);

}  // namespace telltale
