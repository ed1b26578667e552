#include "engine/ir/verifier.hpp"

#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

/// Whether the operator at `target` depends on the one at `start`.
bool leads_to(const Graph& graph, const GraphIndex& index, size_t start, size_t target) {
  std::vector<bool> seen(graph.operators.size());
  for (std::vector<size_t> pending{start}; !pending.empty();) {
    const size_t position = pending.back();
    pending.pop_back();
    if (position == target) return true;
    for (const TensorId output : graph.operators[position]->outputs) {
      for (const size_t reader : index.consumers(output)) {
        if (!seen[reader]) pending.push_back(reader);
        seen[reader] = true;
      }
    }
  }
  return false;
}

Message explain_missing(const Graph& graph, TensorId tensor, size_t reader) {
  const GraphIndex index(graph);
  const std::optional<size_t> producer = index.producer(tensor);
  if (!producer) return text("engine", "Nothing produces tensor \"{name}\".")(graph[tensor].name);
  const std::string reader_name = OpView(graph, *graph.operators[reader]).name();
  if (leads_to(graph, index, reader, *producer)) {
    return text("engine", "The graph has a cycle through \"{first}\" and \"{second}\".")(reader_name,
                                                                                         graph[tensor].name);
  }
  return text("engine", "The operators are out of order: \"{reader}\" reads \"{name}\" before it is produced.")(
      reader_name, graph[tensor].name);
}

}  // namespace

std::optional<Message> structural_fault(const Graph& graph) {
  std::vector<bool> written(graph.tensors.size());
  for (const TensorId input : graph.inputs) written[index_of(input)] = true;
  const auto available = [&](TensorId id) {
    return id == TensorId::None || written[index_of(id)] || graph[id].constant() || graph[id].variable ||
           graph[id].byte_size() == 0;
  };

  for (size_t position = 0; position < graph.operators.size(); ++position) {
    const Operator& op = *graph.operators[position];
    // An NPU call's first four inputs name memories, which nothing produces.
    for (size_t input = is_npu_call(op) ? 4 : 0; input < op.inputs.size(); ++input) {
      if (!available(op.inputs[input])) return explain_missing(graph, op.inputs[input], position);
    }
    for (const TensorId output : op.outputs) {
      // Several NPU calls may each write a part of one concatenation.
      const bool again = written[index_of(output)] && !is_npu_call(op);
      if ((again || graph[output].constant()) && !graph[output].variable) {
        return text("engine",
                    "Tensor \"{name}\" is produced by an operator, but already has a value.")(graph[output].name);
      }
      written[index_of(output)] = true;
    }
  }
  for (const TensorId output : graph.outputs) {
    if (!available(output)) return text("engine", "Nothing produces tensor \"{name}\".")(graph[output].name);
  }
  return std::nullopt;
}

}  // namespace telltale
