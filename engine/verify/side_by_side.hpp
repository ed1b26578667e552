#pragma once

#include <map>
#include <set>
#include <tuple>

#include "engine/verify/coverage.hpp"
#include "engine/verify/partition_edges.hpp"
#include "engine/verify/run.hpp"

namespace telltale {

/// Runs a source and its compiled file on the same values, and compares all that they have in common.
class SideBySide {
 public:
  /// The arguments must outlive it.
  SideBySide(const Model& source, const Model& compiled, const VerifyOptions& options, const Job& job);

  /// Each returns why the source does not run on these values, and then leaves both models as after a reset. An Error
  /// is thrown if only the compiled model fails. `inference` names the run in a difference.
  Message run(size_t subgraph, const std::vector<Array>& inputs, int inference);
  Message run(const PartitionPair& pair, const std::vector<Array>& inputs, int inference);

  const Runner& reference() const { return reference_; }
  const Runner& device() const { return device_; }
  const Counterparts& counterparts() const { return counterparts_; }
  /// Null for a subgraph that only one model has.
  const PartitionEdges* edges(size_t subgraph) const { return subgraph < edges_.size() ? &edges_[subgraph] : nullptr; }
  const Comparison& comparison() const { return comparison_; }
  const Coverage& coverage() const { return coverage_; }
  bool has_run(const NpuPartition& partition) const { return have_run_.contains(&operator_of(partition)); }
  /// About the first tensor of the source whose shape is not what the file says.
  const Message& misdeclared() const { return misdeclared_; }

 private:
  /// A tensor of the compiled model to compare after one of its operators.
  struct Watch {
    TensorId compiled;
    TensorId original;
    /// The source's operator after which the expected value is taken. Null for the tensor's own producer.
    const Operator* reader = nullptr;
  };

  const Operator& operator_of(const NpuPartition& partition) const;
  std::set<const Operator*> operators_without_kernel() const;
  void watch_subgraph(size_t subgraph);
  template <typename Work>
  Message run_source(int inference, const Work& work);
  void stand_in(OpView op, const Operator* original, reference::Frame& frame);
  void remember(OpView op, reference::Frame& frame);
  void check_declared_shape(const Tensor& tensor, const Array& value, bool compared);
  const Array* expected_value(SourceTensor tensor, const Operator* reader, const Operator& compiled);
  void compare(SourceTensor tensor, const Array& expected, const Array& actual);
  void compare_watched(OpView op, reference::Frame& frame);
  void look(const NpuPartition& partition, size_t command, const simulate::Regions& regions);

  const Model& source_;
  const Model& compiled_;
  uint64_t seed_;
  Job job_;
  /// Of the graphs that have needed a stand-in.
  std::map<const Graph*, GraphIndex> uses_;
  Comparison comparison_;
  Runner reference_;
  Runner device_;
  Counterparts counterparts_;
  Coverage coverage_;
  std::vector<PartitionEdges> edges_;
  std::map<const Operator*, std::vector<Watch>> watches_;
  std::multimap<std::tuple<int32_t, int32_t, size_t>, const Probe*> probes_;
  /// The results of the source's operators that have no kernel.
  std::set<SourceTensor> made_up_;
  std::set<const Operator*> have_run_;
  Message misdeclared_;

  int inference_ = 0;
  /// The subgraph whose outputs are compared at the end of this run. None while a partition runs alone.
  std::optional<size_t> entry_;
  /// By Watch::reader and tensor, a value for each time that the source computed or read it in this run.
  std::map<std::pair<const Operator*, SourceTensor>, std::vector<Array>> expected_;
  /// How often each operator of the compiled model has run in this run.
  std::map<const Operator*, size_t> iterations_;
};

}  // namespace telltale
