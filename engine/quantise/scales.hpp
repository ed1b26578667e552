#pragma once

#include "engine/quantise/calibration.hpp"

namespace telltale::quantise {

/// With the zero point of int8 anywhere, and that of int16 at 0.
Quantisation quantisation_for(Range range, DataType type);

/// By TensorId, for each float tensor that is not constant. Tensors that a kernel wants alike get one scale where that
/// costs little, and the others must be rescaled. With no `clipping_weight`, each range holds all values that were
/// seen.
std::vector<Quantisation> choose_scales(const Graph& graph, const Calibration& calibration, DataType activations,
                                        std::optional<double> clipping_weight);

}  // namespace telltale::quantise
