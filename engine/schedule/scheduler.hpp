#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "engine/schedule/schedule.hpp"

namespace telltale::schedule {

/// A schedule that was worked out and timed.
struct Candidate {
  std::shared_ptr<const Plan> plan;
  /// What the plan was made for, and the SRAM in which weights could be buffered.
  int64_t planned_memory = 0;
  int64_t budget = 0;
  int64_t sram_bytes = 0;
  /// As in Issued.
  double cycles = 0;
  int64_t estimate = 0;
};

/// Tries a ladder of SRAM sizes that is the same whatever the limit. A higher limit therefore only adds candidates,
/// and can never give a slower schedule. The one that needs the least SRAM is always there.
/// Plans and timings are kept, so that another limit only pays for the rungs that it adds. Safe to use from several
/// threads.
class Scheduler {
 public:
  /// Estimates every cascade that could be formed, which does not depend on the limit.
  Scheduler(std::shared_ptr<const Problem> problem, Goal goal, const Job& job);

  /// The cascades and the order of the tasks. If nothing fits the limit, those that need the least.
  Schedule schedule(std::optional<int64_t> limit, const Job& job) const;
  /// Every schedule that is faster than all that need less SRAM, the smallest first. The goal must be Performance.
  std::vector<CurvePoint> curve(const Job& job) const;

 private:
  /// With `every_rung`, those that are too slow to be chosen without a limit are timed too.
  std::vector<Candidate> candidates(std::optional<int64_t> limit, bool every_rung, const Job& job) const;
  std::shared_ptr<const Plan> plan_for(int64_t memory) const;
  std::vector<Candidate> time(const std::shared_ptr<const Plan>& plan, int64_t planned_memory,
                              const std::vector<int64_t>& budgets, const Job& job) const;

  std::shared_ptr<const Problem> problem_;
  Goal goal_;
  std::vector<Planner> planners_;
  std::vector<int64_t> ladder_;
  mutable std::mutex lock_;
  mutable std::map<int64_t, std::shared_ptr<const Plan>> plans_;
  /// By the memory that was planned for, and the budget.
  mutable std::map<std::pair<int64_t, int64_t>, Candidate> timed_;
};

}  // namespace telltale::schedule
