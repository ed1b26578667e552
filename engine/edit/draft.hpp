#pragma once

#include <optional>
#include <vector>

#include "engine/base/error.hpp"
#include "engine/edit/edit.hpp"
#include "engine/ir/model.hpp"

// What the edits share.
namespace telltale::edit {

/// A copy of a model, while one edit changes it.
struct Draft {
  Model model;
  std::vector<Message> notes;

  Graph& graph() { return model.graphs.front(); }
  /// Makes `to` the input or output that `from` was, in the graph and its signatures.
  void move_input(TensorId from, TensorId to);
  void move_output(TensorId from, TensorId to);
  /// Drops the operators that the outputs do not need, and the subgraphs that nothing calls.
  void drop_unused();
  /// Keeps these subgraphs and those that they call. The first becomes the entry point.
  void keep_subgraphs(std::vector<int32_t> roots);
};

/// An operator stands in an edit's way.
class OperatorFault : public Error {
 public:
  OperatorFault(OpView at_fault, const Message& reason);

  OpId op;
  std::optional<Edit> help;
};

void set_tensor(Graph& graph, TensorId id, Tensor tensor);
void set_operator(Graph& graph, size_t position, Operator op);
/// Gives the operator a constant of its own, since others may share the old one.
void set_integers(Graph& graph, Operator& op, Operand operand, const std::vector<int64_t>& values);
bool holds(const std::vector<TensorId>& ids, TensorId id);

/// For each tensor, whether it is a constant or is computed from constants alone.
std::vector<bool> static_tensors(const Graph& graph);
/// The tensors that flow from the other operators into the marked ones or out of the graph, in the order in which
/// they are made.
std::vector<TensorId> tensors_before(const Graph& graph, const std::vector<bool>& marked);

/// Each throws an Error if the edit cannot be made.
void make(const OneSignature& edit, Draft& draft);
void make(const Cut& edit, Draft& draft);
void make(CutDecoding edit, Draft& draft);
void make(IntegerEnds edit, Draft& draft);
void make(ChannelsLast edit, Draft& draft);
void make(const InputShape& edit, Draft& draft);
void make(const ReluInstead& edit, Draft& draft);
void make(OtherChannels edit, Draft& draft);
void make(Int8Instead edit, Draft& draft);

}  // namespace telltale::edit
