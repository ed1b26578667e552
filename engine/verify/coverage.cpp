#include "engine/verify/coverage.hpp"

#include <algorithm>
#include <string_view>

#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

bool is_saturated(const Tensor& tensor, const Array& value) {
  if (!is_integer(value.type) || !tensor.quantisation.present() || bits_of(value.type) < 8) return false;
  for (int64_t index = 0, count = value.elements(); index < count; ++index) {
    const int64_t code = integer_at(value.type, value.bytes.data(), index);
    if (code != lowest_of(value.type) && code != highest_of(value.type) && code != tensor.zero_point()) return false;
  }
  return true;
}

template <typename Holds>
bool any_tensor(const std::vector<TensorId>& tensors, const Holds& holds) {
  return std::ranges::any_of(tensors, [&](TensorId id) { return id != TensorId::None && holds(index_of(id)); });
}

void mark(std::vector<bool>& marks, const std::vector<TensorId>& tensors) {
  for (const TensorId id : tensors) {
    if (id != TensorId::None) marks[index_of(id)] = true;
  }
}

bool is_all_zero(const Tensor& tensor) {
  const std::vector<int64_t> values = integers_of(tensor);
  return !values.empty() && std::ranges::count(values, tensor.zero_point()) == std::ssize(values);
}

/// Its result follows from sizes and constants, whatever values it reads.
bool ignores_values(OpView op) {
  if (op->kind == OpKind::Mul && !op->tosa_form) return is_all_zero(op.input(0)) || is_all_zero(op.input(1));
  if (op->kind == OpKind::Softmax) return with_rank(op.input().shape, 1).back() == 1;
  return is_one_of(op->kind, {OpKind::Shape, OpKind::Rank, OpKind::ZerosLike, OpKind::VarHandle}) ||
         (op->outputs.size() == 1 && op->outputs[0] != TensorId::None && op.output().elements() == 0);
}

/// For each operator, whether its result depends on an input or on state.
std::vector<bool> live_operators(const Graph& graph) {
  std::vector<bool> live_tensors(graph.tensors.size());
  mark(live_tensors, graph.inputs);
  std::vector<bool> live;
  for (const OperatorPtr& op : graph.operators) {
    const OpView view(graph, *op);
    live.push_back(!ignores_values(view) &&
                   (has_side_effects(view) || any_tensor(op->inputs, [&](size_t id) { return live_tensors[id]; })));
    if (live.back()) mark(live_tensors, op->outputs);
  }
  return live;
}

}  // namespace

std::vector<size_t> entry_points(const Model& model) {
  std::set<size_t> subgraphs{0};
  for (const Signature& signature : model.signatures) subgraphs.insert(signature.subgraph);
  return {subgraphs.begin(), subgraphs.end()};
}

Coverage::Coverage(const Model& source, std::set<const Operator*> identical)
    : source_(source), identical_(std::move(identical)), reachable_(source.graphs.size()) {
  for (const Graph& graph : source.graphs) tensors_.emplace_back(graph.tensors.size());
  for (std::vector<size_t> waiting = entry_points(source); !waiting.empty();) {
    const size_t subgraph = waiting.back();
    waiting.pop_back();
    if (subgraph >= reachable_.size() || reachable_[subgraph]) continue;
    reachable_[subgraph] = true;
    for (const OperatorPtr& op : source.graphs[subgraph].operators) {
      for (const int32_t callee : op->as<Subgraphs>().indices) waiting.push_back(callee);
    }
  }
}

void Coverage::computed(SourceTensor tensor, const Array& value) {
  const History& history = tensors_[tensor.subgraph][index_of(tensor.id)];
  if (history.changed) return;
  const std::string_view bytes(reinterpret_cast<const char*>(value.bytes.data()), value.bytes.size());
  pending_.push_back({tensor, std::hash<std::string_view>()(bytes),
                      history.sightings == 0 && is_saturated(source_.graphs[tensor.subgraph][tensor.id], value)});
}

void Coverage::end_run(bool finished) {
  for (const Sighting& sighting : std::exchange(pending_, {})) {
    if (!finished) break;
    History& history = tensors_[sighting.tensor.subgraph][index_of(sighting.tensor.id)];
    if (history.sightings++ == 0) history.first = sighting;
    history.changed |= sighting.hash != history.first.hash;
  }
}

std::vector<Coverage::Status> Coverage::statuses(size_t subgraph) const {
  const Graph& graph = source_.graphs[subgraph];
  const std::vector<History>& history = tensors_[subgraph];
  std::vector<Status> statuses(graph.operators.size(), Status::Exempt);
  if (!reachable_[subgraph]) return statuses;
  const std::vector<bool> live = live_operators(graph);
  std::vector<bool> needed(graph.tensors.size());
  std::vector<bool> shown(graph.tensors.size());
  mark(needed, graph.outputs);
  // The caller of a subgraph carries its results on.
  if (subgraph != 0) mark(shown, graph.outputs);
  const auto varies = [&](size_t id) { return history[id].varies(); };
  const auto is_seen = [&](size_t id) { return varies(id) && (history[id].compared || shown[id]); };
  for (size_t position = graph.operators.size(); position-- > 0;) {
    const Operator& op = *graph.operators[position];
    const bool identical = identical_.contains(&op);
    if (!identical && !op.outputs.empty() && !any_tensor(op.outputs, [&](size_t id) { return needed[id]; })) continue;
    if (live[position] || identical) mark(needed, op.inputs);
    const bool seen = op.outputs.empty() || any_tensor(op.outputs, is_seen);
    if (seen) mark(shown, op.inputs);
    const bool ran = any_tensor(op.outputs, [&](size_t id) { return history[id].sightings != 0; });
    statuses[position] = identical                        ? Status::Identical
                         : !live[position]                ? Status::Exempt
                         : seen                           ? Status::Compared
                         : !ran                           ? Status::NeverRan
                         : any_tensor(op.outputs, varies) ? Status::Hidden
                                                          : Status::Constant;
  }
  return statuses;
}

}  // namespace telltale
