#include "models/text/verdict.hpp"

#include <algorithm>

#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

using Topic = Answer::Topic;

Answer overall_answer(const Document& document) {
  const ModelAnalysis& outcome = *document.outcome();
  if (document.stale()) {
    if (document.activity() != Document::Activity::Idle)
      return {Topic::Overall, outcome.precompiled ? Ui::tr("Decoding…") : Ui::tr("Compiling…")};
    return {Topic::Retry, Ui::tr("Cancelled: compile again"), Severity::Warning};
  }
  const Verdict verdict = outcome.verdict(document.limits());
  const Topic topic = verdict.kind == Verdict::Kind::SramOverflow  ? Topic::Sram
                      : verdict.kind == Verdict::Kind::PartlyOnCpu ? Topic::CpuOperators
                                                                   : Topic::Overall;
  return {topic, translated(verdict.title), verdict.severity, translated(verdict.explanation)};
}

void add_placement(const ModelAnalysis& outcome, std::vector<Answer>& answers) {
  const OperatorCounts& counts = outcome.headline.counts;
  const int cpu = counts.cpu;
  const QString parts = Ui::tr("%n NPU part(s)", nullptr, outcome.headline.partitions);
  answers.push_back(outcome.precompiled
                        ? Answer{Topic::Placement, parts}
                        : Answer{Topic::Placement, Ui::tr("%1 of %2 on NPU").arg(counts.npu).arg(counts.running()),
                                 Severity::Plain,
                                 parts + '\n' + Ui::tr("Operators folded away: %1").arg(counts.folded)});
  if (cpu > 0)
    answers.push_back({Topic::CpuOperators,
                       outcome.has_cpu() ? Ui::tr("%1 on CPU").arg(cpu) : Ui::tr("%1 cannot run").arg(cpu),
                       Severity::Warning, Ui::tr("Go to the next one (F8)")});
}

/// " (+12%)" against the baseline, if there is one and the figure differs from it.
template <typename Figure>
QString change_note(const Summary& summary, const BaselinePtr& baseline, Figure Summary::* figure) {
  if (!baseline) return {};
  const QString change =
      change_text(static_cast<double>(baseline->summary().*figure), static_cast<double>(summary.*figure));
  return change.isEmpty() ? change : " (" + change + ')';
}

Answer time_answer(const ModelAnalysis& outcome, const QString& change) {
  if (outcome.cycles == 0)
    return {Topic::Time, Ui::tr("Time unknown"), Severity::Plain, Ui::tr("Time on the CPU is not estimated.")};
  const QString time = time_text(outcome.seconds_for(outcome.cycles)) + change;
  return {Topic::Time,
          outcome.headline.counts.cpu == 0 ? Ui::tr("about %1").arg(time) : Ui::tr("about %1 + CPU time").arg(time),
          Severity::Plain,
          Ui::tr("An estimate for the NPU alone: %1 cycles at %2 MHz.")
              .arg(count_text(outcome.cycles))
              .arg(outcome.timed_on->system.clock_hz / 1e6)};
}

void add_figures(const Document& document, std::vector<Answer>& answers) {
  const ModelAnalysis& outcome = *document.outcome();
  const BaselinePtr& baseline = document.baseline();
  const Summary& summary = outcome.compiled()->summary;
  const auto bytes = [&](int64_t Summary::* figure) {
    return bytes_text(summary.*figure) + change_note(summary, baseline, figure);
  };
  const QString sram = bytes(&Summary::sram_bytes);
  answers.push_back({Topic::Sram,
                     summary.sram_limit ? Ui::tr("SRAM %1 of %2").arg(sram, bytes_text(*summary.sram_limit))
                                        : Ui::tr("SRAM %1").arg(sram),
                     summary.fits() ? Severity::Plain : Severity::Bad,
                     Ui::tr("Planned tensors and buffers. The runtime needs a little more.")});
  if (const std::optional<int64_t> limit = document.limits().flash_limit) {
    answers.push_back(
        {Topic::Weights,
         Ui::tr("Flash %1 of %2").arg(bytes_text(std::ssize(outcome.compiled()->file)), bytes_text(*limit)),
         document.limits().allows_file(outcome.headline.file_bytes) ? Severity::Plain : Severity::Bad,
         Ui::tr("The whole compiled file.")});
  } else if (summary.flash_bytes > 0) {
    answers.push_back({Topic::Weights, Ui::tr("Flash %1").arg(bytes(&Summary::flash_bytes)), Severity::Plain,
                       Ui::tr("Weights and other constants.")});
  }
  if (summary.dram_bytes > 0) answers.push_back({Topic::Weights, Ui::tr("DRAM %1").arg(bytes(&Summary::dram_bytes))});
  answers.push_back(time_answer(outcome, change_note(summary, baseline, &Summary::seconds)));
  if (!document.limits().allows_time(summary.seconds)) answers.back().severity = Severity::Bad;
  if (baseline) {
    answers.push_back({Topic::Baseline, Ui::tr("against the baseline"), Severity::Plain,
                       Ui::tr("The baseline has SRAM %1 and takes %2. Click to drop it.")
                           .arg(bytes_text(baseline->summary().sram_bytes), time_text(baseline->summary().seconds))});
  }
}

/// A compiled file says how large its regions are, but not which memories hold them.
void add_file_figures(const ModelAnalysis& outcome, std::vector<Answer>& answers) {
  const QString explanation = Ui::tr("The largest that an NPU part declares.");
  const DecodedModel& decoded = *outcome.decoded;
  answers.push_back(
      {Topic::Sram, Ui::tr("Arena %1").arg(bytes_text(decoded.arena_bytes)), Severity::Plain, explanation});
  if (outcome.memory && outcome.memory->cache_bytes > 0)
    answers.push_back(
        {Topic::Sram, Ui::tr("Cache %1").arg(bytes_text(decoded.cache_bytes)), Severity::Plain, explanation});
  answers.push_back(
      {Topic::Weights, Ui::tr("Constants %1").arg(bytes_text(decoded.constants_bytes)), Severity::Plain, explanation});
  if (outcome.cycles > 0) answers.push_back(time_answer(outcome, {}));
  answers.push_back(
      {Topic::Link, outcome.linked() ? Ui::tr("Linked to its source") : Ui::tr("Link to the source…"), Severity::Plain,
       outcome.linked()
           ? paths_of(outcome).mid(1).join('\n')
           : Ui::tr("With the source model and its debug database, each operation is traced to its layer.")});
}

Answer verification_answer(const Document& document) {
  if (document.activity() == Document::Activity::Verifying) return {Topic::Verification, Ui::tr("Verifying…")};
  const std::optional<Result<Verification>>& result = document.verification();
  if (!result)
    return {Topic::Verification, Ui::tr("Not verified"), Severity::Plain, Ui::tr("Verify on the simulator (Ctrl+R)")};
  if (!*result) return {Topic::Verification, Ui::tr("Could not verify"), Severity::Warning, translated(result->error)};
  const QString summary = translated((*result)->summary());
  switch ((*result)->verdict) {
    case Verification::Verdict::Match:
      if (!(*result)->gaps.empty()) return {Topic::Verification, Ui::tr("Partly verified"), Severity::Warning, summary};
      return {Topic::Verification, Ui::tr("Verified"), Severity::Good, summary};
    case Verification::Verdict::Different:
      return {Topic::Verification, Ui::tr("Results differ"), Severity::Bad, summary};
    case Verification::Verdict::Illegal: return {Topic::Verification, Ui::tr("Breaks a rule"), Severity::Bad, summary};
    default: return {Topic::Verification, Ui::tr("Partly verified"), Severity::Warning, summary};
  }
}

}  // namespace

std::vector<Answer> verdict_of(const Document& document) {
  if (!document.outcome()) return {};
  const ModelAnalysis& outcome = *document.outcome();
  std::vector<Answer> answers{overall_answer(document)};
  if (outcome.reportable().analysis) add_placement(outcome, answers);
  if (outcome.decoded) add_file_figures(outcome, answers);
  if (outcome.compiled() == nullptr) return answers;
  add_figures(document, answers);
  answers.push_back(verification_answer(document));
  return answers;
}

std::vector<OpId> cpu_operators(const ModelAnalysis& outcome) {
  std::vector<OpId> uids;
  for (const SourceLayer& layer : outcome.layers) {
    if (layer.placement == Placement::Cpu) uids.push_back(layer.op->uid);
  }
  return uids;
}

}  // namespace telltale::desktop
