#pragma once

#include "engine/quantise/batches.hpp"
#include "engine/quantise/distribution.hpp"

namespace telltale::quantise {

/// By TensorId of the first subgraph, for the float tensors that are not constant.
using Calibration = std::vector<Distribution>;

/// Runs a plain float model on the samples.
Calibration calibrate(const Model& model, SampleSpan samples, DataType activations, Stage stage, const Job& job);

/// Ranges that suit the weights well enough for no channel to look constant, which would make the model seem cheaper.
Calibration made_up_calibration(const Graph& graph);

}  // namespace telltale::quantise
