#pragma once

#include "engine/lower/step.hpp"

namespace telltale::lower {

/// The MAC array takes pixels in pairs along a row, so a narrow plane of odd width leaves it idle at the end of each
/// row. This lets each 1x1 convolution of such a plane read it as one long row. It can then no longer run in stripes.
void flatten_odd_planes(LoweredGraph& graph, const Accelerator& accelerator);

bool has_flattened_planes(const LoweredGraph& graph);

}  // namespace telltale::lower
