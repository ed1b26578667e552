#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/constraints/placement.hpp"
#include "engine/ir/operands.hpp"
#include "engine/ir/shape_check.hpp"
#include "engine/passes/pass.hpp"
#include "engine/reference/kernels.hpp"

namespace telltale {
namespace {

/// Folding must not blow a small constant up into a large one, as a DEQUANTIZE or a TILE would.
constexpr int64_t always_worth_folding = 256;

std::optional<std::vector<Array>> shape_as_value(OpView op, const VaryingShapes& shapes) {
  const DataType type = op.output().type;
  if (shapes.varies(op->input(0)) || (type != DataType::Int32 && type != DataType::Int64)) return std::nullopt;
  Array value{type, {op.input().rank()}};
  for (const int32_t size : op.input().shape)
    type == DataType::Int32 ? append(value.bytes, size) : append<int64_t>(value.bytes, size);
  return std::vector{value};
}

std::optional<std::vector<Array>> constant_results(OpView op) {
  const Graph& graph = op.graph();
  // The elementwise operator after it can take the narrow constant as it is.
  if (op->kind == OpKind::Rescale && bits_of(op.output().type) > bits_of(op.input().type)) return std::nullopt;
  int64_t growth = -always_worth_folding;
  for (const TensorId id : op->inputs) {
    if (id != TensorId::None && (!graph[id].constant() || graph[id].encoded || graph[id].variable)) return std::nullopt;
    if (id != TensorId::None) growth -= graph[id].byte_size();
  }
  for (const TensorId id : op->outputs) growth += graph[id].byte_size();
  if (growth > 0 || !reference::can_evaluate(op)) return std::nullopt;

  std::vector<Array> values;
  values.reserve(op->inputs.size());
  std::vector<const Array*> inputs;
  for (const TensorId id : op->inputs)
    inputs.push_back(id == TensorId::None ? nullptr : &values.emplace_back(Array::of_constant(graph[id])));
  // An operator that cannot be evaluated stays, and the rules say what is wrong with it.
  return attempt([&] { return reference::evaluate(op, inputs); }).value;
}

/// Runs the operator on zeros to learn the sizes that the file leaves free.
void resolve_shapes(OpView op, Rewriter& rewriter, const VaryingShapes& shapes) {
  constexpr int64_t largest_input = int64_t{1} << 26;
  const Graph& graph = op.graph();
  std::vector<Array> values;
  values.reserve(op->inputs.size());
  std::vector<const Array*> inputs;
  for (const TensorId id : op->inputs) {
    if (id != TensorId::None && (shapes.varies(id) || graph[id].encoded || graph[id].byte_size() > largest_input))
      return;
    inputs.push_back(id == TensorId::None
                         ? nullptr
                         : &values.emplace_back(graph[id].constant() ? Array::of_constant(graph[id])
                                                                     : Array::of(graph[id].type, graph[id].shape)));
  }
  const Result<std::vector<Array>> results = attempt([&] { return reference::evaluate(op, inputs); });
  for (size_t output = 0; results && output < std::min(results->size(), op->outputs.size()); ++output) {
    Tensor resolved = op.output(output);
    if ((*results)[output].shape.size() != resolved.shape.size()) continue;
    resolved.shape = (*results)[output].shape;
    rewriter.set_tensor(op->outputs[output], std::move(resolved));
  }
}

bool fold(OpView op, Rewriter& rewriter, const VaryingShapes& shapes) {
  const auto leaves_graph = [&](TensorId id) { return rewriter.is_output(id) || op.graph()[id].variable; };
  if (has_side_effects(op) || std::ranges::any_of(op->outputs, leaves_graph)) return false;
  std::optional<std::vector<Array>> values =
      op->kind == OpKind::Shape ? shape_as_value(op, shapes) : constant_results(op);
  if (!values || values->size() != op->outputs.size()) return false;
  for (size_t output = 0; output < values->size(); ++output) {
    const Array& value = (*values)[output];
    if (value.bytes.empty() || value.type != op.output(output).type || value.elements() != op.output(output).elements())
      return false;
  }
  for (size_t output = 0; output < values->size(); ++output) {
    Tensor constant = op.output(output);
    constant.signature.clear();
    constant.data = std::move((*values)[output].bytes);
    rewriter.set_tensor(op->outputs[output], std::move(constant));
  }
  rewriter.remove(op);
  return true;
}

}  // namespace

void fold_constants(Rewriter& rewriter, const PassContext& context) {
  VaryingShapes shapes(rewriter.graph(), context.is_entry_point);
  bool resolved = false;
  for (size_t position = 0; position < rewriter.size(); ++position) {
    const OpView op = *rewriter.at(position);
    if (has_placeholder_shape(op)) {
      resolve_shapes(op, rewriter, shapes);
      resolved = true;
    }
    // Placeholders may have hidden that the model is unsound.
    if (const std::vector<Reason> faults = resolved ? semantic_faults(op) : std::vector<Reason>(); !faults.empty())
      throw Error(text("engine", "{first} {second}")(faults.front().message, faults.front().remedy));
    if (context.is_pinned(op) || !fold(op, rewriter, shapes)) shapes.follow(op);
  }
}

}  // namespace telltale
