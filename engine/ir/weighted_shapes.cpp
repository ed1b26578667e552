#include "engine/ir/weighted_shapes.hpp"

#include "engine/base/error.hpp"

namespace telltale {

void require_channels(const Graph& graph) {
  const auto has_channels = [&](TensorId id, int least_rank) {
    return id != TensorId::None && graph[id].rank() >= least_rank && graph[id].elements() > 0;
  };
  for (const OperatorPtr& op : graph.operators) {
    if (!is_one_of(op->kind, {OpKind::Conv2d, OpKind::DepthwiseConv2d, OpKind::TransposeConv, OpKind::FullyConnected}))
      continue;
    if (has_channels(op->input(Operand::Data), 1) && has_channels(op->input(Operand::Weights), 2) &&
        has_channels(op->outputs.front(), 1))
      continue;
    throw Error(
        text("engine", "{type} \"{name}\" has a tensor without channels.")(op->type(), OpView(graph, *op).name()));
  }
}

}  // namespace telltale
