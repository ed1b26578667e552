#include <QMenu>

#include "app/desktop/application.hpp"
#include "app/desktop/menus/menus.hpp"
#include "models/text/formatting.hpp"
#include "views/charts/zoomable_chart.hpp"

namespace telltale::desktop {

void Menus::add_view_menu(QMenu& menu) {
  add_views(menu);
  menu.addSeparator();
  const auto view = [this]() -> View& { return workspace_.current_view(); };
  add(menu, Ui::tr("Zoom &in"), {Qt::Key_Plus, QKeySequence::ZoomIn, Qt::SHIFT | Qt::Key_Up}, is_open_,
      [=] { view().zoom_by(1.25); });
  add(menu, Ui::tr("Zoom &out"), {Qt::Key_Minus, QKeySequence::ZoomOut, Qt::SHIFT | Qt::Key_Down}, is_open_,
      [=] { view().zoom_by(0.8); });
  add(menu, Ui::tr("Actual si&ze"), {Qt::SHIFT | Qt::Key_Backspace}, shows_graph_,
      [this] { canvas().zoom_by(1 / canvas().zoom()); });
  QAction* fit = add_for_graphs(menu, Ui::tr("Fit &all"), {Qt::Key_Space}, is_open_, [=] { view().fit_all(); });
  for (ZoomableChart* chart : workspace_.findChildren<ZoomableChart*>()) chart->addAction(fit);
  add(menu, Ui::tr("&Fit the selection"), {Qt::Key_F}, has_pick_, [=] { view().fit_selection(); });
  menu.addSeparator();
  add_graph_looks(menu);
  menu.addSeparator();
  add(menu, Ui::tr("Next panel"), {Qt::Key_F6}, is_open_, [this] { workspace_.focus_next_panel(); });
  Sidebar& sidebar = workspace_.sidebar();
  ticked(add(menu, Ui::tr("Sidebar"), {Qt::Key_F9}, is_open_, [&sidebar] { sidebar.setHidden(!sidebar.isHidden()); }),
         [&sidebar] { return !sidebar.isHidden(); });
  GraphView& graph = workspace_.graph_view();
  ticked(add(menu, Ui::tr("Layers under the graph"), {}, shows_graph_,
             [&graph] { graph.choose_drawer(!graph.drawer_open()); }),
         [&graph] { return graph.drawer_open(); });
  add(menu, Ui::tr("&Reset the layout"), {}, is_open_, [this] { workspace_.reset_layout(); });
  add_themes_and_languages(menu);
}

void Menus::add_views(QMenu& menu) {
  // The keys with Alt were released when these views were panels, in another order.
  const std::map<Workspace::Tab, Keys> released{
      {Workspace::Layers, {Qt::ALT | Qt::Key_1}},   {Workspace::Memory, {Qt::ALT | Qt::Key_2, Qt::ALT | Qt::Key_8}},
      {Workspace::Commands, {Qt::ALT | Qt::Key_3}}, {Workspace::Constraints, {Qt::ALT | Qt::Key_4}},
      {Workspace::Compare, {Qt::ALT | Qt::Key_5}},  {Workspace::Verify, {Qt::ALT | Qt::Key_6}},
      {Workspace::LogTab, {Qt::ALT | Qt::Key_7}}};
  for (int index = 0; index <= Workspace::LogTab; ++index) {
    const auto tab = static_cast<Workspace::Tab>(index);
    Keys keys;
    if (tab < Workspace::Constraints) keys << (Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    if (released.contains(tab)) keys << released.at(tab);
    add(menu, workspace_.title_of(tab), keys, is_open_, [this, tab] { workspace_.show_tab(tab); });
  }
  add(menu, Ui::tr("Findings"), {Qt::ALT | Qt::Key_0}, is_open_, [this] { workspace_.show_findings(); });
  add(menu, Ui::tr("&Model properties"), {Qt::CTRL | Qt::Key_Return}, is_open_,
      [this] { workspace_.show_model_properties(); });
}

void Menus::add_graph_looks(QMenu& menu) {
  QMenu& folding = *menu.addMenu(Ui::tr("&Groups"));
  const Condition has_parts = [this] { return shows_graph_() && !document_.outcome()->partitions.empty(); };
  const Condition can_fold = [this] { return shows_graph_() && has_pick_(); };
  context_ << add_for_graphs(folding, Ui::tr("Expand or collapse"), {Qt::Key_Return, Qt::Key_Enter}, can_fold,
                             [this] { graphs_.toggle_fold(false); })
           << add_for_graphs(folding, Ui::tr("Collapse group"), {Qt::SHIFT | Qt::Key_Return}, can_fold,
                             [this] { graphs_.toggle_fold(true); });
  ticked(add(folding, Ui::tr("Collapse into blocks"), {Qt::Key_B}, shows_graph_,
             [this] { graphs_.set_overview(!graphs_.overview()); }),
         [this] { return graphs_.overview(); });
  add(folding, Ui::tr("Collapse every NPU subgraph"), {}, has_parts, [this] { graphs_.fold_parts(true); });
  add(folding, Ui::tr("Expand every group"), {}, shows_graph_, [this] { graphs_.fold_parts(false); });
  add(menu, Ui::tr("Give this graph the whole width"), {Qt::Key_W}, shows_graph_,
      [this] { graphs_.toggle_whole_width(); });

  QMenu& colours = *menu.addMenu(Ui::tr("&Colouring"));
  for (const QString& title : Graphs::colouring_titles()) {
    const auto colouring = static_cast<Colouring>(colours.actions().size());
    ticked(add(colours, title, {}, is_open_, [=, this] { graphs_.set_colouring(colouring); }),
           [=, this] { return graphs_.colouring() == colouring; });
  }

  const Preferences& preferences = window_.preferences();
  const auto add_switch = [&](const QString& title, Qt::Key key, bool DiagramStyle::* field) {
    const Callback toggle = [this, field, &preferences] {
      DiagramStyle style = preferences.graph_style;
      style.*field = !(style.*field);
      window_.choose_graph_style(style, preferences.wheel_zooms);
    };
    ticked(add(menu, title, {Qt::CTRL | key}, {}, toggle),
           [field, &preferences] { return preferences.graph_style.*field; });
  };
  add_switch(Ui::tr("Show attributes"), Qt::Key_D, &DiagramStyle::attributes);
  add_switch(Ui::tr("Show weights"), Qt::Key_I, &DiagramStyle::weights);
  add_switch(Ui::tr("Show names"), Qt::Key_U, &DiagramStyle::names);
  add_switch(Ui::tr("Left to right"), Qt::Key_K, &DiagramStyle::left_to_right);
  ticked(add(menu, Ui::tr("The wheel zooms"), {Qt::CTRL | Qt::Key_M}, {},
             [this, &preferences] { window_.choose_graph_style(preferences.graph_style, !preferences.wheel_zooms); }),
         [&preferences] { return preferences.wheel_zooms; });
}

void Menus::add_themes_and_languages(QMenu& menu) {
  QMenu& themes = *menu.addMenu(Ui::tr("&Theme"));
  for (const QString& title : {Ui::tr("Follow the &system"), Ui::tr("&Light"), Ui::tr("&Dark")}) {
    const auto theme = static_cast<ThemeChoice>(themes.actions().size());
    ticked(add(themes, title, {}, {}, [this, theme] { window_.choose_theme(theme); }),
           [this, theme] { return window_.preferences().theme == theme; });
  }
  QMenu& languages = *menu.addMenu(Ui::tr("Lan&guage"));
  for (const QString& language : QStringList(QString()) + available_languages()) {
    ticked(add(languages, language.isEmpty() ? Ui::tr("Follow the &system") : language_title(language), {}, {},
               [this, language] { window_.choose_language(language); }),
           [this, language] { return window_.preferences().language == language; });
  }
}

}  // namespace telltale::desktop
