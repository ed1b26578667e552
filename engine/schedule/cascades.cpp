#include "engine/schedule/cascades.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "engine/base/numeric.hpp"

namespace telltale::schedule {
namespace {

/// The last unit's stripe height and the most for the others.
constexpr std::array<std::array<int32_t, 2>, 9> stripe_choices{
    {{1, 1}, {1, 2}, {2, 2}, {2, 4}, {4, 4}, {4, 8}, {8, 8}, {8, 16}, {16, 32}}};

/// Long models get shorter cascades, which keeps the search linear in their size.
int32_t longest_cascade(const Workload& workload) {
  return workload.size() <= 1000 ? 24 : workload.size() <= 5000 ? 10 : 5;
}

double fetch_cycles(const Target& target, int64_t bytes) {
  return static_cast<double>(bytes) / target.bytes_per_cycle(target.memory_of(Region::Constants));
}

/// What the unit saves by writing over an input.
int64_t overwritten_bytes(const Workload& workload, const std::vector<bool>& fast, const Group& group) {
  if (!fast[workload.units[group.last].step.ofm.buffer]) return 0;
  for (const size_t input : {0, 1}) {
    const std::optional<size_t> store = overwritable_input(workload, group.last, input);
    if (store && fast[*store] && workload.stores[*store].first < group.first) return workload.stores[*store].bytes();
  }
  return 0;
}

}  // namespace

int32_t feeding_rows(const Unit& unit, const Unit& reader, int32_t reader_rows, const Group& group) {
  const npu::Window& window = reader.step.arithmetic.window;
  const int32_t rate =
      window.upscale == npu::Upscale::None ? reader_rows * window.stride.height : divide_up(reader_rows, 2);
  // A stripe must start on an even row of an upscaled input.
  const int32_t granule = unit.step.arithmetic.window.upscale == npu::Upscale::None ? 1 : 2;
  return std::min(round_up(std::min(rate, group.most_rows), granule), unit.step.ofm.shape.height);
}

/// Grows a cascade backwards from its last unit, keeping its memory and time up to date.
class Planner::Grower {
 public:
  Grower(const Planner& planner, Group group, int64_t live_bytes)
      : planner_(planner), workload_(planner.problem_.workload), group_(group), maps_(live_bytes) {
    members_.push_back({.rows = group.rows, .lead = 1});
    add_weights(group.last);
    reprice(group.last);
  }

  /// False if the unit before cannot join.
  bool grow() {
    const int32_t index = group_.first - 1;
    const Unit& unit = workload_.units[index];
    if (unit.partition != workload_.units[group_.last].partition) return false;
    const Store& output = workload_.stores[unit.step.ofm.buffer];
    const size_t result = workload_.units[group_.last].step.ofm.buffer;
    const auto reads_result = [&](const lower::Map& map) { return map.buffer == result; };
    if (!output.by_rows || output.readers.front() > group_.last || std::ranges::any_of(unit.inputs(), reads_result))
      return false;

    group_.first = index;
    const int32_t kept_rows = follow_readers(index, output);
    for (const size_t store : planner_.dying_[index])
      maps_ += planner_.fast_[store] ? workload_.stores[store].bytes() : 0;
    add_weights(index);
    reprice(index);
    if (output.first == index && rolls_in(output, group_)) {
      maps_ += output.bytes(kept_rows) - (planner_.fast_[unit.step.ofm.buffer] ? output.bytes() : 0);
      if (!planner_.fast_[unit.step.ofm.buffer]) {
        for (const int32_t reader : output.readers) reprice(reader);
      }
    }
    return true;
  }

  void add_options(std::vector<Option>& options) const {
    const int64_t maps = maps_ - overwritten_bytes(workload_, planner_.fast_, group_);
    options.push_back({group_, maps, direct_cycles_});
    // Part of the fetch hides behind the group before and the first stripes.
    if (weights_ > 0)
      options.push_back(
          {group_, maps + weights_, buffered_cycles_ + 0.5 * fetch_cycles(planner_.problem_.target, weights_)});
  }

 private:
  struct Member {
    int32_t rows = 0;
    /// How many of its rows must exist before the last unit can write its first.
    int32_t lead = 0;
    double buffered_cycles = 0;
    double direct_cycles = 0;
  };

  Member& member(int32_t unit) { return members_[group_.last - unit]; }

  /// Adds the member, and returns about how many rows of its output must be kept at a time.
  int32_t follow_readers(int32_t index, const Store& output) {
    Member added;
    // The reader that lags furthest behind decides.
    int32_t oldest = INT32_MAX;
    for (const int32_t reader_index : output.readers) {
      if (reader_index > group_.last) break;
      const Unit& reader = workload_.units[reader_index];
      const Member& follower = member(reader_index);
      added.rows = std::max(added.rows, feeding_rows(workload_.units[index], reader, follower.rows, group_));
      for (size_t input = 0; input < reader.inputs().size(); ++input) {
        if (&workload_.stores[reader.inputs()[input].buffer] != &output) continue;
        const npu::Window window = input == 0 ? reader.step.arithmetic.window : npu::Window{};
        const auto needed = [&](int32_t rows, int32_t pad) {
          return input_range({0, rows}, window.stride.height, window.dilated().height, pad, window.upscale, INT32_MAX)
              .end;
        };
        const int32_t end = first_row(output, reader.inputs()[input]) + needed(follower.lead, window.padding.top);
        added.lead = std::max(added.lead, end);
        oldest = std::min(oldest, end - needed(follower.rows, 0));
      }
    }
    members_.push_back(added);
    return std::min(output.rows(), std::max(added.rows, added.lead - oldest));
  }

  void add_weights(int32_t unit) {
    const Encoding* encoding = planner_.problem_.constants.encoding(unit);
    if (encoding != nullptr && buffers_weights(planner_.problem_.target)) weights_ += encoding->bytes;
  }

  void reprice(int32_t index) {
    const Unit& unit = workload_.units[index];
    const auto fast = [&](size_t store) { return planner_.fast_[store] || rolls_in(workload_.stores[store], group_); };
    const std::array maps{fast(unit.inputs().front().buffer), fast(unit.inputs().back().buffer),
                          fast(unit.step.ofm.buffer)};
    Member& priced = member(index);
    const Prices& prices = planner_.problem_.prices;
    buffered_cycles_ -= std::exchange(priced.buffered_cycles, prices.of(index, priced.rows, {maps, true}).cycles);
    direct_cycles_ -= std::exchange(priced.direct_cycles, prices.of(index, priced.rows, {maps, false}).cycles);
    buffered_cycles_ += priced.buffered_cycles;
    direct_cycles_ += priced.direct_cycles;
  }

  const Planner& planner_;
  const Workload& workload_;
  Group group_;
  /// The last unit first.
  std::vector<Member> members_;
  int64_t maps_;
  int64_t weights_ = 0;
  double buffered_cycles_ = 0;
  double direct_cycles_ = 0;
};

Planner::Planner(const Problem& problem, int64_t largest_fast_store, const Job& job)
    : problem_(problem), dying_(problem.workload.units.size()), options_(problem.workload.units.size()) {
  const Workload& workload = problem.workload;
  std::vector<int64_t> live(workload.units.size() + 1);
  for (size_t index = 0; index < workload.stores.size(); ++index) {
    const Store& store = workload.stores[index];
    fast_.push_back(!problem.target.has_dedicated_cache() || store.constant() ||
                    (store.is_private() && store.bytes() <= largest_fast_store));
    if (!store.occupies_memory()) continue;
    dying_[store.last].push_back(index);
    live[store.first] += fast_.back() ? store.bytes() : 0;
    live[store.last + 1] -= fast_.back() ? store.bytes() : 0;
  }
  for (size_t unit = 1; unit < live.size(); ++unit) live[unit] += live[unit - 1];

  parallel_for(job, workload.units.size(), [&](size_t index) {
    const auto last = static_cast<int32_t>(index);
    const Unit& unit = workload.units[index];
    add_whole_unit(last, live[index]);
    for (const auto& [rows, most_rows] : stripe_choices) {
      const bool odd_upscale = rows % 2 != 0 && unit.step.arithmetic.window.upscale != npu::Upscale::None;
      if (!unit.on_npu() || unit.runs_whole() || rows >= unit.step.ofm.shape.height || odd_upscale) continue;
      Grower grower(*this, {last, last, rows, most_rows}, live[index]);
      for (int32_t length = 2; length <= longest_cascade(workload) && grower.grow(); ++length)
        grower.add_options(options_[index]);
    }
    // Of the options that start at the same unit, keep only those that buy time with their memory.
    std::vector<Option>& options = options_[index];
    std::ranges::stable_sort(
        options, {}, [](const Option& option) { return std::tuple(option.group.first, option.memory, option.cycles); });
    const auto dominated = [](const Option& kept, const Option& next) {
      return kept.group.first == next.group.first && kept.cycles <= next.cycles;
    };
    size_t kept = 0;
    for (const Option& option : options) {
      if (kept == 0 || !dominated(options[kept - 1], option)) options[kept++] = option;
    }
    options.resize(kept);
    options.shrink_to_fit();
  });
}

void Planner::add_whole_unit(int32_t index, int64_t live_bytes) {
  const Unit& unit = problem_.workload.units[index];
  const Group group{index, index};
  if (!unit.on_npu()) return options_[index].push_back({group, live_bytes, 0});

  const int64_t maps = live_bytes - overwritten_bytes(problem_.workload, fast_, group);
  const std::array<bool, 3> fast{fast_[unit.inputs().front().buffer], fast_[unit.inputs().back().buffer],
                                 fast_[unit.step.ofm.buffer]};
  const int32_t rows = unit.step.ofm.shape.height;
  options_[index].push_back({group, maps, problem_.prices.of(index, rows, {fast, false}).cycles});
  const Encoding* encoding = problem_.constants.encoding(index);
  if (encoding == nullptr || !buffers_weights(problem_.target)) return;

  int64_t slice = 0;
  for (const WeightSlice& part : encoding->slices) slice = std::max(slice, part.bytes.length);
  const double compute = problem_.prices.of(index, rows, {fast, true}).cycles;
  const double fetch = fetch_cycles(problem_.target, encoding->bytes);
  options_[index].push_back({group, maps + slice, compute + fetch});
  options_[index].push_back({group, maps + 2 * slice, std::max(compute, fetch)});
}

int64_t Planner::least_memory() const {
  std::vector<int64_t> least(options_.size() + 1, INT64_MAX);
  least[0] = 0;
  for (size_t last = 0; last < options_.size(); ++last) {
    for (const Option& option : options_[last])
      least[last + 1] = std::min(least[last + 1], std::max(least[option.group.first], option.memory));
  }
  return least.back();
}

int64_t Planner::ample_memory() const {
  int64_t most = 0;
  for (const std::vector<Option>& options : options_) most = std::max(most, options.back().memory);
  return most;
}

std::optional<Plan> Planner::plan(int64_t memory) const {
  constexpr double unreachable = std::numeric_limits<double>::infinity();
  std::vector<double> cycles(options_.size() + 1, unreachable);
  std::vector<const Option*> best(options_.size());
  cycles[0] = 0;
  for (size_t last = 0; last < options_.size(); ++last) {
    for (const Option& option : options_[last]) {
      if (option.memory > memory || cycles[option.group.first] + option.cycles >= cycles[last + 1]) continue;
      cycles[last + 1] = cycles[option.group.first] + option.cycles;
      best[last] = &option;
    }
  }
  if (cycles.back() == unreachable) return std::nullopt;

  std::vector<const Option*> chosen;
  for (size_t end = options_.size(); end > 0; end = best[end - 1]->group.first) chosen.push_back(best[end - 1]);
  std::ranges::reverse(chosen);
  Plan plan{.fast = fast_, .cycles = cycles.back()};
  for (const Option* option : chosen) plan.groups.push_back(option->group);
  if (problem_.target.has_dedicated_cache()) promote(plan, chosen, memory);
  return plan;
}

// Moves more whole stores into what is left of the cache, the shortest lived first.
void Planner::promote(Plan& plan, const std::vector<const Option*>& chosen, int64_t memory) const {
  const Workload& workload = problem_.workload;
  std::vector<size_t> group_of;
  std::vector<int64_t> spare;
  for (const Option* option : chosen) {
    group_of.resize(option->group.last + 1, spare.size());
    spare.push_back(memory - option->memory);
  }
  // How many groups each lives beyond its first, and its index.
  std::vector<std::pair<size_t, size_t>> waiting;
  for (size_t index = 0; index < workload.stores.size(); ++index) {
    const Store& store = workload.stores[index];
    if (!fast_[index] && store.is_private() && store.occupies_memory() &&
        store.bytes() <= spare[group_of[store.first]] && !rolls_in(store, plan.groups[group_of[store.first]]))
      waiting.emplace_back(group_of[store.last] - group_of[store.first], index);
  }
  std::ranges::sort(waiting);
  for (const auto& [later_groups, index] : waiting) {
    const Store& store = workload.stores[index];
    const int64_t needed = store.bytes();
    const std::span life = std::span(spare).subspan(group_of[store.first], later_groups + 1);
    if (std::ranges::any_of(life, [&](int64_t bytes) { return bytes < needed; })) continue;
    for (int64_t& bytes : life) bytes -= needed;
    plan.fast[index] = true;
  }
}

}  // namespace telltale::schedule
