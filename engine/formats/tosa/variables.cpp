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

Bytes bytes_for(DataType type, const std::vector<int64_t>& values) {
  std::vector<uint8_t> bytes;
  for (const int64_t value : values) {
    for (int byte = 0; byte < bytes_of(type); ++byte) bytes.push_back(static_cast<uint8_t>(value >> (8 * byte)));
  }
  return bytes;
}

/// A runtime clears its state to zero. So other first values are a constant, which is added until a flag has been set.
TensorId with_first_values(Graph& graph, TensorId variable, TensorId read, ReadOperators& reads,
                           ReadOperators& writes) {
  const Tensor original = graph[variable];
  const TensorId flag = graph.add({.name = original.name + "/started",
                                   .type = original.type,
                                   .shape = Shape(original.rank(), 1),
                                   .variable = true});
  const TensorId started = add_like(graph, flag, "/read");
  const TensorId one = add_like(graph, flag, "/one", bytes_for(original.type, {1}));
  reads.push_back(identity_of(graph, flag, started));
  writes.push_back(identity_of(graph, one, flag));

  const auto add = [&](OpKind kind, std::vector<TensorId> inputs, DataType type = DataType::Int32) {
    const TensorId result = graph.add({original.name + "/first_" + std::to_string(reads.size()), type, original.shape});
    reads.emplace_back(Operator{.kind = kind,
                                .inputs = std::move(inputs),
                                .outputs = {result},
                                .tosa_form = std::make_shared<const IntegerForm>()},
                       SourceRecord{.type = std::string(tosa_name_of(kind))});
    return result;
  };
  const TensorId first = add_like(graph, variable, "/first", original.data);
  if (original.type == DataType::Bool) return add(OpKind::SelectV2, {started, read, first}, original.type);
  // The Ethos-U55 has no SELECT, and TOSA only adds in 32 bits.
  const TensorId wide_first = graph.add({.name = original.name + "/first_int32",
                                         .type = DataType::Int32,
                                         .shape = original.shape,
                                         .data = bytes_for(DataType::Int32, integers_of(original))});
  const TensorId pending = add(OpKind::Sub, {wide_first, add(OpKind::Mul, {first, started})});
  if (original.type == DataType::Int32) return add(OpKind::Add, {read, pending});
  return add(OpKind::Cast, {add(OpKind::Add, {add(OpKind::Cast, {read}), pending})}, original.type);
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
    const bool is_countable = !is_float(graph[id].type) && graph[id].type != DataType::Int4;
    if (is_countable && std::ranges::any_of(graph[id].data, [](uint8_t byte) { return byte != 0; }))
      read = with_first_values(graph, id, read, reads, writes);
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
