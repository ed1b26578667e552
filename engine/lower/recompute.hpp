#pragma once

#include <set>

#include "engine/lower/step.hpp"

namespace telltale::lower {

/// Computes the values of some buffers more than once, so that less of them is kept. The results stay exact, and the
/// buffers keep their indices. Returns whether any of them was one of these:
///
/// - The input of a squeeze-and-excite block. It is computed once for the mean, and again when the gate is known.
/// - An expansion, which is a 1x1 convolution before a depthwise one. It is computed again for each row of the
///   depthwise convolution, a group of channels at a time. It must be able to save `least_saving` bytes.
bool recompute(LoweredGraph& graph, const std::set<size_t>& buffers, int64_t least_saving);

}  // namespace telltale::lower
