#pragma once

#include "engine/quantise/calibration.hpp"

namespace telltale::quantise {

/// Rewrites the first subgraph of a plain float model with integers wherever TFLite has a kernel for them. Its ends
/// keep their ids, and its operators their UIDs. A new QUANTIZE or DEQUANTIZE has none.
Model integer_model(const Model& plain, const Calibration& calibration, DataType activations,
                    std::optional<double> clipping_weight);

}  // namespace telltale::quantise
