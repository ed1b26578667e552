#pragma once

#include <optional>

#include "engine/base/message.hpp"
#include "engine/ir/graph.hpp"

namespace telltale {

/// How the operator's shapes and constant parameters contradict each other, if they do. Its outputs must be as
/// `infer_shapes` gives them. Lowering relies on what is checked here.
std::optional<Message> shape_fault(OpView op);

/// A file writes 1 for each free axis. This is true where that cannot be the size even with a batch of 1, as after a
/// RESHAPE that moves other axes into the free one.
bool has_placeholder_shape(OpView op);

/// For each tensor, whether its size is only known while the model runs. A free batch size does not count: it is
/// taken as the shape gives it.
class VaryingShapes {
 public:
  VaryingShapes(const Graph& graph, bool is_entry_point);
  /// Call for each operator in order.
  void follow(OpView op);
  /// Having followed the whole graph.
  static VaryingShapes of(const Graph& graph, bool is_entry_point);

  bool varies(TensorId tensor) const { return index_of(tensor) < varies_.size() && varies_[index_of(tensor)]; }

 private:
  std::vector<bool> varies_;
};

}  // namespace telltale
