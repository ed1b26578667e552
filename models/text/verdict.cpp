#include "models/text/verdict.hpp"

#include <algorithm>
#include <functional>

#include "engine/analysis/figure_words.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

using Topic = Answer::Topic;

Answer verification_answer(const Document& document) {
  if (document.outcome()->headline.stand_in) {
    return {Topic::Verification, Ui::tr("Made-up weights"), Severity::Warning,
            Ui::tr("A stand-in gives time, SRAM and flash. It cannot be run, verified, saved or exported.")};
  }
  if (document.verifying()) return {Topic::Verification, Ui::tr("Verifying…")};
  const std::optional<Result<Verification>>& result = document.verification();
  if (!result)
    return {Topic::Verification, Ui::tr("Not verified"), Severity::Plain, Ui::tr("Verify on the simulator (Ctrl+R)")};
  if (!*result) return {Topic::Verification, Ui::tr("Could not verify"), Severity::Warning, translated(result->error)};
  const QString summary = translated((*result)->summary());
  switch ((*result)->verdict) {
    case Verification::Verdict::Match: {
      if (!(*result)->gaps.empty()) return {Topic::Verification, Ui::tr("Partly verified"), Severity::Warning, summary};
      // The right results here are no good news of a model that cannot run, or that the board's kernels get wrong.
      const Verdict verdict = document.outcome()->verdict(document.limits());
      const bool in_vain = verdict.severity == Severity::Bad || verdict.kind == Verdict::Kind::WrongResults;
      return {Topic::Verification, Ui::tr("Verified"), in_vain ? Severity::Plain : Severity::Good, summary};
    }
    case Verification::Verdict::Different:
      return {Topic::Verification, Ui::tr("Results differ"), Severity::Bad, summary};
    case Verification::Verdict::Illegal: return {Topic::Verification, Ui::tr("Breaks a rule"), Severity::Bad, summary};
    default: return {Topic::Verification, Ui::tr("Partly verified"), Severity::Warning, summary};
  }
}

std::optional<double> gauge_of(int64_t used, std::optional<int64_t> limit) {
  return limit > 0 ? std::optional(static_cast<double>(used) / static_cast<double>(*limit)) : std::nullopt;
}

Answer overall_answer(const Document& document) {
  const ModelAnalysis& outcome = *document.outcome();
  if (document.stale()) {
    if (document.activity() != Document::Activity::Idle)
      return {Topic::Overall, outcome.precompiled ? Ui::tr("Decoding…") : Ui::tr("Compiling…")};
    return {Topic::Retry, Ui::tr("Cancelled: compile again"), Severity::Warning};
  }
  // No verdict may stay green beside a compiled model that is known to be wrong.
  if (Answer verification = verification_answer(document); verification.severity == Severity::Bad) return verification;
  const Verdict verdict = outcome.verdict(document.limits());
  const Topic topic = verdict.kind == Verdict::Kind::SramOverflow  ? Topic::Sram
                      : verdict.kind == Verdict::Kind::PartlyOnCpu ? Topic::CpuOperators
                                                                   : Topic::Overall;
  return {topic, translated(verdict.title), verdict.severity, translated(verdict.explanation)};
}

void add_placement(const ModelAnalysis& outcome, std::vector<Answer>& answers) {
  const OperatorCounts& counts = outcome.headline.counts;
  const int cpu = counts.cpu;
  const QString parts = Ui::tr("%n NPU subgraph(s)", nullptr, outcome.headline.partitions);
  answers.push_back(outcome.precompiled
                        ? Answer{Topic::Placement, parts}
                        : Answer{Topic::Placement, Ui::tr("%1 of %2 on NPU").arg(counts.npu).arg(counts.running()),
                                 Severity::Plain, parts + '\n' + Ui::tr("Operators folded away: %1").arg(counts.folded),
                                 gauge_of(counts.npu, counts.running())});
  if (cpu > 0)
    answers.push_back({Topic::CpuOperators,
                       outcome.has_cpu() ? Ui::tr("%1 on CPU").arg(cpu) : Ui::tr("%1 cannot run").arg(cpu),
                       Severity::Warning, Ui::tr("Go to the next one (F8)")});
}

/// " (+12%)" against the baseline, if there is one and the figure differs from it.
template <typename Figure>
QString change_note(const Summary& summary, const BaselinePtr& baseline, const Figure& figure) {
  if (!baseline) return {};
  const QString change = change_text(static_cast<double>(std::invoke(figure, baseline->summary())),
                                     static_cast<double>(std::invoke(figure, summary)));
  return change.isEmpty() ? change : " (" + change + ')';
}

Answer time_answer(const Summary& summary, const BoardLimits& limits, const QString& change) {
  const QString time = time_text(summary.total_seconds) + change;
  QString words = summary.counts_cpu_time() ? Ui::tr("about %1").arg(time) : Ui::tr("about %1 + CPU time").arg(time);
  if (summary.total_seconds == 0) words = Ui::tr("Time unknown");
  return {Topic::Time, words, limits.allows_time(summary.total_seconds) ? Severity::Plain : Severity::Bad,
          (Ui::tr("Time: %1.").arg(translated(describe_time(summary))) + '\n' + translated(describe_cpu_time(summary)))
              .trimmed(),
          limits.seconds_limit ? std::optional(summary.total_seconds / *limits.seconds_limit) : std::nullopt};
}

void add_figures(const Document& document, const Summary& summary, std::vector<Answer>& answers) {
  const BaselinePtr& baseline = document.baseline();
  const BoardLimits limits = document.outcome()->on_board(document.limits());
  const auto against = [&](const auto& figure, std::optional<int64_t> limit) {
    const QString used = bytes_text(std::invoke(figure, summary));
    return (limit ? Ui::tr("%1 of %2").arg(used, bytes_text(*limit)) : used) + change_note(summary, baseline, figure);
  };
  const QString arena = Ui::tr("The arena takes %1.").arg(translated(describe_arena(summary)));
  const bool sram_fits = summary.arena_in_sram ? summary.fits() : summary.plan_fits();
  answers.push_back({Topic::Sram,
                     Ui::tr("SRAM %1").arg(against(&Summary::whole_sram_bytes, summary.whole_sram_limit())),
                     !sram_fits                          ? Severity::Bad
                     : summary.arena_passes_sram_limit() ? Severity::Warning
                                                         : Severity::Plain,
                     summary.arena_in_sram ? arena : Ui::tr("The NPU's cache."),
                     gauge_of(summary.whole_sram_bytes(), summary.whole_sram_limit())});
  if (!summary.arena_in_sram) {
    const auto whole_arena = [](const Summary& of) { return of.arena.total_bytes; };
    answers.push_back({Topic::Sram, Ui::tr("DRAM %1").arg(against(whole_arena, summary.arena_limit)),
                       summary.arena_fits() ? Severity::Plain : Severity::Bad, arena,
                       gauge_of(summary.arena.total_bytes, summary.arena_limit)});
  }
  const auto whole_file = [](const Summary& of) { return of.file.total(); };
  answers.push_back({Topic::Weights, Ui::tr("Flash %1").arg(against(whole_file, limits.flash_limit)),
                     limits.allows_file(summary.file.total()) ? Severity::Plain : Severity::Bad,
                     Ui::tr("The file takes %1.").arg(translated(describe_file(summary))),
                     gauge_of(summary.file.total(), limits.flash_limit)});
  answers.push_back(time_answer(summary, limits, change_note(summary, baseline, &Summary::total_seconds)));
  if (baseline) {
    answers.push_back(
        {Topic::Baseline, Ui::tr("against the baseline"), Severity::Plain,
         Ui::tr("The baseline has SRAM %1 and takes %2. Click to drop it.")
             .arg(bytes_text(baseline->summary().whole_sram_bytes()), time_text(baseline->summary().total_seconds))});
  }
}

Answer link_answer(const ModelAnalysis& outcome) {
  return {Topic::Link, outcome.linked() ? Ui::tr("Linked to its source") : Ui::tr("Link to the source…"),
          Severity::Plain,
          outcome.linked()
              ? to_qt(outcome.paths).mid(1).join('\n')
              : Ui::tr("With the source model and its debug database, each operation is traced to its layer.")};
}

}  // namespace

std::vector<Answer> verdict_of(const Document& document) {
  if (!document.outcome()) return {};
  const ModelAnalysis& outcome = *document.outcome();
  std::vector<Answer> answers{overall_answer(document)};
  if (outcome.reportable().analysis) add_placement(outcome, answers);
  if (outcome.headline.summary) add_figures(document, *outcome.headline.summary, answers);
  if (outcome.decoded) answers.push_back(link_answer(outcome));
  if (outcome.compiled() != nullptr && !outcome.headline.cpu_only) answers.push_back(verification_answer(document));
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
