#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/ir/array.hpp"
#include "engine/ir/model.hpp"

namespace telltale::quantise {

/// For each inference, an array for each input of the float model.
using Samples = std::vector<std::vector<Array>>;

/// Every figure is a ratio of signal to noise in decibels, against the float model. This one stands for no noise.
constexpr double exact_db = 200;

struct LayerError {
  /// In the quantised model, and in the float one.
  OpId op = OpId::None;
  OpId float_op = OpId::None;
  std::string type;
  std::string name;
  /// Of its result, with the errors of all layers before it.
  double accumulated_db = 0;
  /// Against the float operator on the very same inputs. Absent for one that has state.
  std::optional<double> own_db;
};

struct OutputError {
  std::string name;
  double db = 0;
};

struct Accuracy {
  size_t samples = 0;
  /// Calibration is known not to have seen them.
  bool held_out = false;
  /// The operators of the first subgraph that have a counterpart with a float result, in the quantised model's order.
  std::vector<LayerError> layers;
  std::vector<OutputError> outputs;
  /// In how many samples both name the same class. Absent unless the first output is one row of scores.
  std::optional<size_t> same_top_class;

  /// The one whose own error is largest. Null if none has any.
  const LayerError* noisiest() const;
  /// A sentence each for the outputs, the top class and the noisiest layer.
  std::vector<Message> describe() const;
};

/// "31.5 dB", or "exact".
Message describe_db(double db);

/// Runs both models on the reference kernels. The quantised one may come from any converter, since operators are paired
/// by how they are connected.
Result<Accuracy> measure_accuracy(const Model& float_model, const Model& quantised, const Samples& samples,
                                  const Job& job = {});

}  // namespace telltale::quantise
