#include "engine/passes/tabulate.hpp"

#include <algorithm>
#include <map>

#include "engine/base/error.hpp"
#include "engine/ir/operands.hpp"
#include "engine/reference/kernels.hpp"

namespace telltale {
namespace {

constexpr int32_t codes = 256;

/// A constant counts as a scalar if all of its elements are equal.
bool is_uniform(const Tensor& tensor) {
  const size_t size = bytes_of(tensor.type);
  return bits_of(tensor.type) >= 8 && std::equal(tensor.data.begin() + size, tensor.data.end(), tensor.data.begin());
}

Array all_codes(DataType type) {
  Array array = Array::of(type, {codes});
  for (int32_t index = 0; index < codes; ++index) array.bytes[index] = static_cast<uint8_t>(lowest_of(type) + index);
  return array;
}

Array repeated(const Tensor& constant) {
  Array array = Array::of(constant.type, {codes});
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

std::optional<Lookup> tabulate(const std::vector<OpView>& chain, TensorId argument) {
  const Graph& graph = chain.front().graph();
  std::map<TensorId, Array> values{{argument, all_codes(graph[argument].type)}};
  for (const OpView op : chain) {
    std::vector<const Array*> inputs;
    for (const TensorId id : op->inputs) {
      if (graph[id].constant()) values.try_emplace(id, repeated(graph[id]));
      inputs.push_back(&values.at(id));
    }
    Result<std::vector<Array>> outputs = attempt([&] { return reference::evaluate(op, inputs); });
    if (!outputs) return std::nullopt;
    values[op->outputs.front()] = outputs->front();
  }
  const Array& result = values.at(chain.back()->outputs.front());
  Lookup lookup{.argument = argument};
  if (result.bytes.size() != lookup.entries.size()) return std::nullopt;
  std::ranges::copy(result.bytes, lookup.entries.begin());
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
