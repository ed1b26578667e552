#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "engine/schedule/issue.hpp"

namespace telltale::schedule {

/// A schedule that was worked out and timed.
struct Candidate {
  std::shared_ptr<const Plan> plan;
  /// What the plan was made for, and the SRAM in which weights could be buffered.
  int64_t planned_memory = 0;
  int64_t room = 0;
  int64_t sram_bytes = 0;
  double cycles = 0;
};

struct SearchRequest {
  Goal goal = Goal::Performance;
  std::optional<int64_t> limit;
  /// Also time the schedules that are too slow to be chosen.
  bool whole_curve = false;
};

/// A schedule seldom uses all the room that it was made for, so those made for a little more than a limit may fit it.
inline int64_t largest_room_for(int64_t limit) { return limit + limit / 8 + 256; }

/// Tries a ladder of SRAM sizes that is the same whatever the limit. A higher limit therefore only adds candidates,
/// and can never give a slower schedule. The one that needs the least SRAM is always there.
/// Plans and timings are kept, so that another limit only pays for the rungs that it adds. Safe to use from several
/// threads.
class Search {
 public:
  /// With `smallest_only`, nothing but the schedule that needs the least SRAM can be asked for.
  Search(const Problem& problem, bool smallest_only, const Job& job);

  std::vector<Candidate> candidates(const SearchRequest& request, const Job& job) const;

 private:
  std::shared_ptr<const Plan> plan_for(int64_t memory) const;
  std::vector<Candidate> time(const std::shared_ptr<const Plan>& plan, int64_t planned_memory,
                              const std::vector<int64_t>& rooms, const Job& job) const;

  const Problem& problem_;
  std::vector<Planner> planners_;
  std::vector<int64_t> ladder_;
  mutable std::mutex lock_;
  mutable std::map<int64_t, std::shared_ptr<const Plan>> plans_;
  /// By the memory that was planned for, and the room.
  mutable std::map<std::pair<int64_t, int64_t>, Candidate> timed_;
};

/// What the goal and the limit ask for, or the smallest if none fits.
const Candidate& choose(const std::vector<Candidate>& candidates, const SearchRequest& request);

}  // namespace telltale::schedule
