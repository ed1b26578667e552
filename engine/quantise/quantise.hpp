#pragma once

#include "engine/compile/load.hpp"
#include "engine/quantise/accuracy.hpp"

// Post-training quantisation of TFLite models.
namespace telltale::quantise {

struct QuantisedModel {
  /// As if it had been saved and opened. Its `file` holds the bytes.
  ModelPtr model;
  /// For each operator, in the order of their UIDs, the float operator that it was. OpId::None for a new one.
  std::vector<OpId> origins;
  size_t calibration_samples = 0;
  /// With five samples or more, calibration does not see those that this was measured on.
  Accuracy accuracy;
  /// They name each operator that still computes in float.
  std::vector<Message> warnings;
};

/// Whether any operator of a TFLite model's first subgraph computes in float.
bool can_quantise(const Model& model);
/// Throws an Error that says why, unless it can be quantised.
void refuse_unless_float(const Model& model);

/// Makes int8 weights, and activations of type Int8 or Int16. The float inputs and outputs become integers. A model
/// with state sees the samples one after another.
Result<QuantisedModel> quantise_model(const Model& model, const Samples& samples, DataType activations = DataType::Int8,
                                      const Job& job = {});

/// The int8 model with made-up ranges, marked as a stand-in. It has yet to be written, and its operators have the UIDs
/// of those that they were, or none. Throws an Error unless `can_quantise`.
Model int8_stand_in(const Model& model);

}  // namespace telltale::quantise
