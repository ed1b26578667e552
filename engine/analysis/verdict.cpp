#include "engine/analysis/verdict.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "engine/base/figures.hpp"
#include "engine/compile/load.hpp"
#include "engine/cpu/arena_plan.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

Message crash_in(const Model& compiled) {
  const cpu::ArenaPlan plan =
      cpu::plan_arena(compiled, read_memory_plan(compiled).value_or(ArenaOffsets()), cpu::KernelBuild::Helium);
  const auto found = std::ranges::find_if(plan.buffers, &cpu::ArenaBuffer::is_unreached_scratch);
  if (found == plan.buffers.end()) return {};
  return text("engine",
              "TFLite Micro crashes as it loads this model: the first subgraph never calls subgraph {index}, whose "
              "kernels ask for scratch memory.")(found->subgraph);
}

/// Planning the arena takes time, and only a subgraph that nothing calls can cause the crash.
bool has_uncalled_subgraph(const Model& model) {
  std::set<int32_t> called{0};
  for (const Graph& graph : model.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      for (const int32_t callee : op->as<Subgraphs>().indices) called.insert(callee);
    }
  }
  return called.size() < model.graphs.size();
}

}  // namespace

void OperatorCounts::add(Placement placement) {
  npu += placement == Placement::Npu ? 1 : 0;
  cpu += placement == Placement::Cpu ? 1 : 0;
  folded += placement == Placement::Folded ? 1 : 0;
}

Headline headline_of(const Compilation& compilation) {
  Headline headline{.error = compilation.error};
  if (!compilation.analysis) return headline;
  const Analysis& analysis = *compilation.analysis;
  headline.partitions = static_cast<int>(analysis.partitions.size());
  for (const OperatorResult& result : analysis.operators) {
    headline.counts.add(result.placement);
    if (headline.missing_kernel.empty() && is_judged_for({}, analysis, result))
      headline.missing_kernel = missing_kernel_of(analysis.source_of(result));
  }
  const Model& source = *analysis.source;
  if (source.format == ModelFormat::Tflite && (compilation.compiled || is_compiled(source)) &&
      has_uncalled_subgraph(source)) {
    headline.crash = attempt([&] {
                       return crash_in(compilation.compiled ? read_tflite(compilation.compiled->file) : source);
                     }).value.value_or(Message());
  }
  if (!compilation.compiled) return headline;
  headline.summary = compilation.compiled->summary;
  headline.file_bytes = std::ssize(compilation.compiled->file);
  headline.overflow = compilation.compiled->overflow;
  return headline;
}

std::string_view Verdict::id() const {
  static constexpr std::array ids{"cannot-compile",  "sram-overflow", "flash-overflow",    "nothing-on-npu",
                                  "will-not-load",   "too-slow",      "partly-on-cpu",     "on-npu",
                                  "damaged",         "breaks-rule",   "cannot-be-decoded", "other-accelerator",
                                  "already-compiled"};
  static_assert(ids.size() == static_cast<size_t>(Kind::AlreadyCompiled) + 1);
  return ids[static_cast<size_t>(kind)];
}

Verdict verdict_of(const Headline& headline, const BoardLimits& limits) {
  using enum Verdict::Kind;
  if (!headline.error.empty()) return {CannotCompile, Severity::Bad, text("engine", "Cannot compile"), headline.error};
  const Text does_not_fit = text("engine", "Does not fit");
  if (!headline.overflow.empty()) return {SramOverflow, Severity::Bad, does_not_fit, headline.overflow};
  if (!limits.allows_file(headline.file_bytes)) {
    return {FlashOverflow, Severity::Bad, does_not_fit,
            text("engine", "The compiled file takes {size}, and the limit is {limit}.")(
                format_bytes(headline.file_bytes), format_bytes(*limits.flash_limit))};
  }
  if (headline.partitions == 0) return {NothingOnNpu, Severity::Bad, text("engine", "Nothing runs on the NPU")};
  const Message& refusal = headline.missing_kernel.empty() ? headline.crash : headline.missing_kernel;
  if (limits.cpu.runtime == CpuRuntime::Tflm && !refusal.empty())
    return {WillNotLoad, Severity::Bad, text("engine", "Will not load"), refusal};
  if (headline.summary && !limits.allows_time(headline.summary->seconds)) {
    return {TooSlow, Severity::Bad, text("engine", "Too slow"),
            text("engine", "The NPU takes about {time}, and the limit is {limit}.")(
                format_seconds(headline.summary->seconds), format_seconds(*limits.seconds_limit))};
  }
  if (headline.counts.cpu > 0) return {PartlyOnCpu, Severity::Warning, text("engine", "Runs partly on the CPU")};
  return {OnNpu, Severity::Good, text("engine", "Runs wholly on the NPU")};
}

Message missing_kernel_of(OpView op) {
  const CpuVerdict verdict = cpu_verdict(op, {});
  return verdict.support == CpuSupport::NoKernel || verdict.support == CpuSupport::Flex ? verdict.note : Message();
}

bool is_judged_for(const CpuTarget& target, const Analysis& analysis, const OperatorResult& result) {
  if (analysis.source->format == ModelFormat::Tosa) return false;
  return result.placement == Placement::Cpu ||
         (target.runtime != CpuRuntime::Tflm && !is_npu_call(*analysis.source_of(result)));
}

}  // namespace telltale
