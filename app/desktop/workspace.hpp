#pragma once

#include <QSplitter>

#include "models/document/log.hpp"
#include "models/text/verdict.hpp"
#include "views/centre/commands_view.hpp"
#include "views/centre/compare_view.hpp"
#include "views/centre/graph_view.hpp"
#include "views/centre/layers_view.hpp"
#include "views/centre/passes_view.hpp"
#include "views/centre/run_view.hpp"
#include "views/centre/timeline_view.hpp"
#include "views/pages/verify_page.hpp"
#include "views/sidebar/sidebar.hpp"

namespace telltale::desktop {

/// One view in the centre, beside the sidebar.
class Workspace : public QSplitter {
  Q_OBJECT

 public:
  enum Tab : uint8_t { Graph, Passes, Layers, Timeline, Memory, Commands, Compare, Run, Constraints, Verify, LogTab };

  Workspace(Document& document, Selection& selection, Advisor& advisor, const Log& log);

  GraphView& graph_view() const { return *graph_; }
  Graphs& graphs() const { return graph_->graphs(); }
  PassesView& passes() const { return *passes_; }
  TimelineView& timeline() const { return *timeline_; }
  RunView& run_view() const { return *run_; }
  Sidebar& sidebar() const { return *sidebar_; }
  Inspector& inspector() const { return sidebar_->inspector(); }
  VerifyPage& verify_page() const { return *verify_; }
  View& current_view() const;
  Tab current_tab() const;
  QString title_of(Tab tab) const;

  /// A view is waiting for a layout, a comparison or a curve.
  bool busy() const;

  void show_tab(Tab tab);
  void show_findings();
  void compare_with_file();
  void show_model_properties();
  void focus_next_panel();
  /// From any other view, the first step only opens Passes.
  void step_stage(int direction);
  void step_change(int direction);
  /// The operators on the CPU, and then the main operator of each other finding.
  std::vector<OpId> findings_tour() const;
  void go_to_finding(bool forwards);
  /// Takes a search such as "#12" or "uid:503", or an offset in a command stream. False if there is no such place.
  bool go_to(const QString& place);
  /// Shows what lies behind a figure of the verdict.
  void explain(Answer::Topic topic);

  /// Absent while it follows the window's width.
  std::optional<int> sidebar_width() const { return sidebar_width_; }
  void set_sidebar_width(std::optional<int> width);
  void reset_layout();

 Q_SIGNALS:
  void link_requested();
  void tab_changed();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void add_views(const Log& log);
  void add_view(const QString& title, View* view);
  void follow_link(const QString& verb, int64_t number);
  void flag_findings();

  Document& document_;
  Selection& selection_;
  Advisor& advisor_;
  QTabBar* tabs_;
  QStackedWidget* views_;
  GraphView* graph_;
  PassesView* passes_;
  LayersView* layers_;
  TimelineView* timeline_;
  CommandsView* commands_;
  CompareView* compare_;
  RunView* run_;
  VerifyPage* verify_;
  Sidebar* sidebar_;
  std::optional<int> sidebar_width_;
};

}  // namespace telltale::desktop
