#include "engine/edit/draft.hpp"

#include <algorithm>
#include <set>

#include "engine/cpu/kernel_table.hpp"
#include "engine/edit/apply.hpp"
#include "engine/ir/operands.hpp"

namespace telltale::edit {
namespace {

std::vector<int32_t> with_callees(const Model& model, std::vector<int32_t> subgraphs) {
  for (size_t next = 0; next < subgraphs.size(); ++next) {
    for (const OperatorPtr& op : model.graphs[subgraphs[next]].operators) {
      for (const int32_t called : op->as<Subgraphs>().indices) {
        if (std::ranges::count(subgraphs, called) == 0) subgraphs.push_back(called);
      }
    }
  }
  return subgraphs;
}

/// StableHLO's operators name subgraphs in options that we cannot read, so their numbers must not change.
bool may_hide_calls(const Operator& op) {
  return op.kind == OpKind::Other &&
         (op.type().starts_with("STABLEHLO_") || op.type().starts_with("UNKNOWN_") || op.type() == "REDUCE_WINDOW");
}

bool calls_use_variables(const Model& model, const Operator& op) {
  return std::ranges::any_of(with_callees(model, op.as<Subgraphs>().indices), [&](int32_t index) {
    return std::ranges::any_of(model.graphs[index].operators,
                               [](const OperatorPtr& inner) { return inner->is(Trait::UsesResource); });
  });
}

/// Finds the operators that the outputs depend on, in this inference or through state in a later one.
class NeededOperators {
 public:
  explicit NeededOperators(const Model& model)
      : model_(model), graph_(model.graphs.front()), index_(graph_), needed_(graph_.operators.size()) {
    for (const TensorId output : graph_.outputs) need_tensor(output);
    while (!waiting_.empty()) {
      while (!waiting_.empty()) visit_next();
      for (size_t position = 0; position < needed_.size(); ++position) {
        if (!needed_[position] && writes_needed_state(*graph_.operators[position])) need(position);
      }
    }
  }

  bool operator[](size_t position) const { return needed_[position]; }

 private:
  void need(size_t position) {
    if (!needed_[position]) waiting_.push_back(position);
    needed_[position] = true;
  }

  void need_tensor(TensorId id) {
    if (id == TensorId::None) return;
    if (graph_[id].variable) state_.insert(id);
    const std::optional<size_t> producer = index_.producer(id);
    if (producer && !holds(graph_.inputs, id)) need(*producer);
  }

  std::string variable_of(const Operator& op) const {
    const std::optional<size_t> handle = op.input(0) == TensorId::None ? std::nullopt : index_.producer(op.input(0));
    if (!handle) return {};
    const auto variable = graph_.operators[*handle]->as<Variable>();
    return variable.container + '/' + variable.name;
  }

  void visit_next() {
    const Operator& op = *graph_.operators[waiting_.back()];
    waiting_.pop_back();
    for (const TensorId input : op.inputs) need_tensor(input);
    if (op.kind == OpKind::ReadVariable) variables_.insert(variable_of(op));
    if (op.kind != OpKind::CallOnce && calls_use_variables(model_, op)) all_variables_ = true;
  }

  bool writes_needed_state(const Operator& op) const {
    if (op.kind == OpKind::AssignVariable) return all_variables_ || variables_.contains(variable_of(op));
    if (op.is(Trait::CallsSubgraphs)) {
      const bool reads_variables = all_variables_ || !variables_.empty();
      return calls_use_variables(model_, op) ? reads_variables : op.kind == OpKind::CallOnce;
    }
    const auto is_needed = [&](TensorId id) { return state_.contains(id); };
    return std::ranges::any_of(state_inputs(op), is_needed) || std::ranges::any_of(op.outputs, is_needed);
  }

  const Model& model_;
  const Graph& graph_;
  GraphIndex index_;
  std::vector<bool> needed_;
  std::vector<size_t> waiting_;
  std::set<TensorId> state_;
  std::set<std::string> variables_;
  bool all_variables_ = false;
};

void move_end(Model& model, std::vector<TensorId> Graph::* ends, std::vector<Signature::Port> Signature::* ports,
              TensorId from, TensorId to) {
  std::ranges::replace(model.graphs.front().*ends, from, to);
  for (Signature& signature : model.signatures) {
    for (Signature::Port& port : signature.*ports) {
      if (signature.subgraph == 0 && port.tensor == from) port.tensor = to;
    }
  }
}

}  // namespace

void Draft::move_input(TensorId from, TensorId to) { move_end(model, &Graph::inputs, &Signature::inputs, from, to); }

void Draft::move_output(TensorId from, TensorId to) { move_end(model, &Graph::outputs, &Signature::outputs, from, to); }

void Draft::drop_unused() {
  const NeededOperators needed(model);
  std::vector<OperatorPtr> kept;
  for (size_t position = 0; position < graph().operators.size(); ++position) {
    if (needed[position]) kept.push_back(graph().operators[position]);
  }
  graph().operators = std::move(kept);
  std::vector<int32_t> roots{0};
  for (const Signature& signature : model.signatures) {
    if (std::ranges::count(roots, signature.subgraph) == 0) roots.push_back(signature.subgraph);
  }
  keep_subgraphs(roots);
}

void Draft::keep_subgraphs(std::vector<int32_t> roots) {
  std::vector<int32_t> kept = with_callees(model, std::move(roots));
  std::sort(kept.begin() + 1, kept.end());
  for (const int32_t index : kept) {
    for (const OperatorPtr& op : model.graphs[index].operators) {
      if (!may_hide_calls(*op)) continue;
      if (kept.front() == 0) return;
      throw OperatorFault({model.graphs[index], *op},
                          text("engine", "It may call subgraphs that Telltale cannot see."));
    }
  }
  const auto renumbered = [&](int32_t old) {
    return static_cast<int32_t>(std::ranges::find(kept, old) - kept.begin());
  };
  std::vector<Graph> graphs;
  for (const int32_t index : kept) {
    Graph& copy = graphs.emplace_back(model.graphs[index]);
    for (size_t position = 0; position < copy.operators.size(); ++position) {
      if (!copy.operators[position]->is(Trait::CallsSubgraphs)) continue;
      Operator op = with_own_options(*copy.operators[position]);
      auto called = op.as<Subgraphs>();
      std::ranges::transform(called.indices, called.indices.begin(), renumbered);
      op.attributes = called;
      set_operator(copy, position, std::move(op));
    }
  }
  model.graphs = std::move(graphs);
  for (Signature& signature : model.signatures) signature.subgraph = renumbered(signature.subgraph);
}

OperatorFault::OperatorFault(OpView at_fault, const Message& reason)
    : Error(text("engine", "#{index} {type}: {reason}")(at_fault->source ? at_fault->source->index : -1,
                                                        cpu::kernel_name_of(*at_fault), reason)),
      op(at_fault->uid) {}

void set_tensor(Graph& graph, TensorId id, Tensor tensor) {
  graph.tensors.at(index_of(id)) = std::make_shared<const Tensor>(std::move(tensor));
}

void set_operator(Graph& graph, size_t position, Operator op) {
  graph.operators.at(position) = std::make_shared<const Operator>(std::move(op));
}

void set_integers(Graph& graph, Operator& op, Operand operand, const std::vector<int64_t>& values) {
  Tensor constant = graph[op.input(operand)];
  if (integers_of(constant) == values) return;
  if (constant.elements() != std::ssize(values)) constant.shape = {static_cast<int32_t>(values.size())};
  if (constant.type != DataType::Int64) constant.type = DataType::Int32;
  std::vector<uint8_t> bytes;
  for (const int64_t value : values)
    constant.type == DataType::Int64 ? append(bytes, value) : append(bytes, static_cast<int32_t>(value));
  constant.data = std::move(bytes);
  constant.signature.clear();
  constant.name += '_' + std::to_string(graph.tensors.size());
  op.inputs.at(position_of(op.kind, operand).value()) = graph.add(std::move(constant));
}

bool holds(const std::vector<TensorId>& ids, TensorId id) { return std::ranges::find(ids, id) != ids.end(); }

std::vector<bool> static_tensors(const Graph& graph) {
  std::vector<bool> fixed;
  for (const TensorPtr& tensor : graph.tensors) fixed.push_back(tensor->constant() && !tensor->variable);
  const auto is_fixed = [&](TensorId id) { return id == TensorId::None || fixed[index_of(id)]; };
  for (const OperatorPtr& op : graph.operators) {
    const bool folds = !op->is(Trait::SideEffects) && std::ranges::all_of(op->inputs, is_fixed);
    for (const TensorId output : op->outputs) fixed[index_of(output)] = folds;
  }
  return fixed;
}

std::vector<TensorId> tensors_before(const Graph& graph, const std::vector<bool>& marked) {
  const GraphIndex index(graph);
  const std::vector<bool> fixed = static_tensors(graph);
  std::vector<TensorId> crossing;
  for (size_t position = 0; position < graph.operators.size(); ++position) {
    if (marked[position] || graph.operators[position]->is(Trait::UsesResource)) continue;
    for (const TensorId id : graph.operators[position]->outputs) {
      const bool crosses = std::ranges::any_of(index.consumers(id), [&](size_t reader) { return marked[reader]; });
      if (!fixed[index_of(id)] && (crosses || index.is_output(id))) crossing.push_back(id);
    }
  }
  return crossing;
}

}  // namespace telltale::edit
