#pragma once

#include "views/graph/graph_pane.hpp"
#include "views/graph/gutter.hpp"

class QComboBox;
class QToolButton;

namespace telltale::desktop {

/// The source and the optimised graph side by side.
class Graphs : public QWidget {
  Q_OBJECT

 public:
  Graphs(const Document& document, Selection& selection);

  GraphPane& pane(Side side) const { return side == Side::Source ? *source_ : *optimised_; }
  /// The one that last had the focus.
  GraphPane& active_pane() const { return *active_; }
  Gutter& gutter() const { return *gutter_; }
  bool busy() const { return source_->busy() || optimised_->busy(); }
  /// In the order of Colouring.
  static QStringList colouring_titles();
  Colouring colouring() const;
  void set_colouring(Colouring colouring);
  void set_style(const DiagramStyle& style, bool wheel_zooms);

  /// Collapses the blocks first, if the operators would be too small to read.
  void fit_all();
  void fit_selection();
  bool overview() const { return folding_.overview; }
  void set_overview(bool overview);
  /// Collapses or expands the selection; or, if it has nothing to expand or `outwards` is set, the group around it.
  void toggle_fold(bool outwards);
  /// Collapses every NPU subgraph, or puts everything as it started.
  void fold_parts(bool folded);
  /// Gives the active pane the whole width, or shares it again.
  void toggle_whole_width() { widen(widened_ != nullptr ? nullptr : active_); }
  /// Moves the selection, and the focus, to its counterpart on the other side.
  void cross_over();

 Q_SIGNALS:
  /// The active pane's zoom, the colouring or the overview.
  void view_changed();

 private:
  void add_tools();
  /// The one that shows the NPU subgraphs.
  GraphPane& result_pane() const { return has_two_graphs() ? *optimised_ : *source_; }
  bool has_two_graphs() const;
  void list_subgraphs();
  void arrange();
  void widen(GraphPane* pane);
  void show_source();
  void show_result();
  void show_both();
  void toggle(Fold fold);
  /// Expands the block that hides the selection. False if none does.
  bool uncover_selection();
  void take_layout();

  const Document& document_;
  Selection& selection_;
  GraphPane* source_;
  GraphPane* optimised_;
  Gutter* gutter_;
  GraphPane* active_;
  GraphPane* widened_ = nullptr;
  QComboBox* subgraphs_;
  QComboBox* colouring_;
  QToolButton* overview_;
  QToolButton* fit_;
  std::array<QToolButton*, 2> wideners_{};
  DiagramStyle style_;
  Folding folding_;
  /// What to do once both graphs have been laid out.
  std::function<void()> when_laid_out_;
};

}  // namespace telltale::desktop
