#include "engine/compile/summary.hpp"

#include <algorithm>

#include "engine/base/figures.hpp"
#include "engine/base/numeric.hpp"
#include "engine/timing/estimate.hpp"

namespace telltale {

Text word_for(timing::Limit limit, const Target& target) {
  switch (limit) {
    case timing::Limit::MacArray: return text("engine", "compute");
    case timing::Limit::WeightDecoder: return text("engine", "weight decoder");
    case timing::Limit::OutputStage: return text("engine", "output");
    case timing::Limit::Axi0:
    case timing::Limit::Axi1: break;
    default: return text("engine", "latency");
  }
  const MemoryKind kind = target.system.memories[limit == timing::Limit::Axi0 ? 0 : 1].kind;
  return kind == MemoryKind::Sram   ? text("engine", "SRAM")
         : kind == MemoryKind::Dram ? text("engine", "DRAM")
                                    : text("engine", "flash");
}

namespace {

void add_costs(const Target& target, CompiledModel& compiled) {
  std::map<OpId, std::map<timing::Limit, int64_t>> cycles_by_limit;
  for (const PartitionCode& code : compiled.program.code) {
    const timing::Estimate estimate = timing::estimate(code.commands, target);
    compiled.summary.cycles += estimate.cycles;
    for (size_t index = 0; index < code.commands.size(); ++index) {
      const timing::CommandEstimate& command = estimate.commands[index];
      OperatorCost& cost = compiled.costs[code.origins[index].op];
      cost.cycles += command.cycles;
      cost.macs += command.macs;
      for (size_t port = 0; port < command.traffic.size(); ++port) {
        const bool sram = target.system.memories[port].kind == MemoryKind::Sram;
        (sram ? cost.sram_traffic_bytes : cost.external_traffic_bytes) +=
            static_cast<int64_t>(command.traffic[port].total());
      }
      cycles_by_limit[code.origins[index].op][command.limit] += command.cycles;
    }
  }
  for (const auto& [op, limits] : cycles_by_limit) {
    compiled.costs[op].limited_by =
        word_for(std::ranges::max_element(limits, {}, [](const auto& entry) { return entry.second; })->first, target);
  }
  compiled.summary.seconds = static_cast<double>(compiled.summary.cycles) / target.system.clock_hz;
}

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
  add_costs(analysis.target, compiled);
  const Program& program = compiled.program;
  add_memory(analysis.target, std::ssize(program.constants), program.arena_bytes, program.cache_bytes, summary);
  summary.npu_partitions = static_cast<int>(analysis.partitions.size());
  for (const OperatorResult& result : analysis.operators) {
    if (result.placement == Placement::Cpu) ++summary.cpu_ops[std::string(analysis.source_of(result)->type())];
  }
  if (!summary.fits()) compiled.overflow = describe_overflow(analysis, compiled);
}

}  // namespace telltale
