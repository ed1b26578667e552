#include "engine/compile/summary.hpp"

#include <algorithm>

#include "engine/base/figures.hpp"
#include "engine/base/numeric.hpp"
#include "engine/timing/estimate.hpp"

namespace telltale {

namespace {

Message describe_overflow(const Analysis& analysis, const CompiledModel& compiled) {
  const Summary& summary = compiled.summary;
  const Message need =
      text("engine", "The model needs at least {needed} bytes of SRAM ({rounded}), and the limit is {limit} bytes.")(
          summary.sram_bytes, format_bytes(summary.sram_bytes), *summary.sram_limit);
  const std::string enough = std::to_string(divide_up(summary.sram_bytes, 1024)) + 'K';
  for (const Graph& graph : analysis.optimised()) {
    const auto peak = std::ranges::find(graph.operators, compiled.program.peak_operator, &Operator::uid);
    if (peak == graph.operators.end()) continue;
    const Text help =
        (*peak)->on_npu()
            ? text("engine",
                   "shrink the tensors there with a smaller input or an earlier stride, or use an Ethos-U65 with the "
                   "arena in DRAM")
            : text("engine",
                   "change that operator so that it runs on the NPU, where its tensors need not be stored whole");
    return text("engine", "{need} The peak is at {type} \"{name}\". Raise the limit to {enough}, or {help}.")(
        need, (*peak)->type(), OpView(graph, **peak).name(), enough, help);
  }
  return text("engine", "{need} Raise the limit to {enough}.")(need, enough);
}

}  // namespace

void add_memory(const Target& target, int64_t constants, int64_t arena, int64_t cache, Summary& summary) {
  // Constants are counted as flash even where a memory mode puts them in SRAM: they are no part of the arena.
  (target.memory_of(Region::Constants).kind == MemoryKind::Dram ? summary.dram_bytes : summary.flash_bytes) +=
      constants;
  (target.memory_of(Region::Arena).kind == MemoryKind::Dram ? summary.dram_bytes : summary.sram_bytes) += arena;
  summary.sram_bytes += cache;
  summary.sram_limit = target.mode.arena_cache_size;
}

void summarise(const Analysis& analysis, CompiledModel& compiled) {
  Summary& summary = compiled.summary;
  for (const PartitionCode& code : compiled.program.code)
    summary.cycles += timing::estimate(code.commands, analysis.target).cycles;
  summary.seconds = static_cast<double>(summary.cycles) / analysis.target.system.clock_hz;
  const Program& program = compiled.program;
  add_memory(analysis.target, std::ssize(program.constants), program.arena_bytes, program.cache_bytes, summary);
  summary.npu_partitions = static_cast<int>(analysis.partitions.size());
  for (const OperatorResult& result : analysis.operators) {
    if (result.placement == Placement::Cpu) ++summary.cpu_ops[std::string(analysis.source_of(result)->type())];
  }
  if (!summary.fits()) compiled.overflow = describe_overflow(analysis, compiled);
}

}  // namespace telltale
