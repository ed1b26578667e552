#pragma once

#include <array>
#include <map>

#include "engine/edit/axis_factors.hpp"
#include "engine/ir/graph.hpp"

namespace telltale::edit {

/// Rewrites the constants and options that hold a size, for an operator whose inputs have changed their shape.
class SizeParameters {
 public:
  /// `graph` gets the new constants.
  SizeParameters(Graph& graph, AxisFactors& factors) : graph_(graph), factors_(factors) {}

  /// Call for each feature map in order. A RESIZE to a size that another map had follows that map.
  void remember(const Shape& before, const Shape& after);

  /// `old` is the same operator in the source. Throws an Error with the reason if it cannot follow.
  void rewrite(OpView old, Operator& op);

 private:
  const Shape& new_input(const Operator& op) const { return graph_[op.input(Operand::Data)].shape; }
  /// What a height (axis 1) or width (axis 2) has become elsewhere.
  std::optional<int64_t> known_size(size_t axis, int64_t before) const;
  void set_output_shape(Operator& op, const Shape& shape);

  void reshape(OpView old, Operator& op);
  void resize(OpView old, Operator& op);
  void transposed_convolution(OpView old, Operator& op);
  void repetition(OpView old, Operator& op);
  void slice(OpView old, Operator& op);
  void strided_slice(OpView old, Operator& op);
  void space_to_batch(OpView old, Operator& op);

  Graph& graph_;
  AxisFactors& factors_;
  std::array<std::map<int64_t, int64_t>, 2> sizes_;
  /// The new crops of each BATCH_TO_SPACE_ND that ends a dilated convolution.
  std::map<OpId, std::vector<int64_t>> crops_;
};

}  // namespace telltale::edit
