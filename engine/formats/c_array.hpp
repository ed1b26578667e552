#pragma once

#include <optional>

#include "engine/base/bytes.hpp"

namespace telltale {

/// The model in a C or C++ source file, as firmware projects keep one: the first array of bytes that starts like a
/// TFLite file. Nothing if the file has none. Throws an Error if that array is damaged.
std::optional<Bytes> read_c_array(ByteSpan source);

}  // namespace telltale
