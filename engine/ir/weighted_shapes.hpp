#pragma once

#include "engine/ir/operands.hpp"

namespace telltale {

/// Throws unless every convolution and dense layer has channels in its data, weights and result. Whatever changes
/// weights counts on that, and a damaged file may say otherwise.
void require_channels(const Graph& graph);

}  // namespace telltale
