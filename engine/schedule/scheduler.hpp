#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>

#include "engine/schedule/schedule.hpp"

namespace telltale::schedule {

/// A schedule that was worked out and timed.
struct Candidate {
  std::shared_ptr<const Plan> plan;
  /// What the feature maps may take, or 0 if they are packed as tightly as possible.
  int64_t planned_memory = 0;
  /// The SRAM in which weights could be buffered.
  int64_t budget = 0;
  int64_t sram_bytes = 0;
  /// As in Issued.
  double cycles = 0;
  int64_t estimate = 0;
};

/// Tries a ladder of SRAM sizes that is the same whatever the limit, so that a higher limit only adds candidates, and
/// can never give a slower schedule. Plans and timings are kept, so that another limit only pays for the rungs that it
/// adds. Safe to use from several threads.
class Scheduler {
 public:
  /// Estimates every cascade that could be formed, which does not depend on the limit. Only with a dedicated cache does
  /// it depend on the goal, which must then be the same in every call.
  Scheduler(std::shared_ptr<const Problem> problem, Goal goal, const Job& job);

  /// What the goal and the limit ask for. If nothing fits the limit, the one that needs the least.
  Candidate choose(Goal goal, std::optional<int64_t> limit, const Job& job) const;
  /// The one whose feature maps take the least SRAM.
  Candidate tightest(const Job& job) const;
  /// No schedule needs less, by the planner's estimates.
  int64_t least_memory() const { return ladder_.front(); }
  /// By buffer: the least SRAM that any schedule needs at some time of its life, by the same estimates.
  std::vector<int64_t> pressure_on_buffers() const;
  /// The cascades of a candidate, and the order of its tasks.
  Schedule schedule(const Candidate& chosen) const;
  /// The SRAM of each schedule, up to about `top`, that is faster than all that need less.
  std::vector<int64_t> useful_sizes(int64_t top, const Job& job) const;

 private:
  struct Rung;
  /// Whether plans are timed that are too slow to be chosen if a faster one fits.
  enum class Depth : uint8_t { Promising, All };

  std::vector<Rung> plan_rungs(int64_t top, int64_t limit, Depth depth, const Job& job) const;
  std::vector<Candidate> candidates(std::optional<int64_t> limit, Depth depth, const Job& job) const;
  std::vector<Candidate> smallest(const Job& job) const;
  /// Null if there is none.
  std::shared_ptr<const Plan> plan_for(int64_t memory) const;
  std::vector<Candidate> time(int64_t memory, bool tight, const std::vector<int64_t>& budgets, const Job& job) const;

  std::shared_ptr<const Problem> problem_;
  std::deque<Planner> planners_;
  std::vector<int64_t> ladder_;
  mutable std::mutex lock_;
  mutable std::map<int64_t, std::shared_ptr<const Plan>> plans_;
  /// By the memory that was planned for, whether it was packed tightly, and the budget.
  mutable std::map<std::tuple<int64_t, bool, int64_t>, Candidate> timed_;
};

}  // namespace telltale::schedule
