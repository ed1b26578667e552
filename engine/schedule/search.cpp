#include "engine/schedule/search.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace telltale::schedule {
namespace {

/// A plan that is estimated to be this much slower than another that fits is not worth timing.
constexpr double hopeless = 1.15;

/// Sizes with few significant bits, such as 384 KiB, so that the limits which people type are on the ladder.
std::vector<int64_t> ladder(int64_t lowest, int64_t highest, int64_t rungs_per_doubling) {
  std::vector<int64_t> rungs{lowest};
  while (rungs.back() < highest) {
    const auto step = std::max<int64_t>(
        256, static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(rungs.back()))) / rungs_per_doubling);
    rungs.push_back(std::min(highest, (rungs.back() / step + 1) * step));
  }
  return rungs;
}

int64_t rungs_per_doubling(const Workload& workload) {
  return workload.size() <= 60 ? 16 : workload.size() <= 400 ? 8 : workload.size() <= 3000 ? 4 : 2;
}

/// The sizes up to which whole stores go into a dedicated cache, each at most half of the one before.
std::vector<int64_t> cache_thresholds(const Problem& problem) {
  if (!problem.target.has_dedicated_cache()) return {INT64_MAX};
  std::set<int64_t, std::greater<>> sizes;
  for (const Store& store : problem.workload.stores) {
    if (store.is_private() && store.occupies_memory()) sizes.insert(store.bytes());
  }
  std::vector<int64_t> thresholds;
  for (const int64_t size : sizes) {
    if (thresholds.empty() || (2 * size <= thresholds.back() && thresholds.size() < 6)) thresholds.push_back(size);
  }
  thresholds.push_back(0);
  return thresholds;
}

struct Rung {
  int64_t memory = 0;
  std::shared_ptr<const Plan> plan;
  /// The lowest rung that has the same plan.
  size_t same_as = 0;
};

/// For each distinct plan, the rooms to time it in. A plan that was made for less leaves more for fetching weights.
std::vector<std::vector<int64_t>> pair_up(const std::vector<Rung>& rungs, const Problem& problem,
                                          const SearchRequest& request) {
  double best = rungs.front().plan->cycles;
  for (const Rung& rung : rungs) best = std::min(best, rung.plan->cycles);
  // Estimates can mislead, so whatever a lower limit would time must be timed under a higher one too.
  const bool every_rung = request.whole_curve || request.limit;
  std::vector<std::vector<int64_t>> rooms(rungs.size());
  // The smallest plan with no more room than its feature maps turn out to need.
  rooms.front().push_back(0);
  for (const Rung& rung : rungs) {
    for (const double share : {1.0, 0.8, 0.6, 0.4}) {
      const auto above = std::ranges::upper_bound(rungs, static_cast<int64_t>(share * static_cast<double>(rung.memory)),
                                                  {}, &Rung::memory);
      if (above == rungs.begin() || (share < 1 && !buffers_weights(problem.target))) break;
      const Rung& source = above[-1];
      std::vector<int64_t>& own = rooms[source.same_as];
      if (source.plan->cycles > hopeless * (every_rung ? rung.plan->cycles : best)) break;
      if (own.empty() || (own.back() != rung.memory && buffers_weights(problem.target))) own.push_back(rung.memory);
    }
  }
  return rooms;
}

}  // namespace

Search::Search(const Problem& problem, bool smallest_only, const Job& job) : problem_(problem) {
  const std::vector<int64_t> thresholds = cache_thresholds(problem);
  planners_.reserve(thresholds.size());
  for (const int64_t threshold : thresholds) {
    if (!smallest_only || threshold == thresholds.back()) planners_.emplace_back(problem, threshold, job);
  }
  const int64_t least = planners_.back().least_memory();
  ladder_ =
      ladder(least, smallest_only ? least : planners_.front().ample_memory(), rungs_per_doubling(problem.workload));
}

std::shared_ptr<const Plan> Search::plan_for(int64_t memory) const {
  {
    const std::lock_guard guard(lock_);
    if (const auto found = plans_.find(memory); found != plans_.end()) return found->second;
  }
  std::optional<Plan> best;
  for (const Planner& planner : planners_) {
    std::optional<Plan> plan = planner.plan(memory);
    if (plan && (!best || plan->cycles < best->cycles)) best = std::move(plan);
  }
  const std::lock_guard guard(lock_);
  return plans_[memory] = std::make_shared<const Plan>(std::move(best.value()));
}

std::vector<Candidate> Search::time(const std::shared_ptr<const Plan>& plan, int64_t planned_memory,
                                    const std::vector<int64_t>& rooms, const Job& job) const {
  std::vector<Candidate> found;
  std::optional<Sequence> sequence;
  std::optional<TaskList> tasks;
  // The rooms ascend.
  Issued issued{.next_useful_room = 0};
  for (const int64_t room : rooms) {
    job.checkpoint();
    std::unique_lock guard(lock_);
    if (!timed_.contains({planned_memory, room})) {
      guard.unlock();
      if (!tasks) tasks.emplace(problem_, sequence.emplace(make_sequence(problem_, *plan, planned_memory)));
      if (room >= issued.next_useful_room) issued = issue(*tasks, room, false);
      guard.lock();
      timed_[{planned_memory, room}] = {plan, planned_memory, room, issued.sram_bytes, issued.cycles};
    }
    found.push_back(timed_.at({planned_memory, room}));
  }
  return found;
}

std::vector<Candidate> Search::candidates(const SearchRequest& request, const Job& job) const {
  std::vector<Rung> rungs;
  for (const int64_t memory : ladder_) {
    if (rungs.empty() || !request.limit || request.whole_curve || memory <= largest_room_for(*request.limit))
      rungs.push_back({memory, nullptr, rungs.size()});
  }
  parallel_for(job, rungs.size(), [&](size_t index) { rungs[index].plan = plan_for(rungs[index].memory); });
  for (size_t index = 1; index < rungs.size(); ++index) {
    if (*rungs[index].plan == *rungs[index - 1].plan) rungs[index].same_as = rungs[index - 1].same_as;
  }
  const std::vector<std::vector<int64_t>> rooms = pair_up(rungs, problem_, request);
  std::vector<std::vector<Candidate>> found(rungs.size());
  parallel_for(job, rungs.size(), [&](size_t index) {
    found[index] = time(rungs[index].plan, index == 0 ? 0 : rungs[index].memory, rooms[index], job);
  });
  std::vector<Candidate> all;
  for (const std::vector<Candidate>& some : found) all.insert(all.end(), some.begin(), some.end());
  return all;
}

const Candidate& choose(const std::vector<Candidate>& candidates, const SearchRequest& request) {
  const auto by_size = [](const Candidate& candidate) { return std::pair(candidate.sram_bytes, candidate.cycles); };
  const Candidate* chosen = &*std::ranges::min_element(candidates, {}, by_size);
  if (request.goal == Goal::Size) return *chosen;
  for (const Candidate& candidate : candidates) {
    const bool better =
        std::pair(candidate.cycles, candidate.sram_bytes) < std::pair(chosen->cycles, chosen->sram_bytes);
    if (better && candidate.sram_bytes <= request.limit.value_or(INT64_MAX)) chosen = &candidate;
  }
  if (request.limit) return *chosen;
  const double good_enough = 1.01 * chosen->cycles;
  for (const Candidate& candidate : candidates) {
    if (candidate.cycles <= good_enough && by_size(candidate) < by_size(*chosen)) chosen = &candidate;
  }
  return *chosen;
}

}  // namespace telltale::schedule
