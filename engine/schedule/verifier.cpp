#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "engine/schedule/schedule.hpp"

namespace telltale::schedule {
namespace {

using Fault = std::optional<std::string>;

/// Follows how far each op has come, task by task.
class Progress {
 public:
  explicit Progress(const Schedule& schedule)
      : workload_(schedule.problem->workload),
        sequence_(schedule.sequence),
        done_(workload_.ops.size()),
        highest_(workload_.buffers.size()) {}

  Fault run() {
    for (int32_t task = 0; task < std::ssize(sequence_.tasks); ++task) {
      if (const char* fault = take(task)) return fmt::format("task {} {}", task, fault);
    }
    if (oldest_ < workload_.size()) return fmt::format("op {} is not finished", oldest_);
    return std::nullopt;
  }

 private:
  struct Done {
    /// In all channels.
    int32_t rows = 0;
    /// Of the stripe that is under way.
    int32_t channels = 0;
  };

  int32_t height_of(int32_t op) const {
    return workload_.ops[op].on_npu() ? workload_.ops[op].step.ofm.shape.height : 1;
  }

  bool is_held(size_t buffer, int32_t task, Span bytes) const {
    if (!workload_.buffers[buffer].occupies_memory()) return true;
    const LiveRange& range = sequence_.life_of(buffer);
    if (range.phases.empty()) return range.first <= task && task <= range.last;
    const auto phase = std::ranges::lower_bound(range.phases, task, {}, &Phase::last);
    return phase != range.phases.end() && phase->first <= task && phase->begin <= bytes.begin &&
           bytes.end <= phase->end;
  }

  /// Whether an earlier op has yet to write these bytes, or to read those that are about to be written.
  bool is_early(int32_t index, size_t operand, Span bytes) const {
    const ScheduledOp& op = workload_.ops[index];
    const size_t buffer = map_of(op, operand).buffer;
    for (int32_t before = oldest_; before < index; ++before) {
      const ScheduledOp& earlier = workload_.ops[before];
      const Range left{done_[before].rows, height_of(before)};
      if (left.size() > 0 && !earlier.on_npu()) return true;
      for (size_t other = 0; left.size() > 0 && other < operand_count; ++other) {
        const size_t shared = map_of(earlier, other).buffer;
        const bool overwrites =
            operand == output_operand && shared != buffer && sequence_.owners[shared] == sequence_.owners[buffer];
        if ((overwrites || conflict(workload_, earlier, other, op, operand)) &&
            reach_of(workload_, earlier, other, left).overlaps(bytes))
          return true;
      }
    }
    return false;
  }

  const char* touch(int32_t task, size_t operand) {
    const Stripe& stripe = sequence_.tasks[task].stripe;
    const size_t index = map_of(workload_.ops[stripe.op], operand).buffer;
    const Buffer& buffer = workload_.buffers[index];
    const bool writes = operand == output_operand;
    const Span dense = reach_of(workload_, workload_.ops[stripe.op], operand, stripe.rows);
    const Span bytes = stored_span(buffer, dense);
    if (!is_held(index, task, bytes))
      return writes ? "writes a buffer outside its live range" : "reads a buffer outside its live range";
    const int64_t window = sequence_.addresses[index].rolling_rows * buffer.row_bytes();
    if (window > sequence_.life_of(index).size) return "uses a rolling buffer that is too small";
    highest_[index] = std::max(highest_[index], bytes.end);
    return window != 0 && highest_[index] - bytes.begin > window ? "needs rows that its rolling buffer has lost"
                                                                 : nullptr;
  }

  const char* take(int32_t task) {
    const Stripe& stripe = sequence_.tasks[task].stripe;
    const ScheduledOp& op = workload_.ops[stripe.op];
    Done& done = done_[stripe.op];
    if (op.on_npu()) {
      for (size_t operand = 0; operand < operand_count; ++operand) {
        if (!is_early(stripe.op, operand, reach_of(workload_, op, operand, stripe.rows))) continue;
        return operand == output_operand ? "writes rows that an earlier op still needs"
                                         : "reads rows that are not written yet";
      }
      // The output comes first, since it may wrap round onto the rows that the task itself reads.
      for (const size_t operand : {output_operand, size_t{0}, size_t{1}}) {
        if (const char* fault = touch(task, operand)) return fault;
      }
      if (stripe.rows.begin != done.rows || stripe.channels.begin != done.channels)
        return "skips or repeats part of its output";
      done =
          stripe.channels.end == op.step.ofm.shape.depth ? Done{stripe.rows.end} : Done{done.rows, stripe.channels.end};
    } else {
      if (oldest_ != stripe.op) return "runs on the CPU while an earlier op is not finished";
      const auto is_whole = [&](size_t buffer) { return is_held(buffer, task, {0, workload_.buffers[buffer].bytes}); };
      if (!std::ranges::all_of(op.whole_buffers, is_whole)) return "hands a buffer over outside its live range";
      done.rows = 1;
    }
    while (oldest_ < workload_.size() && done_[oldest_].rows == height_of(oldest_)) ++oldest_;
    return nullptr;
  }

  const Workload& workload_;
  const Sequence& sequence_;
  std::vector<Done> done_;
  /// The first op that is not finished.
  int32_t oldest_ = 0;
  /// By buffer: the end of what has been touched.
  std::vector<int64_t> highest_;
};

Fault overlap_in(const Schedule& schedule, Region region, int64_t bytes) {
  const Sequence& sequence = schedule.sequence;
  std::vector<const LiveRange*> ranges;
  for (size_t index = 0; index < sequence.live_ranges.size(); ++index) {
    if (sequence.owns_bytes_in(index, region)) ranges.push_back(&sequence.live_ranges[index]);
  }
  for (const WeightBuffer& weights : schedule.weight_buffers) {
    if (region == staging_region(schedule.problem->target)) ranges.push_back(&weights.range);
  }
  std::vector<Phase> phases;
  for (const LiveRange* range : ranges) {
    if (range->address < 0 || range->end() > bytes)
      return fmt::format("byte {} lies outside its region", range->end() - 1);
    append_phases(*range, 0, phases);
  }
  std::ranges::sort(phases, {}, &Phase::first);
  // The latest phase to hold each stretch of bytes, by its end.
  std::map<int64_t, Phase> holders;
  for (const Phase& phase : phases) {
    if (phase.end <= phase.begin) continue;
    for (auto other = holders.upper_bound(phase.begin); other != holders.end() && other->second.begin < phase.end;
         other = holders.erase(other)) {
      if (other->second.last >= phase.first) {
        return fmt::format("two buffers share byte {} at task {}", std::max(other->second.begin, phase.begin),
                           phase.first);
      }
    }
    holders.emplace(phase.end, phase);
  }
  return std::nullopt;
}

/// A byte that is held at two times must be held in between. That is so if neither bound of the phases ever moves down,
/// and only those that share no byte leave a gap. The phases in other subgraphs are copies of the whole.
bool keeps_its_bytes(const Schedule& schedule, size_t buffer) {
  const Workload& workload = schedule.problem->workload;
  const Phase* before = nullptr;
  for (const Phase& phase : schedule.sequence.live_ranges[buffer].phases) {
    if (workload.ops[schedule.sequence.tasks[phase.first].stripe.op].subgraph != workload.buffers[buffer].subgraph)
      continue;
    if (before != nullptr && (phase.begin < before->begin || phase.end < before->end)) return false;
    if (before != nullptr && phase.first != before->last + 1 && phase.begin < before->end) return false;
    before = &phase;
  }
  return true;
}

}  // namespace

std::optional<std::string> first_fault(const Schedule& schedule) {
  const Region staging = staging_region(schedule.problem->target);
  if (Fault fault = Progress(schedule).run()) return fault;
  for (size_t buffer = 0; buffer < schedule.sequence.live_ranges.size(); ++buffer) {
    if (!keeps_its_bytes(schedule, buffer)) return fmt::format("b{} lets go of bytes that it needs again", buffer);
  }
  if (Fault fault = overlap_in(schedule, staging, schedule.sram_bytes)) return fault;
  return staging == Region::Arena ? std::nullopt : overlap_in(schedule, Region::Arena, schedule.sequence.arena_bytes);
}

}  // namespace telltale::schedule
