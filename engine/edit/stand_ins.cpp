#include <algorithm>
#include <cctype>
#include <map>

#include "engine/edit/apply.hpp"
#include "engine/edit/draft.hpp"
#include "engine/ir/operands.hpp"
#include "engine/quantise/integer_kernels.hpp"
#include "engine/reference/values.hpp"

// Stand-ins for another activation function and for narrower activations.
namespace telltale::edit {
namespace {

bool is_activation(OpKind kind) {
  using enum OpKind;
  return is_one_of(kind, {Prelu, LeakyRelu, HardSwish, Gelu, Elu, Tanh, Logistic});
}

/// The argument of the activation that this operator computes or, for SiLU, completes.
std::optional<TensorId> activation_argument(const Graph& graph, const GraphIndex& index, const Operator& op,
                                            const std::string& type) {
  if (type != "SILU") return is_activation(op.kind) && op.type() == type ? std::optional(op.input(0)) : std::nullopt;
  if (op.kind != OpKind::Mul) return std::nullopt;
  for (const size_t side : {0, 1}) {
    const std::optional<size_t> gate = index.producer(op.input(side));
    if (gate && graph.operators[*gate]->kind == OpKind::Logistic &&
        graph.operators[*gate]->input(0) == op.input(1 - side))
      return op.input(1 - side);
  }
  return std::nullopt;
}

/// As a converter would, folds each new RELU into the operator before it.
void fuse_relus(Graph& graph) {
  const GraphIndex index(graph);
  std::vector<bool> fused(graph.operators.size());
  for (size_t position = 0; position < fused.size(); ++position) {
    const Operator& relu = *graph.operators[position];
    if (relu.source) continue;
    const std::optional<size_t> before = index.producer(relu.input(0));
    if (!before || index.consumers(relu.input(0)).size() != 1 || index.is_output(relu.input(0))) continue;
    Operator producer = with_own_options(*graph.operators[*before]);
    const bool takes_it =
        producer.is(Trait::Convolves) || is_one_of(producer.kind, {OpKind::FullyConnected, OpKind::Add});
    if (!takes_it || producer.activation != Activation::None) continue;
    producer.activation = Activation::Relu;
    // The producer keeps its scale, which its own arithmetic is known to suit.
    Tensor result = graph[relu.outputs.front()];
    result.quantisation = graph[relu.input(0)].quantisation;
    producer.outputs = relu.outputs;
    set_tensor(graph, relu.outputs.front(), std::move(result));
    set_operator(graph, *before, std::move(producer));
    fused[position] = true;
  }
  std::vector<OperatorPtr> kept;
  for (size_t position = 0; position < fused.size(); ++position) {
    if (!fused[position]) kept.push_back(graph.operators[position]);
  }
  graph.operators = std::move(kept);
}

constexpr int int16_steps_per_int8_step = 256;

Tensor coarser(Tensor tensor, DataType type) {
  if (tensor.constant()) {
    reference::Integers values = integers_of(tensor);
    if (std::ssize(values) != tensor.elements())
      throw Error(text("engine", "The weights \"{name}\" are stored in a form that cannot be read.")(tensor.name));
    for (int64_t& value : values) value /= int16_steps_per_int8_step;
    tensor.data = reference::saturated(type, tensor.shape, values).bytes;
  }
  tensor.type = type;
  for (float& scale : tensor.quantisation.scales) scale *= int16_steps_per_int8_step;
  std::ranges::fill(tensor.quantisation.zero_points, 0);
  return tensor;
}

/// Returns whether the graph had any int16 activation.
bool narrow_activations(Graph& graph) {
  const Graph wide = graph;
  std::vector<bool> keeps(wide.tensors.size());
  for (const OperatorPtr& op : wide.operators) {
    // An int8 LSTM or SVDF has 16-bit state too.
    for (const TensorId id : op->intermediates) keeps[index_of(id)] = true;
    for (const Operand operand : {Operand::CellState, Operand::TimeWeights, Operand::HiddenState}) {
      const bool stays = operand != Operand::HiddenState || op->kind == OpKind::Svdf;
      if (stays && op->input(operand) != TensorId::None) keeps[index_of(op->input(operand))] = true;
    }
  }
  bool any = false;
  for (size_t index = 0; index < keeps.size(); ++index) {
    const Tensor& tensor = *wide.tensors[index];
    if (keeps[index] || tensor.type != DataType::Int16 || !tensor.quantisation.present() || tensor.encoded) continue;
    set_tensor(graph, static_cast<TensorId>(index), coarser(tensor, DataType::Int8));
    any = true;
  }
  for (const OperatorPtr& op : wide.operators) {
    if (op->input(Operand::Data) == TensorId::None || wide[op->input(Operand::Data)].type != DataType::Int16) continue;
    for (const Operand operand : {Operand::Bias, Operand::GateBias}) {
      for (size_t nth = 0; nth < (operand == Operand::Bias ? 1U : 4U); ++nth) {
        const TensorId bias = op->input(operand, nth);
        if (bias != TensorId::None) set_tensor(graph, bias, coarser(wide[bias], DataType::Int32));
      }
    }
    for (const TensorId id : op->outputs) {
      Tensor result = graph[id];
      if (wide[id].type != DataType::Int16) continue;
      const bool passes_scale_on = op->is(Trait::Moves) && !op->is(Trait::Joins);
      if (passes_scale_on) result.quantisation = graph[op->input(Operand::Data)].quantisation;
      if (quantise::has_fixed_quantisation(op->kind))
        result.quantisation = quantise::fixed_quantisation(op->kind, DataType::Int8);
      set_tensor(graph, id, std::move(result));
    }
  }
  return any;
}

}  // namespace

void make(const ReluInstead& edit, Draft& draft) {
  std::string type = edit.type;
  std::ranges::transform(type, type.begin(), [](unsigned char letter) { return std::toupper(letter); });
  Graph& graph = draft.graph();
  const GraphIndex index(graph);
  bool found = false;
  for (size_t position = 0; position < graph.operators.size(); ++position) {
    const Operator op = *graph.operators[position];
    const std::optional<TensorId> argument = activation_argument(graph, index, op, type);
    if (!argument || graph[*argument].shape != graph[op.outputs.front()].shape) continue;
    set_operator(graph, position, {.uid = op.uid, .kind = OpKind::Relu, .inputs = {*argument}, .outputs = op.outputs});
    found = true;
  }
  if (!found) throw Error(text("engine", "The model has no activation of the type {type}.")(type));
  draft.drop_unused();
  fuse_relus(draft.graph());
}

void make(Int8Instead /*edit*/, Draft& draft) {
  bool any = quantise::can_quantise(draft.model);
  if (any) draft.model = quantise::int8_stand_in(draft.model);
  for (Graph& graph : draft.model.graphs) any = narrow_activations(graph) || any;
  if (!any) throw Error(text("engine", "The model has no int16 or float activations."));
}

}  // namespace telltale::edit
