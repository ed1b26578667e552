#include "engine/schedule/emit.hpp"

#include <algorithm>

#include "engine/npu/emitter.hpp"

namespace telltale::schedule {
namespace {

/// The memory plan holds 32-bit offsets.
constexpr int64_t largest_arena = INT32_MAX;

class ProgramWriter {
 public:
  ProgramWriter(const std::vector<Graph>& graphs, const Schedule& schedule)
      : graphs_(graphs),
        schedule_(schedule),
        problem_(*schedule.problem),
        workload_(problem_.workload),
        sequence_(schedule.sequence) {}

  Program write(std::vector<PartitionCode> commands) {
    const bool dedicated = problem_.target.has_dedicated_cache();
    program_.arena_bytes = dedicated ? sequence_.arena_bytes : schedule_.sram_bytes;
    program_.cache_bytes = dedicated ? schedule_.sram_bytes : 0;
    if (std::max(program_.arena_bytes, program_.cache_bytes) > largest_arena) {
      throw Error(text("engine", "The model's tensors need {bytes} bytes at once; a memory plan can hold 2 GiB.")(
          program_.arena_bytes));
    }
    add_buffers();
    for (const auto& [range, op] : schedule_.weight_buffers) {
      const Range tasks = tasks_from(sequence_.tasks[range.first].stripe.op, sequence_.tasks[range.last].stripe.op);
      add_allocation(range, tasks, op, Allocation::Kind::Weights, staging_region(problem_.target));
    }
    add_cascades();
    find_peak();
    program_.constants = problem_.constants.bytes;
    program_.code = std::move(commands);
    for (PartitionCode& code : program_.code) {
      npu::EmittedStream stream = npu::emit(*problem_.target.accelerator, code.commands);
      for (size_t command = 0; command < code.origins.size(); ++command)
        code.origins[command].bytes = stream.extents[command];
      code.words = std::move(stream.words);
    }
    return std::move(program_);
  }

 private:
  const ScheduledOp& op_at(int32_t task) const { return workload_.ops[sequence_.tasks[task].stripe.op]; }

  /// From the first task of one op's cascade to the last of another's.
  Range tasks_from(int32_t first, int32_t last) const {
    return {sequence_.spans[first].begin, sequence_.spans[last].end};
  }

  /// The positions of the operators in a task's cascade.
  Range positions_at(int32_t task) const {
    const Range span = sequence_.spans[sequence_.tasks[task].stripe.op];
    const auto [begin, end] = std::ranges::equal_range(sequence_.spans, span.begin, {}, &Range::begin);
    return {workload_.ops[begin - sequence_.spans.begin()].position,
            workload_.ops[end - sequence_.spans.begin() - 1].position + 1};
  }

  /// The tasks of a cascade share out its positions evenly. `part` is 0 for the start of the task and 1 for its end.
  double time_of(int32_t task, int32_t part) const {
    const Range span = sequence_.spans[sequence_.tasks[task].stripe.op];
    const Range positions = positions_at(task);
    return positions.begin + static_cast<double>(positions.size()) * (task + part - span.begin) / span.size();
  }

  /// Of the part of a life that lies in these tasks. Empty if that fills its block.
  std::vector<Slab> outline_of(const LiveRange& range, Range tasks) const {
    constexpr int64_t most_steps = 32;
    std::vector<Phase> phases;
    append_phases(range, range.size / most_steps, phases);
    std::vector<Slab> outline;
    for (const Phase& phase : phases) {
      const Range own{std::max(phase.first, tasks.begin), std::min(phase.last + 1, tasks.end)};
      if (own.size() <= 0) continue;
      // An operator of several steps has one position, which the slabs of the later steps must not start again.
      const double from = std::max(time_of(own.begin, 0), outline.empty() ? 0 : outline.back().from);
      outline.push_back({from, std::max(from, time_of(own.end - 1, 1)), phase.begin, phase.end - phase.begin});
    }
    if (outline.size() == 1 && outline.front().size == range.size && range.first <= tasks.begin &&
        range.last + 1 >= tasks.end)
      outline.clear();
    return outline;
  }

  Allocation& add_allocation(const LiveRange& range, Range tasks, int32_t writer, Allocation::Kind kind,
                             Region region) {
    const ScheduledOp& op = workload_.ops[writer];
    const Graph& graph = graphs_[op.subgraph];
    const auto is_here = [&](int32_t task) { return op_at(task).subgraph == op.subgraph; };
    // The operators of a cascade take turns, so a life that reaches into one covers all of it.
    Allocation allocation{.kind = kind,
                          .subgraph = op.subgraph,
                          .op = op.step.origin,
                          .region = region,
                          .address = range.address,
                          .size = range.size,
                          .first = is_here(tasks.begin) ? positions_at(tasks.begin).begin : 0,
                          .last = (is_here(tasks.end - 1) ? positions_at(tasks.end - 1).end
                                                          : std::max(1, static_cast<int32_t>(graph.operators.size()))) -
                                  1};
    if (is_here(tasks.begin) && is_here(tasks.end - 1)) allocation.outline = outline_of(range, tasks);
    if (op.step.origin != OpId::None) allocation.name = OpView(graph, *graph.operators[op.position]).name();
    return program_.allocations.emplace_back(std::move(allocation));
  }

  void add_buffers() {
    std::vector<int32_t> first_ops;
    for (int32_t op = 0; op < workload_.size(); ++op) first_ops.resize(workload_.ops[op].subgraph + 1, op);
    for (const Graph& graph : graphs_) program_.offsets.emplace_back(graph.tensors.size(), -1);
    for (size_t index = 0; index < workload_.buffers.size(); ++index) {
      const Buffer& buffer = workload_.buffers[index];
      if (!buffer.occupies_memory()) continue;
      const Address& address = sequence_.addresses[index];
      const TensorId tensor = buffer.tensor;
      const auto kind = address.rolling_rows != 0  ? Allocation::Kind::RollingBuffer
                        : tensor == TensorId::None ? Allocation::Kind::Temporary
                                                   : Allocation::Kind::Tensor;
      Allocation& allocation = add_allocation(sequence_.life_of(index), tasks_from(buffer.first, buffer.last),
                                              std::max(buffer.first, first_ops[buffer.subgraph]), kind, address.region);
      if (const ScheduledOp& writer = workload_.ops[buffer.first];
          !writer.chain.empty() && writer.step.ofm.buffer == index)
        allocation.op = writer.chain.back().origin;
      if (tensor != TensorId::None) allocation.name = graphs_[buffer.subgraph][tensor].name;
      if (!buffer.is_private())
        program_.offsets[buffer.subgraph][index_of(tensor)] = static_cast<int32_t>(address.offset);
    }
  }

  void add_cascades() {
    for (const Cascade& cascade : schedule_.plan.cascades) {
      if (!cascade.is_striped()) continue;
      std::vector<OpId>& members = program_.cascades.emplace_back();
      const auto add = [&members](OpId origin) {
        if (std::ranges::find(members, origin) == members.end()) members.push_back(origin);
      };
      for (int32_t op = cascade.first; op <= cascade.last; ++op) {
        add(workload_.ops[op].step.origin);
        for (const lower::Step& step : workload_.ops[op].chain) add(step.origin);
      }
    }
  }

  void find_peak() {
    std::vector<LiveRange> ranges;
    for (size_t buffer = 0; buffer < sequence_.live_ranges.size(); ++buffer) {
      if (sequence_.owns_bytes_in(buffer, staging_region(problem_.target)))
        ranges.push_back(sequence_.live_ranges[buffer]);
    }
    const std::vector<int64_t> live = live_bytes(ranges);
    program_.peak_bytes = std::ranges::max(live);
    int64_t peak = 0;
    for (int32_t task = 0; task < std::ssize(live); ++task) {
      if (live[task] <= peak || op_at(task).step.origin == OpId::None) continue;
      peak = live[task];
      program_.peak_operator = op_at(task).step.origin;
    }
  }

  const std::vector<Graph>& graphs_;
  const Schedule& schedule_;
  const Problem& problem_;
  const Workload& workload_;
  const Sequence& sequence_;
  Program program_;
};

}  // namespace

Program emit_program(const std::vector<Graph>& graphs, const Schedule& schedule, std::vector<PartitionCode> code) {
  return ProgramWriter(graphs, schedule).write(std::move(code));
}

}  // namespace telltale::schedule
