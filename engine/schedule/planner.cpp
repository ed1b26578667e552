#include "engine/schedule/planner.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace telltale::schedule {
namespace {

constexpr double unreachable = std::numeric_limits<double>::infinity();
/// After this many cuts whose cascades proved larger than their estimates, the last one is taken as it is.
constexpr int most_attempts = 32;

/// The lowest and the highest address that the latest large map can have. An output that grows into its input starts
/// below it, so a row of such cascades sinks through the SRAM, until there is room to start again at the top.
struct Position {
  int32_t buffer = -1;
  int64_t lowest = 0;
  int64_t highest = INT64_MAX;
};

/// Of the cascade's output. Nothing if the cascade does not fit.
std::optional<Position> position_after(Position at, const SramNeed& need, int64_t weight_bytes, int64_t memory) {
  if (need.bytes() + weight_bytes > memory) return std::nullopt;
  if (need.input < 0) return at;
  if (at.buffer != need.input) at = {need.input, 0, memory - need.input_bytes};
  if (need.in_place) return Position{need.output, at.lowest, at.highest};
  const int64_t top = memory - need.output_bytes;
  const bool above = need.side_by_side + weight_bytes <= memory && at.lowest + need.input_bytes <= top;
  const bool below = at.highest >= need.drop;
  if (!above && !below) return std::nullopt;
  return Position{need.output, below ? 0 : at.lowest + need.input_bytes,
                  above ? top : std::min(top, at.highest - need.drop)};
}

/// What running op by op takes, with each weight buffer that helps. Weights that several operators share only help if
/// they stay, which takes more than that. They would fill any other op's buffer, so that must then save a noticeable
/// share of the whole time.
int64_t op_by_op_memory(const Problem& problem, std::span<const CascadeOption> options) {
  const auto is_shared = [](const Encoding& encoding) { return encoding.slices.front().own_scales.has_value(); };
  const double noticeable = std::ranges::any_of(problem.constants.encodings, is_shared) ? 0.002 : 0;
  std::vector<double> unbuffered(problem.workload.ops.size());
  for (const CascadeOption& option : options) {
    if (!option.cascade.is_striped() && option.weight_bytes == 0) unbuffered[option.cascade.last] = option.cycles;
  }
  const double least_saving = noticeable * std::accumulate(unbuffered.begin(), unbuffered.end(), 0.0);
  int64_t memory = 0;
  for (const CascadeOption& option : options) {
    if (option.cascade.is_striped()) continue;
    const Encoding* encoding = problem.constants.encoding(option.cascade.last);
    const bool shared = encoding != nullptr && is_shared(*encoding);
    const bool helps = !shared && unbuffered[option.cascade.last] - option.cycles >= least_saving;
    memory = std::max(memory, helps ? option.bytes() : option.maps.bytes());
  }
  return memory;
}

}  // namespace

/// Dynamic programming over the places where the list can be cut. It goes by the estimates, measures the cascades that
/// it chose, and chooses again if they do not fit.
class Planner::Search {
 public:
  Search(const Planner& planner, int64_t memory)
      : planner_(planner), options_(planner.options_), memory_(memory), measured_as_(options_.size(), -1) {}

  std::optional<Plan> run(double bound) {
    for (int attempt = 1;; ++attempt) {
      const double cycles = choose();
      if (cycles >= bound) return std::nullopt;
      if (!measure_chosen() && attempt < most_attempts) continue;
      Plan plan{.fast = planner_.fast_.all(), .cycles = cycles};
      std::vector<int64_t> spare;
      for (const size_t option : chosen_) {
        plan.cascades.push_back(options_[option].cascade);
        spare.push_back(memory_ - need_of(option).bytes() - options_[option].weight_bytes);
      }
      if (planner_.problem_.target.has_dedicated_cache()) planner_.promote(plan, std::move(spare));
      return plan;
    }
  }

 private:
  /// One way to run the ops before a cut.
  struct Way {
    double cycles = unreachable;
    Position position;
    /// Its last cascade, and which of the two ways comes before that.
    size_t option = 0;
    size_t before = 0;
  };
  /// The fastest way, and the one that leaves its map highest.
  using Ways = std::array<Way, 2>;

  const SramNeed& need_of(size_t option) const {
    return measured_as_[option] < 0 ? options_[option].maps : measurements_[measured_as_[option]];
  }

  void extend(size_t index, const Ways& from, Ways& to) const {
    const CascadeOption& option = options_[index];
    const SramNeed& need = need_of(index);
    if (need.bytes() + option.weight_bytes > memory_) return;
    for (size_t before = 0; before < from.size() && from[before].cycles < unreachable; ++before) {
      if (before > 0 && from[1].position.highest == from[0].position.highest) break;
      const std::optional<Position> position =
          position_after(from[before].position, need, option.weight_bytes, memory_);
      if (!position) continue;
      const Way way{from[before].cycles + option.cycles, *position, index, before};
      if (way.cycles < to[0].cycles) to[0] = way;
      if (to[1].cycles == unreachable ||
          std::pair(-position->highest, way.cycles) < std::pair(-to[1].position.highest, to[1].cycles))
        to[1] = way;
    }
  }

  double choose() {
    ways_.assign(planner_.problem_.workload.ops.size() + 1, {});
    ways_[0][0].cycles = 0;
    for (size_t index = 0; index < options_.size(); ++index)
      extend(index, ways_[options_[index].cascade.first], ways_[options_[index].cascade.last + 1]);
    if (ways_.back()[0].cycles == unreachable) return unreachable;
    chosen_.clear();
    for (size_t end = ways_.size() - 1, which = 0; end > 0;) {
      const Way& way = ways_[end][which];
      chosen_.push_back(way.option);
      end = options_[way.option].cascade.first;
      which = way.before;
    }
    std::ranges::reverse(chosen_);
    return ways_.back()[0].cycles;
  }

  /// Returns whether they still fit.
  bool measure_chosen() {
    std::optional<Position> position = Position{};
    for (const size_t index : chosen_) {
      const CascadeOption& option = options_[index];
      if (option.cascade.is_striped() && measured_as_[index] < 0) {
        measured_as_[index] = static_cast<int32_t>(measurements_.size());
        measurements_.push_back(planner_.measured(option.cascade));
      }
      if (position) position = position_after(*position, need_of(index), option.weight_bytes, memory_);
    }
    return position.has_value();
  }

  const Planner& planner_;
  const std::vector<CascadeOption>& options_;
  int64_t memory_;
  /// By option: an index into `measurements_`, or -1. Only what this search has asked for counts, so that its result
  /// does not depend on the searches before it.
  std::vector<int32_t> measured_as_;
  std::vector<SramNeed> measurements_;
  /// By cut.
  std::vector<Ways> ways_;
  std::vector<size_t> chosen_;
};

Planner::Planner(const Problem& problem, int64_t largest_fast_buffer, const Job& job)
    : problem_(problem), fast_(problem, largest_fast_buffer) {
  std::vector<std::vector<CascadeOption>> by_last(problem.workload.ops.size());
  parallel_for(job, by_last.size(), [&](size_t last) {
    by_last[last] = whole_options(problem, fast_, static_cast<int32_t>(last));
    add_cascade_options(problem, fast_, static_cast<int32_t>(last), by_last[last]);
  });
  size_t count = 0;
  for (const std::vector<CascadeOption>& options : by_last) count += options.size();
  options_.reserve(count);
  for (const std::vector<CascadeOption>& options : by_last)
    options_.insert(options_.end(), options.begin(), options.end());
  ample_memory_ = op_by_op_memory(problem, options_);
}

int64_t Planner::least_memory() const {
  std::vector<int64_t> least(problem_.workload.ops.size() + 1, INT64_MAX);
  least[0] = 0;
  for (const CascadeOption& option : options_) {
    int64_t& after = least[option.cascade.last + 1];
    after = std::min(after, std::max(least[option.cascade.first], option.bytes()));
  }
  return least.back();
}

std::vector<int64_t> Planner::least_memory_by_op() const {
  std::vector<int64_t> least(problem_.workload.ops.size(), INT64_MAX);
  for (const CascadeOption& option : options_) {
    for (int32_t op = option.cascade.first; op <= option.cascade.last; ++op)
      least[op] = std::min(least[op], option.bytes());
  }
  return least;
}

std::optional<Plan> Planner::plan(int64_t memory, double bound) const { return Search(*this, memory).run(bound); }

SramNeed Planner::measured(const Cascade& cascade) const {
  {
    const std::lock_guard guard(lock_);
    if (const auto found = measured_.find(cascade); found != measured_.end()) return found->second;
  }
  const SramNeed need = measure(problem_, fast_, cascade);
  const std::lock_guard guard(lock_);
  return measured_[cascade] = need;
}

// Moves more whole buffers into what each cascade leaves of the cache, the shortest lived first.
void Planner::promote(Plan& plan, std::vector<int64_t> spare) const {
  const Workload& workload = problem_.workload;
  std::vector<size_t> cascade_of;
  for (size_t index = 0; index < plan.cascades.size(); ++index) cascade_of.resize(plan.cascades[index].last + 1, index);
  // How many cascades each lives beyond its first, and its index.
  std::vector<std::pair<size_t, size_t>> waiting;
  for (size_t index = 0; index < workload.buffers.size(); ++index) {
    const Buffer& buffer = workload.buffers[index];
    if (!fast_[index] && buffer.is_private() && buffer.occupies_memory() &&
        buffer.stored_bytes() <= spare[cascade_of[buffer.first]] &&
        !rolls_in(buffer, plan.cascades[cascade_of[buffer.first]]))
      waiting.emplace_back(cascade_of[buffer.last] - cascade_of[buffer.first], index);
  }
  std::ranges::sort(waiting);
  for (const auto& [later_cascades, index] : waiting) {
    const Buffer& buffer = workload.buffers[index];
    const int64_t needed = buffer.stored_bytes();
    const std::span life = std::span(spare).subspan(cascade_of[buffer.first], later_cascades + 1);
    if (std::ranges::any_of(life, [&](int64_t bytes) { return bytes < needed; })) continue;
    for (int64_t& bytes : life) bytes -= needed;
    plan.fast[index] = true;
  }
}

}  // namespace telltale::schedule
