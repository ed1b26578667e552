#pragma once

#include "engine/compile/compilation.hpp"

namespace telltale {

/// Where to cut the NPU subgraphs whose command streams have more than `most_words`, for CompileOptions::cuts. Empty if
/// there are none. Throws an Error if cutting cannot help.
std::vector<OpId> cuts_for_long_streams(const Analysis& analysis, const Program& program, size_t most_words);

}  // namespace telltale
