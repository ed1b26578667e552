#pragma once

#include "engine/schedule/block_dependency.hpp"
#include "engine/schedule/fetches.hpp"
#include "engine/schedule/stream.hpp"

namespace telltale::schedule {

/// The blocks, costs and dependencies of a sequence's tasks. A sequence is timed under several budgets, so
/// each answer is worked out once. `buffered` says whether a task's weights are in SRAM.
class TaskList {
 public:
  struct Partition {
    int32_t index = 0;
    Range tasks;
    FetchList fetches;
  };

  TaskList(const Problem& problem, const Sequence& sequence);

  const Problem& problem() const { return problem_; }
  const Sequence& sequence() const { return sequence_; }
  const std::vector<Partition>& partitions() const { return partitions_; }
  const ScheduledOp& op_of(int32_t task) const { return problem_.workload.ops[sequence_.tasks[task].stripe.op]; }
  Addresses addresses_of(const ScheduledOp& op) const;
  /// What the feature maps hold of the SRAM, a little rounded up, in the order in which the phases start.
  const std::vector<Phase>& sram_phases() const { return sram_phases_; }
  /// The bytes of SRAM that the task's feature maps may touch.
  const Footprint& footprint_of(int32_t task) const { return known_[task].footprint; }

  /// Of the task's whole op.
  const BlockChoice& choice_of(int32_t task, bool buffered);
  /// All but the table's slot and the block dependency. Without an address, the weights are read where they are.
  Operations operations(int32_t task, std::optional<int64_t> weight_buffer);
  /// One for each of those operations. Valid until the next call.
  std::span<const TimedOperation> costs(int32_t task, bool buffered);
  /// For a task that follows another operation.
  int block_dependency(int32_t task, bool previous_buffered, bool buffered);
  /// Works out on the job's threads what no budget can change: the costs and dependencies of tasks without weights.
  void work_ahead(const Job& job);

 private:
  struct Known {
    Footprint footprint;
    /// Into `costs_`.
    std::array<int32_t, 2> first_cost{-1, -1};
    std::array<std::array<int8_t, 2>, 2> dependency{{{-1, -1}, {-1, -1}}};
  };

  void reserve_costs(int32_t task, bool buffered);
  void fill_in_costs(int32_t task, bool buffered);
  BlockedStripe blocked(int32_t task, bool buffered);

  const Problem& problem_;
  const Sequence& sequence_;
  std::vector<Partition> partitions_;
  std::vector<Phase> sram_phases_;
  /// By op.
  std::vector<std::array<std::optional<BlockChoice>, 2>> choices_;
  /// By task.
  std::vector<Known> known_;
  std::vector<TimedOperation> costs_;
};

}  // namespace telltale::schedule
