#include "engine/schedule/scheduler.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <set>

namespace telltale::schedule {
namespace {

/// A plan that is estimated to be this much slower than another that fits is not worth timing.
constexpr double hopeless = 1.15;
/// Without a limit, a schedule that needs less SRAM wins if it is no slower than this times the best.
constexpr double as_good = 1.01;
/// Each budget is tried with the plans made for these shares of it. The rest is left for fetching weights ahead.
constexpr std::array planned_shares{1.0, 0.8, 0.6, 0.4};
/// Each threshold for a dedicated cache takes a planner of its own.
constexpr size_t most_thresholds = 6;
/// The least distance between two budgets that are tried.
constexpr int64_t finest_step = 256;

/// A schedule seldom uses all of its budget, so those made for an eighth more than a limit may fit it.
int64_t largest_budget_for(int64_t limit) { return limit + limit / 8 + finest_step; }

/// Sizes with few significant bits, such as 384 KiB, so that the limits which people type are on the ladder.
std::vector<int64_t> ladder(int64_t lowest, int64_t highest, int64_t rungs_per_doubling) {
  std::vector<int64_t> rungs{lowest};
  while (rungs.back() < highest) {
    const auto step = std::max<int64_t>(
        finest_step, static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(rungs.back()))) / rungs_per_doubling);
    rungs.push_back(std::min(highest, (rungs.back() / step + 1) * step));
  }
  return rungs;
}

/// Long models get a coarser ladder, since each rung costs time in proportion to their size.
int64_t rungs_per_doubling(const Workload& workload) {
  return workload.size() <= 60 ? 16 : workload.size() <= 400 ? 8 : workload.size() <= 3000 ? 4 : 2;
}

/// The sizes up to which whole buffers go into a dedicated cache, each at most half of the one before.
std::vector<int64_t> cache_thresholds(const Problem& problem) {
  if (!problem.target.has_dedicated_cache()) return {INT64_MAX};
  std::set<int64_t, std::greater<>> sizes;
  for (const Buffer& buffer : problem.workload.buffers) {
    if (buffer.is_private() && buffer.occupies_memory()) sizes.insert(buffer.stored_bytes());
  }
  std::vector<int64_t> thresholds;
  for (const int64_t size : sizes) {
    if (thresholds.empty() || (2 * size <= thresholds.back() && thresholds.size() < most_thresholds))
      thresholds.push_back(size);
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

/// Chooses the budgets under which each plan will be timed. The result has a list for each rung, which is empty if a
/// lower rung has the same plan.
std::vector<std::vector<int64_t>> budgets_to_time(const std::vector<Rung>& rungs, const Problem& problem,
                                                  bool every_rung) {
  double best = rungs.front().plan->cycles;
  for (const Rung& rung : rungs) best = std::min(best, rung.plan->cycles);
  std::vector<std::vector<int64_t>> budgets(rungs.size());
  // The smallest plan with no more SRAM than its feature maps turn out to need.
  budgets.front().push_back(0);
  for (const Rung& rung : rungs) {
    for (const double share : planned_shares) {
      const auto above = std::ranges::upper_bound(rungs, static_cast<int64_t>(share * static_cast<double>(rung.memory)),
                                                  {}, &Rung::memory);
      if (above == rungs.begin() || (share < 1 && !buffers_weights(problem.target))) break;
      const Rung& source = above[-1];
      std::vector<int64_t>& own = budgets[source.same_as];
      if (source.plan->cycles > hopeless * (every_rung ? rung.plan->cycles : best)) break;
      if (own.empty() || (own.back() != rung.memory && buffers_weights(problem.target))) own.push_back(rung.memory);
    }
  }
  return budgets;
}

std::pair<int64_t, double> by_size(const Candidate& candidate) { return {candidate.sram_bytes, candidate.cycles}; }

/// The schedules that beat all smaller ones, the smallest first. The terms that the full model adds to the rates are
/// fitted to a few counts, so a schedule must win both with and without them.
std::vector<Candidate> pareto_front(std::vector<Candidate> candidates) {
  std::ranges::stable_sort(candidates, {}, by_size);
  std::vector<Candidate> front;
  double fewest_cycles = std::numeric_limits<double>::infinity();
  for (Candidate& candidate : candidates) {
    if (candidate.cycles >= fewest_cycles) continue;
    fewest_cycles = candidate.cycles;
    if (front.empty() || candidate.estimate < front.back().estimate) front.push_back(std::move(candidate));
  }
  return front;
}

/// What the goal and the limit ask for, or the smallest if none fits.
const Candidate& choose(const std::vector<Candidate>& front, Goal goal, std::optional<int64_t> limit) {
  if (goal == Goal::Size) return front.front();
  if (limit) return std::ranges::upper_bound(front.begin() + 1, front.end(), *limit, {}, &Candidate::sram_bytes)[-1];
  const double good_enough = as_good * static_cast<double>(front.back().estimate);
  return *std::ranges::find_if(
      front, [&](const Candidate& candidate) { return static_cast<double>(candidate.estimate) <= good_enough; });
}

}  // namespace

Scheduler::Scheduler(std::shared_ptr<const Problem> problem, Goal goal, const Job& job)
    : problem_(std::move(problem)), goal_(goal) {
  const bool smallest_only = goal == Goal::Size;
  const std::vector<int64_t> thresholds = cache_thresholds(*problem_);
  planners_.reserve(thresholds.size());
  for (const int64_t threshold : thresholds) {
    if (!smallest_only || threshold == thresholds.back()) planners_.emplace_back(*problem_, threshold, job);
  }
  const int64_t least = planners_.back().least_memory();
  ladder_ =
      ladder(least, smallest_only ? least : planners_.front().ample_memory(), rungs_per_doubling(problem_->workload));
}

std::shared_ptr<const Plan> Scheduler::plan_for(int64_t memory) const {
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

std::vector<Candidate> Scheduler::time(const std::shared_ptr<const Plan>& plan, int64_t planned_memory,
                                       const std::vector<int64_t>& budgets, const Job& job) const {
  std::vector<Candidate> found;
  std::optional<Sequence> sequence;
  std::optional<TaskList> tasks;
  // The budgets ascend.
  Issued issued{.next_useful_budget = 0};
  for (const int64_t budget : budgets) {
    job.checkpoint();
    std::unique_lock guard(lock_);
    if (!timed_.contains({planned_memory, budget})) {
      guard.unlock();
      if (!tasks) {
        allocate(*problem_, sequence.emplace(make_sequence(*problem_, *plan)), planned_memory);
        tasks.emplace(*problem_, *sequence);
      }
      if (budget >= issued.next_useful_budget) issued = issue(*tasks, budget, false);
      guard.lock();
      timed_[{planned_memory, budget}] = {plan,          planned_memory, budget, issued.sram_bytes,
                                          issued.cycles, issued.estimate};
    }
    found.push_back(timed_.at({planned_memory, budget}));
  }
  return found;
}

std::vector<Candidate> Scheduler::candidates(std::optional<int64_t> limit, bool every_rung, const Job& job) const {
  std::vector<Rung> rungs;
  for (const int64_t memory : ladder_) {
    if (rungs.empty() || !limit || memory <= largest_budget_for(*limit))
      rungs.push_back({memory, nullptr, rungs.size()});
  }
  parallel_for(job, rungs.size(), [&](size_t index) { rungs[index].plan = plan_for(rungs[index].memory); });
  for (size_t index = 1; index < rungs.size(); ++index) {
    if (*rungs[index].plan == *rungs[index - 1].plan) rungs[index].same_as = rungs[index - 1].same_as;
  }
  const std::vector<std::vector<int64_t>> budgets = budgets_to_time(rungs, *problem_, every_rung);
  std::vector<std::vector<Candidate>> found(rungs.size());
  parallel_for(job, rungs.size(), [&](size_t index) {
    found[index] = time(rungs[index].plan, index == 0 ? 0 : rungs[index].memory, budgets[index], job);
  });
  std::vector<Candidate> all;
  for (const std::vector<Candidate>& some : found) all.insert(all.end(), some.begin(), some.end());
  return all;
}

Schedule Scheduler::schedule(std::optional<int64_t> limit, const Job& job) const {
  // Estimates can mislead, so whatever a lower limit would time must be timed under a higher one too.
  const std::vector<Candidate> front = pareto_front(candidates(limit, limit.has_value(), job));
  const Candidate& chosen = choose(front, goal_, limit);
  return {problem_, *chosen.plan, chosen.planned_memory, chosen.budget, make_sequence(*problem_, *chosen.plan)};
}

std::vector<CurvePoint> Scheduler::curve(const Job& job) const {
  ensure(goal_ == Goal::Performance, "a curve is made of the fastest schedules");
  std::vector<CurvePoint> curve;
  for (const Candidate& candidate : pareto_front(candidates(std::nullopt, true, job))) {
    // Only what a compile with that limit would find is listed.
    if (curve.empty() || candidate.budget <= largest_budget_for(candidate.sram_bytes))
      curve.push_back({candidate.sram_bytes, candidate.estimate});
  }
  return curve;
}

}  // namespace telltale::schedule
