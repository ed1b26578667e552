#include "engine/quantise/float_model.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "engine/ir/operands.hpp"
#include "engine/ir/weighted_shapes.hpp"
#include "engine/reference/kernels.hpp"
#include "engine/reference/sparse.hpp"

namespace telltale::quantise {
namespace {

using reference::Floats;

Array values_of(const Tensor& constant) {
  if (constant.encoded && !constant.sparsity)
    throw Error(text("engine", "The weights \"{name}\" are stored in a form that cannot be read.")(constant.name));
  return constant.encoded ? reference::densified(constant) : Array::of_constant(constant);
}

Tensor holding(Tensor tensor, Array values) {
  return {.name = std::move(tensor.name),
          .type = values.type,
          .shape = std::move(tensor.shape),
          .quantisation = is_float(values.type) ? Quantisation{} : std::move(tensor.quantisation),
          .data = std::move(values.bytes)};
}

/// Works out an operator of constants that stands between the stored weights and their reader.
bool fold(Graph& graph, const Operator& op) {
  const auto is_constant = [&](TensorId id) {
    return id != TensorId::None && graph[id].constant() && !graph[id].variable;
  };
  const OpView view(graph, op);
  if (op.inputs.empty() || op.outputs.size() != 1 || !std::ranges::all_of(op.inputs, is_constant) ||
      std::ranges::count(graph.outputs, op.outputs.front()) > 0 || has_side_effects(view) ||
      !(computes_in_float(view) || op.kind == OpKind::Densify) || !reference::can_evaluate(view))
    return false;
  std::vector<Array> values;
  values.reserve(op.inputs.size());
  std::vector<const Array*> inputs;
  for (const TensorId id : op.inputs) inputs.push_back(&values.emplace_back(values_of(graph[id])));
  Array result = std::move(reference::evaluate(view, inputs).front());
  if (result.bytes.empty() || result.elements() != view.output().elements()) return false;
  graph.tensors[index_of(op.outputs.front())] =
      std::make_shared<const Tensor>(holding(view.output(), std::move(result)));
  return true;
}

/// `expanded` has the float copies that exist, since operators may share weights.
void expand_weights(Graph& graph, Operator& op, std::map<TensorId, TensorId>& expanded) {
  const bool looks_up = op.kind == OpKind::EmbeddingLookup;
  if (op.outputs.empty() || !is_float32(graph, op.outputs.front()) ||
      !(looks_up || is_float32(graph, op.input(Operand::Data))))
    return;
  for (TensorId& input : op.inputs) {
    if (input == TensorId::None || !graph[input].constant() || graph[input].variable) continue;
    const Tensor& tensor = graph[input];
    const bool narrow = tensor.quantisation.present() && bits_of(tensor.type) <= 8;
    if (!narrow && !(is_float(tensor.type) && tensor.encoded)) continue;
    const auto [entry, is_new] = expanded.try_emplace(input);
    if (is_new) entry->second = graph.add(holding(tensor, reference::array_of(tensor.shape, reals_of(tensor))));
    input = entry->second;
  }
}

TensorId add_constant(Graph& graph, const std::string& name, const Shape& shape, const Floats& values) {
  return graph.add(holding({.name = name, .shape = shape}, reference::array_of(shape, values)));
}

void make_product(Graph& graph, Operator& op) {
  if (op.outputs.size() != 1 || !is_float32(graph, op.input(0))) return;
  const auto constant = [&](const Shape& shape, const Floats& values) {
    return add_constant(graph, OpView(graph, op).name() + "/factor", shape, values);
  };
  if (op.kind == OpKind::Square) {
    op.inputs = {op.input(0), op.input(0)};
  } else if (op.kind == OpKind::Neg) {
    op.inputs = {op.input(0), constant({}, {-1})};
  } else if (op.kind == OpKind::Div && is_float32(graph, op.input(1)) && graph[op.input(1)].constant()) {
    Floats factors = reals_of(graph[op.input(1)]);
    for (float& factor : factors) factor = 1 / factor;
    if (!std::ranges::all_of(factors, [](float factor) { return std::isfinite(factor); })) return;
    op.inputs[1] = constant(graph[op.input(1)].shape, factors);
  } else {
    return;
  }
  rewrite_as(op, OpKind::Mul, 1);
}

/// Adds the operators for relu6(x + 3) / 6, and makes `op` the product of that and x.
void split_hard_swish(Graph& graph, Operator& op) {
  const Tensor result = graph[op.outputs.front()];
  const auto step = [&](OpKind kind, TensorId input, float constant, const char* ending) {
    const std::string name = result.name + ending;
    Operator part = op;
    part.inputs = {input, add_constant(graph, name + "/constant", {}, {constant})};
    part.outputs = {graph.add({name, result.type, result.shape, result.signature})};
    part.activation = kind == OpKind::Add ? Activation::Relu6 : Activation::None;
    if (kind == OpKind::Add) part.attributes = Addition{};
    rewrite_as(part, kind, 1);
    return graph.operators.emplace_back(std::make_shared<const Operator>(std::move(part)))->outputs.front();
  };
  const TensorId gate = step(OpKind::Mul, step(OpKind::Add, op.input(0), 3, "/shifted"), 1.0F / 6, "/gate");
  op.inputs = {op.input(0), gate};
  rewrite_as(op, OpKind::Mul, 1);
}

}  // namespace

bool computes_in_float(OpView op) {
  const auto holds_floats = [&](TensorId id) { return id != TensorId::None && is_float(op.graph()[id].type); };
  return std::ranges::any_of(op->inputs, holds_floats) || std::ranges::any_of(op->outputs, holds_floats);
}

Floats reals_of(const Tensor& constant) {
  const Array values = values_of(constant);
  if (is_float(constant.type)) return reference::floats_in(values);
  const Quantisation& coding = constant.quantisation;
  const size_t axis =
      coding.per_axis() && constant.rank() > 1 ? reference::checked_axis(coding.axis, constant.rank()) : 0;
  const auto run = static_cast<size_t>(
      coding.per_axis() ? reference::elements_between(constant.shape, axis + 1, constant.shape.size()) : 1);
  Floats reals;
  for (const int64_t code : reference::integers_in(values)) {
    const size_t channel = coding.per_axis() ? reals.size() / run % coding.scales.size() : 0;
    reals.push_back(coding.scale(channel) * static_cast<float>(code - coding.zero_point(channel)));
  }
  return reals;
}

Model plain_float_model(const Model& model, HardSwish hard_swish) {
  require_channels(model.graphs.front());
  Model plain = model;
  for (Graph& graph : plain.graphs) {
    std::map<TensorId, TensorId> expanded;
    for (const OperatorPtr& given : std::exchange(graph.operators, {})) {
      if (fold(graph, *given)) continue;
      Operator op = *given;
      if (op.kind != OpKind::Custom) expand_weights(graph, op, expanded);
      make_product(graph, op);
      if (hard_swish == HardSwish::Split && op.kind == OpKind::HardSwish && is_float32(graph, op.input(0)))
        split_hard_swish(graph, op);
      graph.operators.push_back(std::make_shared<const Operator>(std::move(op)));
    }
  }
  return plain;
}

void rewrite_as(Operator& op, OpKind kind, int32_t version) {
  op.kind = kind;
  op.source = std::make_shared<const SourceRecord>(
      SourceRecord{.index = -1, .type = std::string(name_of(kind)), .version = version});
}

}  // namespace telltale::quantise
