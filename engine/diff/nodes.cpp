#include <algorithm>
#include <map>

#include "engine/cpu/kernel_table.hpp"
#include "engine/diff/matching.hpp"
#include "engine/npu/register_values.hpp"

namespace telltale::diff {
namespace {

size_t hash_of(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

/// The NPU operation that compilers make of a source operator, as a disassembly names it.
std::string operation_for(const Operator& op) {
  using enum OpKind;
  using npu::Kernel;
  const auto named = [](Kernel kernel) { return std::string(npu::name_of(kernel)); };
  switch (op.kind) {
    case Conv2d:
    case FullyConnected:
    case TransposeConv: return named(Kernel::Convolution);
    case DepthwiseConv2d: return named(Kernel::Depthwise);
    case MaxPool2d: return named(Kernel::MaxPool);
    case AveragePool2d: return named(Kernel::AveragePool);
    case Add: return named(Kernel::Add);
    case Sub: return named(Kernel::Subtract);
    case Mul: return named(Kernel::Multiply);
    case Maximum: return named(Kernel::Maximum);
    case Minimum: return named(Kernel::Minimum);
    default: return cpu::kernel_name_of(op);
  }
}

Node node_of(const SourceLayer& layer, bool against_stream) {
  const OpView op = layer.op;
  const Graph& graph = op.graph();
  Node node{against_stream ? operation_for(*op) : cpu::kernel_name_of(*op), op.name()};
  if (op->is(Trait::Convolves) && op.has_input(Operand::Weights) && op.input(Operand::Weights).rank() >= 4) {
    const Shape& weights = op.input(Operand::Weights).shape;
    node.kernel = {weights[1], weights[2]};
    node.stride = op->as<Convolution>().stride;
  } else {
    node.kernel = op->as<Pool>().kernel;
    node.stride = op->as<Pool>().stride;
  }
  node.activation = against_stream ? Activation::None : op->activation;
  if (!op->outputs.empty()) node.output = with_rank(op.output().shape, std::max(4, op.output().rank()));
  for (const TensorId id : op->inputs) {
    if (id == TensorId::None) continue;
    const Tensor& tensor = graph[id];
    if (!tensor.constant() && node.input.empty()) node.input = with_rank(tensor.shape, std::max(4, tensor.rank()));
    if (tensor.constant())
      node.weights_hash =
          node.weights_hash * 31 + hash_of({reinterpret_cast<const char*>(tensor.data.data()), tensor.data.size()});
  }
  return node;
}

}  // namespace

std::vector<Node> nodes_of(const ModelAnalysis& model, bool against_stream) {
  std::vector<Node> nodes;
  std::map<std::pair<int32_t, TensorId>, std::vector<size_t>> writers;
  for (const SourceLayer& layer : model.layers) {
    Node node = node_of(layer, against_stream);
    node.invisible = against_stream && !model.decoded_alone() && layer.placement != Placement::Cpu &&
                     (layer.placement == Placement::Folded ||
                      (layer.cost.seconds == 0 && layer.op->is(Trait::Moves | Trait::Pointwise) && model.timed_on));
    for (const TensorId id : layer.op->inputs) {
      for (const size_t producer : writers[{layer.subgraph, id}]) {
        if (std::ranges::count(node.producers, producer) == 0) node.producers.push_back(producer);
      }
    }
    // Its readers are joined to what it reads, as they are in the stream.
    for (const TensorId id : layer.op->outputs) {
      std::vector<size_t>& list = writers[{layer.subgraph, id}];
      node.invisible ? void(list = node.producers) : list.push_back(nodes.size());
    }
    if (node.invisible) node.producers.clear();
    for (const size_t producer : node.producers) {
      nodes[producer].consumers.push_back(nodes.size());
      nodes[producer].after += hash_of(node.family);
      node.before += hash_of(nodes[producer].family);
    }
    nodes.push_back(std::move(node));
  }
  return nodes;
}

}  // namespace telltale::diff
