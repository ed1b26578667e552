#pragma once

#include <map>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/verify/verify.hpp"

namespace telltale {

/// Which of the source's tensors and operators those of a compiled file stand for, from the two files alone.
/// Subgraphs keep their numbers. The models must outlive it.
class Counterparts {
 public:
  /// `without_kernel` has the operators of either model that cannot be run.
  Counterparts(const Model& source, const Model& compiled, const std::set<const Operator*>& without_kernel);

  /// The source's tensor in the subgraph of the same number, or TensorId::None.
  TensorId tensor(size_t subgraph, TensorId compiled) const;
  /// The source's operator for one of the compiled file's CPU operators, or null.
  const Operator* cpu_operator(const Operator& compiled) const;
  /// Both models have the subgraph, with the same inputs and outputs.
  bool share_subgraph(size_t subgraph) const { return subgraph < shared_.size() && shared_[subgraph]; }

  /// The source operators that the compiled file has with the same options and constants.
  const std::set<const Operator*>& identical() const { return identical_; }
  /// How the CPU's operators and the signatures differ from the source's.
  const std::vector<Remark>& mismatches() const { return mismatches_; }

 private:
  class SubgraphMatcher;
  void compare_signatures(const Model& source, const Model& compiled);

  std::vector<std::vector<TensorId>> tensors_;
  std::vector<bool> shared_;
  std::unordered_map<const Operator*, const Operator*> operators_;
  std::set<const Operator*> identical_;
  std::vector<Remark> mismatches_;
};

/// The same number, types, sizes and quantisation of inputs and of outputs.
bool same_interface(const Graph& source, const Graph& compiled);

/// Such as `CONV_2D "stem" (subgraph 0, operator 3)`.
Message locate(const Model& model, size_t subgraph, size_t position);

}  // namespace telltale
