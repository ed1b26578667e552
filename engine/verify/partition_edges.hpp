#pragma once

#include <optional>

#include "engine/reference/interpreter.hpp"
#include "engine/verify/counterparts.hpp"

namespace telltale {

/// An NPU partition, and the source operators whose work it does. Their inputs correspond one to one.
struct PartitionPair {
  reference::GraphPart source;
  reference::GraphPart compiled;
};

/// What the partitions of one subgraph take and give, in the source's terms. The models must outlive it.
class PartitionEdges {
 public:
  PartitionEdges(const Model& source, const Model& compiled, size_t subgraph, const Counterparts& counterparts);

  /// The source tensor that this output is once the partition has run. TensorId::None if there is none, or if a later
  /// partition may write more of it.
  TensorId result(size_t position, TensorId output) const;

  /// Nothing if the partition cannot be run apart from the rest.
  std::optional<PartitionPair> isolate(size_t position) const;

 private:
  bool is_assembled(TensorId original) const;
  bool may_be_recomputed(TensorId original, const std::set<TensorId>& inputs) const;

  const Graph& source_;
  const Graph& compiled_;
  size_t subgraph_;
  const Counterparts& counterparts_;
  GraphIndex index_;
  /// For each tensor that several partitions may write a part of, the position of the last.
  std::map<TensorId, size_t> last_writers_;
};

}  // namespace telltale
