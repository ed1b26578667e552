#pragma once

#include "views/graph/canvas.hpp"

class QHBoxLayout;
class QLabel;

namespace telltale::desktop {

/// One side's graph under a heading. It has the graph laid out off the interface thread.
class GraphPane : public QWidget {
  Q_OBJECT

 public:
  GraphPane(Side side, const Document& document, Selection& selection);

  Side side() const { return side_; }
  Canvas& canvas() const { return *canvas_; }
  /// It is waiting for a layout.
  bool busy() const { return layout_.busy(); }
  void add_to_heading(QWidget* widget);
  /// No step means that there is nothing to show yet.
  void show_step(std::optional<Step> step);
  void set_style(const DiagramStyle& style);
  void toggle(Fold fold);
  /// Folds every NPU part, or puts everything as it started.
  void fold_parts(bool folded);

 private:
  void pick(const Pick& pick, int command);

  Side side_;
  const Document& document_;
  Selection& selection_;
  Canvas* canvas_;
  QHBoxLayout* heading_;
  QLabel* title_;
  QLabel* count_;
  std::optional<Step> step_;
  DiagramStyle style_;
  std::set<Fold> toggled_;
  Worker layout_;
};

}  // namespace telltale::desktop
