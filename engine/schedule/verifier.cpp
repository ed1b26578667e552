#include <algorithm>

#include <fmt/core.h>

#include "engine/schedule/schedule.hpp"

namespace telltale::schedule {
namespace {

using Fault = std::optional<std::string>;

/// Follows how far each op has come, task by task.
class Progress {
 public:
  explicit Progress(const Schedule& schedule)
      : workload_(schedule.problem->workload), sequence_(schedule.sequence), done_(workload_.ops.size()) {}

  Fault run() {
    for (int32_t task = 0; task < std::ssize(sequence_.tasks); ++task) {
      if (const char* fault = take(task)) return fmt::format("task {} {}", task, fault);
    }
    for (int32_t index = 0; index < workload_.size(); ++index) {
      const ScheduledOp& op = workload_.ops[index];
      // No one may need the last rows of a rolling buffer.
      if (op.on_npu() && !is_finished(index) && sequence_.addresses[op.step.ofm.buffer].rolling_rows == 0)
        return fmt::format("op {} is not finished", index);
    }
    return std::nullopt;
  }

 private:
  struct Done {
    /// In all channels.
    int32_t rows = 0;
    /// Of the stripe that is under way.
    int32_t channels = 0;
  };

  bool is_finished(int32_t op) const { return done_[op].rows == workload_.ops[op].step.ofm.shape.height; }

  bool is_live(size_t buffer, int32_t task) const {
    const LiveRange& range = sequence_.live_ranges[buffer];
    return !workload_.buffers[buffer].occupies_memory() || (range.first <= task && task <= range.last);
  }

  const char* read(const Stripe& stripe, size_t input) const {
    const ScheduledOp& op = workload_.ops[stripe.op];
    const lower::Map& map = op.inputs()[input];
    const Buffer& buffer = workload_.buffers[map.buffer];
    if (!buffer.by_rows) return nullptr;
    const Range rows = input_rows(op, input, stripe.rows);
    const int32_t kept = sequence_.addresses[map.buffer].rolling_rows;
    for (const int32_t writer : buffer.writers) {
      if (done_[writer].rows < first_row(buffer, map) + rows.end) return "reads rows that are not written yet";
      if (kept != 0 && done_[writer].rows - kept > first_row(buffer, map) + rows.begin)
        return "reads rows that its rolling buffer has lost";
    }
    return nullptr;
  }

  const char* take(int32_t task) {
    const Stripe& stripe = sequence_.tasks[task].stripe;
    const ScheduledOp& op = workload_.ops[stripe.op];
    if (!op.on_npu()) return nullptr;
    for (size_t input = 0; input < op.inputs().size(); ++input) {
      if (!is_live(op.inputs()[input].buffer, task)) return "reads a buffer outside its live range";
      if (const char* fault = read(stripe, input)) return fault;
    }
    if (!is_live(op.step.ofm.buffer, task)) return "writes a buffer outside its live range";
    Done& done = done_[stripe.op];
    if (stripe.rows.begin != done.rows || stripe.channels.begin != done.channels)
      return "skips or repeats part of its output";
    done =
        stripe.channels.end == op.step.ofm.shape.depth ? Done{stripe.rows.end} : Done{done.rows, stripe.channels.end};
    return nullptr;
  }

  const Workload& workload_;
  const Sequence& sequence_;
  std::vector<Done> done_;
};

Fault overlap_in(const Schedule& schedule, Region region, int64_t bytes) {
  const Sequence& sequence = schedule.sequence;
  // Each with the buffer that owns its bytes. A weight buffer gets a number of its own.
  std::vector<std::pair<LiveRange, size_t>> ranges;
  for (size_t index = 0; index < sequence.live_ranges.size(); ++index) {
    if (sequence.live_ranges[index].size > 0 && sequence.addresses[index].region == region)
      ranges.emplace_back(sequence.live_ranges[index], sequence.owners[index]);
  }
  for (const WeightBuffer& weights : schedule.weight_buffers) {
    if (region == staging_region(schedule.problem->target))
      ranges.emplace_back(weights.range, sequence.live_ranges.size() + ranges.size());
  }
  std::ranges::sort(ranges, {}, [](const auto& entry) { return entry.first.first; });
  std::vector<std::pair<LiveRange, size_t>> live;
  for (const auto& entry : ranges) {
    const LiveRange& range = entry.first;
    if (range.address < 0 || range.end() > bytes)
      return fmt::format("byte {} lies outside its region", range.end() - 1);
    std::erase_if(live, [&](const auto& other) { return other.first.last < range.first; });
    for (const auto& [other, owner] : live) {
      if (owner != entry.second && other.address < range.end() && range.address < other.end())
        return fmt::format("two buffers share byte {} at task {}", std::max(other.address, range.address), range.first);
    }
    live.push_back(entry);
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> first_fault(const Schedule& schedule) {
  const Region staging = staging_region(schedule.problem->target);
  if (Fault fault = Progress(schedule).run()) return fault;
  if (Fault fault = overlap_in(schedule, staging, schedule.sram_bytes)) return fault;
  return staging == Region::Arena ? std::nullopt : overlap_in(schedule, Region::Arena, schedule.sequence.arena_bytes);
}

}  // namespace telltale::schedule
