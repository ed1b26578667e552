#include "engine/schedule/cascade_options.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

#include "engine/base/numeric.hpp"

namespace telltale::schedule {
namespace {

/// The last op's stripe height and the most for the others.
constexpr std::array<std::array<int32_t, 2>, 9> stripe_choices{
    {{1, 1}, {1, 2}, {2, 2}, {2, 4}, {4, 4}, {4, 8}, {8, 8}, {8, 16}, {16, 32}}};
/// A dedicated cache is never filled to the byte, so fewer of them do as well.
constexpr std::array<std::array<int32_t, 2>, 6> stripe_choices_in_cache{
    {{1, 1}, {2, 2}, {4, 4}, {8, 8}, {8, 16}, {16, 32}}};
/// A long sequence has taller stripes, or its commands would outweigh all else.
constexpr int32_t most_stripes_of_a_column = 128;

/// The share of the time to fetch a cascade's weights that neither the cascade before nor the first stripes hide.
constexpr double exposed_fetch = 0.5;
constexpr double infinity = std::numeric_limits<double>::infinity();

double fetch_cycles(const Target& target, int64_t bytes) {
  return static_cast<double>(bytes) / target.bytes_per_cycle(target.memory_of(Region::Constants));
}

/// The stretch of a dense buffer that some members work on.
struct Stretch {
  double begin = infinity;
  double end = -infinity;

  void cover(double from, double to) { *this = {std::min(begin, from), std::max(end, to)}; }
};

/// How the members use one buffer, at the moment when the last op writes its first stripe.
struct Use {
  size_t buffer = 0;
  /// Of all members, and of those that the last op depends on.
  Stretch all;
  Stretch main;
  /// The most that one stripe touches.
  double widest = 0;
  /// How far the members move through it in all.
  double shortest_way = infinity;
  double longest_way = 0;
};

/// Grows a cascade backwards from its last op, and keeps an estimate of its memory and time up to date. It takes every
/// op to move down its maps at a steady pace.
class Grower {
 public:
  Grower(const Problem& problem, const FastBuffers& fast)
      : problem_(problem), workload_(problem.workload), fast_(fast), handover_(workload_, fast) {}

  void start(const Cascade& cascade) {
    cascade_ = cascade;
    members_.clear();
    rows_.clear();
    uses_.clear();
    handover_.clear();
    maps_ = fast_.live_bytes(cascade.last) - fast_.dying_bytes(cascade.last);
    weights_ = 0;
    buffered_cycles_ = direct_cycles_ = 0;
    join(cascade.last);
  }

  /// False if the op before cannot join.
  bool grow() {
    const int32_t index = cascade_.first - 1;
    const ScheduledOp& op = workload_.ops[index];
    if (!op.on_npu() || op.runs_whole() || cascade_.last - index >= problem_.dataflow.longest_cascade()) return false;
    const Buffer& output = workload_.buffers[op.step.ofm.buffer];
    // One row is worth a place only as the border of a taller map, or as the start of a running sum.
    const bool starts_sum = op.step.ofm.buffer == workload_.ops[cascade_.last].step.ofm.buffer;
    if (op.step.ofm.shape.height == 1 && output.rows() == 1 && !starts_sum) return false;
    if (output.last <= cascade_.last && !output.by_rows) return false;
    cascade_.first = index;
    join(index);
    return true;
  }

  /// Whether starting here saves anything over starting later.
  bool starts_with_rolling_buffer() const {
    const Buffer& output = workload_.buffers[workload_.ops[cascade_.first].step.ofm.buffer];
    return output.first == cascade_.first && rolls_in(output, cascade_);
  }

  /// No option is taken to be faster than `least_cycles`.
  void add_options(double least_cycles, std::vector<CascadeOption>& options) {
    const SramNeed need = handover_.need(maps_, cascade_, overwritable_input(workload_, cascade_),
                                         [this](size_t input, size_t output) { return drop(input, output); });
    if (cascade_.first == cascade_.last && (need.saved == 0 || need.in_place)) return;
    options.push_back({cascade_, need, 0, std::max(least_cycles, direct_cycles_)});
    const double fetch = fetch_cycles(problem_.target, weights_);
    // One op alone cannot start without all of its weights.
    const double exposed = cascade_.first == cascade_.last ? 1 : exposed_fetch;
    if (weights_ > 0)
      options.push_back(
          {cascade_, need, weights_, std::max({least_cycles, buffered_cycles_ + exposed * fetch, fetch})});
  }

 private:
  struct Member {
    /// How many of its rows must exist before the last op can write its first stripe.
    double lead = 0;
    /// The last op does not depend on it.
    bool aside = false;
    double buffered_cycles = 0;
    double direct_cycles = 0;
  };

  Member& member(int32_t op) { return members_[cascade_.last - op]; }

  Use& use_of(size_t buffer) {
    const auto found = std::ranges::find(uses_, buffer, &Use::buffer);
    return found != uses_.end() ? *found : uses_.emplace_back(Use{buffer});
  }

  Member follow_dependents(int32_t index) {
    Member added{.lead = -infinity};
    for (const Dependency& next : problem_.dataflow.later(index)) {
      if (next.op > cascade_.last) break;
      if (member(next.op).aside) continue;
      const Sweep& own = problem_.dataflow.sweep(index, next.own);
      const double end = problem_.dataflow.sweep(next.op, next.other).end_of(member(next.op).lead - 1);
      added.lead = std::max(added.lead, own.step > 0 ? std::ceil((end - own.begin) / own.step) : 1);
    }
    if (added.lead > -infinity) return added;
    return {.lead = static_cast<double>(rows_.back()), .aside = index != cascade_.last};
  }

  void note_use(int32_t index, size_t operand) {
    const ScheduledOp& op = workload_.ops[index];
    const size_t buffer = map_of(op, operand).buffer;
    if (!workload_.buffers[buffer].occupies_memory()) return;
    handover_.consider(buffer, cascade_);
    const Sweep& sweep = problem_.dataflow.sweep(index, operand);
    const Member& added = members_.back();
    const double begin = sweep.begin_of(added.lead - rows_.back());
    const double end = sweep.end_of(added.lead - 1);
    Use& use = use_of(buffer);
    use.widest = std::max(use.widest, end - begin);
    // An op that touches one row of many, such as a border, does so when the others are near.
    if (sweep.step == 0 && op.step.ofm.shape.height == 1 && workload_.buffers[buffer].rows() > 1) return;
    use.all.cover(begin, end);
    if (!added.aside) use.main.cover(begin, end);
    use.shortest_way = std::min(use.shortest_way, sweep.step * op.step.ofm.shape.height);
    use.longest_way = std::max(use.longest_way, sweep.step * op.step.ofm.shape.height);
  }

  void join(int32_t index) {
    const ScheduledOp& op = workload_.ops[index];
    rows_.push_back(stripe_rows_of(problem_, cascade_, index, rows_));
    members_.push_back(follow_dependents(index));
    for (size_t input = 0; input < op.reads; ++input) note_use(index, input);
    note_use(index, output_operand);
    maps_ += fast_.dying_bytes(index);
    const Encoding* encoding = problem_.constants.encoding(index);
    if (encoding != nullptr && buffers_weights(problem_.target)) weights_ += encoding->bytes;
    update_cost(index);
    if (starts_with_rolling_buffer()) roll(op.step.ofm.buffer);
  }

  void roll(size_t index) {
    const Buffer& buffer = workload_.buffers[index];
    const Use& use = use_of(index);
    const auto row = static_cast<double>(buffer.dense_row_bytes());
    const double rows =
        std::max(std::ceil(use.widest / row), std::ceil(use.main.end / row) - std::floor(use.main.begin / row));
    maps_ += buffer.stored_bytes(static_cast<int32_t>(std::min<double>(rows, buffer.rows())));
    std::erase_if(uses_, [&](const Use& other) { return other.buffer == index; });
    if (fast_[index]) {
      maps_ -= buffer.stored_bytes();
      return;
    }
    for (const int32_t reader : buffer.readers) update_cost(reader);
    for (const int32_t writer : std::span(buffer.writers).subspan(1)) update_cost(writer);
  }

  /// The end of the output and the start of the input both move in a straight line, so they are closest either when
  /// the output is first written or when one of the two is finished.
  int64_t drop(size_t input, size_t output) {
    const Use read = use_of(input);
    const Use written = use_of(output);
    const Buffer& from = workload_.buffers[input];
    const Buffer& to = workload_.buffers[output];
    if (read.longest_way == 0 || written.longest_way == 0) return to.stored_bytes();
    const auto stored = [](const Buffer& buffer, double dense) {
      return dense * static_cast<double>(buffer.row_bytes()) / static_cast<double>(buffer.dense_row_bytes());
    };
    const auto distance_at = [&](double time) {
      return stored(to, written.all.end + time * written.longest_way) -
             stored(from, std::max(0.0, read.all.begin + time * read.shortest_way));
    };
    const double start = std::min(0.0, (written.widest - written.all.end) / written.longest_way);
    const double finish = std::min((static_cast<double>(to.bytes) - written.all.end) / written.longest_way,
                                   (static_cast<double>(from.bytes) - read.all.begin - read.widest) / read.longest_way);
    return std::llround(std::max(distance_at(start), distance_at(std::max(start, finish))));
  }

  void update_cost(int32_t index) {
    const ScheduledOp& op = workload_.ops[index];
    std::array<bool, operand_count> maps{};
    for (size_t operand = 0; operand < operand_count; ++operand) {
      const size_t buffer = map_of(op, operand).buffer;
      maps[operand] = fast_[buffer] || rolls_in(workload_.buffers[buffer], cascade_);
    }
    const int32_t rows = rows_[cascade_.last - index];
    const double buffered = problem_.cost_cache.cycles_of(index, rows, {maps, true});
    const double direct = problem_.cost_cache.cycles_of(index, rows, {maps, false});
    buffered_cycles_ += buffered - std::exchange(member(index).buffered_cycles, buffered);
    direct_cycles_ += direct - std::exchange(member(index).direct_cycles, direct);
  }

  const Problem& problem_;
  const Workload& workload_;
  const FastBuffers& fast_;
  Cascade cascade_;
  /// The last op first, and the height of each one's stripes.
  std::vector<Member> members_;
  std::vector<int32_t> rows_;
  /// Of the buffers that do not roll, or not yet.
  std::vector<Use> uses_;
  Handover handover_;
  int64_t maps_ = 0;
  int64_t weights_ = 0;
  double buffered_cycles_ = 0;
  double direct_cycles_ = 0;
};

void drop_dominated(std::vector<CascadeOption>& options) {
  // Options are large, so their keys are sorted in their place.
  std::vector<std::tuple<int32_t, int64_t, double, size_t>> keys;
  keys.reserve(options.size());
  for (const CascadeOption& option : options)
    keys.emplace_back(option.cascade.first, option.bytes(), option.cycles, keys.size());
  std::sort(keys.begin(), keys.end());
  std::vector<CascadeOption> kept;
  kept.reserve(options.size());
  for (const auto& [first, bytes, cycles, index] : keys) {
    if (kept.empty() || kept.back().cascade.first != first || kept.back().cycles > cycles)
      kept.push_back(options[index]);
  }
  options = std::move(kept);
}

}  // namespace

std::vector<CascadeOption> whole_options(const Problem& problem, const FastBuffers& fast, int32_t index) {
  const Workload& workload = problem.workload;
  const ScheduledOp& op = workload.ops[index];
  const Cascade cascade{index, index};
  if (!op.on_npu()) return {{cascade, {fast.live_bytes(index)}}};

  Handover handover(workload, fast);
  std::array<bool, operand_count> maps{};
  for (size_t operand = 0; operand < operand_count; ++operand) {
    maps[operand] = fast[map_of(op, operand).buffer];
    handover.consider(map_of(op, operand).buffer, cascade);
  }
  const SramNeed need = handover.need(fast.live_bytes(index), cascade, overwritable_input(workload, cascade),
                                      [](size_t, size_t) { return INT64_MAX; });
  std::vector<CascadeOption> options{
      {cascade, need, 0, problem.cost_cache.cycles_of(index, op.most_rows(), {maps, false})}};
  const Encoding* encoding = problem.constants.encoding(index);
  if (encoding == nullptr || !buffers_weights(problem.target)) return options;

  int64_t slice = 0;
  for (const WeightSlice& part : encoding->slices) slice = std::max(slice, part.bytes.length);
  const double compute = problem.cost_cache.cycles_of(index, op.most_rows(), {maps, true});
  const double fetch = fetch_cycles(problem.target, encoding->bytes);
  options.push_back({cascade, need, slice, compute + fetch});
  options.push_back({cascade, need, 2 * slice, std::max(compute, fetch)});
  drop_dominated(options);
  return options;
}

void add_cascade_options(const Problem& problem, const FastBuffers& fast, int32_t last,
                         std::vector<CascadeOption>& options) {
  const ScheduledOp& op = problem.workload.ops[last];
  if (!op.on_npu() || op.runs_whole()) return;
  // Stripes alone make nothing faster, whatever the estimates say.
  const double whole_cycles = options.back().cycles + 1;
  std::vector<CascadeOption> striped;
  Grower grower(problem, fast);
  const Extent shape = op.step.ofm.shape;
  const int32_t scale = shape.width == 1 && !op.accumulates() ? divide_up(shape.height, most_stripes_of_a_column) : 1;
  using Choices = std::span<const std::array<int32_t, 2>>;
  const bool dedicated = problem.target.has_dedicated_cache();
  for (const std::array<int32_t, 2>& choice : dedicated ? Choices(stripe_choices_in_cache) : Choices(stripe_choices)) {
    const int32_t rows = choice[0] * scale;
    const bool odd_upscale = rows % 2 != 0 && op.step.arithmetic.window.upscale != npu::Upscale::None;
    if (rows >= shape.height || rows > op.most_rows() || odd_upscale) continue;
    grower.start({last, last, rows, choice[1] * scale});
    // With a dedicated cache, a map that does not fit can stay outside it, which is quicker than stripes.
    if (!dedicated) grower.add_options(whole_cycles, striped);
    while (grower.grow()) {
      if (grower.starts_with_rolling_buffer()) grower.add_options(0, striped);
    }
  }
  // The whole op is not compared with these, so that it is there if their estimates prove too low.
  drop_dominated(striped);
  options.insert(options.end(), striped.begin(), striped.end());
}

}  // namespace telltale::schedule
