#include "engine/schedule/cascades.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "engine/base/numeric.hpp"

namespace telltale::schedule {
namespace {

/// The last op's stripe height and the most for the others.
constexpr std::array<std::array<int32_t, 2>, 9> stripe_choices{
    {{1, 1}, {1, 2}, {2, 2}, {2, 4}, {4, 4}, {4, 8}, {8, 8}, {8, 16}, {16, 32}}};

/// The share of the time to fetch a cascade's weights that neither the cascade before nor the first stripes hide.
constexpr double exposed_fetch = 0.5;

/// Long models get shorter cascades, which keeps the search linear in their size.
int32_t longest_cascade(const Workload& workload) {
  return workload.size() <= 1000 ? 24 : workload.size() <= 5000 ? 10 : 5;
}

double fetch_cycles(const Target& target, int64_t bytes) {
  return static_cast<double>(bytes) / target.bytes_per_cycle(target.memory_of(Region::Constants));
}

/// What the op saves by writing over an input.
int64_t overwritten_bytes(const Workload& workload, const std::vector<bool>& fast, const Cascade& cascade) {
  if (!fast[workload.ops[cascade.last].step.ofm.buffer]) return 0;
  for (const size_t input : {0, 1}) {
    const std::optional<size_t> buffer = overwritable_input(workload, cascade.last, input);
    if (buffer && fast[*buffer] && workload.buffers[*buffer].first < cascade.first)
      return workload.buffers[*buffer].stored_bytes();
  }
  return 0;
}

}  // namespace

int32_t feeding_rows(const ScheduledOp& op, const ScheduledOp& reader, int32_t reader_rows, const Cascade& cascade) {
  const npu::Window& window = reader.step.arithmetic.window;
  const int32_t rate =
      window.upscale == npu::Upscale::None ? reader_rows * window.stride.height : divide_up(reader_rows, 2);
  // A stripe must start on an even row of an upscaled input.
  const int32_t granule = op.step.arithmetic.window.upscale == npu::Upscale::None ? 1 : 2;
  return std::min(round_up(std::min(rate, cascade.most_rows), granule), op.step.ofm.shape.height);
}

/// Grows a cascade backwards from its last op, keeping its memory and time up to date.
class Planner::Grower {
 public:
  Grower(const Planner& planner, Cascade cascade, int64_t live_bytes)
      : planner_(planner), workload_(planner.problem_.workload), cascade_(cascade), maps_(live_bytes) {
    members_.push_back({.rows = cascade.rows, .lead = 1});
    add_weights(cascade.last);
    update_cost(cascade.last);
  }

  /// False if the op before cannot join.
  bool grow() {
    const int32_t index = cascade_.first - 1;
    const ScheduledOp& op = workload_.ops[index];
    if (op.partition != workload_.ops[cascade_.last].partition) return false;
    const Buffer& output = workload_.buffers[op.step.ofm.buffer];
    const size_t result = workload_.ops[cascade_.last].step.ofm.buffer;
    const auto reads_result = [&](const lower::Map& map) { return map.buffer == result; };
    if (!output.by_rows || output.readers.front() > cascade_.last || std::ranges::any_of(op.inputs(), reads_result))
      return false;

    cascade_.first = index;
    const int32_t kept_rows = follow_readers(index, output);
    for (const size_t buffer : planner_.dying_[index])
      maps_ += planner_.fast_[buffer] ? workload_.buffers[buffer].stored_bytes() : 0;
    add_weights(index);
    update_cost(index);
    if (output.first == index && rolls_in(output, cascade_)) {
      maps_ += output.stored_bytes(kept_rows) - (planner_.fast_[op.step.ofm.buffer] ? output.stored_bytes() : 0);
      if (!planner_.fast_[op.step.ofm.buffer]) {
        for (const int32_t reader : output.readers) update_cost(reader);
      }
    }
    return true;
  }

  void add_options(std::vector<Option>& options) const {
    const int64_t maps = maps_ - overwritten_bytes(workload_, planner_.fast_, cascade_);
    options.push_back({cascade_, maps, direct_cycles_});
    if (weights_ > 0)
      options.push_back({cascade_, maps + weights_,
                         buffered_cycles_ + exposed_fetch * fetch_cycles(planner_.problem_.target, weights_)});
  }

 private:
  struct Member {
    int32_t rows = 0;
    /// How many of its rows must exist before the last op can write its first.
    int32_t lead = 0;
    double buffered_cycles = 0;
    double direct_cycles = 0;
  };

  Member& member(int32_t op) { return members_[cascade_.last - op]; }

  /// Adds the member, and returns about how many rows of its output must be kept at a time.
  int32_t follow_readers(int32_t index, const Buffer& output) {
    Member added;
    // The reader that lags furthest behind decides.
    int32_t oldest = INT32_MAX;
    for (const int32_t reader_index : output.readers) {
      if (reader_index > cascade_.last) break;
      const ScheduledOp& reader = workload_.ops[reader_index];
      const Member& follower = member(reader_index);
      added.rows = std::max(added.rows, feeding_rows(workload_.ops[index], reader, follower.rows, cascade_));
      for (size_t input = 0; input < reader.inputs().size(); ++input) {
        if (&workload_.buffers[reader.inputs()[input].buffer] != &output) continue;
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

  void add_weights(int32_t op) {
    const Encoding* encoding = planner_.problem_.constants.encoding(op);
    if (encoding != nullptr && buffers_weights(planner_.problem_.target)) weights_ += encoding->bytes;
  }

  void update_cost(int32_t index) {
    const ScheduledOp& op = workload_.ops[index];
    const auto fast = [&](size_t buffer) {
      return planner_.fast_[buffer] || rolls_in(workload_.buffers[buffer], cascade_);
    };
    const std::array maps{fast(op.inputs().front().buffer), fast(op.inputs().back().buffer), fast(op.step.ofm.buffer)};
    Member& costed = member(index);
    const CostCache& cost_cache = planner_.problem_.cost_cache;
    buffered_cycles_ -= std::exchange(costed.buffered_cycles, cost_cache.of(index, costed.rows, {maps, true}).cycles);
    direct_cycles_ -= std::exchange(costed.direct_cycles, cost_cache.of(index, costed.rows, {maps, false}).cycles);
    buffered_cycles_ += costed.buffered_cycles;
    direct_cycles_ += costed.direct_cycles;
  }

  const Planner& planner_;
  const Workload& workload_;
  Cascade cascade_;
  /// The last op first.
  std::vector<Member> members_;
  int64_t maps_;
  int64_t weights_ = 0;
  double buffered_cycles_ = 0;
  double direct_cycles_ = 0;
};

Planner::Planner(const Problem& problem, int64_t largest_fast_buffer, const Job& job)
    : problem_(problem), dying_(problem.workload.ops.size()), options_(problem.workload.ops.size()) {
  const Workload& workload = problem.workload;
  std::vector<int64_t> live(workload.ops.size() + 1);
  for (size_t index = 0; index < workload.buffers.size(); ++index) {
    const Buffer& buffer = workload.buffers[index];
    fast_.push_back(!problem.target.has_dedicated_cache() || buffer.constant() ||
                    (buffer.is_private() && buffer.stored_bytes() <= largest_fast_buffer));
    if (!buffer.occupies_memory()) continue;
    dying_[buffer.last].push_back(index);
    live[buffer.first] += fast_.back() ? buffer.stored_bytes() : 0;
    live[buffer.last + 1] -= fast_.back() ? buffer.stored_bytes() : 0;
  }
  for (size_t op = 1; op < live.size(); ++op) live[op] += live[op - 1];

  parallel_for(job, workload.ops.size(), [&](size_t index) {
    const auto last = static_cast<int32_t>(index);
    const ScheduledOp& op = workload.ops[index];
    add_whole_op(last, live[index]);
    for (const auto& [rows, most_rows] : stripe_choices) {
      const bool odd_upscale = rows % 2 != 0 && op.step.arithmetic.window.upscale != npu::Upscale::None;
      if (!op.on_npu() || op.runs_whole() || rows >= op.step.ofm.shape.height || odd_upscale) continue;
      Grower grower(*this, {last, last, rows, most_rows}, live[index]);
      for (int32_t length = 2; length <= longest_cascade(workload) && grower.grow(); ++length)
        grower.add_options(options_[index]);
    }
    // Of the options that start at the same op, keep only those that buy time with their memory.
    std::vector<Option>& options = options_[index];
    std::ranges::stable_sort(options, {}, [](const Option& option) {
      return std::tuple(option.cascade.first, option.memory, option.cycles);
    });
    const auto dominated = [](const Option& kept, const Option& next) {
      return kept.cascade.first == next.cascade.first && kept.cycles <= next.cycles;
    };
    size_t kept = 0;
    for (const Option& option : options) {
      if (kept == 0 || !dominated(options[kept - 1], option)) options[kept++] = option;
    }
    options.resize(kept);
    options.shrink_to_fit();
  });
}

void Planner::add_whole_op(int32_t index, int64_t live_bytes) {
  const ScheduledOp& op = problem_.workload.ops[index];
  const Cascade cascade{index, index};
  if (!op.on_npu()) return options_[index].push_back({cascade, live_bytes, 0});

  const int64_t maps = live_bytes - overwritten_bytes(problem_.workload, fast_, cascade);
  const std::array<bool, 3> fast{fast_[op.inputs().front().buffer], fast_[op.inputs().back().buffer],
                                 fast_[op.step.ofm.buffer]};
  const int32_t rows = op.step.ofm.shape.height;
  options_[index].push_back({cascade, maps, problem_.cost_cache.of(index, rows, {fast, false}).cycles});
  const Encoding* encoding = problem_.constants.encoding(index);
  if (encoding == nullptr || !buffers_weights(problem_.target)) return;

  int64_t slice = 0;
  for (const WeightSlice& part : encoding->slices) slice = std::max(slice, part.bytes.length);
  const double compute = problem_.cost_cache.of(index, rows, {fast, true}).cycles;
  const double fetch = fetch_cycles(problem_.target, encoding->bytes);
  options_[index].push_back({cascade, maps + slice, compute + fetch});
  options_[index].push_back({cascade, maps + 2 * slice, std::max(compute, fetch)});
}

int64_t Planner::least_memory() const {
  std::vector<int64_t> least(options_.size() + 1, INT64_MAX);
  least[0] = 0;
  for (size_t last = 0; last < options_.size(); ++last) {
    for (const Option& option : options_[last])
      least[last + 1] = std::min(least[last + 1], std::max(least[option.cascade.first], option.memory));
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
      if (option.memory > memory || cycles[option.cascade.first] + option.cycles >= cycles[last + 1]) continue;
      cycles[last + 1] = cycles[option.cascade.first] + option.cycles;
      best[last] = &option;
    }
  }
  if (cycles.back() == unreachable) return std::nullopt;

  std::vector<const Option*> chosen;
  for (size_t end = options_.size(); end > 0; end = best[end - 1]->cascade.first) chosen.push_back(best[end - 1]);
  std::ranges::reverse(chosen);
  Plan plan{.fast = fast_, .cycles = cycles.back()};
  for (const Option* option : chosen) plan.cascades.push_back(option->cascade);
  if (problem_.target.has_dedicated_cache()) promote(plan, chosen, memory);
  return plan;
}

// Moves more whole buffers into what is left of the cache, the shortest lived first.
void Planner::promote(Plan& plan, const std::vector<const Option*>& chosen, int64_t memory) const {
  const Workload& workload = problem_.workload;
  std::vector<size_t> cascade_of;
  std::vector<int64_t> spare;
  for (const Option* option : chosen) {
    cascade_of.resize(option->cascade.last + 1, spare.size());
    spare.push_back(memory - option->memory);
  }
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
