#include "engine/schedule/scheduler.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>
#include <set>

#include "engine/base/numeric.hpp"

namespace telltale::schedule {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// A plan that is estimated to be this much slower than another that fits is not worth timing.
constexpr double hopeless = 1.15;
/// Without a limit, a schedule that needs less SRAM wins if it is no slower than this times the best.
constexpr double as_good = 1.03;
/// Each budget is tried with the plans made for these shares of it. The rest is left for fetching weights ahead.
constexpr std::array planned_shares{1.0, 0.8, 0.6, 0.4};
/// Each threshold for a dedicated cache takes a planner of its own. More of them, or closer ones, find nothing faster.
constexpr size_t most_thresholds = 3;
constexpr int64_t threshold_step = 4;
/// The least distance between two budgets that are tried.
constexpr int64_t finest_step = 256;
/// Few dedicated caches are larger. Far below it, the ladder is coarse.
constexpr int64_t large_cache = int64_t{512} * 1024;
/// Rungs are planned downwards, this many at a time, until they are hopeless.
constexpr size_t rungs_at_a_time = 6;

/// A schedule seldom uses all of its budget, so those made for an eighth more than a limit may fit it.
int64_t largest_budget_for(int64_t limit) { return limit + std::min(limit / 8 + finest_step, INT64_MAX - limit); }

int64_t power_of_two_in(int64_t bytes) { return static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(bytes))); }

/// Adds sizes with few significant bits, such as 384 KiB, so that the limits which people type are on the ladder.
void extend_ladder(std::vector<int64_t>& rungs, int64_t highest, int64_t rungs_per_doubling) {
  // Near the least SRAM a few bytes more buy much time.
  const int64_t steep_until = rungs.front() + rungs.front() / 2;
  while (rungs.back() < highest) {
    const int64_t power = power_of_two_in(rungs.back());
    const int64_t step = std::max(finest_step, power / rungs_per_doubling / (rungs.back() < steep_until ? 2 : 1));
    rungs.push_back(std::min(highest, (rungs.back() / step + 1) * step));
  }
}

/// Long models get a coarser ladder, since each rung costs time in proportion to their size.
int64_t rungs_per_doubling(const Workload& workload) {
  return workload.size() <= 60 ? 16 : workload.size() <= 400 ? 8 : workload.size() <= 3000 ? 4 : 2;
}

/// The sizes up to which whole buffers go into a dedicated cache, the largest first.
std::vector<int64_t> cache_thresholds(const Problem& problem) {
  if (!problem.target.has_dedicated_cache()) return {INT64_MAX};
  std::set<int64_t, std::greater<>> sizes;
  for (const Buffer& buffer : problem.workload.buffers) {
    if (buffer.is_private() && buffer.occupies_memory()) sizes.insert(buffer.stored_bytes());
  }
  std::vector<int64_t> thresholds;
  for (const int64_t size : sizes) {
    if (thresholds.empty() || (threshold_step * size <= thresholds.back() && thresholds.size() < most_thresholds))
      thresholds.push_back(size);
  }
  thresholds.push_back(0);
  return thresholds;
}

/// The least limit under which a budget is tried.
int64_t least_limit_for(int64_t budget) {
  int64_t limit = std::max<int64_t>(0, (budget - finest_step) / 9 * 8);
  while (largest_budget_for(limit) < budget) ++limit;
  return limit;
}

/// The schedules that beat all before them, in the order of the SRAM that it takes to get them. The terms that the full
/// model adds to the rates are fitted to a few counts, so a schedule must win both with and without them.
template <typename Sram = int64_t Candidate::*>
std::vector<Candidate> pareto_front(std::vector<Candidate> candidates, Sram sram = &Candidate::sram_bytes) {
  std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) {
    return std::tuple(std::invoke(sram, candidate), candidate.cycles, candidate.estimate);
  });
  std::vector<Candidate> front;
  for (Candidate& candidate : candidates) {
    if (front.empty() || (candidate.cycles < front.back().cycles && candidate.estimate < front.back().estimate))
      front.push_back(std::move(candidate));
  }
  return front;
}

void append(std::vector<Candidate>& all, const std::vector<Candidate>& some) {
  all.insert(all.end(), some.begin(), some.end());
}

}  // namespace

struct Scheduler::Rung {
  int64_t memory = 0;
  std::shared_ptr<const Plan> plan;
  /// The lowest rung that has the same plan.
  size_t same_as = 0;
  /// Those under which its plan is to be timed, ascending.
  std::vector<int64_t> budgets;
};

Scheduler::Scheduler(std::shared_ptr<const Problem> problem, Goal goal, const Job& job) : problem_(std::move(problem)) {
  const std::vector<int64_t> thresholds = cache_thresholds(*problem_);
  for (const int64_t threshold : thresholds) {
    if (goal == Goal::Performance || threshold == thresholds.back()) planners_.emplace_back(*problem_, threshold, job);
  }
  const int64_t ample = planners_.front().ample_memory();
  int64_t rungs = rungs_per_doubling(problem_->workload);
  ladder_ = {round_up(planners_.back().least_memory(), alignment)};
  if (problem_->target.has_dedicated_cache()) {
    // Every model fits, so the ladder starts at nothing, and time falls only gently along it.
    const int64_t useful = std::min(ample, large_cache);
    while (ladder_.back() < useful / 16) ladder_.push_back(std::max(finest_step, 2 * power_of_two_in(ladder_.back())));
    extend_ladder(ladder_, useful / 4, 2);
    rungs = std::max<int64_t>(2, rungs / 2);
  }
  extend_ladder(ladder_, ample, rungs);
  // A limit may leave room to keep every weight in SRAM.
  if (buffers_weights(problem_->target)) extend_ladder(ladder_, ample + std::ssize(problem_->constants.bytes), rungs);
}

std::shared_ptr<const Plan> Scheduler::plan_for(int64_t memory) const {
  {
    const std::lock_guard guard(lock_);
    if (const auto found = plans_.find(memory); found != plans_.end()) return found->second;
  }
  std::shared_ptr<const Plan> best;
  for (const Planner& planner : planners_) {
    if (std::optional<Plan> plan = planner.plan(memory, best ? best->cycles : infinity))
      best = std::make_shared<const Plan>(std::move(*plan));
  }
  const std::lock_guard guard(lock_);
  return plans_[memory] = best;
}

std::vector<Candidate> Scheduler::time(int64_t memory, bool tight, const std::vector<int64_t>& budgets,
                                       const Job& job) const {
  const std::shared_ptr<const Plan> plan = plan_for(memory);
  const int64_t planned_memory = tight ? 0 : memory;
  std::vector<Candidate> found;
  std::optional<Sequence> sequence;
  std::optional<TaskList> tasks;
  Issued issued{.next_useful_budget = 0};
  for (const int64_t budget : budgets) {
    job.checkpoint();
    std::unique_lock guard(lock_);
    if (!timed_.contains({memory, tight, budget})) {
      guard.unlock();
      if (!tasks) {
        allocate(*problem_, sequence.emplace(make_sequence(*problem_, *plan)), planned_memory);
        tasks.emplace(*problem_, *sequence);
      }
      if (budget >= issued.next_useful_budget) issued = issue(*tasks, budget, false);
      guard.lock();
      timed_[{memory, tight, budget}] = {plan,          planned_memory, budget, issued.sram_bytes,
                                         issued.cycles, issued.estimate};
    }
    found.push_back(timed_.at({memory, tight, budget}));
  }
  return found;
}

std::vector<Candidate> Scheduler::smallest(const Job& job) const {
  const auto share_of = [](int64_t bytes, int64_t parts) { return round_up(bytes / parts + 1, alignment); };
  constexpr int64_t first_parts = 64;
  constexpr int64_t finest_parts = 1024;
  // The least memory for which there is a plan.
  int64_t too_little = ladder_.front() - alignment;
  int64_t memory = ladder_.front();
  for (int64_t step = share_of(memory, first_parts); !plan_for(memory); step *= 2)
    too_little = std::exchange(memory, memory + step);
  while (memory - too_little > share_of(memory, finest_parts)) {
    job.checkpoint();
    const int64_t middle = round_up((too_little + memory) / 2, alignment);
    (plan_for(middle) ? memory : too_little) = middle;
  }

  // Its buffers may not pack as well as those of a plan that was allowed a little more.
  const auto most_plans = static_cast<size_t>(rungs_per_doubling(problem_->workload));
  std::vector<Candidate> found;
  int64_t least = INT64_MAX;
  for (int64_t step = share_of(memory, 4 * first_parts); memory < least && found.size() < most_plans;
       step += step / 2) {
    const std::shared_ptr<const Plan> plan = plan_for(memory);
    if (plan && (found.empty() || *plan != *found.back().plan)) {
      append(found, time(memory, true, {0}, job));
      least = std::min(least, found.back().sram_bytes);
    }
    memory += round_up(step, alignment);
  }
  return found;
}

Candidate Scheduler::tightest(const Job& job) const { return pareto_front(smallest(job)).front(); }

/// Ascending. The lowest has no plan if the search went to the foot of the ladder.
std::vector<Scheduler::Rung> Scheduler::plan_rungs(int64_t top, int64_t limit, Depth depth, const Job& job) const {
  std::vector<Rung> rungs;
  double best = infinity;
  for (auto left = static_cast<size_t>(std::ranges::upper_bound(ladder_, top) - ladder_.begin()); left > 0;) {
    const std::span<const int64_t> some = std::span(ladder_).first(left).last(std::min(left, rungs_at_a_time));
    left -= some.size();
    parallel_for(job, some.size(), [&](size_t index) { plan_for(some[index]); });
    for (size_t index = some.size(); index-- > 0;) {
      const std::shared_ptr<const Plan> plan = plan_for(some[index]);
      if (!plan) continue;
      // One plan is too little to go by.
      if (depth == Depth::Promising && plan->cycles > hopeless * best && *rungs.back().plan != *rungs.front().plan)
        return {rungs.rbegin(), rungs.rend()};
      if (some[index] <= limit) best = std::min(best, plan->cycles);
      rungs.push_back({some[index], plan});
    }
  }
  rungs.emplace_back();
  return {rungs.rbegin(), rungs.rend()};
}

std::vector<Candidate> Scheduler::candidates(std::optional<int64_t> limit, Depth depth, const Job& job) const {
  // Without a limit, SRAM is not spent on weights beyond what running op by op takes.
  const int64_t top = limit ? largest_budget_for(*limit) : planners_.front().ample_memory();
  std::vector<Rung> rungs = plan_rungs(top, limit.value_or(top), depth, job);
  const bool reaches_foot = !rungs.front().plan;
  if (reaches_foot) rungs.erase(rungs.begin());
  const bool prefetches = buffers_weights(problem_->target);
  for (size_t index = 0; index < rungs.size(); ++index) {
    Rung& rung = rungs[index];
    rung.same_as = index > 0 && *rung.plan == *rungs[index - 1].plan ? rungs[index - 1].same_as : index;
    for (const double share : planned_shares) {
      const auto planned = static_cast<int64_t>(share * static_cast<double>(rung.memory));
      const auto above = std::ranges::upper_bound(rungs, planned, {}, &Rung::memory);
      if (above == rungs.begin() || (share < 1 && !prefetches) || above[-1].plan->cycles > hopeless * rung.plan->cycles)
        break;
      std::vector<int64_t>& budgets = rungs[above[-1].same_as].budgets;
      if (budgets.empty() || (budgets.back() != rung.memory && prefetches)) budgets.push_back(rung.memory);
    }
  }
  std::vector<std::vector<Candidate>> found(rungs.size() + 1);
  parallel_for(job, found.size(), [&](size_t index) {
    if (index > 0) found[index] = time(rungs[index - 1].memory, false, rungs[index - 1].budgets, job);
    if (index == 0 && reaches_foot) found[index] = smallest(job);
  });
  std::vector<Candidate> all;
  for (const std::vector<Candidate>& some : found) append(all, some);
  return all;
}

Candidate Scheduler::choose(Goal goal, std::optional<int64_t> limit, const Job& job) const {
  if (!limit && goal == Goal::Performance) {
    std::vector<Candidate> front = pareto_front(candidates(limit, Depth::Promising, job));
    const auto is_good_enough = [&](const Candidate& candidate) {
      return static_cast<double>(candidate.estimate) <= as_good * static_cast<double>(front.back().estimate);
    };
    // If even the smallest is, the estimates were too gloomy about those that are smaller still.
    if (is_good_enough(front.front())) front = pareto_front(candidates(limit, Depth::All, job));
    return *std::ranges::find_if(front, is_good_enough);
  }
  const int64_t least = tightest(job).sram_bytes;
  if (goal == Goal::Size) limit = least;
  // Estimates can mislead, so whatever a lower limit would time is timed under a higher one too. What is said to be the
  // least must not depend on how low the limit was.
  const auto least_limit = [&](const Candidate& candidate) {
    const int64_t tried_from = least_limit_for(candidate.budget);
    return tried_from <= least ? candidate.sram_bytes : std::max(candidate.sram_bytes, tried_from);
  };
  const std::vector<Candidate> front = pareto_front(candidates(std::max(*limit, least), Depth::All, job), least_limit);
  if (goal == Goal::Size) return front.front();
  return std::ranges::upper_bound(front.begin() + 1, front.end(), *limit, {}, least_limit)[-1];
}

std::vector<int64_t> Scheduler::pressure_on_buffers() const {
  const std::vector<int64_t> least = planners_.back().least_memory_by_op();
  std::vector<int64_t> pressure;
  for (const Buffer& buffer : problem_->workload.buffers) {
    pressure.push_back(buffer.occupies_memory() ? *std::max_element(&least[buffer.first], &least[buffer.last] + 1) : 0);
  }
  return pressure;
}

Schedule Scheduler::schedule(const Candidate& chosen) const {
  return {problem_, *chosen.plan, chosen.planned_memory, chosen.budget, make_sequence(*problem_, *chosen.plan)};
}

std::vector<int64_t> Scheduler::useful_sizes(int64_t top, const Job& job) const {
  std::vector<int64_t> sizes;
  for (const Candidate& candidate : pareto_front(candidates(top, Depth::All, job)))
    sizes.push_back(candidate.sram_bytes);
  return sizes;
}

}  // namespace telltale::schedule
