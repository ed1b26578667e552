#include <algorithm>
#include <cmath>
#include <ranges>

#include "engine/edit/apply.hpp"
#include "engine/edit/draft.hpp"
#include "engine/ir/operands.hpp"
#include "engine/reference/values.hpp"

// The edits that keep a part of the model.
namespace telltale::edit {
namespace {

using Tensors = std::vector<TensorId>;

Tensors find_ends(const Graph& graph, const std::vector<std::string>& references) {
  const GraphIndex index(graph);
  Tensors ids;
  for (const std::string& reference : references) {
    const TensorId id = find_tensor(graph, reference);
    const bool flows = index.producer(id) || holds(graph.inputs, id);
    if (!flows || graph[id].variable || bits_of(graph[id].type) == 0) {
      throw Error(text(
          "engine", "Tensor \"{name}\" is a constant, state or unused, so the model cannot be cut there.")(reference));
    }
    if (!holds(ids, id)) ids.push_back(id);
  }
  return ids;
}

/// For each tensor, whether one of these is computed from it.
std::vector<bool> upstream_of(const Graph& graph, const Tensors& ids) {
  std::vector<bool> upstream(graph.tensors.size());
  for (const TensorId id : ids) upstream[index_of(id)] = true;
  for (const OperatorPtr& op : graph.operators | std::views::reverse) {
    if (std::ranges::none_of(op->outputs, [&](TensorId id) { return upstream[index_of(id)]; })) continue;
    for (const TensorId id : op->inputs) {
      if (id != TensorId::None) upstream[index_of(id)] = true;
    }
  }
  return upstream;
}

/// An operator that stays for one of its results must not write another that has become an input.
void divert_writers_of_inputs(Graph& graph) {
  for (size_t position = 0; position < graph.operators.size(); ++position) {
    Operator op = *graph.operators[position];
    for (TensorId& output : op.outputs) {
      if (!holds(graph.inputs, output)) continue;
      Tensor unused = graph[output];
      unused.name += "_unused";
      output = graph.add(std::move(unused));
    }
    if (op.outputs != graph.operators[position]->outputs) set_operator(graph, position, std::move(op));
  }
}

std::vector<Signature::Port> ports_for(const Tensors& ends, const std::vector<Signature::Port>& old,
                                       const std::string& stem) {
  std::vector<Signature::Port> ports;
  int number = 0;
  for (const TensorId id : ends) {
    const auto kept = std::ranges::find(old, id, &Signature::Port::tensor);
    std::string name = kept != old.end() ? kept->name : stem + std::to_string(number++);
    while (kept == old.end() && std::ranges::count(old, name, &Signature::Port::name) > 0)
      name = stem + std::to_string(number++);
    ports.push_back({name, id});
  }
  return ports;
}

void cut(Draft& draft, const Tensors& inputs, const Tensors& outputs) {
  const Graph whole = draft.graph();
  for (const TensorId id : inputs) {
    if (!holds(whole.inputs, id)) draft.graph().inputs.push_back(id);
  }
  if (!outputs.empty()) draft.graph().outputs = outputs;
  draft.drop_unused();
  Graph& graph = draft.graph();
  if (graph.operators.empty()) throw Error(text("engine", "No operator would be left."));
  divert_writers_of_inputs(graph);

  const GraphIndex index(graph);
  const auto is_used = [&](TensorId id) { return !index.consumers(id).empty() || index.is_output(id); };
  for (const TensorId id : inputs) {
    if (!is_used(id)) throw Error(text("engine", "No output depends on tensor \"{name}\".")(reference_to(whole, id)));
  }
  graph.inputs = inputs;
  const std::vector<bool> replaced = upstream_of(whole, inputs);
  for (const TensorId id : whole.inputs) {
    if (!is_used(id) || holds(inputs, id)) continue;
    if (replaced[index_of(id)] && !index.consumers(id).empty()) {
      throw OperatorFault({graph, *graph.operators[index.consumers(id).front()]},
                          text("engine",
                               "It still needs the input \"{name}\", along a path that the new inputs do not cut. "
                               "Add a tensor of that path to the inputs.")(reference_to(whole, id)));
    }
    graph.inputs.push_back(id);
  }
  for (Signature& signature : draft.model.signatures) {
    if (signature.subgraph != 0) continue;
    signature.inputs = ports_for(graph.inputs, signature.inputs, "input_");
    signature.outputs = ports_for(graph.outputs, signature.outputs, "output_");
  }
}

/// Distribution focal loss ends in a convolution with the weights 0, 1, 2 and so on, which turns a SOFTMAX over bins
/// into a distance. It is part of the decoding, though it looks like a layer.
bool is_fixed_projection(const Graph& graph, const GraphIndex& index, OpView op) {
  const Tensor* weights = &op.input(Operand::Weights);
  if (const std::optional<size_t> widener = index.producer(weights_of(*op)))
    weights =
        graph.operators[*widener]->kind == OpKind::Dequantize ? &graph[graph.operators[*widener]->input(0)] : nullptr;
  if (weights == nullptr || !weights->constant() || weights->encoded || weights->rank() < 2 ||
      weights->elements() != weights->shape.back() || weights->elements() < 4)
    return false;
  const Result<reference::Floats> values = attempt([&] {
    const Array array = Array::of_constant(*weights);
    return is_float(array.type) ? reference::floats_in(array) : reference::reals_in(array, *weights);
  });
  if (!values) return false;
  constexpr float slack = 0.25F;
  const float step = values->back() / static_cast<float>(values->size() - 1);
  for (size_t bin = 0; bin < values->size(); ++bin) {
    if (!(std::abs((*values)[bin] - static_cast<float>(bin) * step) < slack * step)) return false;
  }
  return true;
}

/// For each operator, whether no trained layer and no state comes at or after it.
std::vector<bool> tail_of(const Graph& graph) {
  const GraphIndex index(graph);
  const std::vector<bool> fixed = static_tensors(graph);
  std::vector<bool> tail(graph.operators.size());
  for (size_t position = tail.size(); position-- > 0;) {
    const OpView op{graph, *graph.operators[position]};
    const TensorId weights = weights_of(*op);
    const bool trained =
        weights != TensorId::None && fixed[index_of(weights)] && !is_fixed_projection(graph, index, op);
    const bool stateful = op->is(Trait::UsesResource | Trait::CallsSubgraphs) || !state_inputs(*op).empty();
    tail[position] = !trained && !stateful && std::ranges::all_of(op->outputs, [&](TensorId id) {
      return std::ranges::all_of(index.consumers(id), [&](size_t reader) { return tail[reader]; });
    });
  }
  return tail;
}

}  // namespace

std::vector<bool> decoding_operators(const Graph& graph) {
  std::vector<bool> tail = tail_of(graph);
  const auto is_map = [&](TensorId id) { return graph[id].rank() == 4 && graph[id].elements() > graph[id].shape[3]; };
  bool decodes = false;
  bool classifies = false;
  for (size_t position = 0; position < tail.size(); ++position) {
    if (!tail[position]) continue;
    const Operator& op = *graph.operators[position];
    decodes = decodes || !op.is(Trait::Converts);
    // Some classifiers average their last convolution's result over the picture.
    classifies = classifies || is_one_of(op.kind, {OpKind::AveragePool2d, OpKind::Mean});
  }
  if (!decodes || classifies || std::ranges::none_of(tensors_before(graph, tail), is_map))
    tail.assign(tail.size(), false);
  return tail;
}

std::vector<TensorId> raw_head_outputs(const Graph& graph) {
  const std::vector<bool> decoding = decoding_operators(graph);
  return std::ranges::count(decoding, true) == 0 ? Tensors() : tensors_before(graph, decoding);
}

std::optional<Cut> cut_before(const Graph& graph, std::vector<bool> marked) {
  const GraphIndex index(graph);
  const std::vector<bool> tail = tail_of(graph);
  for (size_t position = 0; position < marked.size(); ++position) {
    if (!marked[position]) continue;
    if (!tail[position]) return std::nullopt;
    for (const TensorId id : graph.operators[position]->outputs) {
      for (const size_t reader : index.consumers(id)) marked[reader] = true;
    }
  }
  Cut before;
  for (const TensorId id : tensors_before(graph, marked)) before.outputs.push_back(reference_to(graph, id));
  return before.outputs.empty() ? std::nullopt : std::optional(before);
}

void make(const Cut& edit, Draft& draft) {
  cut(draft, find_ends(draft.graph(), edit.inputs), find_ends(draft.graph(), edit.outputs));
}

void make(CutDecoding /*edit*/, Draft& draft) {
  const Tensors heads = raw_head_outputs(draft.graph());
  if (heads.empty()) throw Error(text("engine", "No decoding follows the model's last convolutions."));
  cut(draft, {}, heads);
  draft.notes.push_back(
      text("engine", "Your firmware must now decode the raw outputs itself. Outputs: {count}.")(heads.size()));
}

void make(const OneSignature& edit, Draft& draft) {
  std::vector<Signature>& signatures = draft.model.signatures;
  const auto chosen = std::ranges::find(signatures, edit.key, &Signature::key);
  if (signatures.empty()) throw Error(text("engine", "The model has no signatures."));
  if (chosen == signatures.end()) {
    std::string keys;
    for (const Signature& signature : signatures) keys += (keys.empty() ? "" : ", ") + signature.key;
    throw Error(text("engine", "There is no signature \"{key}\"; the choices are {keys}.")(edit.key, keys));
  }
  signatures = {Signature(*chosen)};
  draft.keep_subgraphs({signatures.front().subgraph});
}

}  // namespace telltale::edit
