#pragma once

#include <string>
#include <vector>

#include "engine/base/bytes.hpp"

namespace telltale {

struct CArray {
  /// Empty for a bare list.
  std::string name;
  int64_t line = 0;
  Bytes bytes;
};

/// The models in a C or C++ source file, as firmware projects keep them: each list of bytes or little-endian words, and
/// each run of string literals, that starts like a model's file. Throws an Error if the first is damaged.
std::vector<CArray> read_c_arrays(ByteSpan source);

}  // namespace telltale
