#pragma once

#include <atomic>
#include <mutex>
#include <unordered_map>

#include "engine/schedule/block_search.hpp"
#include "engine/schedule/constants.hpp"
#include "engine/schedule/dataflow.hpp"

namespace telltale::schedule {

/// Which of an operation's data are in SRAM.
struct Placing {
  /// The first input, the second input and the output. Constant maps stay where they are whatever this says.
  std::array<bool, 3> maps{true, true, true};
  bool weights = true;

  bool operator==(const Placing&) const = default;
};

/// The best block and its time for each way of running each op, searched for once and shared among like ops.
/// Safe to use from several threads.
class CostCache {
 public:
  CostCache(const Workload& workload, const Constants& constants, const Target& target);

  /// For stripes of at most `rows`. The cycles are those of the whole op.
  BlockChoice of(int32_t op, int32_t rows, Placing placing) const;
  /// Only the cycles, to the precision of a float. It seldom takes a lock, since the planner asks very often.
  double cycles_of(int32_t op, int32_t rows, Placing placing) const;

 private:
  struct alignas(64) Known {
    std::mutex lock;
    std::unordered_map<uint64_t, BlockChoice> choices;
  };

  /// Each entry is a key above the bits of a float. A newer one replaces an older.
  using Recent = std::array<std::atomic<uint64_t>, 64>;

  /// All that tells one way of running the op from another.
  uint32_t key_of(int32_t op, int32_t rows, Placing& placing) const;
  BlockChoice search(int32_t index, int32_t rows, Placing placing) const;

  const Workload& workload_;
  const Constants& constants_;
  const Target& target_;
  /// For each op, the first that is like it.
  std::vector<int32_t> likeness_;
  /// For each op, an index into `recent_`, which like ops share.
  std::vector<int32_t> kind_;
  mutable std::vector<Recent> recent_;
  /// Split by op, so that threads seldom wait for each other.
  mutable std::array<Known, 64> known_;
};

/// What every stage of the scheduler works from.
struct Problem {
  Workload workload;
  Constants constants;
  Target target;
  CostCache cost_cache{workload, constants, target};
  Dataflow dataflow{workload};
};

}  // namespace telltale::schedule
