#include "engine/ir/shape_check.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/ir/operands.hpp"
#include "engine/ir/shape_inference.hpp"

namespace telltale {
namespace {

bool agrees(const Shape& declared, const Shape& inferred, InferredShapes::Latitude latitude) {
  if (latitude == InferredShapes::Latitude::SameElements) return element_count(declared) == element_count(inferred);
  const size_t rank =
      latitude == InferredShapes::Latitude::LeadingOnes ? std::max(declared.size(), inferred.size()) : 0;
  return with_rank(declared, rank) == with_rank(inferred, rank);
}

bool has_free_axis(const Tensor& tensor, size_t first_axis) {
  for (size_t axis = first_axis; axis < tensor.signature.size(); ++axis) {
    if (tensor.signature[axis] < 0) return true;
  }
  return false;
}

}  // namespace

std::optional<Message> shape_fault(OpView op) {
  try {
    const InferredShapes inferred = infer_shapes(op);
    for (size_t output = 0; output < inferred.shapes.size(); ++output) {
      if (!agrees(op.output(output).shape, inferred.shapes[output], inferred.latitude))
        return impossible_output(op, output).message();
    }
  } catch (const Error& error) {
    return error.message();
  }
  return std::nullopt;
}

VaryingShapes::VaryingShapes(const Graph& graph, bool is_entry_point) : varies_(graph.tensors.size()) {
  for (const TensorId input : graph.inputs)
    varies_[index_of(input)] = has_free_axis(graph[input], is_entry_point ? 1 : 0);
}

bool has_placeholder_shape(OpView op) {
  const Graph& graph = op.graph();
  if (std::ranges::none_of(op->outputs, [&](TensorId id) { return has_free_axis(graph[id], 0); }) ||
      !std::ranges::all_of(parameter_inputs(*op), [&](TensorId id) { return graph[id].constant(); })) {
    return false;
  }
  if (op->kind == OpKind::SpaceToBatch || op->kind == OpKind::BatchToSpace) {
    if (op.input().rank() == 0 || op.output().rank() == 0) return true;
    double batches = (op->kind == OpKind::SpaceToBatch ? op.input() : op.output()).shape.front();
    for (const int64_t block : integers_of(op.input(Operand::Multiples))) batches *= static_cast<double>(block);
    return batches != (op->kind == OpKind::SpaceToBatch ? op.output() : op.input()).shape.front();
  }
  return shape_fault(op).has_value();
}

void VaryingShapes::follow(OpView op) {
  if (op->tosa_form) return;
  const Graph& graph = op.graph();
  const bool sized_by_values =
      op->is(Trait::SizedByValues) ||
      (!op->is(Trait::SizedByShapes) &&
       !std::ranges::all_of(parameter_inputs(*op), [&](TensorId id) { return graph[id].constant(); }));
  const auto has_many_batches = [&](TensorId id) {
    return id != TensorId::None && !graph[id].signature.empty() && graph[id].signature.front() < 0 &&
           graph[id].shape.front() != 1;
  };
  const bool inherits = std::ranges::any_of(op->inputs, [&](TensorId id) { return varies(id); });
  // An operator that we do not know is taken to pass a batch size of 1 on, like most that we do.
  const bool keeps_batch = !inherits && op->kind == OpKind::Other && op->type() != "WHERE" && op->type() != "UNIQUE" &&
                           std::ranges::none_of(op->inputs, has_many_batches);
  const bool in_doubt = inherits || sized_by_values || has_placeholder_shape(op);
  varies_.resize(graph.tensors.size());
  for (const TensorId output : op->outputs) {
    // Converters leave the shape out where they cannot work it out.
    const bool unranked = graph[output].shape.empty() && sized_by_values;
    varies_[index_of(output)] = unranked || (in_doubt && has_free_axis(graph[output], keeps_batch ? 1 : 0));
  }
}

VaryingShapes VaryingShapes::of(const Graph& graph, bool is_entry_point) {
  VaryingShapes shapes(graph, is_entry_point);
  for (const OperatorPtr& op : graph.operators) shapes.follow({graph, *op});
  return shapes;
}

}  // namespace telltale
