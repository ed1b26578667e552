#pragma once

#include "engine/analysis/stages.hpp"
#include "models/document/on_demand.hpp"
#include "models/document/selection.hpp"
#include "models/tables/table_model.hpp"

namespace telltale::desktop {

/// A position among the stages of the compile and their changes. Going to another stage keeps the selection, and shows
/// what that stage did to it; going to another change selects its operator.
class Pipeline : public QObject {
  Q_OBJECT

 public:
  Pipeline(const Document& document, Selection& selection);

  /// It only works while someone is looking.
  void set_wanted(bool wanted);
  bool busy() const { return stages_.busy() || worth_worker_.busy(); }

  /// Null until the stages are there, and for a file that came compiled.
  const Stage* stage() const;
  int stage_index() const { return stage_; }
  /// Null for a stage that neither changed nor declined anything.
  const StageNote* note() const;
  /// The changes count first, and then what was declined.
  int note_index() const { return note_; }
  /// Absent while it is being measured, and for a stage that cannot be turned off or did nothing.
  const std::optional<Result<Gain>>& worth() const { return worth_; }
  Table stage_table() const;
  Table note_table() const;

  void show_stage(int index);
  /// Also before the stages are there.
  void show_stage(std::string_view name);
  /// To the nearest in that direction that has something to show.
  void step_stage(int direction);
  void show_note(int index);
  /// At the end of a stage it goes on into the next.
  void step_note(int direction);

 Q_SIGNALS:
  /// Each is followed by those under it.
  void stages_changed();
  void stage_changed();
  void note_changed();
  void worth_changed();

 private:
  void take_stages();
  int note_count() const;
  /// The one about the selection, or else the nearest.
  int note_for_selection() const;
  void measure_worth();

  const Document& document_;
  Selection& selection_;
  OnDemand<std::vector<Stage>> stages_;
  /// Outlives a compile.
  std::string stage_name_;
  int stage_ = -1;
  int note_ = -1;
  bool wanted_ = false;
  bool selecting_ = false;
  std::optional<Result<Gain>> worth_;
  Worker worth_worker_{Worker::Urgency::Background};
};

}  // namespace telltale::desktop
