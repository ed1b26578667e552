#pragma once

#include "engine/ir/model.hpp"

namespace telltale {

bool is_tosa(ByteSpan file);

/// Reads TOSA 1.x, with a graph for each block. Throws an Error that says what is wrong.
Model read_tosa(const Bytes& file);

}  // namespace telltale
