#pragma once

#include <span>
#include <unordered_map>
#include <unordered_set>

#include "engine/ir/graph.hpp"
#include "engine/lower/builder.hpp"

namespace telltale::lower {

/// Knows where each tensor of one partition lies. A view operator's result lies in its input, and the parts of a
/// concatenation lie in its output.
class Storage {
 public:
  /// `shared` has a buffer for each tensor that crosses the partition's edge.
  Storage(Builder& builder, const Graph& graph, std::span<const OperatorPtr> partition,
          const std::vector<std::optional<size_t>>& shared);

  /// Wherever the tensor lies, with any strides.
  View source(TensorId tensor);
  /// As the NPU can read it; copied, once, if it has to be.
  View feature_map(TensorId tensor);
  /// Where the tensor must be written.
  View target(TensorId tensor);
  /// The operator's first output, with its fused activation and table.
  Destination destination(OpView op);
  /// Says that the tensor's values are those of `view`, and copies them if they are needed somewhere else.
  void define(OpView op, TensorId tensor, const View& view);

  /// Where a map that an operator wrote lies in one of its outputs, if it does.
  TensorPart part_written(const Operator& op, const Map& map) const;

 private:
  View typed(View view, TensorId tensor) const;
  std::optional<View> known(TensorId tensor) const;
  /// The result of a concatenation whose parts already lie one after the other.
  std::optional<View> side_by_side(OpView op) const;
  void house_inputs(OpView op, const std::unordered_set<TensorId>& made_here);

  Builder& builder_;
  const Graph& graph_;
  const std::vector<std::optional<size_t>>& shared_;
  std::unordered_map<TensorId, View> views_;
};

/// Where each data input of CONCATENATION, PACK, PAD or a mirror pad lies in a view of its output.
std::vector<View> parts_in_output(OpView op, const View& output);

/// Only uint8 CONCATENATION looks at scales; every other move keeps the codes.
bool is_rescaled(OpView op, TensorId input);

/// The stage that looks an 8-bit result up.
Destination through_table(const View& target, const Tensor& argument, const Lookup& lookup);

}  // namespace telltale::lower
