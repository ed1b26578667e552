#include "app/desktop/menus/menus.hpp"

#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

#include "models/text/formatting.hpp"
#include "views/dialogs/help_dialogs.hpp"

namespace telltale::desktop {

Menus::Menus(MainWindow& window, QToolBar& tools, QWidget& target_chooser) : QObject(&window), window_(window) {
  add_file_menu(*window.menuBar()->addMenu(Ui::tr("&File")));
  add_edit_menu(*window.menuBar()->addMenu(Ui::tr("&Edit")));
  add_view_menu(*window.menuBar()->addMenu(Ui::tr("&View")));
  add_go_menu(*window.menuBar()->addMenu(Ui::tr("&Go")));
  add_compile_menu(*window.menuBar()->addMenu(Ui::tr("&Compile")));
  add_help_menu(*window.menuBar()->addMenu(Ui::tr("&Help")));
  fill(tools, target_chooser);

  connect(&document_, &Document::state_changed, this, &Menus::refresh);
  connect(&selection_, &Selection::changed, this, &Menus::refresh);
  connect(&selection_, &Selection::hits_changed, this, &Menus::refresh);
  connect(&workspace_, &Workspace::tab_changed, this, &Menus::refresh);
  connect(&graphs_, &Graphs::view_changed, this, &Menus::refresh);
  refresh();
}

QString Menus::menu_text(const QString& plain) { return one_line(plain.toStdString()).replace('&', "&&"); }

void Menus::refresh() {
  for (const Callback& update : updates_) update();
}

QAction* Menus::add(QMenu& menu, const QString& title, const Keys& keys, const Condition& possible, Callback callback) {
  QAction* action = menu.addAction(title, this, std::move(callback));
  action->setShortcuts(keys);
  if (possible) updates_.emplace_back([=] { action->setEnabled(possible()); });
  return action;
}

QAction* Menus::add_for_graphs(QMenu& menu, const QString& title, const Keys& keys, const Condition& possible,
                               Callback callback) {
  QAction* action = add(menu, title, keys, possible, std::move(callback));
  action->setShortcutContext(Qt::WidgetShortcut);
  for (const Side side : {Side::Source, Side::Optimised}) graphs_.pane(side).canvas().addAction(action);
  return action;
}

QAction* Menus::ticked(QAction* action, const Condition& is_on) {
  action->setCheckable(true);
  updates_.emplace_back([=] { action->setChecked(is_on()); });
  connect(action, &QAction::triggered, this, &Menus::refresh);
  return action;
}

void Menus::fill(QToolBar& tools, QWidget& target_chooser) {
  open_->setIcon(icon_of(Glyph::Open));
  // Its title in the menu may spell out a mnemonic.
  open_->setIconText(Ui::tr("Open…"));
  tools.addAction(open_);
  tools.addWidget(&target_chooser);
  auto* gap = new QWidget;
  gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  tools.addWidget(gap);
  QLineEdit& search = workspace_.sidebar().search_field();
  search.setMinimumWidth(14 * search.fontMetrics().averageCharWidth());
  search.setMaximumWidth(40 * search.fontMetrics().averageCharWidth());
  QAction* searching = tools.addWidget(&search);

  const auto add_button = [&](const QString& title, Glyph glyph) {
    auto* menu = new QMenu(title, &window_);
    menu->setIcon(icon_of(glyph));
    tools.addAction(menu->menuAction());
    static_cast<QToolButton*>(tools.widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    return menu;
  };
  QMenu* edits = add_button(Ui::tr("Edits"), Glyph::Edit);
  edits->setToolTipsVisible(true);
  connect(edits, &QMenu::aboutToShow, this, [this, edits] { list_edits(*edits); });
  QMenu* exports = add_button(Ui::tr("Export"), Glyph::Export);
  exports->addActions(exports_);

  updates_.emplace_back([=, this] {
    for (QAction* tool : {searching, edits->menuAction(), exports->menuAction()}) tool->setVisible(is_open_());
    const size_t count = document_.edits().size();
    edits->setTitle(count == 0 ? Ui::tr("Edits") : Ui::tr("Edits: %1").arg(count));
  });

  auto* context = new QMenu(&window_);
  context->addActions(context_);
  for (const Side side : {Side::Source, Side::Optimised}) {
    Canvas& target = graphs_.pane(side).canvas();
    target.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&target, &QWidget::customContextMenuRequested, context,
            [context, &target](QPoint point) { context->popup(target.mapToGlobal(point)); });
  }
}

void Menus::add_help_menu(QMenu& menu) {
  add(menu, Ui::tr("&User guide"), {Qt::Key_F1}, {}, [this] { show_guide(&window_); });
  add(menu, Ui::tr("&Keyboard shortcuts"), {Qt::CTRL | Qt::Key_Slash}, {},
      [this] { show_shortcuts(*window_.menuBar(), &window_); });
  add(menu, Ui::tr("&Find a command…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, {},
      [this] { window_.show_command_palette(); });
  add(menu, Ui::tr("&About Telltale"), {}, {}, [this] {
    QMessageBox::about(&window_, Ui::tr("About Telltale"),
                       Ui::tr("Telltale %1\n\nAn inspector, compiler and simulator for models on Arm Ethos-U NPUs. "
                              "Times are estimates, and nothing runs on hardware.\n\nLicensed under Apache 2.0. "
                              "Built with Qt and Graphviz.")
                           .arg(QCoreApplication::applicationVersion()));
  });
}

}  // namespace telltale::desktop
