#pragma once

#include "views/graph/graph_pane.hpp"
#include "views/graph/pass_strip.hpp"

namespace telltale::desktop {

/// The source and the optimised graph side by side, above the pass strip.
class Graphs : public QWidget {
  Q_OBJECT

 public:
  Graphs(const Document& document, Selection& selection);

  GraphPane& pane(Side side) const { return side == Side::Source ? *source_ : *optimised_; }
  /// The one that last had the focus.
  GraphPane& active_pane() const { return *active_; }
  PassStrip& pass_strip() const { return *strip_; }
  /// In the order of Colouring.
  static QStringList colouring_titles();
  Colouring colouring() const;
  void set_colouring(Colouring colouring);
  void set_style(const DiagramStyle& style, bool wheel_zooms);
  /// The one that shows the NPU's parts.
  GraphPane& result_pane() const;
  /// Folds or unfolds the selection; or, if it has nothing to unfold or `outwards` is set, folds the group round it.
  void toggle_fold(bool outwards);
  /// Moves the selection, and the focus, to its counterpart on the other side.
  void cross_over();

 Q_SIGNALS:
  /// The active pane's zoom, or the colouring.
  void view_changed();

 private:
  void list_subgraphs();
  void show_source();

  const Document& document_;
  Selection& selection_;
  GraphPane* source_;
  GraphPane* optimised_;
  GraphPane* active_;
  PassStrip* strip_;
  QComboBox* subgraphs_;
  QComboBox* colouring_;
};

}  // namespace telltale::desktop
