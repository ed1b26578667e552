#pragma once

#include <cmath>
#include <span>

#include "engine/ir/graph.hpp"

namespace telltale::quantise {

/// Which values of a tensor its readers cannot tell apart. A sigmoid gives 0 for all that are very negative, and so
/// does a softmax for all far below their row's largest. No codes need be spent on those.
class Saturation {
 public:
  Saturation() = default;
  /// `activations` is the type in which the readers give their results.
  Saturation(const Graph& graph, const GraphIndex& index, TensorId tensor, DataType activations);

  bool any() const { return lowest_ > -INFINITY || highest_ < INFINITY || below_largest_ < INFINITY; }
  /// Replaces each value by the least extreme one that has the same effect.
  void apply(std::span<float> values) const;

 private:
  float lowest_ = -INFINITY;
  float highest_ = INFINITY;
  float below_largest_ = INFINITY;
  size_t row_ = 1;
};

}  // namespace telltale::quantise
