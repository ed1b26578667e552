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
  const GraphIndex uses(compiled_);
  std::vector<size_t> calls;
  for (size_t position = 0; position < compiled_.operators.size(); ++position) {
    if (is_npu_call(*compiled_.operators[position])) calls.push_back(position);
  }
  std::set<TensorId> seen;
  for (const size_t position : calls) {
    for (const TensorId output : compiled_.operators[position]->outputs) {
      if (output == TensorId::None) continue;
      if (!seen.insert(output).second) {
        last_writers_[output] = std::max(last_writers_[output], position);
      } else if (is_assembled(counterparts_.tensor(subgraph_, output))) {
        // Vela's Python core may go on to complete it in any partition, up to the first operator of the CPU to read it.
        const std::vector<size_t>& readers = uses.consumers(output);
        const auto on_cpu =
            std::ranges::find_if(readers, [&](size_t reader) { return !is_npu_call(*compiled_.operators[reader]); });
        const size_t whole_by = on_cpu != readers.end()                     ? *on_cpu
                                : uses.is_output(output) || readers.empty() ? SIZE_MAX
                                                                            : readers.back();
        const size_t last = *std::prev(std::ranges::upper_bound(calls, std::max(whole_by, position)));
        if (last != position) last_writers_[output] = last;
      }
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
  const auto last = last_writers_.find(output);
  return last != last_writers_.end() && last->second != position ? TensorId::None
                                                                 : counterparts_.tensor(subgraph_, output);
}

/// A partition may work out for itself, in a table, a view or a dilation, what it is also given. The two then cannot be
/// seeded apart. No compiler repeats an operator that has weights or side effects.
bool PartitionEdges::may_be_recomputed(TensorId original, const std::set<TensorId>& inputs) const {
  std::set<TensorId> seen;
  for (std::vector<TensorId> waiting{original}; !waiting.empty();) {
    const std::optional<size_t> producer = index_.producer(waiting.back());
    waiting.pop_back();
    if (!producer) continue;
    const Operator& op = *source_.operators[*producer];
    if (weights_of(op) != TensorId::None || has_side_effects({source_, op})) continue;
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
    if (original == TensorId::None || last_writers_.contains(input) || !inputs.insert(original).second ||
        source_[original].byte_size() != compiled_[input].byte_size())
      return std::nullopt;
    pair.compiled.inputs.push_back(input);
    pair.source.inputs.push_back(original);
  }
  if (std::ranges::any_of(inputs, [&](TensorId input) { return may_be_recomputed(input, inputs); }))
    return std::nullopt;

  std::vector<TensorId> waiting;
  for (const TensorId output : partition.outputs) {
    if (last_writers_.contains(output)) return std::nullopt;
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
    // Another operator may write the same state, though nothing here reads its result.
    if (std::ranges::any_of(state_inputs(op), [&](TensorId state) { return index_.consumers(state).size() > 1; }))
      return std::nullopt;
    if (operators.insert(*producer).second) waiting.insert(waiting.end(), op.inputs.begin(), op.inputs.end());
  }
  if (operators.empty()) return std::nullopt;
  pair.source.operators.assign(operators.begin(), operators.end());
  return pair;
}

}  // namespace telltale
