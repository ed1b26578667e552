#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/ir/graph.hpp"

namespace telltale {

/// One thing that a pass did to one operator.
struct Change {
  enum class Kind : uint8_t { Changed, Removed };
  Kind kind;
  /// The operator as it was before the pass.
  OpId before;
  /// What it became, or what took over its work. OpId::None if nothing did.
  OpId after = OpId::None;
};

/// The only way in which a pass changes a graph, so that no change goes unrecorded. Tensors keep their ids: an
/// operator that replaces another writes the same outputs, and so the operators left on the CPU are never touched.
class Rewriter {
 public:
  /// New operators take their UIDs from `last_uid`.
  Rewriter(Graph& graph, int32_t& last_uid, std::vector<Change>& changes);
  Rewriter(const Rewriter&) = delete;
  Rewriter& operator=(const Rewriter&) = delete;
  /// Closes the gaps that removed operators left, and puts inserted ones in their places.
  ~Rewriter();

  /// Its list of operators has gaps, so reach them through `at`.
  const Graph& graph() const { return graph_; }
  size_t size() const { return graph_.operators.size(); }
  /// Nothing if that operator was removed. Views stay valid for as long as the rewriter lives.
  std::optional<OpView> at(size_t position) const;
  size_t position_of(OpView op) const { return positions_.at(op->uid); }

  std::optional<OpView> producer(TensorId tensor) const;
  std::vector<OpView> consumers(TensorId tensor) const;
  bool is_output(TensorId tensor) const;
  /// Exactly one operator reads it, and it is not an output of the graph.
  bool has_one_reader(TensorId tensor) const;
  bool is_needed(TensorId tensor) const;

  /// Puts `next` in the place of `op`, with the origins of `op` and of the `absorbed` operators, whose work it now
  /// does. Those are removed unless something else still reads their results; list consumers before producers.
  void replace(OpView op, Operator next, const std::vector<OpView>& absorbed = {});
  /// Appends an operator that does part of the work of `op`, and returns its position. `reorder` must then move it.
  size_t add(Operator next, OpView op);
  /// Adds an operator that does part of the work of `op` and of the `absorbed` ones, and runs just before `op`. It
  /// stays at the end of the list while the rewriter lives, and cannot be mixed with `reorder`.
  void insert_before(OpView op, Operator next, const std::vector<OpView>& absorbed = {});
  void remove(OpView op);
  /// The operator keeps its UID: where it runs is no change to what it is.
  void place(OpView op, Placement placement);
  /// `order` lists every position that holds an operator.
  void reorder(const std::vector<size_t>& order);

  TensorId add_tensor(Tensor tensor);
  void set_tensor(TensorId id, Tensor tensor);

 private:
  void put(size_t position, OperatorPtr op);
  void record(Change change);

  Graph& graph_;
  int32_t& last_uid_;
  std::vector<Change>& changes_;
  std::unordered_map<OpId, size_t> positions_;
  /// For each operator made by this rewriter, the changes that lead to it.
  std::unordered_map<OpId, std::vector<size_t>> causes_;
  std::vector<std::optional<size_t>> producers_;
  std::vector<std::vector<size_t>> consumers_;
  /// For each inserted operator, the position that it goes before, and then its own.
  std::vector<std::pair<size_t, size_t>> insertions_;
  std::vector<std::shared_ptr<const void>> retired_;
};

}  // namespace telltale
