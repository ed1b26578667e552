#include "engine/analysis/verdict.hpp"

#include <algorithm>
#include <array>

#include "engine/analysis/figure_words.hpp"
#include "engine/base/figures.hpp"
#include "engine/ir/operands.hpp"
#include "engine/ir/stand_in.hpp"

namespace telltale {
namespace {

Message flash_excess(const Headline& headline, const BoardLimits& limits) {
  if (limits.allows_file(headline.file_bytes)) return {};
  return text("engine", "The compiled file takes {size}, and the limit is {limit}.")(
      format_bytes(headline.file_bytes), format_bytes(limits.flash_limit.value_or(0)));
}

Message arena_excess(const Headline& headline) {
  return headline.summary && headline.summary->arena_passes_sram_limit() ? describe_arena_excess(*headline.summary)
                                                                         : Message();
}

Message first_fault(const Headline& headline, bool of_driver) {
  if (!headline.summary) return {};
  const auto found = std::ranges::find_if(headline.summary->faults, [&](const RuntimeFault& fault) {
    return (fault.id == linux_driver_fault) == of_driver;
  });
  return found != headline.summary->faults.end() ? found->cause : Message();
}

/// For a model that loads, fits and is fast enough.
Verdict verdict_on_running(const Headline& headline, bool on_micro) {
  using enum Verdict::Kind;
  if (const Message refusal = first_fault(headline, true); !refusal.empty())
    return {DriverRefuses, Severity::Warning, text("engine", "Rejected by the Linux driver"), refusal};
  if (on_micro && !headline.wrong_kernel.empty())
    return {WrongResults, Severity::Warning, text("engine", "Results may be wrong"), headline.wrong_kernel};
  if (const Message excess = arena_excess(headline); !excess.empty())
    return {ArenaAboveLimit, Severity::Warning, text("engine", "Arena exceeds the SRAM limit"), excess};
  if (headline.cpu_only) return {OnCpu, Severity::Good, text("engine", "CPU only")};
  if (headline.partitions == 0) return {NothingOnNpu, Severity::Warning, text("engine", "0% on NPU")};
  if (headline.counts.cpu > 0) return {PartlyOnCpu, Severity::Warning, text("engine", "Partly on CPU")};
  return {OnNpu, Severity::Good, text("engine", "100% on NPU")};
}

}  // namespace

BoardLimits BoardLimits::on(const Target& target) const {
  return {cpu.on(target.cpu), flash_limit ? flash_limit : target.capacity.flash_size, seconds_limit};
}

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
  headline.target = analysis.target;
  headline.stand_in = is_stand_in(*analysis.source);
  const CpuTarget cpu = CpuTarget().on(analysis.target.cpu);
  for (const OperatorResult& result : analysis.operators) {
    headline.counts.add(result.placement);
    headline.cpu_only = headline.cpu_only || std::ranges::count(result.reasons, "user.cpu-only", &Reason::id) > 0;
    if (!is_judged_for(cpu, analysis, result)) continue;
    const OpView op = analysis.source_of(result);
    if (headline.missing_kernel.empty()) headline.missing_kernel = missing_kernel_of(op, cpu);
    if (const CpuVerdict verdict = cpu_verdict(op, cpu);
        headline.wrong_kernel.empty() && verdict.support == CpuSupport::WrongResult)
      headline.wrong_kernel = verdict.note;
  }
  if (!compilation.compiled) return headline;
  headline.summary = compilation.compiled->summary;
  headline.file_bytes = std::ssize(compilation.compiled->file);
  headline.overflow = compilation.compiled->overflow;
  return headline;
}

std::string_view Verdict::id() const {
  static constexpr std::array ids{
      "cannot-compile", "sram-overflow", "flash-overflow",    "nothing-on-npu",    "will-not-load",     "too-slow",
      "partly-on-cpu",  "on-npu",        "wrong-results",     "driver-refuses",    "arena-above-limit", "on-cpu",
      "damaged",        "breaks-rule",   "cannot-be-decoded", "other-accelerator", "already-compiled"};
  static_assert(ids.size() == static_cast<size_t>(Kind::AlreadyCompiled) + 1);
  return ids[static_cast<size_t>(kind)];
}

Verdict verdict_of(const Headline& headline, const BoardLimits& limits) {
  using enum Verdict::Kind;
  if (!headline.error.empty()) return {CannotCompile, Severity::Bad, text("engine", "Cannot compile"), headline.error};
  const BoardLimits board = headline.target ? limits.on(*headline.target) : limits;
  const Text does_not_fit = text("engine", "Does not fit");
  if (!headline.overflow.empty()) return {SramOverflow, Severity::Bad, does_not_fit, headline.overflow};
  if (const Message excess = flash_excess(headline, board); !excess.empty())
    return {FlashOverflow, Severity::Bad, does_not_fit, excess};
  const bool on_micro = board.cpu.runtime == CpuRuntime::Tflm;
  const Message refusal = headline.missing_kernel.empty() ? first_fault(headline, false) : headline.missing_kernel;
  if (on_micro && !refusal.empty()) return {WillNotLoad, Severity::Bad, text("engine", "Will not load"), refusal};
  if (const Message excess = time_excess(headline, board); !excess.empty())
    return {TooSlow, Severity::Bad, text("engine", "Too slow"), excess};
  Verdict verdict = verdict_on_running(headline, on_micro);
  if (!headline.stand_in) return verdict;
  verdict.title = text("engine", "Stand-in: {verdict}")(verdict.title);
  if (verdict.severity == Severity::Good) verdict.severity = Severity::Plain;
  return verdict;
}

Message time_excess(const Headline& headline, const BoardLimits& limits) {
  if (!headline.summary || limits.allows_time(headline.summary->total_seconds)) return {};
  return text("engine", "An inference takes about {time}, and the limit is {limit}.")(
      format_seconds(headline.summary->total_seconds), format_seconds(limits.seconds_limit.value_or(0)));
}

std::vector<Message> missed_limits(const Headline& headline, const BoardLimits& limits) {
  const BoardLimits board = headline.target ? limits.on(*headline.target) : limits;
  std::vector<Message> missed{flash_excess(headline, board), time_excess(headline, board), arena_excess(headline)};
  std::erase_if(missed, [](const Message& message) { return message.empty(); });
  return missed;
}

Message missing_kernel_of(OpView op, const CpuTarget& target) {
  // Only TFLite Micro has nothing else to fall back on.
  if (target.runtime != CpuRuntime::Tflm) return {};
  const CpuVerdict verdict = cpu_verdict(op, target);
  const bool fails = verdict.support == CpuSupport::NoKernel || verdict.support == CpuSupport::Flex ||
                     verdict.support == CpuSupport::Refused;
  return fails ? verdict.note : Message();
}

bool is_judged_for(const CpuTarget& target, const Analysis& analysis, const OperatorResult& result) {
  if (analysis.source->format == ModelFormat::Tosa || analysis.source->format == ModelFormat::ExecuTorch) return false;
  return result.placement == Placement::Cpu || (target.is_delegate() && !is_npu_call(*analysis.source_of(result)));
}

}  // namespace telltale
