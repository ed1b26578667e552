#include "models/document/pipeline.hpp"

#include <QScopedValueRollback>
#include <algorithm>

#include "engine/advice/pass_worth.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

const StageNote& note_at(const Stage& stage, size_t index) {
  return index < stage.changes.size() ? stage.changes[index] : stage.declined[index - stage.changes.size()];
}

bool has_notes(const Stage& stage) { return !stage.changes.empty() || !stage.declined.empty(); }

}  // namespace

Pipeline::Pipeline(const Document& document, Selection& selection)
    : document_(document), selection_(selection), stages_(document, stages_of, [this] { take_stages(); }) {
  connect(&document, &Document::replaced, this, [this] { stage_name_.clear(); });
  connect(&selection, &Selection::changed, this, [this] {
    if (selecting_ || stage() == nullptr || selection_.pick().source == OpId::None) return;
    if (const int index = note_for_selection(); std::exchange(note_, index) != index) Q_EMIT note_changed();
  });
}

void Pipeline::set_wanted(bool wanted) {
  wanted_ = wanted;
  stages_.set_wanted(wanted);
  if (!worth_) measure_worth();
}

const Stage* Pipeline::stage() const { return stage_ >= 0 ? &stages_.value()->at(stage_) : nullptr; }

int Pipeline::note_count() const {
  return stage() != nullptr ? static_cast<int>(stage()->changes.size() + stage()->declined.size()) : 0;
}

const StageNote* Pipeline::note() const { return note_ >= 0 ? &note_at(*stage(), note_) : nullptr; }

void Pipeline::take_stages() {
  stage_ = note_ = -1;
  Q_EMIT stages_changed();
  const std::vector<Stage>* stages = stages_.value();
  if (stages == nullptr || stages->empty()) return show_stage(-1);
  auto found = std::ranges::find(*stages, stage_name_, &Stage::name);
  if (found == stages->end()) found = std::ranges::find_if(*stages, has_notes);
  show_stage(found != stages->end() ? static_cast<int>(found - stages->begin()) : 0);
}

void Pipeline::show_stage(int index) {
  stage_ = index;
  if (stage() != nullptr) stage_name_ = stage()->name;
  note_ = note_for_selection();
  Q_EMIT stage_changed();
  Q_EMIT note_changed();
  measure_worth();
}

void Pipeline::show_stage(std::string_view name) {
  stage_name_ = name;
  if (stages_.value() != nullptr) take_stages();
}

void Pipeline::step_stage(int direction) {
  if (stage() == nullptr) return;
  const std::vector<Stage>& stages = *stages_.value();
  for (int index = stage_ + direction; index >= 0 && index < std::ssize(stages); index += direction) {
    if (index == 0 || has_notes(stages[index])) return show_stage(index);
  }
}

int Pipeline::note_for_selection() const {
  const OpId selected = selection_.pick().source;
  int best = -1;
  std::pair<bool, int> least;
  for (int index = 0; index < note_count(); ++index) {
    const StageNote& candidate = note_at(*stage(), index);
    const bool covers = std::ranges::binary_search(candidate.origins, selected);
    // What was declined is only shown unasked if it is about the selection, or is all that there is.
    if (!covers && candidate.kind == StageNote::Kind::Declined && !stage()->changes.empty()) continue;
    const std::pair distance(!covers, std::abs(static_cast<int>(candidate.source) - static_cast<int>(selected)));
    if (best >= 0 && distance >= least) continue;
    best = index;
    least = distance;
  }
  return best;
}

void Pipeline::show_note(int index) {
  note_ = index;
  const QScopedValueRollback selecting(selecting_, true);
  selection_.select_source(note()->source);
  Q_EMIT note_changed();
}

void Pipeline::step_note(int direction) {
  if (note_ + direction >= 0 && note_ + direction < note_count()) return show_note(note_ + direction);
  const int before = stage_;
  step_stage(direction);
  if (stage_ != before && note_count() > 0) show_note(direction > 0 ? 0 : note_count() - 1);
}

void Pipeline::measure_worth() {
  worth_worker_.cancel();
  worth_.reset();
  const AnalysisPtr& outcome = document_.outcome();
  if (wanted_ && stage() != nullptr && stage()->can_be_disabled && outcome->compiled() != nullptr &&
      (stage()->disabled || !stage()->changes.empty())) {
    worth_worker_.start<Gain>(
        [outcome, name = stage()->name](const Job& job) { return *worth_of_pass(*outcome, name, job); },
        [this](Result<Gain> worth) {
          worth_ = std::move(worth);
          Q_EMIT worth_changed();
        });
  }
  Q_EMIT worth_changed();
}

Table Pipeline::stage_table() const {
  std::vector<std::array<Cell, 2>> rows;
  for (size_t index = 0; stages_.value() != nullptr && index < stages_.value()->size(); ++index) {
    const Stage& listed = stages_.value()->at(index);
    const bool idle = listed.changes.empty() && listed.kind != Stage::Kind::Read;
    const QString count = listed.disabled          ? tr("off")
                          : listed.changes.empty() ? QString()
                                                   : QString::number(listed.changes.size());
    rows.push_back({Cell{.text = translated(listed.title), .tooltip = translated(listed.sentence), .muted = idle},
                    Cell{.text = count, .number = listed.changes.size(), .muted = idle}});
  }
  return {.columns = {{tr("Stage"), 0, [rows](int row) { return rows[row][0]; }},
                      {tr("Changes"), 6, [rows](int row) { return rows[row][1]; }}},
          .rows = static_cast<int>(rows.size())};
}

Table Pipeline::note_table() const {
  auto notes = std::make_shared<std::vector<std::pair<Message, StageNote::Kind>>>();
  for (int index = 0; index < note_count(); ++index)
    notes->emplace_back(note_at(*stage(), index).sentence, note_at(*stage(), index).kind);
  const auto sentence = [notes](int row) {
    const QString words = one_line(translated((*notes)[row].first).toStdString());
    const bool declined = (*notes)[row].second == StageNote::Kind::Declined;
    return Cell{.text = declined ? tr("Declined for %1").arg(words) : words, .muted = declined};
  };
  QString empty_text;
  if (stage() != nullptr) {
    empty_text = stage()->disabled                    ? tr("This pass is turned off.")
                 : stage()->kind == Stage::Kind::Read ? tr("The graph is as the file has it.")
                                                      : tr("This stage found nothing to do.");
  }
  return {.columns = {{tr("What it did"), 0, sentence, Table::Column::Kind::Sentences}},
          .rows = note_count(),
          .empty_text = empty_text};
}

}  // namespace telltale::desktop
