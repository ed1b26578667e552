#include "models/text/verdict.hpp"

#include <algorithm>

#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

using Topic = Answer::Topic;

bool fits_flash(const Document& document) {
  const std::optional<int64_t> limit = document.limits().flash_limit;
  return !limit || std::ssize(document.outcome()->compiled()->file) <= *limit;
}

bool is_in_time(const Document& document) {
  const std::optional<double> limit = document.limits().seconds_limit;
  return !limit || document.outcome()->seconds_for(document.outcome()->cycles) <= *limit;
}

Answer precompiled_answer(const Document& document) {
  const Outcome& outcome = *document.outcome();
  if (outcome.precompiled_for == nullptr)
    return {Topic::Overall, Ui::tr("Compiled, but damaged"), Tone::Bad, translated(outcome.compilation.error)};
  const QString title = to_qt(outcome.precompiled_for->title);
  if (outcome.decoded && !outcome.compilation.error.empty())
    return {Topic::Overall, Ui::tr("Compiled for %1, but breaks a rule").arg(title), Tone::Bad,
            translated(outcome.compilation.error)};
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
  if (!fits_flash(document)) return {Topic::Overall, Ui::tr("Does not fit"), Tone::Bad};
  if (outcome.count(Placement::Npu) == 0) return {Topic::Overall, Ui::tr("Nothing runs on the NPU"), Tone::Bad};
  if (std::ranges::any_of(outcome.layers, &Layer::blocked))
    return {Topic::Overall, Ui::tr("Will not load"), Tone::Bad,
            Ui::tr("TFLite Micro has no kernel for an operator that is left on the CPU.")};
  if (!is_in_time(document)) return {Topic::Overall, Ui::tr("Too slow"), Tone::Bad};
  if (outcome.count(Placement::Cpu) > 0) return {Topic::CpuOperators, Ui::tr("Runs partly on the CPU"), Tone::Warning};
  return {Topic::Overall, Ui::tr("Runs wholly on the NPU"), Tone::Good};
}

void add_placement(const Outcome& outcome, std::vector<Answer>& answers) {
  const int npu = outcome.count(Placement::Npu);
  const int cpu = outcome.count(Placement::Cpu);
  if (outcome.precompiled) {
    answers.push_back({Topic::Placement, Ui::tr("%n NPU part(s)", nullptr,
                                                outcome.decoded ? static_cast<int>(outcome.partitions.size()) : npu)});
  } else {
    answers.push_back({Topic::Placement, Ui::tr("%1 of %2 on NPU").arg(npu).arg(npu + cpu), Tone::Plain,
                       Ui::tr("%n NPU part(s)", nullptr, static_cast<int>(outcome.analysis()->partitions.size())) +
                           '\n' + Ui::tr("Operators folded away: %1").arg(outcome.count(Placement::Folded))});
  }
  if (cpu > 0)
    answers.push_back({Topic::CpuOperators,
                       outcome.has_cpu() ? Ui::tr("%1 on CPU").arg(cpu) : Ui::tr("%1 cannot run").arg(cpu),
                       Tone::Warning, Ui::tr("Go to the next one (F8)")});
}

/// " (+12%)" against the baseline, if there is one and the figure differs from it.
template <typename Figure>
QString change_note(const Summary& summary, const BaselinePtr& baseline, Figure Summary::* figure) {
  if (!baseline) return {};
  const QString change =
      change_text(static_cast<double>(baseline->summary().*figure), static_cast<double>(summary.*figure));
  return change.isEmpty() ? change : " (" + change + ')';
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

void add_figures(const Document& document, std::vector<Answer>& answers) {
  const Outcome& outcome = *document.outcome();
  const BaselinePtr& baseline = document.baseline();
  const Summary& summary = outcome.compiled()->summary;
  const auto bytes = [&](int64_t Summary::* figure) {
    return bytes_text(summary.*figure) + change_note(summary, baseline, figure);
  };
  const QString sram = bytes(&Summary::sram_bytes);
  answers.push_back({Topic::Sram,
                     summary.sram_limit ? Ui::tr("SRAM %1 of %2").arg(sram, bytes_text(*summary.sram_limit))
                                        : Ui::tr("SRAM %1").arg(sram),
                     summary.fits() ? Tone::Plain : Tone::Bad,
                     Ui::tr("Planned tensors and buffers. The runtime needs a little more.")});
  if (const std::optional<int64_t> limit = document.limits().flash_limit) {
    answers.push_back(
        {Topic::Weights,
         Ui::tr("Flash %1 of %2").arg(bytes_text(std::ssize(outcome.compiled()->file)), bytes_text(*limit)),
         fits_flash(document) ? Tone::Plain : Tone::Bad, Ui::tr("The whole compiled file.")});
  } else if (summary.flash_bytes > 0) {
    answers.push_back({Topic::Weights, Ui::tr("Flash %1").arg(bytes(&Summary::flash_bytes)), Tone::Plain,
                       Ui::tr("Weights and other constants.")});
  }
  if (summary.dram_bytes > 0) answers.push_back({Topic::Weights, Ui::tr("DRAM %1").arg(bytes(&Summary::dram_bytes))});
  answers.push_back(time_answer(outcome, change_note(summary, baseline, &Summary::seconds)));
  if (!is_in_time(document)) answers.back().tone = Tone::Bad;
  if (baseline) {
    answers.push_back({Topic::Baseline, Ui::tr("against the baseline"), Tone::Plain,
                       Ui::tr("The baseline has SRAM %1 and takes %2. Click to drop it.")
                           .arg(bytes_text(baseline->summary().sram_bytes), time_text(baseline->summary().seconds))});
  }
}

/// A compiled file says how large its regions are, but not which memories hold them.
void add_file_figures(const Outcome& outcome, std::vector<Answer>& answers) {
  const QString explanation = Ui::tr("The largest that an NPU part declares.");
  const DecodedModel& decoded = *outcome.decoded;
  answers.push_back({Topic::Sram, Ui::tr("Arena %1").arg(bytes_text(decoded.arena_bytes)), Tone::Plain, explanation});
  if (outcome.memory && outcome.memory->cache_bytes > 0)
    answers.push_back({Topic::Sram, Ui::tr("Cache %1").arg(bytes_text(decoded.cache_bytes)), Tone::Plain, explanation});
  answers.push_back(
      {Topic::Weights, Ui::tr("Constants %1").arg(bytes_text(decoded.constants_bytes)), Tone::Plain, explanation});
  if (outcome.cycles > 0) answers.push_back(time_answer(outcome, {}));
  answers.push_back(
      {Topic::Link, outcome.linked() ? Ui::tr("Linked to its source") : Ui::tr("Link to the source…"), Tone::Plain,
       outcome.linked()
           ? outcome.paths.mid(1).join('\n')
           : Ui::tr("With the source model and its debug database, each operation is traced to its layer.")});
}

Answer verification_answer(const Document& document) {
  if (document.activity() == Document::Activity::Verifying) return {Topic::Verification, Ui::tr("Verifying…")};
  const std::optional<Result<Verification>>& result = document.verification();
  if (!result)
    return {Topic::Verification, Ui::tr("Not verified"), Tone::Plain, Ui::tr("Verify on the simulator (Ctrl+R)")};
  if (!*result) return {Topic::Verification, Ui::tr("Could not verify"), Tone::Warning, translated(result->error)};
  const QString summary = translated((*result)->summary());
  switch ((*result)->verdict) {
    case Verification::Verdict::Match:
      if (!(*result)->gaps.empty()) return {Topic::Verification, Ui::tr("Partly verified"), Tone::Warning, summary};
      return {Topic::Verification, Ui::tr("Verified"), Tone::Good, summary};
    case Verification::Verdict::Different: return {Topic::Verification, Ui::tr("Results differ"), Tone::Bad, summary};
    case Verification::Verdict::Illegal: return {Topic::Verification, Ui::tr("Breaks a rule"), Tone::Bad, summary};
    default: return {Topic::Verification, Ui::tr("Partly verified"), Tone::Warning, summary};
  }
}

}  // namespace

std::vector<Answer> verdict_of(const Document& document) {
  if (!document.outcome()) return {};
  const Outcome& outcome = *document.outcome();
  std::vector<Answer> answers{overall_answer(document)};
  if (outcome.precompiled || outcome.analysis() != nullptr) add_placement(outcome, answers);
  if (outcome.decoded) add_file_figures(outcome, answers);
  if (outcome.compiled() == nullptr) return answers;
  add_figures(document, answers);
  answers.push_back(verification_answer(document));
  return answers;
}

std::vector<OpId> cpu_operators(const Outcome& outcome) {
  std::vector<OpId> uids;
  for (const Layer& layer : outcome.layers) {
    if (layer.placement == Placement::Cpu) uids.push_back(layer.op->uid);
  }
  return uids;
}

}  // namespace telltale::desktop
