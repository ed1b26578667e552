#pragma once

#include <memory>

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
std::vector<Candidate> search(const Problem& problem, const SearchRequest& request, const Job& job);

/// What the goal and the limit ask for, or the smallest if none fits.
const Candidate& choose(const std::vector<Candidate>& candidates, const SearchRequest& request);

}  // namespace telltale::schedule
