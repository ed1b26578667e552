#pragma once

#include <QStackedWidget>

#include "models/document/pipeline.hpp"
#include "views/graph/graph_pane.hpp"
#include "views/widgets/table_view.hpp"

namespace telltale::desktop {

class MemoryMap;
class RecipeChart;

/// Shows the pipeline's change: for a pass the graph before and after, and for a later stage what it made of the
/// operator.
class StageDetail : public QStackedWidget {
  Q_OBJECT

 public:
  StageDetail(const Document& document, Selection& selection, const Pipeline& pipeline);

  bool busy() const { return before_->busy() || after_->busy(); }

 private:
  void show_note();
  void show_graphs(const Stage& stage, const StageNote* note);
  void lay_out(const Stage& stage, int32_t subgraph);
  void show_weights(OpId uid);
  void show_cascade(OpId uid);
  void show_commands(OpId uid);

  const Document& document_;
  const Selection& selection_;
  const Pipeline& pipeline_;
  QLabel* message_;
  GraphPane* before_;
  GraphPane* after_;
  QWidget* graphs_;
  /// What the two panes show.
  std::pair<const Stage*, int32_t> laid_out_{};

  QLabel* headline_;
  QStackedWidget* results_;
  QWidget* back_end_;
  RecipeChart* recipe_;
  TableView* figures_;
  MemoryMap* map_;
  TableView* commands_;
  TableView* registers_;
  QWidget* stream_;
  /// Those in `commands_`, as indices into the outcome's.
  std::shared_ptr<const std::vector<int>> listed_commands_;
};

}  // namespace telltale::desktop
