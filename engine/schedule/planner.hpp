#pragma once

#include <map>
#include <mutex>

#include "engine/schedule/cascade_options.hpp"

namespace telltale::schedule {

/// A cut of the list of ops into cascades.
struct Plan {
  std::vector<Cascade> cascades;
  /// By buffer: it is in SRAM even if it is kept whole.
  std::vector<bool> fast;
  /// An estimate, for choosing the plans that are worth a closer look.
  double cycles = 0;

  bool operator==(const Plan& other) const { return cascades == other.cascades && fast == other.fast; }
};

/// Estimates every cascade that could be formed, and then finds the best cut for any amount of SRAM. Safe to use from
/// several threads.
class Planner {
 public:
  /// With a dedicated cache, whole buffers up to `largest_fast_buffer` bytes go there; without one, all are in SRAM.
  Planner(const Problem& problem, int64_t largest_fast_buffer, const Job& job);

  /// No cut needs less SRAM.
  int64_t least_memory() const;
  /// For each op, what the smallest cascade that holds it needs.
  std::vector<int64_t> least_memory_by_op() const;
  /// What running op by op takes, with every weight buffer that helps.
  int64_t ample_memory() const { return ample_memory_; }
  /// The fastest cut that fits, if it takes fewer cycles than `bound`. Each cascade in it has been run and measured.
  std::optional<Plan> plan(int64_t memory, double bound) const;

 private:
  class Search;

  SramNeed measured(const Cascade& cascade) const;
  void promote(Plan& plan, std::vector<int64_t> spare) const;

  const Problem& problem_;
  FastBuffers fast_;
  /// By last op.
  std::vector<CascadeOption> options_;
  int64_t ample_memory_ = 0;
  mutable std::mutex lock_;
  mutable std::map<Cascade, SramNeed> measured_;
};

}  // namespace telltale::schedule
