#include <QDockWidget>
#include <QMenu>

#include "app/desktop/application.hpp"
#include "app/desktop/menus/menus.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {

void Menus::add_view_menu(QMenu& menu) {
  add_for_graphs(menu, Ui::tr("Zoom &in"), {Qt::SHIFT | Qt::Key_Up, Qt::Key_Plus, QKeySequence::ZoomIn}, has_diagram_,
                 [this] { canvas().zoom_by(1.25); });
  add_for_graphs(menu, Ui::tr("Zoom &out"), {Qt::SHIFT | Qt::Key_Down, Qt::Key_Minus, QKeySequence::ZoomOut},
                 has_diagram_, [this] { canvas().zoom_by(0.8); });
  add_for_graphs(menu, Ui::tr("Actual si&ze"), {Qt::SHIFT | Qt::Key_Backspace}, has_diagram_,
                 [this] { canvas().zoom_by(1 / canvas().zoom()); });
  add_for_graphs(menu, Ui::tr("Fit &all"), {Qt::Key_Space}, has_diagram_, [this] { canvas().fit_all(); });
  add_for_graphs(menu, Ui::tr("&Fit the selection"), {Qt::Key_F}, has_pick_, [this] { canvas().fit_selection(); });
  menu.addSeparator();
  add_graph_looks(menu);
  menu.addSeparator();
  for (int tab = 0; tab < workspace_.details().count(); ++tab) {
    QAction* action = add(menu, workspace_.details().tabText(tab), {Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + tab)},
                          is_open_, [this, tab] { workspace_.show_tab(static_cast<DetailTabs::Tab>(tab)); });
    if (tab == DetailTabs::Compare) compare_ = action;
  }
  add(menu, Ui::tr("&Model properties"), {Qt::CTRL | Qt::Key_Return}, is_open_,
      [this] { workspace_.show_model_properties(); });
  add(menu, Ui::tr("Findings"), {Qt::ALT | Qt::Key_0}, is_open_, [this] { workspace_.show_findings(); });
  add(menu, Ui::tr("Time against SRAM"), {Qt::ALT | Qt::Key_8}, is_open_,
      [this] { workspace_.explain(Answer::Topic::Sram); });
  add(menu, Ui::tr("Next panel"), {Qt::Key_F6}, is_open_, [this] { workspace_.focus_next_panel(); });
  menu.addSeparator();
  QMenu* panels = menu.addMenu(Ui::tr("&Panels"));
  for (const QDockWidget* dock : workspace_.docks()) panels->addAction(dock->toggleViewAction());
  updates_.emplace_back([this, panels] { panels->setEnabled(is_open_()); });
  add(menu, Ui::tr("&Reset the layout"), {}, is_open_, [this] { workspace_.reset_layout(); });

  add_themes_and_languages(menu);
}

void Menus::add_graph_looks(QMenu& menu) {
  QMenu& folding = *menu.addMenu(Ui::tr("Fo&lding"));
  const Condition has_parts = [this] { return is_open_() && !document_.outcome()->partitions.empty(); };
  const Condition can_fold = [=, this] { return has_parts() && has_pick_(); };
  context_ << add_for_graphs(folding, Ui::tr("Fold or unfold the selection"), {Qt::Key_Return, Qt::Key_Enter}, can_fold,
                             [this] { graphs_.toggle_fold(false); })
           << add_for_graphs(folding, Ui::tr("Fold the group round it"), {Qt::SHIFT | Qt::Key_Return}, can_fold,
                             [this] { graphs_.toggle_fold(true); });
  add(folding, Ui::tr("Fold every NPU part"), {}, has_parts, [this] { graphs_.result_pane().fold_parts(true); });
  add(folding, Ui::tr("Reset the folding"), {}, has_parts, [this] { graphs_.result_pane().fold_parts(false); });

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
  for (const QString& title : {Ui::tr("As the &system"), Ui::tr("&Light"), Ui::tr("&Dark")}) {
    const auto theme = static_cast<ThemeChoice>(themes.actions().size());
    ticked(add(themes, title, {}, {}, [this, theme] { window_.choose_theme(theme); }),
           [this, theme] { return window_.preferences().theme == theme; });
  }
  QMenu& languages = *menu.addMenu(Ui::tr("Lan&guage"));
  for (const QString& language : QStringList(QString()) + available_languages()) {
    ticked(add(languages, language.isEmpty() ? Ui::tr("As the &system") : language_title(language), {}, {},
               [this, language] { window_.choose_language(language); }),
           [this, language] { return window_.preferences().language == language; });
  }
}

}  // namespace telltale::desktop
