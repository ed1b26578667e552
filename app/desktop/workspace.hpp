#pragma once

#include <QMainWindow>

#include "models/text/verdict.hpp"
#include "views/charts/chart_panel.hpp"
#include "views/graph/graphs.hpp"
#include "views/pages/findings_panel.hpp"
#include "views/pages/inspector.hpp"
#include "views/panels/detail_tabs.hpp"

namespace telltale::desktop {

/// The graphs, with the panels docked round them.
class Workspace : public QMainWindow {
  Q_OBJECT

 public:
  Workspace(Document& document, Selection& selection, Advisor& advisor, const Log& log);

  Graphs& graphs() const { return *graphs_; }
  Inspector& inspector() const { return *inspector_; }
  DetailTabs& details() const { return *details_; }
  QList<QDockWidget*> docks() const { return {findings_dock_, inspector_dock_, details_dock_, chart_dock_}; }

  /// A panel is waiting for a layout, a comparison or a curve.
  bool busy() const;

  void show_search();
  void show_findings();
  void focus_next_panel();
  void show_tab(DetailTabs::Tab tab);
  void show_model_properties();
  /// The operators on the CPU, and then the main operator of each other finding.
  std::vector<OpId> findings_tour() const;
  void go_to_finding(bool forwards);
  /// Takes a search such as "#12" or "uid:503", or an offset in a command stream. False if there is no such place.
  bool go_to(const QString& place);
  /// Shows what lies behind a figure of the verdict.
  void explain(Answer::Topic topic);

  QByteArray saved_layout() const;
  /// The usual layout is kept if this one is damaged.
  void restore_layout(const QByteArray& layout);
  void reset_layout();

 Q_SIGNALS:
  void link_requested();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QDockWidget* add_dock(const char* id, const QString& title, QWidget* panel);
  void size_docks();
  void flag_findings();

  Document& document_;
  Selection& selection_;
  const Advisor& advisor_;
  Graphs* graphs_;
  Inspector* inspector_;
  FindingsPanel* findings_;
  DetailTabs* details_;
  ChartPanel* chart_;
  QDockWidget* findings_dock_;
  QDockWidget* inspector_dock_;
  QDockWidget* details_dock_;
  QDockWidget* chart_dock_;
  bool sized_ = false;
  /// The findings were put away for lack of room, not by the user.
  bool findings_folded_ = false;
  bool wide_ = true;
};

}  // namespace telltale::desktop
