#include "engine/compile/summary.hpp"

#include <algorithm>

#include "engine/base/figures.hpp"
#include "engine/base/numeric.hpp"
#include "engine/compile/board_figures.hpp"
#include "engine/compile/compilation.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/ir/operands.hpp"
#include "engine/timing/estimate.hpp"

namespace telltale {

namespace {

Message describe_overflow(const Analysis& analysis, const CompiledModel& compiled) {
  const Summary& summary = compiled.summary;
  const int64_t needed = summary.plan_fits() ? summary.arena.total_bytes : summary.sram_bytes;
  const Message need =
      summary.plan_fits()
          ? text("engine",
                 "The model needs an arena of at least {needed} bytes ({rounded}), and there is room for {limit} "
                 "bytes.")(needed, format_bytes(needed), summary.arena_limit.value_or(0))
          : text("engine",
                 "The model needs at least {needed} bytes of SRAM ({rounded}), and the limit is {limit} bytes.")(
                needed, format_bytes(needed), summary.sram_limit.value_or(0));
  const int64_t beside = summary.plan_fits() && analysis.target.capacity.file_beside_arena ? summary.file.total() : 0;
  const std::string enough = std::to_string(divide_up(needed + beside, 1024)) + 'K';
  for (const Graph& graph : analysis.optimised()) {
    const auto peak = std::ranges::find(graph.operators, compiled.program.peak_operator, &Operator::uid);
    if (peak == graph.operators.end()) continue;
    const Text help =
        (*peak)->on_npu()
            ? text("engine", "shrink the tensors there with a smaller input or earlier downsampling")
            : text("engine",
                   "change that operator so that it runs on the NPU, where its tensors need not be stored whole");
    return text("engine", "{need} The peak is at {type} \"{name}\". Raise the limit to {enough}, or {help}.")(
        need, (*peak)->type(), OpView(graph, **peak).name(), enough, help);
  }
  return text("engine", "{need} Raise the limit to {enough}.")(need, enough);
}

/// The CPU's operators keep their order in the file, so the nth there is the nth of the optimised graph.
OpId source_of(const Analysis& analysis, const Model& file, OpId file_uid) {
  for (size_t subgraph = 0; subgraph < file.graphs.size(); ++subgraph) {
    const std::vector<OperatorPtr>& optimised = analysis.optimised()[subgraph].operators;
    auto next = optimised.begin();
    for (const OperatorPtr& op : file.graphs[subgraph].operators) {
      if (is_npu_call(*op)) continue;
      next = std::find_if(next, optimised.end(), [](const OperatorPtr& other) { return !other->on_npu(); });
      if (next == optimised.end()) break;
      if (op->uid == file_uid) return (*next)->origins.back();
      ++next;
    }
  }
  return OpId::None;
}

}  // namespace

std::optional<int64_t> Summary::whole_sram_limit() const {
  if (!arena_in_sram || !arena_limit) return sram_limit;
  return std::min(*arena_limit, sram_limit.value_or(*arena_limit));
}

void add_memory(const Target& target, int64_t constants, int64_t arena, int64_t cache, Summary& summary) {
  // Constants are counted as flash even where a memory mode puts them in SRAM: they are no part of the arena.
  (target.memory_of(Region::Constants).kind == MemoryKind::Dram ? summary.dram_bytes : summary.flash_bytes) +=
      constants;
  (target.memory_of(Region::Arena).kind == MemoryKind::Dram ? summary.dram_bytes : summary.sram_bytes) += arena;
  summary.sram_bytes += cache;
  summary.cache_bytes = cache;
  summary.sram_limit = target.mode.arena_cache_size;
}

void summarise(const Analysis& analysis, CompiledModel& compiled) {
  Summary& summary = compiled.summary;
  std::vector<int64_t> cycles(analysis.source->graphs.size());
  for (size_t part = 0; part < compiled.program.code.size(); ++part) {
    const int64_t part_cycles = timing::estimate(compiled.program.code[part].commands, analysis.target).cycles;
    cycles[analysis.partitions[part].subgraph] += part_cycles;
    summary.cycles += part_cycles;
  }
  summary.seconds = static_cast<double>(summary.cycles) / analysis.target.system.clock_hz;
  const Program& program = compiled.program;
  add_memory(analysis.target, std::ssize(program.constants), program.arena_bytes, program.cache_bytes, summary);
  summary.npu_partitions = static_cast<int>(analysis.partitions.size());
  for (const OperatorResult& result : analysis.operators) {
    if (result.placement == Placement::Cpu) ++summary.cpu_ops[std::string(analysis.source_of(result)->type())];
  }
  add_time(analysis.optimised(), cpu::run_counts(analysis.source->graphs), cycles, analysis.target, summary);
  const Model file = read_tflite(compiled.file);
  add_file_figures(file, analysis.target, summary);
  for (RuntimeFault& fault : summary.faults) fault.op = source_of(analysis, file, fault.op);
  if (!summary.fits()) compiled.overflow = describe_overflow(analysis, compiled);
}

}  // namespace telltale
