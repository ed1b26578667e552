#include "engine/schedule/sequence.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "engine/base/numeric.hpp"
#include "engine/schedule/allocator.hpp"
#include "engine/schedule/lives.hpp"

namespace telltale::schedule {
namespace {

Lives follow_tasks(const Workload& workload, const Sequence& sequence) {
  Lives lives(workload.buffers.size());
  for (int32_t time = 0; time < std::ssize(sequence.tasks); ++time) {
    const Task& task = sequence.tasks[time];
    const ScheduledOp& op = workload.ops[task.stripe.op];
    for (const size_t buffer : op.whole_buffers)
      lives.touch(sequence.owners[buffer], time, {0, workload.buffers[buffer].stored_bytes()});
    for (size_t operand = 0; op.on_npu() && operand < operand_count; ++operand)
      lives.touch(sequence.owners[map_of(op, operand).buffer], time, task.reach[operand]);
  }
  return lives;
}

/// Makes the range whole in these tasks too, which belong to another subgraph.
void hold(LiveRange& range, Range tasks) {
  if (range.phases.empty()) range.phases = {{range.first, range.last, 0, range.size}};
  const auto place = std::ranges::lower_bound(range.phases, tasks.begin, {}, &Phase::first);
  if (place == range.phases.end() || place->first != tasks.begin)
    range.phases.insert(place, {tasks.begin, tasks.end - 1, 0, range.size});
  range.first = range.phases.front().first;
  range.last = range.phases.back().last;
}

void set_live_ranges(const Problem& problem, const Plan& plan, const std::vector<bool>& rolls, Sequence& sequence) {
  const Workload& workload = problem.workload;
  const Region staging = staging_region(problem.target);
  Lives lives = follow_tasks(workload, sequence);
  for (size_t index = 0; index < workload.buffers.size(); ++index) {
    const Buffer& buffer = workload.buffers[index];
    Address& address = sequence.addresses[index];
    if (buffer.constant()) address = {Region::Constants, problem.constants.addresses[index]};
    if (buffer.external()) address = {static_cast<Region>(buffer.region), buffer.address};
    if (!buffer.occupies_memory()) continue;
    address.region = plan.fast[index] || rolls[index] ? staging : Region::Arena;
    if (sequence.owners[index] != index) continue;

    // Addresses are sums of sizes and of the bounds of phases, so this aligns them.
    const int64_t granule = address.region == Region::Arena ? workload.arena_alignment : alignment;
    const int64_t size = round_up(buffer.stored_bytes(), granule);
    LiveRange& range = sequence.live_ranges[index];
    if (buffer.pinned) {
      range = {sequence.spans[buffer.first].begin, sequence.spans[buffer.last].end - 1, size};
    } else if (rolls[index]) {
      range = lives.window_of(index);
      address.rolling_rows = static_cast<int32_t>(range.size / buffer.row_bytes());
      range.size = round_up(range.size, granule);
      range.filler = true;
    } else {
      range = lives.range_of(index, size, granule);
      // An arena outside the SRAM is not worth the search.
      if (address.region != staging) range.phases.clear();
    }
  }
  for (size_t index = 0; index < workload.buffers.size(); ++index) {
    for (const Range ops : workload.buffers[index].callees)
      hold(sequence.live_ranges[sequence.owners[index]],
           {sequence.spans[ops.begin].begin, sequence.spans[ops.end - 1].end});
  }
}

int64_t allocate_region(const Workload& workload, Sequence& sequence, Region region, int64_t budget) {
  std::vector<size_t> buffers;
  for (size_t buffer = 0; buffer < workload.buffers.size(); ++buffer) {
    if (sequence.owns_bytes_in(buffer, region)) buffers.push_back(buffer);
  }
  std::ranges::stable_sort(buffers, {}, [&](size_t buffer) {
    const LiveRange& range = sequence.live_ranges[buffer];
    return std::tuple(sequence.spans[workload.buffers[buffer].first].begin, range.filler, -range.size);
  });
  std::vector<LiveRange> ranges;
  ranges.reserve(buffers.size());
  for (const size_t buffer : buffers) ranges.push_back(std::move(sequence.live_ranges[buffer]));
  const int64_t bytes = allocate(ranges, budget);
  for (size_t index = 0; index < buffers.size(); ++index)
    sequence.live_ranges[buffers[index]] = std::move(ranges[index]);
  for (size_t buffer = 0; buffer < workload.buffers.size(); ++buffer) {
    if (sequence.owns_bytes_in(sequence.owners[buffer], region))
      sequence.addresses[buffer].offset = sequence.life_of(buffer).address;
  }
  return bytes;
}

}  // namespace

Sequence make_sequence(const Problem& problem, const Plan& plan) {
  const Workload& workload = problem.workload;
  Sequence sequence{.addresses = std::vector<Address>(workload.buffers.size()),
                    .owners = std::vector<size_t>(workload.buffers.size()),
                    .live_ranges = std::vector<LiveRange>(workload.buffers.size())};
  std::iota(sequence.owners.begin(), sequence.owners.end(), 0);
  sequence.tasks.reserve(2 * workload.ops.size());
  std::vector<bool> rolls(workload.buffers.size());
  for (const Cascade& cascade : plan.cascades) {
    const auto begin = static_cast<int32_t>(sequence.tasks.size());
    const size_t output = workload.ops[cascade.last].step.ofm.buffer;
    const std::optional<size_t> input = run_cascade(problem, cascade, sequence.tasks);
    if (input && plan.fast[*input] == plan.fast[output]) sequence.owners[output] = sequence.owners[*input];
    sequence.spans.resize(cascade.last + 1, {begin, static_cast<int32_t>(sequence.tasks.size())});
    for (int32_t op = cascade.first; cascade.is_striped() && op <= cascade.last; ++op) {
      const size_t buffer = workload.ops[op].step.ofm.buffer;
      rolls[buffer] = rolls_in(workload.buffers[buffer], cascade);
    }
  }
  set_live_ranges(problem, plan, rolls, sequence);
  return sequence;
}

void allocate(const Problem& problem, Sequence& sequence, int64_t budget, bool final) {
  const Workload& workload = problem.workload;
  const Region staging = staging_region(problem.target);
  sequence.sram_bytes = allocate_region(workload, sequence, staging, budget - budget % workload.arena_alignment);
  sequence.arena_bytes = staging == Region::Arena
                             ? sequence.sram_bytes
                             : allocate_region(workload, sequence, Region::Arena, final ? 0 : INT64_MAX);
}

}  // namespace telltale::schedule
