#include "engine/verify/partition_edges.hpp"

#include <algorithm>

#include "engine/ir/operands.hpp"

namespace telltale {

PartitionEdges::PartitionEdges(const Model& source, const Model& compiled, size_t subgraph,
                               const Counterparts& counterparts)
    : source_(source.graphs[subgraph]),
      compiled_(compiled.graphs[subgraph]),
      subgraph_(subgraph),
      counterparts_(counterparts),
      index_(source_) {
  // Vela's Python core lists a concatenation among the inputs of a partition that goes on to complete it. Once the
  // CPU has read a tensor, it is whole.
  std::map<TensorId, size_t> first_writers;
  for (size_t position = 0; position < compiled_.operators.size(); ++position) {
    const Operator& op = *compiled_.operators[position];
    for (const TensorId input : op.inputs) {
      const auto first = first_writers.find(input);
      if (first == first_writers.end()) continue;
      if (!is_npu_call(op)) {
        first_writers.erase(first);
      } else if (is_assembled(counterparts_.tensor(subgraph_, input))) {
        writers_[input] = {first->second, position};
      }
    }
    for (const TensorId output : op.outputs) {
      if (!is_npu_call(op) || output == TensorId::None) continue;
      const auto [first, added] = first_writers.try_emplace(output, position);
      if (!added) writers_[output] = {first->second, position};
    }
  }
}

/// Its producer, behind any reshapes, puts it together from pieces.
bool PartitionEdges::is_assembled(TensorId original) const {
  while (original != TensorId::None && index_.producer(original)) {
    const Operator& op = *source_.operators[*index_.producer(original)];
    if (!is_reshape(op.kind)) return is_one_of(op.kind, {OpKind::Concatenation, OpKind::Pack});
    original = op.input(0);
  }
  return false;
}

TensorId PartitionEdges::result(size_t position, TensorId output) const {
  if (output == TensorId::None || compiled_[output].variable) return TensorId::None;
  const auto writers = writers_.find(output);
  return writers != writers_.end() && writers->second.second != position ? TensorId::None
                                                                         : counterparts_.tensor(subgraph_, output);
}

/// A partition may work out for itself, in a table or a view, what it is also given. The two then cannot be seeded
/// apart.
bool PartitionEdges::may_be_recomputed(TensorId original, const std::set<TensorId>& inputs) const {
  std::set<TensorId> seen;
  for (std::vector<TensorId> waiting{original}; !waiting.empty();) {
    const std::optional<size_t> producer = index_.producer(waiting.back());
    waiting.pop_back();
    if (!producer) continue;
    const Operator& op = *source_.operators[*producer];
    if (!is_pointwise(op.kind) && !is_movement(op.kind)) continue;
    for (const TensorId input : data_inputs(op)) {
      if (inputs.contains(input)) return true;
      if (seen.insert(input).second) waiting.push_back(input);
    }
  }
  return false;
}

std::optional<PartitionPair> PartitionEdges::isolate(size_t position) const {
  const Operator& partition = *compiled_.operators[position];
  PartitionPair pair{{.subgraph = subgraph_}, {.subgraph = subgraph_, .operators = {position}}};
  std::set<TensorId> inputs;
  for (size_t operand = FirstTensorOperand; operand < partition.inputs.size(); ++operand) {
    const TensorId input = partition.inputs[operand];
    if (input == TensorId::None || compiled_[input].constant() || compiled_[input].variable) continue;
    const TensorId original = counterparts_.tensor(subgraph_, input);
    if (original == TensorId::None || writers_.contains(input) || !inputs.insert(original).second ||
        source_[original].byte_size() != compiled_[input].byte_size())
      return std::nullopt;
    pair.compiled.inputs.push_back(input);
    pair.source.inputs.push_back(original);
  }
  if (std::ranges::any_of(inputs, [&](TensorId input) { return may_be_recomputed(input, inputs); }))
    return std::nullopt;

  std::vector<TensorId> waiting;
  for (const TensorId output : partition.outputs) {
    if (writers_.contains(output)) return std::nullopt;
    waiting.push_back(result(position, output));
  }
  std::set<size_t> operators;
  while (!waiting.empty()) {
    const TensorId tensor = waiting.back();
    waiting.pop_back();
    if (tensor == TensorId::None || inputs.contains(tensor) || source_[tensor].constant() || source_[tensor].variable)
      continue;
    const std::optional<size_t> producer = index_.producer(tensor);
    if (!producer) return std::nullopt;
    const Operator& op = *source_.operators[*producer];
    if (state_inputs(op).empty() && has_side_effects({source_, op})) return std::nullopt;
    if (operators.insert(*producer).second) waiting.insert(waiting.end(), op.inputs.begin(), op.inputs.end());
  }
  if (operators.empty()) return std::nullopt;
  pair.source.operators.assign(operators.begin(), operators.end());
  return pair;
}

}  // namespace telltale
