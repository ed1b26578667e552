#pragma once

#include "views/centre/view.hpp"
#include "views/graph/graphs.hpp"
#include "views/widgets/table_view.hpp"

class QToolButton;

namespace telltale::desktop {

/// The two graphs, over a drawer with the table of layers.
class GraphView : public View {
  Q_OBJECT

 public:
  GraphView(const Document& document, Selection& selection);

  Graphs& graphs() const { return *graphs_; }
  bool busy() const override { return graphs_->busy(); }
  void zoom_by(double factor) override { graphs_->active_pane().canvas().zoom_by(factor); }
  void fit_all() override { graphs_->fit_all(); }
  void fit_selection() override { graphs_->fit_selection(); }

  /// Absent while the drawer follows the window's height.
  std::optional<bool> drawer_choice() const { return drawer_choice_; }
  void choose_drawer(std::optional<bool> open);
  bool drawer_open() const { return !layers_->isHidden(); }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  Graphs* graphs_;
  TableView* layers_;
  QToolButton* handle_;
  std::optional<bool> drawer_choice_;
};

}  // namespace telltale::desktop
