#include "engine/ir/rewriter.hpp"

#include <algorithm>
#include <utility>

namespace telltale {
namespace {

std::vector<OpId> origins_of(OpView op, const std::vector<OpView>& absorbed) {
  std::vector<OpId> origins = op->origins;
  for (const OpView other : absorbed) origins.insert(origins.end(), other->origins.begin(), other->origins.end());
  std::ranges::sort(origins);
  origins.erase(std::unique(origins.begin(), origins.end()), origins.end());
  return origins;
}

}  // namespace

Rewriter::Rewriter(Graph& graph, int32_t& last_uid, std::vector<Change>& changes)
    : graph_(graph),
      last_uid_(last_uid),
      changes_(changes),
      producers_(graph.tensors.size()),
      consumers_(graph.tensors.size()) {
  for (size_t position = 0; position < size(); ++position) put(position, std::move(graph_.operators[position]));
}

Rewriter::~Rewriter() {
  std::ranges::sort(insertions_);
  std::vector<OperatorPtr>& operators = graph_.operators;
  std::vector<OperatorPtr> ordered;
  auto insertion = insertions_.begin();
  for (size_t position = 0; position < size(); ++position) {
    for (; insertion != insertions_.end() && insertion->first == position; ++insertion)
      ordered.push_back(std::move(operators[insertion->second]));
    ordered.push_back(std::move(operators[position]));
  }
  std::erase(ordered, nullptr);
  operators = std::move(ordered);
}

std::optional<OpView> Rewriter::at(size_t position) const {
  const OperatorPtr& op = graph_.operators[position];
  return op ? std::optional(OpView(graph_, *op)) : std::nullopt;
}

std::optional<OpView> Rewriter::producer(TensorId tensor) const {
  // State may be read before it is written.
  if (tensor == TensorId::None || graph_[tensor].variable) return std::nullopt;
  const std::optional<size_t> position = producers_[index_of(tensor)];
  return position ? at(*position) : std::nullopt;
}

std::vector<OpView> Rewriter::consumers(TensorId tensor) const {
  std::vector<OpView> readers;
  for (const size_t position : consumers_[index_of(tensor)]) readers.push_back(*at(position));
  return readers;
}

bool Rewriter::is_output(TensorId tensor) const {
  return std::ranges::find(graph_.outputs, tensor) != graph_.outputs.end();
}

bool Rewriter::has_one_reader(TensorId tensor) const {
  return consumers_[index_of(tensor)].size() == 1 && !is_output(tensor);
}

bool Rewriter::is_needed(TensorId tensor) const { return !consumers_[index_of(tensor)].empty() || is_output(tensor); }

void Rewriter::put(size_t position, OperatorPtr op) {
  if (const OperatorPtr old = std::move(graph_.operators[position])) {
    for (const TensorId input : old->inputs) {
      if (input != TensorId::None) std::erase(consumers_[index_of(input)], position);
    }
    for (const TensorId output : old->outputs) {
      if (producers_[index_of(output)] == position) producers_[index_of(output)].reset();
    }
    retired_.push_back(old);
  }
  if (!op) return;
  for (const TensorId input : op->inputs) {
    if (input == TensorId::None) continue;
    std::vector<size_t>& readers = consumers_[index_of(input)];
    if (readers.empty() || readers.back() != position) readers.push_back(position);
  }
  for (const TensorId output : op->outputs) producers_[index_of(output)] = position;
  positions_[op->uid] = position;
  graph_.operators[position] = std::move(op);
}

// An operator that one pass both made and changed is in no snapshot, so the record skips it.
void Rewriter::record(Change change) {
  std::vector<size_t> causes{changes_.size()};
  if (const auto earlier = causes_.find(change.before); earlier != causes_.end()) {
    causes = earlier->second;
  } else {
    changes_.push_back(change);
  }
  for (const size_t cause : causes) {
    changes_[cause].after = change.after;
    if (change.kind == Change::Kind::Removed) changes_[cause].kind = change.kind;
    if (change.after != OpId::None) causes_[change.after].push_back(cause);
  }
}

void Rewriter::replace(OpView op, Operator next, const std::vector<OpView>& absorbed) {
  const auto uid = static_cast<OpId>(++last_uid_);
  next.uid = uid;
  next.source = nullptr;
  next.origins = origins_of(op, absorbed);
  put(position_of(op), std::make_shared<const Operator>(std::move(next)));
  record({Change::Kind::Changed, op->uid, uid});

  for (const OpView other : absorbed) {
    const size_t position = position_of(other);
    const auto still_supplied = [&](TensorId output) {
      return producers_[index_of(output)] == position && is_needed(output);
    };
    if (!at(position) || std::ranges::any_of(other->outputs, still_supplied)) continue;
    put(position, nullptr);
    record({Change::Kind::Removed, other->uid, uid});
  }
}

size_t Rewriter::add(Operator next, OpView op) {
  next.uid = static_cast<OpId>(++last_uid_);
  next.source = nullptr;
  next.origins = op->origins;
  graph_.operators.emplace_back();
  put(size() - 1, std::make_shared<const Operator>(std::move(next)));
  return size() - 1;
}

void Rewriter::insert_before(OpView op, Operator next, const std::vector<OpView>& absorbed) {
  Operator standing_for = *op;
  standing_for.origins = origins_of(op, absorbed);
  insertions_.emplace_back(position_of(op), add(std::move(next), {graph_, standing_for}));
}

void Rewriter::remove(OpView op) {
  put(position_of(op), nullptr);
  record({Change::Kind::Removed, op->uid});
}

void Rewriter::place(OpView op, Placement placement) {
  Operator placed = *op;
  placed.placement = placement;
  OperatorPtr& slot = graph_.operators[position_of(op)];
  retired_.push_back(slot);
  slot = std::make_shared<const Operator>(std::move(placed));
}

void Rewriter::reorder(const std::vector<size_t>& order) {
  const std::vector<OperatorPtr> before = std::exchange(graph_.operators, std::vector<OperatorPtr>(order.size()));
  consumers_.assign(consumers_.size(), {});
  for (size_t position = 0; position < order.size(); ++position) put(position, before[order[position]]);
}

TensorId Rewriter::add_tensor(Tensor tensor) {
  producers_.emplace_back();
  consumers_.emplace_back();
  return graph_.add(std::move(tensor));
}

void Rewriter::set_tensor(TensorId id, Tensor tensor) {
  retired_.push_back(graph_.tensors[index_of(id)]);
  graph_.tensors[index_of(id)] = std::make_shared<const Tensor>(std::move(tensor));
}

}  // namespace telltale
