#include "models/document/steps.hpp"

#include <algorithm>

#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

std::unordered_map<OpId, OpKind> kinds_in(const std::vector<Graph>& graphs) {
  std::unordered_map<OpId, OpKind> kinds;
  for (const Graph& graph : graphs) {
    for (const OperatorPtr& op : graph.operators) kinds[op->uid] = op->kind;
  }
  return kinds;
}

}  // namespace

std::vector<Step> steps_of(const ModelAnalysis& outcome) {
  const Analysis* analysis = outcome.analysis();
  if (outcome.linked()) return {{Step::Kind::Result}};
  if (analysis == nullptr) return {};
  std::vector<Step> steps{{Step::Kind::Source}};
  for (size_t pass = 0; pass < analysis->passes.size(); ++pass) {
    if (analysis->passes[pass].did_something) steps.push_back({Step::Kind::Pass, pass});
  }
  steps.push_back({Step::Kind::Result});
  return steps;
}

QString title_of(const ModelAnalysis& outcome, Step step) {
  if (step.kind == Step::Kind::Pass) return translated(outcome.analysis()->passes[step.pass].title);
  return step.kind == Step::Kind::Source ? Ui::tr("As read") : Ui::tr("Result");
}

QString sentence_of(const ModelAnalysis& outcome, Step step) {
  if (step.kind == Step::Kind::Pass) return translated(outcome.analysis()->passes[step.pass].sentence);
  if (step.kind == Step::Kind::Source) return Ui::tr("The graph before any pass.");
  if (!outcome.has_cpu()) return Ui::tr("The graph after every pass.");
  return outcome.partitions.empty()
             ? Ui::tr("The graph after every pass. None of it runs on the NPU.")
             : Ui::tr("The graph after every pass. Each frame is exported as one ethos-u operator.");
}

std::span<const Graph> graphs_at(const ModelAnalysis& outcome, Step step) {
  if (step.kind == Step::Kind::Source) return outcome.model->graphs;
  return step.kind == Step::Kind::Pass ? std::span(outcome.analysis()->passes[step.pass].graphs) : outcome.final_graphs;
}

Mark PassEffect::mark_of(OpId uid) const {
  const auto found = marks.find(uid);
  return found != marks.end() ? found->second : Mark::None;
}

int PassEffect::count(Mark mark) const {
  return static_cast<int>(std::ranges::count_if(marks, [&](const auto& entry) { return entry.second == mark; }));
}

std::unordered_map<OpId, OpId> ancestors_at(const ModelAnalysis& outcome, Step step) {
  const std::vector<PassRecord>& passes = outcome.analysis()->passes;
  std::unordered_map<OpId, OpId> ancestors;
  const auto ancestor_of = [&](OpId uid) { return ancestors.contains(uid) ? ancestors.at(uid) : uid; };
  for (size_t pass = 0; pass <= step.pass; ++pass) {
    if (passes[pass].changes.empty()) continue;
    const PassEffect effect = effect_of(outcome, {Step::Kind::Pass, pass});
    for (const Change& change : passes[pass].changes) {
      if (change.after == OpId::None) continue;
      // The one that is shown as changed has the first claim, and then the one that was replaced.
      const bool lives_on = effect.mark_of(change.before) == Mark::None;
      const bool replaced = change.kind == Change::Kind::Changed && effect.mark_of(change.after) == Mark::Added;
      if (lives_on || replaced) ancestors[change.after] = ancestor_of(change.before);
    }
  }
  return ancestors;
}

PassEffect effect_of(const ModelAnalysis& outcome, Step step) {
  if (step.kind != Step::Kind::Pass) return {};
  const std::vector<PassRecord>& passes = outcome.analysis()->passes;
  PassEffect effect{step.pass == 0 ? &outcome.model->graphs : &passes[step.pass - 1].graphs};
  const auto before = kinds_in(*effect.before);
  const auto after = kinds_in(passes[step.pass].graphs);
  for (const auto& [uid, kind] : after) {
    if (!before.contains(uid)) effect.marks[uid] = Mark::Added;
  }
  for (const auto& [uid, kind] : before) {
    if (!after.contains(uid)) effect.marks[uid] = Mark::Removed;
  }
  for (const Change& change : passes[step.pass].changes) {
    if (effect.mark_of(change.before) != Mark::Removed || !after.contains(change.after)) continue;
    if (effect.mark_of(change.after) == Mark::Added && before.at(change.before) == after.at(change.after)) {
      effect.marks.erase(change.before);
      effect.marks[change.after] = Mark::Changed;
    } else {
      effect.heirs[change.before] = change.after;
    }
  }
  return effect;
}

}  // namespace telltale::desktop
