#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/ir/operator.hpp"

namespace telltale {

using OperatorPtr = std::shared_ptr<const Operator>;
using TensorPtr = std::shared_ptr<const Tensor>;

/// One subgraph. Copying it copies only pointers, so a snapshot per pass is cheap.
struct Graph {
  std::string name;
  /// Indexed by TensorId. Passes add tensors but never remove one, so some may be unused.
  std::vector<TensorPtr> tensors;
  /// In the order in which they run.
  std::vector<OperatorPtr> operators;
  std::vector<TensorId> inputs;
  std::vector<TensorId> outputs;

  const Tensor& operator[](TensorId id) const { return *tensors.at(index_of(id)); }
  TensorId add(Tensor tensor);
};

/// An operator together with its graph's tensors.
class OpView {
 public:
  OpView(const Graph& graph, const Operator& op) : graph_(&graph), op_(&op) {}

  const Graph& graph() const { return *graph_; }
  const Operator& operator*() const { return *op_; }
  const Operator* operator->() const { return op_; }

  bool has_input(size_t position) const { return op_->input(position) != TensorId::None; }
  const Tensor& input(size_t position = 0) const { return (*graph_)[op_->input(position)]; }
  bool has_input(Operand operand, size_t nth = 0) const { return op_->input(operand, nth) != TensorId::None; }
  const Tensor& input(Operand operand, size_t nth = 0) const { return (*graph_)[op_->input(operand, nth)]; }
  const Tensor& output(size_t position = 0) const { return (*graph_)[op_->outputs.at(position)]; }
  /// What the operator itself computes: its first output, or the argument of a table fused into it.
  const Tensor& result() const { return op_->lookup ? (*graph_)[op_->lookup->argument] : output(); }
  /// Operators have no names of their own, so they go by their first output's.
  std::string name() const;

 private:
  const Graph* graph_;
  const Operator* op_;
};

/// Who writes and who reads each tensor, as positions in Graph::operators.
class GraphIndex {
 public:
  explicit GraphIndex(const Graph& graph);

  std::optional<size_t> producer(TensorId tensor) const { return producers_[index_of(tensor)]; }
  /// Ascending, and each operator once.
  const std::vector<size_t>& consumers(TensorId tensor) const { return consumers_[index_of(tensor)]; }
  bool is_output(TensorId tensor) const { return outputs_[index_of(tensor)]; }

 private:
  std::vector<std::optional<size_t>> producers_;
  std::vector<std::vector<size_t>> consumers_;
  std::vector<bool> outputs_;
};

}  // namespace telltale
