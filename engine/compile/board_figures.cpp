#include "engine/compile/board_figures.hpp"

#include <algorithm>
#include <set>

#include "engine/base/error.hpp"
#include "engine/container/executorch.hpp"
#include "engine/container/io_regions.hpp"
#include "engine/container/partitions.hpp"
#include "engine/cpu/linux_driver.hpp"
#include "engine/cpu/load_faults.hpp"

namespace telltale {
namespace {

FileParts parts_of(const Model& file) {
  FileParts parts;
  // Tensors may share a buffer.
  std::set<const uint8_t*> counted;
  for (const Graph& graph : file.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      for (size_t position = 0; position < op->inputs.size(); ++position) {
        if (op->inputs[position] == TensorId::None) continue;
        const Bytes& data = graph[op->inputs[position]].data;
        if (data.empty() || !counted.insert(data.data()).second) continue;
        (!is_npu_call(*op)            ? parts.cpu_constants
         : position == PayloadOperand ? parts.commands
                                      : parts.weights) += std::ssize(data);
      }
    }
  }
  parts.rest = std::ssize(file.file) - parts.total();
  return parts;
}

void add_micro_figures(const Model& file, cpu::KernelBuild build, Summary& summary) {
  const ArenaOffsets offline = read_memory_plan(file).value_or(ArenaOffsets());
  const cpu::ArenaPlan plan = cpu::plan_arena(file, offline, build);
  summary.arena = cpu::arena_need(file, offline, plan, build);
  for (const cpu::LoadFault& fault : cpu::load_faults(file, plan, build))
    summary.faults.push_back(
        {fault.id, fault.cause, fault.remedy, file.graphs[fault.subgraph].operators[fault.position]->uid});
}

/// TFLite keeps its records on the heap, so the arena is the NPU's alone.
void add_linux_figures(const Model& file, Summary& summary) {
  for (const NpuPartition& call : npu_calls(file)) {
    const Graph& graph = file.graphs[call.subgraph];
    const Operator& op = *graph.operators[call.index];
    const auto size = [&](NpuOperand operand) { return graph[op.inputs[operand]].byte_size(); };
    const int64_t arena = std::max(summary.arena.total_bytes, size(ScratchOperand));
    summary.arena = {arena, arena, 0, arena};
    const Message refusal =
        cpu::linux_driver_refusal(*call.payload.accelerator, call.payload.words,
                                  {size(ConstantsOperand), size(ScratchOperand), size(CacheOperand)});
    if (refusal.empty()) continue;
    summary.faults.push_back(
        {linux_driver_fault, text("engine", "NPU subgraph {number}: {refusal}")(call.ordinal + 1, refusal),
         text("engine",
              "That is the mainline driver, accel/ethosu. Use the board vendor's, or pin that operator to the CPU."),
         op.uid});
  }
}

/// ExecuTorch takes a delegate's scratch memory from a second pool for as long as it runs. Its own records are not
/// counted.
void add_executorch_figures(const Model& file, Summary& summary) {
  int64_t scratch = 0;
  int64_t held = executorch_planned_bytes(file);
  for (const NpuPartition& call : npu_calls(file)) {
    const Graph& graph = file.graphs[call.subgraph];
    const Operator& op = *graph.operators[call.index];
    scratch = std::max(scratch, graph[op.inputs[ScratchOperand]].byte_size());
    held += packed_offsets(graph, state_among(graph, op.inputs)).back();
  }
  summary.knows_kernels = false;
  summary.arena = {scratch + held, scratch + held, 0, scratch + held};
}

}  // namespace

void add_file_figures(const Model& file, const Target& target, Summary& summary) {
  summary.file = parts_of(file);
  summary.arena_in_sram = target.memory_of(Region::Arena).kind == MemoryKind::Sram;
  if (const std::optional<int64_t> room = target.capacity.arena_size)
    summary.arena_limit = std::max<int64_t>(0, *room - (target.capacity.file_beside_arena ? summary.file.total() : 0));
  if (file.format == ModelFormat::ExecuTorch) return add_executorch_figures(file, summary);
  try {
    target.cpu.runs_linux() ? add_linux_figures(file, summary)
                            : add_micro_figures(file, cpu::kernel_build_of(target.cpu), summary);
  } catch (const Error& error) {
    summary.faults.push_back(
        {"cpu.no-plan", error.message(), text("engine", "Export the model with simpler control flow.")});
  }
}

void add_time(std::span<const Graph> graphs, const cpu::RunCounts& counts, std::span<const int64_t> npu_cycles,
              const Target& target, Summary& summary) {
  summary.processor = target.cpu;
  summary.has_open_loop = counts.has_open_loop;
  double cycles = 0;
  for (size_t subgraph = 0; subgraph < graphs.size(); ++subgraph) {
    cycles += static_cast<double>(npu_cycles[subgraph]) * static_cast<double>(counts.runs[subgraph]);
    for (const OperatorPtr& op : graphs[subgraph].operators) {
      if (op->placement == Placement::Cpu)
        summary.cpu += cpu::cost_of({graphs[subgraph], *op}, target.cpu, counts.runs[subgraph]);
    }
  }
  summary.cpu_seconds = static_cast<double>(summary.cpu.cycles) / target.cpu.clock_hz;
  summary.total_seconds = cycles / target.system.clock_hz + summary.cpu_seconds;
}

}  // namespace telltale
