#include "engine/export/runtime_info.hpp"

#include <algorithm>
#include <set>

#include <protozero/pbf_writer.hpp>

#include "engine/base/encoding.hpp"
#include "engine/cpu/support.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

using Writer = protozero::pbf_writer;

// The field numbers of resources/runtime_info.proto.
enum ModelField : uint8_t { ModelName = 1, ModelSubgraphs };
enum SubgraphField : uint8_t { SubgraphId = 1, Edges, Nodes, ExecutionPlan, SubgraphType, SubgraphName };
enum NodeField : uint8_t { NodeId = 1, NodeName, NodeType, Inputs, Outputs, Intermediates, Delegate = 8, DelegatedTo };
enum DelegateField : uint8_t { DelegateName = 1, Replaced };
enum EdgeField : uint8_t { EdgeId = 1, EdgeName, EdgeType, EdgeShape, AllocationType, LayoutType, EdgeSize };

/// The runtime has 0 for an unknown type, and puts float16 after int8, where files have it second.
int32_t runtime_number(DataType type) {
  const auto number = static_cast<int32_t>(type);
  if (type == DataType::Unknown) return 0;
  if (type == DataType::Float16) return 10;
  return type == DataType::Float32 || type > DataType::Int8 ? number + 1 : number;
}

template <typename Range>
void add_ids(Writer& writer, protozero::pbf_tag_type field, const Range& ids) {
  std::vector<int32_t> numbers;
  for (const auto id : ids) numbers.push_back(static_cast<int32_t>(id));
  writer.add_packed_int32(field, numbers.begin(), numbers.end());
}

void add_edge(Writer& subgraph, int32_t id, const Tensor& tensor) {
  Writer edge(subgraph, Edges);
  edge.add_int32(EdgeId, id);
  edge.add_string(EdgeName, valid_utf8(tensor.name));
  edge.add_enum(EdgeType, runtime_number(tensor.type));
  add_ids(edge, EdgeShape, tensor.shape);
  edge.add_string(AllocationType, tensor.variable     ? "kTfLiteArenaRwPersistent"
                                  : tensor.constant() ? "kTfLiteMmapRo"
                                                      : "kTfLiteArenaRw");
  edge.add_enum(LayoutType, 0);
  edge.add_int32(EdgeSize, static_cast<int32_t>(std::min<int64_t>(tensor.byte_size(), INT32_MAX)));
}

/// Which delegate node, if any, stands for each operator of one source subgraph.
struct Delegation {
  std::vector<int32_t> plan;
  std::map<int32_t, int32_t> delegate_of;
  /// By the id of the delegate node.
  std::map<int32_t, std::set<int32_t>> replaced;
};

Delegation delegation_of(const Analysis& analysis, size_t subgraph) {
  Delegation delegation;
  int32_t delegate = static_cast<int32_t>(analysis.source->graphs[subgraph].operators.size()) - 1;
  bool on_npu = false;
  for (const OperatorPtr& op : analysis.optimised()[subgraph].operators) {
    if (op->on_npu() && !on_npu) delegation.replaced[delegation.plan.emplace_back(++delegate)];
    on_npu = op->on_npu();
    for (const OpId origin : op->origins) {
      const OperatorResult& result = analysis.result_of(origin);
      if (!on_npu) delegation.plan.push_back(result.index);
      if (on_npu && result.placement == Placement::Npu && delegation.delegate_of.emplace(result.index, delegate).second)
        delegation.replaced[delegate].insert(result.index);
    }
  }
  return delegation;
}

void add_source_node(Writer& subgraph, int32_t id, const Operator& op, const Delegation& delegation) {
  Writer node(subgraph, Nodes);
  const auto delegate = delegation.delegate_of.find(id);
  const std::string name = valid_utf8(kernel_name_of(op));
  node.add_int32(NodeId, id);
  node.add_string(NodeName, name);
  node.add_string(NodeType, op.kind == OpKind::Custom ? name : std::to_string(builtin_code_of(op.type())));
  add_ids(node, Inputs, op.inputs);
  add_ids(node, Outputs, op.outputs);
  add_ids(node, Intermediates, op.intermediates);
  if (delegate != delegation.delegate_of.end()) node.add_int32(DelegatedTo, delegate->second);
}

void add_delegate_node(Writer& subgraph, int32_t id, const std::set<int32_t>& replaced, const Graph& graph,
                       const GraphIndex& index) {
  const auto outside = [&](size_t position) { return !replaced.contains(static_cast<int32_t>(position)); };
  std::set<TensorId> inputs;
  std::set<TensorId> outputs;
  for (const int32_t position : replaced) {
    for (const TensorId input : graph.operators[position]->inputs) {
      if (input != TensorId::None && (!index.producer(input) || outside(*index.producer(input)))) inputs.insert(input);
    }
    for (const TensorId output : graph.operators[position]->outputs) {
      if (index.is_output(output) || std::ranges::any_of(index.consumers(output), outside)) outputs.insert(output);
    }
  }
  const std::string name(npu_custom_code);
  Writer node(subgraph, Nodes);
  node.add_int32(NodeId, id);
  node.add_string(NodeName, name);
  node.add_string(NodeType, name);
  add_ids(node, Inputs, inputs);
  add_ids(node, Outputs, outputs);
  Writer details(node, Delegate);
  details.add_string(DelegateName, name);
  add_ids(details, Replaced, replaced);
}

}  // namespace

std::string runtime_info(const Analysis& analysis, const std::string& model_name) {
  constexpr int32_t tflite_subgraph = 1;
  std::string bytes;
  Writer model(bytes);
  model.add_string(ModelName, valid_utf8(model_name));
  for (int32_t id = 0; id < std::ssize(analysis.source->graphs); ++id) {
    const Graph& graph = analysis.source->graphs[id];
    const GraphIndex index(graph);
    const Delegation delegation = delegation_of(analysis, id);
    Writer subgraph(model, ModelSubgraphs);
    subgraph.add_int32(SubgraphId, id);
    for (int32_t tensor = 0; tensor < std::ssize(graph.tensors); ++tensor)
      add_edge(subgraph, tensor, *graph.tensors[tensor]);
    for (int32_t node = 0; node < std::ssize(graph.operators); ++node)
      add_source_node(subgraph, node, *graph.operators[node], delegation);
    for (const auto& [node, replaced] : delegation.replaced) add_delegate_node(subgraph, node, replaced, graph, index);
    add_ids(subgraph, ExecutionPlan, delegation.plan);
    subgraph.add_enum(SubgraphType, tflite_subgraph);
    subgraph.add_string(SubgraphName, valid_utf8(graph.name));
  }
  return bytes;
}

}  // namespace telltale
