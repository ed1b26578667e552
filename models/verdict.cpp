#include "models/verdict.hpp"

#include <algorithm>

#include "engine/pipeline/partitions.hpp"
#include "models/words.hpp"

namespace telltale::desktop {
namespace {

using Topic = Answer::Topic;

Answer precompiled_answer(const Document& document) {
  const Outcome& outcome = *document.outcome();
  if (outcome.precompiled_for == nullptr)
    return {Topic::Overall, Ui::tr("Compiled, but damaged"), Tone::Bad, translated(outcome.compilation.error)};
  const QString title = to_qt(outcome.precompiled_for->title);
  if (!outcome.compilation.error.empty())
    return {Topic::Overall, Ui::tr("Compiled for %1, but cannot be decoded").arg(title), Tone::Warning,
            translated(outcome.compilation.error)};
  if (outcome.precompiled_for->name == document.options().target.accelerator)
    return {Topic::Overall, Ui::tr("Already compiled for %1").arg(title), Tone::Good};
  return {Topic::Overall, Ui::tr("Compiled for %1, not for the chosen NPU").arg(title), Tone::Warning,
          Ui::tr("A driver refuses a stream that was made for another accelerator. Compile the source model again.")};
}

Answer overall_answer(const Document& document) {
  const Outcome& outcome = *document.outcome();
  if (document.stale()) {
    if (document.activity() != Document::Activity::Idle)
      return {Topic::Overall, outcome.precompiled ? Ui::tr("Decoding…") : Ui::tr("Compiling…")};
    return {Topic::Retry, Ui::tr("Cancelled: compile again"), Tone::Warning};
  }
  if (outcome.precompiled) return precompiled_answer(document);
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

/// " (+12%)" against the baseline, if there is one and the figure differs from it.
template <typename Figure>
QString change_text(const Summary& summary, const std::optional<Summary>& baseline, Figure Summary::* figure) {
  if (!baseline || summary.*figure == *baseline.*figure) return {};
  if (*baseline.*figure == 0) return ' ' + Ui::tr("(new)");
  const double change = static_cast<double>(summary.*figure) / static_cast<double>(*baseline.*figure) - 1;
  return QString(" (%1%2)").arg(change > 0 ? "+" : "−", share_text(std::abs(change)));
}

Answer time_answer(const Outcome& outcome, const QString& change) {
  if (outcome.cycles == 0)
    return {Topic::Time, Ui::tr("Time unknown"), Tone::Plain, Ui::tr("Time on the CPU is not estimated.")};
  const QString time = time_text(outcome.seconds_for(outcome.cycles)) + change;
  return {Topic::Time,
          outcome.count(Placement::Cpu) == 0 ? Ui::tr("about %1").arg(time) : Ui::tr("about %1 + CPU time").arg(time),
          Tone::Plain,
          Ui::tr("An estimate for the NPU alone: %1 cycles at %2 MHz.")
              .arg(count_text(outcome.cycles))
              .arg(outcome.timed_on->system.clock_hz / 1e6)};
}

void add_figures(const Outcome& outcome, const std::optional<Summary>& baseline, std::vector<Answer>& answers) {
  const Summary& summary = outcome.compiled()->summary;
  const auto bytes = [&](int64_t Summary::* figure) {
    return bytes_text(summary.*figure) + change_text(summary, baseline, figure);
  };
  const QString sram = bytes(&Summary::sram_bytes);
  answers.push_back({Topic::Sram,
                     summary.sram_limit ? Ui::tr("SRAM %1 of %2").arg(sram, bytes_text(*summary.sram_limit))
                                        : Ui::tr("SRAM %1").arg(sram),
                     summary.fits() ? Tone::Plain : Tone::Bad,
                     Ui::tr("Planned tensors and buffers. The runtime needs a little more.")});
  if (summary.flash_bytes > 0)
    answers.push_back({Topic::Weights, Ui::tr("Flash %1").arg(bytes(&Summary::flash_bytes))});
  if (summary.dram_bytes > 0) answers.push_back({Topic::Weights, Ui::tr("DRAM %1").arg(bytes(&Summary::dram_bytes))});
  answers.push_back(time_answer(outcome, change_text(summary, baseline, &Summary::seconds)));
  if (baseline) {
    answers.push_back({Topic::Baseline, Ui::tr("against the baseline"), Tone::Plain,
                       Ui::tr("The baseline has SRAM %1 and takes %2. Click to drop it.")
                           .arg(bytes_text(baseline->sram_bytes), time_text(baseline->seconds))});
  }
}

/// A compiled file says how large its regions are, but not which memories hold them.
void add_file_figures(const Outcome& outcome, std::vector<Answer>& answers) {
  const auto add_region = [&](NpuOperand operand, const QString& words) {
    int64_t bytes = 0;
    for (const Layer& layer : outcome.layers) {
      if (layer.placement == Placement::Npu && layer.op.has_input(operand))
        bytes = std::max(bytes, layer.op.input(operand).byte_size());
    }
    answers.push_back(
        {Topic::Weights, words.arg(bytes_text(bytes)), Tone::Plain, Ui::tr("The largest that an NPU part declares.")});
  };
  add_region(ScratchOperand, Ui::tr("Arena %1"));
  add_region(ConstantsOperand, Ui::tr("Constants %1"));
  if (outcome.timed_on) answers.push_back(time_answer(outcome, {}));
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
  const Tone tone = outcome.count(Placement::Npu) == 0 ? Tone::Bad : Tone::Warning;
  std::unordered_map<std::string_view, size_t> by_rule;
  for (const Layer& layer : outcome.layers) {
    if (layer.placement != Placement::Cpu || layer.reasons.empty()) continue;
    const Reason& reason = layer.reasons.front();
    const auto [entry, is_new] = by_rule.try_emplace(reason.id, findings.size());
    if (is_new) findings.push_back({tone, {}, translated(reason.message), translated(reason.remedy)});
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
  if (outcome.precompiled_for != nullptr) add_file_figures(outcome, answers);
  if (outcome.compiled() == nullptr) return answers;
  add_figures(outcome, document.baseline(), answers);
  answers.push_back(verification_answer(document));
  return answers;
}

std::vector<Finding> findings_of(const Outcome& outcome) {
  std::vector<Finding> findings;
  if (!outcome.compilation.error.empty()) {
    findings.push_back({Tone::Bad, outcome.precompiled ? Ui::tr("Cannot decode") : Ui::tr("Cannot compile"),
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
