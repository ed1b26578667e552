#include "engine/passes/tabulate.hpp"

#include <algorithm>
#include <map>

#include "engine/base/error.hpp"
#include "engine/ir/operands.hpp"
#include "engine/passes/code_functions.hpp"
#include "engine/reference/kernels.hpp"

namespace telltale {
namespace {

/// A constant counts as a scalar if all of its elements are equal.
bool is_uniform(const Tensor& tensor) {
  const size_t size = bytes_of(tensor.type);
  return bits_of(tensor.type) >= 8 && std::equal(tensor.data.begin() + size, tensor.data.end(), tensor.data.begin());
}

Array repeated(const Tensor& constant, const Shape& shape) {
  Array array = Array::of(constant.type, shape);
  for (size_t index = 0; index < array.bytes.size(); ++index)
    array.bytes[index] = constant.data.data()[index % bytes_of(constant.type)];
  return array;
}

}  // namespace

std::optional<std::vector<TensorId>> table_arguments(OpView op) {
  if (!is_pointwise(op->kind) || op.output().quantisation.per_axis() || op.output().variable) return std::nullopt;
  if (op->tosa_form && op->tosa_form->per_channel()) return std::nullopt;
  std::vector<TensorId> arguments;
  for (const TensorId id : op->inputs) {
    const Tensor& input = op.graph()[id];
    if (input.quantisation.per_axis() || input.encoded || input.variable || input.elements() == 0) return std::nullopt;
    if (input.constant() ? !is_uniform(input) : input.shape != op.output().shape) return std::nullopt;
    if (!input.constant() && std::ranges::find(arguments, id) == arguments.end()) arguments.push_back(id);
  }
  if (arguments.empty() || !reference::can_evaluate(op)) return std::nullopt;
  return arguments;
}

std::optional<Array> evaluate_chain(const std::vector<OpView>& chain, TensorId argument, const Array& list) {
  const Graph& graph = chain.front().graph();
  std::map<TensorId, Array> values{{argument, list}};
  for (const OpView op : chain) {
    std::vector<const Array*> inputs;
    for (const TensorId id : op->inputs) {
      if (graph[id].constant()) values.try_emplace(id, repeated(graph[id], list.shape));
      inputs.push_back(&values.at(id));
    }
    Result<std::vector<Array>> outputs = attempt([&] { return reference::evaluate(op, inputs); });
    if (!outputs) return std::nullopt;
    values[op->outputs.front()] = outputs->front();
  }
  return values.at(chain.back()->outputs.front());
}

std::optional<Lookup> tabulate(const std::vector<OpView>& chain, TensorId argument) {
  const std::optional<Array> result = evaluate_chain(chain, argument, all_codes(chain.front().graph()[argument].type));
  Lookup lookup{.argument = argument};
  if (!result || result->bytes.size() != lookup.entries.size()) return std::nullopt;
  std::ranges::copy(result->bytes, lookup.entries.begin());
  return lookup;
}

std::optional<Lookup> table_of(OpView op) {
  if (op->kind == OpKind::Table) return *op->lookup;
  const std::optional<std::vector<TensorId>> arguments = table_arguments(op);
  if (!arguments || arguments->size() != 1 || !is_8_bit(op.graph()[arguments->front()].type) ||
      !is_8_bit(op.output().type))
    return std::nullopt;
  return tabulate({op}, arguments->front());
}

}  // namespace telltale
