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
    for (const WeightBuffer& buffer : schedule_.weight_buffers)
      add_allocation(buffer.range, buffer.op, Allocation::Kind::Weights, staging_region(problem_.target));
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

  Allocation& add_allocation(const LiveRange& range, int32_t writer, Allocation::Kind kind, Region region) {
    const ScheduledOp& op = workload_.ops[writer];
    const Graph& graph = graphs_[op.subgraph];
    const auto position = [&](int32_t task, int32_t outside) {
      return op_at(task).subgraph == op.subgraph ? op_at(task).position : outside;
    };
    // The operators of a cascade take turns, so a life that reaches into one covers all of it.
    Allocation allocation{
        .kind = kind,
        .subgraph = op.subgraph,
        .op = op.step.origin,
        .region = region,
        .address = range.address,
        .size = range.size,
        .first = position(range.first, 0),
        .last = position(range.last, std::max<int32_t>(0, static_cast<int32_t>(graph.operators.size()) - 1))};
    if (allocation.first > allocation.last) std::swap(allocation.first, allocation.last);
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
      Allocation& allocation = add_allocation(sequence_.live_ranges[index],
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
      for (int32_t op = cascade.first; op <= cascade.last; ++op) {
        members.push_back(workload_.ops[op].step.origin);
        for (const lower::Step& step : workload_.ops[op].chain) members.push_back(step.origin);
      }
      members.erase(std::unique(members.begin(), members.end()), members.end());
    }
  }

  void find_peak() {
    program_.peak_bytes = peak_of(sequence_.sram_ranges);
    std::vector<int64_t> changes(sequence_.tasks.size() + 1);
    for (const LiveRange& range : sequence_.sram_ranges) {
      changes[range.first] += range.size;
      changes[range.last + 1] -= range.size;
    }
    int64_t live = 0;
    int64_t peak = 0;
    for (int32_t task = 0; task < static_cast<int32_t>(sequence_.tasks.size()); ++task) {
      live += changes[task];
      if (live <= peak || op_at(task).step.origin == OpId::None) continue;
      peak = live;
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
