#include "models/document/advisor.hpp"

#include <algorithm>
#include <set>

#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

QString effort_text(Finding::Effort effort) {
  switch (effort) {
    case Finding::Effort::Setting: return Ui::tr("This takes a change of setting.");
    case Finding::Effort::Edit: return Ui::tr("This takes an edit of the model, which Telltale can make.");
    case Finding::Effort::Firmware: return Ui::tr("This takes a change to the firmware.");
    case Finding::Effort::ReExport: return Ui::tr("This takes a new export of the model.");
    case Finding::Effort::Retraining: return Ui::tr("This takes retraining.");
    default: return {};
  }
}

/// Advice on a compiled file names the file's own operators, of which only the CPU's are on show.
std::vector<OpId> shown_operators(const ModelAnalysis& outcome, const Analysis& analysis,
                                  const std::vector<OpId>& uids) {
  if (!outcome.decoded) return uids;
  std::unordered_map<const SourceRecord*, OpId> shown;
  for (const auto& [uid, final] : outcome.optimised) shown[final.op->source.get()] = outcome.source_of(uid);
  std::vector<OpId> operators;
  for (const OpId uid : uids) operators.push_back(shown[analysis.source_of(analysis.result_of(uid))->source.get()]);
  std::erase(operators, OpId::None);
  return operators;
}

Notice notice_of(const Finding& finding, const ModelAnalysis& outcome, const Analysis& analysis) {
  constexpr std::array tones{Severity::Bad, Severity::Warning, Severity::Plain};
  Notice notice{tones[static_cast<size_t>(finding.severity)],
                translated(finding.title),
                translated(finding.remedy),
                {translated(finding.cause), translated(finding.change)},
                shown_operators(outcome, analysis, finding.operators),
                finding.setting,
                finding.edits,
                finding.id == "model.float" && quantise::can_quantise(*outcome.file)};
  // A cut needs no samples.
  notice.quantises = notice.quantises && std::ranges::all_of(finding.edits, edit::is_stand_in);
  if (finding.gain)
    notice.details << Ui::tr("Estimated from a compile with the change: %1.").arg(translated(finding.gain->describe()));
  notice.details << effort_text(finding.effort);
  for (const QString& said : {notice.title, notice.remedy, QString()}) notice.details.removeAll(said);
  return notice;
}

bool explains_a_fallback(const Finding& finding) {
  constexpr std::array starts{"model.",   "shape.",     "cpu.splits-npu", "cpu.no-kernel",
                              "cpu.flex", "cpu.custom", "cpu.refused",    "cpu.time"};
  return std::ranges::any_of(starts, [&](const char* start) { return finding.id.starts_with(start); });
}

/// Advice keeps to what matters most, but every operator on the CPU has a reason to give.
std::vector<Notice> other_fallbacks(const ModelAnalysis& outcome, const std::vector<Finding>& findings) {
  if (outcome.headline.cpu_only) return {};
  std::set<OpId> explained;
  for (const Finding& finding : findings) {
    if (explains_a_fallback(finding)) explained.insert(finding.operators.begin(), finding.operators.end());
  }
  std::vector<Notice> notices;
  const Severity severity = outcome.has_cpu() ? Severity::Warning : Severity::Bad;
  std::unordered_map<std::string_view, size_t> by_rule;
  for (const SourceLayer& layer : outcome.layers) {
    if (layer.placement != Placement::Cpu || layer.reasons.empty() || explained.contains(layer.op->uid)) continue;
    const Reason& reason = layer.reasons.front();
    const auto [entry, is_new] = by_rule.try_emplace(reason.id, notices.size());
    if (is_new) notices.push_back({severity, {}, translated(reason.remedy), {translated(reason.message)}});
    notices[entry->second].operators.push_back(layer.op->uid);
  }
  for (Notice& notice : notices) {
    const int count = static_cast<int>(notice.operators.size());
    notice.title = count == 1 ? Ui::tr("%1 is on the CPU").arg(type_text(*outcome.layer(notice.operators[0]).op))
                              : Ui::tr("%n operator(s) on the CPU", nullptr, count);
    if (!outcome.has_cpu()) notice.title = Ui::tr("Cannot run on this NPU");
    if (count > 1) notice.details[0] = Ui::tr("The first: %1").arg(notice.details[0]);
  }
  std::ranges::stable_sort(notices, std::greater(), [](const Notice& notice) { return notice.operators.size(); });
  return notices;
}

/// What the edits have changed for the firmware, and what quantisation has cost.
std::vector<Notice> about_edits(const ModelAnalysis& outcome) {
  std::vector<Notice> notices;
  if (const QStringList sentences = outcome.accuracy ? translated(outcome.accuracy->describe()) : QStringList();
      !sentences.isEmpty()) {
    Notice& notice = notices.emplace_back(Notice{Severity::Plain, Ui::tr("Quantisation error"), sentences.join(' ')});
    if (const quantise::LayerError* worst = outcome.accuracy->noisiest()) notice.operators = {worst->op};
  }
  if (outcome.edited && !outcome.edited->notes.empty()) {
    constexpr qsizetype most_unfolded = 2;
    const QStringList notes = translated(outcome.edited->notes);
    notices.push_back({Severity::Warning, Ui::tr("Check after the edits"), notes.mid(0, most_unfolded).join('\n'),
                       notes.mid(most_unfolded)});
  }
  return notices;
}

std::vector<Notice> advice_on(const AnalysisPtr& outcome, const BoardLimits& limits, Gains gains, const Job& job) {
  const Compilation* compilation = &outcome->reportable();
  const Result<std::vector<Finding>> findings = advise(*outcome, limits, job, gains);
  job.checkpoint();
  const std::vector<Finding> found = findings.value.value_or(std::vector<Finding>());
  std::vector<Notice> notices;
  for (const Finding& finding : found) notices.push_back(notice_of(finding, *outcome, *compilation->analysis));
  // The error lists every operator in one breath, and the notices below do that by rule.
  if (!notices.empty() && !outcome->has_cpu() && outcome->headline.counts.cpu > 0) {
    notices.front() = {Severity::Bad, notices.front().title,
                       Ui::tr("A TOSA model has no CPU fallback: all of it must run on the NPU.")};
  }
  // They follow the other findings about the CPU.
  const auto later = std::ranges::find_if(found, [](const Finding& finding) {
    return finding.severity != Finding::Severity::Blocker && !explains_a_fallback(finding);
  });
  const std::vector<Notice> others = other_fallbacks(*outcome, found);
  notices.insert(notices.begin() + (later - found.begin()), others.begin(), others.end());
  if (outcome->precompiled && !outcome->compilation.error.empty()) {
    notices.push_back({Severity::Bad, outcome->decoded ? Ui::tr("Breaks a rule") : Ui::tr("Cannot decode"),
                       translated(outcome->compilation.error)});
  } else if (!findings) {
    notices.push_back({Severity::Bad, compilation->analysis ? Ui::tr("No advice") : Ui::tr("Cannot compile"),
                       translated(findings.error)});
  }
  if (compilation->analysis) {
    for (const Message& warning : compilation->analysis->target.warnings)
      notices.push_back({Severity::Warning, Ui::tr("Target"), translated(warning)});
  }
  std::ranges::stable_sort(notices, std::greater(), &Notice::severity);
  const std::vector<Notice> edited = about_edits(*outcome);
  const auto is_blocker = [](const Notice& notice) { return notice.severity == Severity::Bad; };
  notices.insert(std::ranges::find_if_not(notices, is_blocker), edited.begin(), edited.end());
  return notices;
}

}  // namespace

QString Notice::button_text() const {
  if (quantises) return Ui::tr("Quantise…");
  if (edits.empty()) return setting ? Ui::tr("Try it") : QString();
  return std::ranges::any_of(edits, edit::is_stand_in) ? Ui::tr("Try a stand-in") : Ui::tr("Apply");
}

Advisor::Advisor(Document& document) : document_(document) {
  connect(&document, &Document::outcome_changed, this, &Advisor::restart);
  connect(&document, &Document::limits_changed, this, &Advisor::restart);
  // The old notices stay with the old outcome, but measuring them would only hold up the new one.
  connect(&document, &Document::options_changed, this, [this] {
    worker_.cancel();
    Q_EMIT changed();
  });
}

void Advisor::restart() {
  notices_.clear();
  document_.outcome() && document_.outcome()->options ? ask(Gains::Skipped) : worker_.cancel();
  Q_EMIT changed();
}

void Advisor::ask(Gains gains) {
  worker_.start<std::vector<Notice>>(
      [outcome = document_.outcome(), limits = document_.limits(), gains](const Job& job) {
        return advice_on(outcome, limits, gains, job);
      },
      [this, gains](Result<std::vector<Notice>> advice) {
        notices_ = advice ? std::move(*advice.value)
                          : std::vector<Notice>{{Severity::Bad, Ui::tr("No advice"), translated(advice.error)}};
        if (advice && gains == Gains::Skipped) ask(Gains::Measured);
        Q_EMIT changed();
      });
}

void Advisor::apply(size_t notice) {
  if (document_.stale() || notice >= notices_.size()) return;
  const Notice chosen = notices_[notice];
  if (chosen.quantises) return Q_EMIT quantisation_requested();
  CompileOptions options = chosen.setting.value_or(document_.options());
  // The chooser shows a system and a memory mode by name, so defaults are spelt out.
  if (chosen.setting) options.target = nearest_valid_target(options.target).value.value_or(options.target);
  chosen.edits.empty() ? document_.set_options(options) : document_.add_edits(chosen.edits, options);
}

}  // namespace telltale::desktop
