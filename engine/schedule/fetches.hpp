#pragma once

#include "engine/schedule/sequence.hpp"

// What the DMA engine brings in for a partition's operations, and where it can put it.
namespace telltale::schedule {

/// One copy of a weight slice or a table, and the tasks from and to which it is used.
struct Fetch {
  npu::ByteRange source;
  int32_t first = 0;
  int32_t last = 0;
  /// A table's first slot, and the first task before which those slots are free. -1 for weights.
  int slot = -1;
  int32_t earliest = 0;
};

struct FetchList {
  /// In the order in which they are first needed.
  std::vector<Fetch> fetches;
  /// By task, counted from the partition's first: indices into `fetches`, or -1.
  std::vector<int32_t> weights;
  std::vector<int32_t> tables;
};

FetchList list_fetches(const Problem& problem, const Sequence& sequence, Range tasks);

/// The slots that a table takes, as a mask.
unsigned slots_of(const Fetch& table);

/// Two operations may be unfinished, so a DMA needs no KERNEL_WAIT to reuse bytes that have rested for this many tasks.
constexpr int32_t longest_rest = 2;

/// Finds space for weight buffers between the feature maps. Time only moves forwards.
class SpareSram {
 public:
  /// The feature maps' phases are in the order in which they start, and must outlive it.
  SpareSram(std::span<const Phase> feature_maps, int64_t budget) : waiting_(feature_maps), budget_(budget) {}

  /// The lowest address at which `size` bytes are free from one task to another. `from` is at most `longest_rest`
  /// before that of any earlier call.
  std::optional<int64_t> find(int64_t size, int32_t from, int32_t to);
  /// The first task after `from` at which something that is in the way ends.
  int32_t next_release(int32_t from) const;
  void take(const Phase& phase);
  /// The least budget in which one of the searches that failed would have succeeded.
  int64_t budget_wanted() const { return budget_wanted_; }

 private:
  /// Those that have not been moved to `live_`.
  std::span<const Phase> waiting_;
  /// By address.
  std::vector<Phase> live_;
  /// Nothing in `live_` ends before this task.
  int32_t swept_ = INT32_MIN;
  int64_t budget_;
  int64_t budget_wanted_ = INT64_MAX;
};

}  // namespace telltale::schedule
