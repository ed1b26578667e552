#include <algorithm>
#include <numeric>
#include <ranges>

#include "engine/edit/draft.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/reference/values.hpp"

// The edits that leave the work at a model's inputs and outputs to the firmware.
namespace telltale::edit {
namespace {

bool is_quantised(const Tensor& tensor) {
  return reference::is_quantised_type(tensor.type) && tensor.quantisation.present() && !tensor.quantisation.per_axis();
}

/// Whether converting between the two is only there to give the end its type.
bool is_conversion(const Operator& op, const Tensor& end, const Tensor& inner) {
  const bool drops = is_float(end.type) || (end.type == DataType::UInt8 && inner.type != DataType::UInt8);
  return (op.kind == OpKind::Quantize || op.kind == OpKind::Dequantize) && drops && is_quantised(inner) &&
         !inner.constant() && !inner.variable;
}

void erase_operator(Graph& graph, size_t position) {
  graph.operators.erase(graph.operators.begin() + static_cast<ptrdiff_t>(position));
}

/// Scripts find the ends by name, so the tensor that becomes one takes the name over.
void take_name(Graph& graph, TensorId from, TensorId to) {
  Tensor renamed = graph[to];
  renamed.name = graph[from].name;
  set_tensor(graph, to, std::move(renamed));
}

/// The only operator that reads the tensor, unless that also leaves the graph.
std::optional<size_t> sole_reader(const GraphIndex& index, TensorId id) {
  const bool sole = index.consumers(id).size() == 1 && !index.is_output(id);
  return sole ? std::optional(index.consumers(id).front()) : std::nullopt;
}

bool drop_input_conversion(Draft& draft, TensorId end) {
  Graph& graph = draft.graph();
  const GraphIndex index(graph);
  const std::vector<size_t>& readers = index.consumers(end);
  if (readers.empty() || index.is_output(end) || graph.operators[readers.front()]->outputs.size() != 1) return false;
  const TensorId inner = graph.operators[readers.front()]->outputs.front();
  std::vector<TensorId> copies;
  for (const size_t reader : readers) {
    const OpView op{graph, *graph.operators[reader]};
    if (op->kind != OpKind::Quantize || !is_conversion(*op, graph[end], op.output()) ||
        op.output().type != graph[inner].type || op.output().quantisation != graph[inner].quantisation ||
        index.is_output(op->outputs.front()))
      return false;
    copies.push_back(op->outputs.front());
  }
  for (const size_t reader : readers | std::views::reverse) erase_operator(graph, reader);
  for (size_t position = 0; position < graph.operators.size(); ++position) {
    Operator op = *graph.operators[position];
    std::ranges::replace_if(op.inputs, [&](TensorId id) { return holds(copies, id); }, inner);
    if (op.inputs != graph.operators[position]->inputs) set_operator(graph, position, std::move(op));
  }
  take_name(graph, end, inner);
  draft.move_input(end, inner);
  return true;
}

bool drop_output_conversion(Draft& draft, TensorId end) {
  Graph& graph = draft.graph();
  const GraphIndex index(graph);
  const std::optional<size_t> producer = index.producer(end);
  if (!producer || !graph.operators[*producer]->is(Trait::Converts)) return false;
  const TensorId inner = graph.operators[*producer]->input(0);
  if (!is_conversion(*graph.operators[*producer], graph[end], graph[inner]) || holds(graph.inputs, inner) ||
      index.is_output(inner))
    return false;
  if (index.consumers(end).empty()) {
    erase_operator(graph, *producer);
    take_name(graph, end, inner);
  }
  draft.move_output(end, inner);
  return true;
}

/// Throws for the first operator that keeps an end in float.
void require_no_float_end(const Graph& graph) {
  const GraphIndex index(graph);
  const auto refuse = [&](size_t position, TensorId end) {
    throw OperatorFault({graph, *graph.operators[position]},
                        text("engine", "It needs \"{name}\" in float. Quantise the model first.")(graph[end].name));
  };
  for (const TensorId id : graph.inputs) {
    if (is_float(graph[id].type) && !index.consumers(id).empty()) refuse(index.consumers(id).front(), id);
  }
  for (const TensorId id : graph.outputs) {
    if (is_float(graph[id].type) && index.producer(id)) refuse(*index.producer(id), id);
  }
}

/// The order that takes the second axis to the end, such as 0, 2, 3, 1.
std::vector<size_t> to_channels_last(size_t rank) {
  std::vector<size_t> order(rank);
  std::iota(order.begin(), order.end(), 0);
  std::rotate(order.begin() + 1, order.begin() + 2, order.end());
  return order;
}

bool moves_channels(OpView op, bool to_last) {
  if (op->kind != OpKind::Transpose || op.input().rank() < 3 || !op.input(Operand::Axes).constant()) return false;
  const std::vector<size_t> order = permutation_of(op);
  const std::vector<size_t> last = to_channels_last(order.size());
  for (size_t axis = 0; axis < order.size(); ++axis) {
    if (to_last ? order[axis] != last[axis] : last[order[axis]] != axis) return false;
  }
  return true;
}

bool converts_each_value(OpView op) {
  return op->is(Trait::Converts) && !op.input().quantisation.per_axis() && !op.output().quantisation.per_axis();
}

/// Gives the tensors between a transpose and the end the shape of the one on its other side.
void reshape_like(Graph& graph, const std::vector<TensorId>& ids, TensorId model) {
  for (const TensorId id : ids) {
    Tensor tensor = graph[id];
    tensor.shape = graph[model].shape;
    tensor.signature = graph[model].signature;
    set_tensor(graph, id, std::move(tensor));
  }
}

void replace_everywhere(Graph& graph, TensorId from, TensorId to) {
  for (size_t position = 0; position < graph.operators.size(); ++position) {
    Operator op = *graph.operators[position];
    if (!holds(op.inputs, from) && !holds(op.outputs, from)) continue;
    std::ranges::replace(op.inputs, from, to);
    std::ranges::replace(op.outputs, from, to);
    set_operator(graph, position, std::move(op));
  }
}

/// `chain` leads from the end to the transpose at `position`, and `inner` is on its other side.
bool drop_transpose(Graph& graph, size_t position, const std::vector<TensorId>& chain, TensorId inner) {
  if (holds(graph.inputs, inner) || holds(graph.outputs, inner) || graph[inner].constant() || graph[inner].variable)
    return false;
  // TRANSPOSE ignores scales, so the operators inside must go on seeing their own.
  if (graph[inner].quantisation != graph[chain.back()].quantisation) return false;
  reshape_like(graph, chain, inner);
  erase_operator(graph, position);
  replace_everywhere(graph, inner, chain.back());
  return true;
}

bool drop_input_transpose(Graph& graph, TensorId end) {
  const GraphIndex index(graph);
  std::vector<TensorId> chain{end};
  while (const std::optional<size_t> reader = sole_reader(index, chain.back())) {
    const OpView op{graph, *graph.operators[*reader]};
    if (moves_channels(op, true)) return drop_transpose(graph, *reader, chain, op->outputs.front());
    if (!converts_each_value(op)) break;
    chain.push_back(op->outputs.front());
  }
  return false;
}

bool drop_output_transpose(Graph& graph, TensorId end) {
  const GraphIndex index(graph);
  if (!index.consumers(end).empty()) return false;
  std::vector<TensorId> chain{end};
  while (const std::optional<size_t> producer = index.producer(chain.back())) {
    const OpView op{graph, *graph.operators[*producer]};
    if (moves_channels(op, false)) return drop_transpose(graph, *producer, chain, op->input(0));
    if (!converts_each_value(op) || !sole_reader(index, op->input(0))) break;
    chain.push_back(op->input(0));
  }
  return false;
}

}  // namespace

void make(IntegerEnds /*edit*/, Draft& draft) {
  const Graph& graph = draft.graph();
  const auto drop_all = [&](const std::vector<TensorId>& ends, auto drop, Text note) {
    for (size_t index = 0; index < ends.size(); ++index) {
      const TensorId before = ends[index];
      while (drop(draft, ends[index])) {
      }
      const Tensor& end = graph[ends[index]];
      if (ends[index] != before) draft.notes.push_back(note(index, name_of(end.type), end.scale(), end.zero_point()));
    }
  };
  drop_all(graph.inputs, drop_input_conversion,
           text("engine", "Input {index} is now {type}, with scale {scale} and zero point {zero}."));
  drop_all(graph.outputs, drop_output_conversion,
           text("engine", "Output {index} is now {type}, with scale {scale} and zero point {zero}."));
  if (!draft.notes.empty()) return;
  require_no_float_end(graph);
  draft.notes.emplace_back(text("engine", "The inputs and outputs are integers already."));
}

void make(ChannelsLast /*edit*/, Draft& draft) {
  Graph& graph = draft.graph();
  const auto drop_all = [&](const std::vector<TensorId>& ends, auto drop, Text note) {
    for (size_t index = 0; index < ends.size(); ++index) {
      if (drop(graph, ends[index])) draft.notes.push_back(note(index, to_string(graph[ends[index]].shape)));
    }
  };
  drop_all(graph.inputs, drop_input_transpose, text("engine", "Input {index} is now {shape}, with the channels last."));
  drop_all(graph.outputs, drop_output_transpose,
           text("engine", "Output {index} is now {shape}, with the channels last."));
  if (draft.notes.empty())
    throw Error(text("engine", "No TRANSPOSE moves the channels at an input or an output of the model."));
}

}  // namespace telltale::edit
