#include "engine/formats/tosa/variables.hpp"

#include <algorithm>
#include <map>

namespace telltale::tosa {
namespace {

TensorId add_like(Graph& graph, TensorId variable, const std::string& ending, Bytes data = {}) {
  const Tensor& original = graph[variable];
  return graph.add(
      {.name = original.name + ending, .type = original.type, .shape = original.shape, .data = std::move(data)});
}

/// A runtime clears its state to zero. So other first values are a constant, which is chosen until a flag has been set.
TensorId with_first_values(Graph& graph, TensorId read, const Bytes& values, ReadOperators& reads,
                           ReadOperators& writes) {
  const Tensor flag{.name = graph[read].name + "/started",
                    .type = DataType::Bool,
                    .shape = Shape(graph[read].rank(), 1),
                    .variable = true};
  const TensorId started = graph.add(flag);
  const TensorId was_started = add_like(graph, started, "/read");
  const TensorId chosen = add_like(graph, read, "/or_first");
  reads.push_back(identity_of(graph, started, was_started));
  reads.emplace_back(Operator{.kind = OpKind::SelectV2,
                              .inputs = {was_started, read, add_like(graph, read, "/first", values)},
                              .outputs = {chosen},
                              .tosa_form = std::make_shared<const IntegerForm>()},
                     SourceRecord{.type = "SELECT"});
  const TensorId truth = add_like(graph, started, "/true", std::vector<uint8_t>{1});
  writes.push_back(identity_of(graph, truth, started));
  return chosen;
}

}  // namespace

ReadOperators::value_type identity_of(const Graph& graph, TensorId from, TensorId to) {
  return {Operator{.kind = OpKind::Reshape,
                   .inputs = {from},
                   .outputs = {to},
                   .attributes = Reshape{graph[to].shape},
                   .tosa_form = std::make_shared<const IntegerForm>()},
          SourceRecord{.type = "IDENTITY"}};
}

ReadOperators separate_variables(Graph& graph, ReadOperators& operators) {
  ReadOperators reads;
  ReadOperators writes;
  std::map<TensorId, TensorId> latest;
  const auto value_of = [&](TensorId id) {
    if (!graph[id].variable) return id;
    if (latest.contains(id)) return latest[id];
    TensorId read = add_like(graph, id, "/read");
    reads.push_back(identity_of(graph, id, read));
    if (const Bytes& values = graph[id].data; std::ranges::any_of(values, [](uint8_t byte) { return byte != 0; }))
      read = with_first_values(graph, read, values, reads, writes);
    return latest[id] = read;
  };
  for (auto& [op, source] : operators) {
    for (TensorId& input : op.inputs) input = value_of(input);
    for (TensorId& output : op.outputs) {
      const TensorId variable = output;
      if (!graph[variable].variable) continue;
      output = add_like(graph, variable, "/" + std::to_string(graph.tensors.size()));
      latest[variable] = output;
    }
  }
  for (TensorId& output : graph.outputs) output = value_of(output);
  for (const auto& [variable, value] : latest) {
    Tensor cleared = graph[variable];
    cleared.data = {};
    graph.tensors[index_of(variable)] = std::make_shared<const Tensor>(std::move(cleared));
    writes.push_back(identity_of(graph, value, variable));
  }
  operators.insert(operators.begin(), reads.begin(), reads.end());
  return writes;
}

}  // namespace telltale::tosa
