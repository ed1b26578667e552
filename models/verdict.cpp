#include "models/verdict.hpp"

#include <algorithm>

#include "models/words.hpp"

namespace telltale::desktop {
namespace {

using Topic = Answer::Topic;

Answer precompiled_answer(const Document& document) {
  const Outcome& outcome = *document.outcome();
  if (!outcome.compilation.error.empty() || outcome.precompiled_for == nullptr)
    return {Topic::Overall, Ui::tr("Compiled, but damaged"), Tone::Bad, translated(outcome.compilation.error)};
  const QString title = to_qt(outcome.precompiled_for->title);
  if (outcome.precompiled_for->name == document.options().target.accelerator)
    return {Topic::Overall, Ui::tr("Already compiled for %1").arg(title), Tone::Good};
  return {Topic::Overall, Ui::tr("Compiled for %1, not for the chosen NPU").arg(title), Tone::Warning,
          Ui::tr("A driver refuses a stream that was made for another accelerator. Compile the source model again.")};
}

Answer overall_answer(const Document& document) {
  const Outcome& outcome = *document.outcome();
  if (outcome.precompiled) return precompiled_answer(document);
  if (document.stale()) {
    if (document.activity() != Document::Activity::Idle) return {Topic::Overall, Ui::tr("Compiling…")};
    return {Topic::Retry, Ui::tr("Cancelled: compile again"), Tone::Warning};
  }
  const CompiledModel* compiled = outcome.compiled();
  if (compiled == nullptr)
    return {Topic::Overall, Ui::tr("Cannot compile"), Tone::Bad, translated(outcome.compilation.error)};
  if (!compiled->summary.fits())
    return {Topic::Sram, Ui::tr("Does not fit"), Tone::Bad, translated(compiled->overflow)};
  if (outcome.count(Placement::Npu) == 0) return {Topic::Overall, Ui::tr("Nothing runs on the NPU"), Tone::Bad};
  if (outcome.count(Placement::Cpu) > 0) return {Topic::CpuOperators, Ui::tr("Runs partly on the CPU"), Tone::Warning};
  return {Topic::Overall, Ui::tr("Runs wholly on the NPU"), Tone::Good};
}

void add_placement(const Outcome& outcome, std::vector<Answer>& answers) {
  const int npu = outcome.count(Placement::Npu);
  const int cpu = outcome.count(Placement::Cpu);
  if (outcome.precompiled) {
    answers.push_back({Topic::Placement, Ui::tr("%n NPU part(s)", nullptr, npu)});
  } else {
    answers.push_back({Topic::Placement, Ui::tr("%1 of %2 on NPU").arg(npu).arg(npu + cpu), Tone::Plain,
                       Ui::tr("%n NPU part(s)", nullptr, static_cast<int>(outcome.analysis()->partitions.size())) +
                           '\n' + Ui::tr("Operators folded away: %1").arg(outcome.count(Placement::Folded))});
  }
  if (cpu > 0)
    answers.push_back(
        {Topic::CpuOperators, Ui::tr("%1 on CPU").arg(cpu), Tone::Warning, Ui::tr("Go to the next one (F8)")});
}

void add_figures(const Outcome& outcome, const Summary& summary, std::vector<Answer>& answers) {
  const QString sram = bytes_text(summary.sram_bytes);
  answers.push_back({Topic::Sram,
                     summary.sram_limit ? Ui::tr("SRAM %1 of %2").arg(sram, bytes_text(*summary.sram_limit))
                                        : Ui::tr("SRAM %1").arg(sram),
                     summary.fits() ? Tone::Plain : Tone::Bad,
                     Ui::tr("Planned tensors and buffers. The runtime needs a little more.")});
  if (summary.flash_bytes > 0)
    answers.push_back({Topic::Weights, Ui::tr("Flash %1").arg(bytes_text(summary.flash_bytes))});
  if (summary.dram_bytes > 0)
    answers.push_back({Topic::Weights, Ui::tr("DRAM %1").arg(bytes_text(summary.dram_bytes))});
  if (summary.npu_partitions == 0) {
    answers.push_back({Topic::Time, Ui::tr("Time unknown"), Tone::Plain, Ui::tr("Time on the CPU is not estimated.")});
    return;
  }
  const QString time = time_text(summary.seconds);
  answers.push_back({Topic::Time,
                     summary.cpu_ops.empty() ? Ui::tr("about %1").arg(time) : Ui::tr("about %1 + CPU time").arg(time),
                     Tone::Plain,
                     Ui::tr("An estimate for the NPU alone: %1 cycles at %2 MHz.")
                         .arg(count_text(summary.cycles))
                         .arg(outcome.analysis()->target.system.clock_hz / 1e6)});
}

Answer verification_answer(const Document& document) {
  if (document.activity() == Document::Activity::Verifying) return {Topic::Verification, Ui::tr("Verifying…")};
  const std::optional<Result<Verification>>& result = document.verification();
  if (!result)
    return {Topic::Verification, Ui::tr("Not verified"), Tone::Plain, Ui::tr("Verify on the simulator (Ctrl+R)")};
  if (!*result) return {Topic::Verification, Ui::tr("Could not verify"), Tone::Warning, translated(result->error)};
  const QString summary = translated((*result)->summary());
  switch ((*result)->verdict) {
    case Verification::Verdict::Match: return {Topic::Verification, Ui::tr("Verified"), Tone::Good, summary};
    case Verification::Verdict::Different: return {Topic::Verification, Ui::tr("Results differ"), Tone::Bad, summary};
    case Verification::Verdict::Illegal: return {Topic::Verification, Ui::tr("Breaks a rule"), Tone::Bad, summary};
    default: return {Topic::Verification, Ui::tr("Partly verified"), Tone::Warning, summary};
  }
}

std::vector<Finding> cpu_findings(const Outcome& outcome) {
  std::vector<Finding> findings;
  std::unordered_map<std::string_view, size_t> by_rule;
  for (const Layer& layer : outcome.layers) {
    if (layer.placement != Placement::Cpu || layer.reasons.empty()) continue;
    const Reason& reason = layer.reasons.front();
    const auto [entry, is_new] = by_rule.try_emplace(reason.id, findings.size());
    if (is_new) findings.push_back({Tone::Warning, {}, translated(reason.message), translated(reason.remedy)});
    findings[entry->second].operators.push_back(layer.op->uid);
  }
  for (Finding& finding : findings) {
    const int count = static_cast<int>(finding.operators.size());
    finding.title = count == 1 ? Ui::tr("%1 is on the CPU").arg(type_text(*outcome.layer(finding.operators[0]).op))
                               : Ui::tr("%n operator(s) on the CPU", nullptr, count);
    if (count > 1) finding.cause = Ui::tr("The first: %1").arg(finding.cause);
  }
  std::ranges::stable_sort(findings, std::greater(), [](const Finding& finding) { return finding.operators.size(); });
  return findings;
}

}  // namespace

std::vector<Answer> verdict_of(const Document& document) {
  if (!document.outcome()) return {};
  const Outcome& outcome = *document.outcome();
  std::vector<Answer> answers{overall_answer(document)};
  if (outcome.precompiled || outcome.analysis() != nullptr) add_placement(outcome, answers);
  if (outcome.compiled() == nullptr) return answers;
  add_figures(outcome, outcome.compiled()->summary, answers);
  answers.push_back(verification_answer(document));
  return answers;
}

std::vector<Finding> findings_of(const Outcome& outcome) {
  std::vector<Finding> findings;
  if (!outcome.compilation.error.empty()) {
    findings.push_back({Tone::Bad, outcome.precompiled ? Ui::tr("Compiled, but damaged") : Ui::tr("Cannot compile"),
                        translated(outcome.compilation.error)});
  }
  if (const CompiledModel* compiled = outcome.compiled(); compiled != nullptr && !compiled->summary.fits()) {
    findings.push_back({Tone::Bad, Ui::tr("Does not fit"), translated(compiled->overflow)});
    if (const OpId peak = outcome.source_of(compiled->program.peak_operator); peak != OpId::None)
      findings.back().operators = {peak};
  }
  for (Finding& finding : cpu_findings(outcome)) findings.push_back(std::move(finding));
  if (outcome.analysis() != nullptr) {
    for (const Message& warning : outcome.analysis()->target.warnings)
      findings.push_back({Tone::Warning, Ui::tr("Target"), translated(warning)});
  }
  for (const Message& note : outcome.model->notes) findings.push_back({Tone::Plain, Ui::tr("Note"), translated(note)});
  return findings;
}

std::vector<OpId> cpu_operators(const Outcome& outcome) {
  std::vector<OpId> uids;
  for (const Layer& layer : outcome.layers) {
    if (layer.placement == Placement::Cpu) uids.push_back(layer.op->uid);
  }
  return uids;
}

}  // namespace telltale::desktop
