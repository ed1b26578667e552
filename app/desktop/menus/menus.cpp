#include "app/desktop/menus/menus.hpp"

#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

#include "models/text/formatting.hpp"

namespace telltale::desktop {

Menus::Menus(MainWindow& window, QToolBar& tools, QWidget& target_chooser) : QObject(&window), window_(window) {
  add_file_menu(*window.menuBar()->addMenu(Ui::tr("&File")));
  add_view_menu(*window.menuBar()->addMenu(Ui::tr("&View")));
  add_go_menu(*window.menuBar()->addMenu(Ui::tr("&Go")));
  add_compile_menu(*window.menuBar()->addMenu(Ui::tr("&Compile")));
  add_help_menu(*window.menuBar()->addMenu(Ui::tr("&Help")));
  fill(tools, target_chooser);

  connect(&document_, &Document::state_changed, this, &Menus::refresh);
  connect(&selection_, &Selection::changed, this, &Menus::refresh);
  connect(&selection_, &Selection::hits_changed, this, &Menus::refresh);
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
  compare_->setIcon(icon_of(Glyph::Bars));
  compare_->setToolTip(Ui::tr("Compile the model for every accelerator (Alt+5)"));
  verify_->setIcon(icon_of(Glyph::Tick));
  verify_->setToolTip(Ui::tr("Check the compiled model against the source, on the simulator (Ctrl+R)"));
  // Their titles in the menus may spell out a mnemonic.
  open_->setIconText(Ui::tr("Open…"));
  verify_->setIconText(Ui::tr("Verify"));
  tools.addAction(open_);
  tools.addSeparator();
  target_chooser.setContentsMargins(4, 0, 4, 0);
  tools.addWidget(&target_chooser);
  auto* gap = new QWidget;
  gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  tools.addWidget(gap);
  tools.addAction(compare_);
  tools.addAction(verify_);

  auto* exports = new QMenu(Ui::tr("Export"), &window_);
  exports->setIcon(icon_of(Glyph::Export));
  exports->addActions(exports_);
  tools.addAction(exports->menuAction());
  static_cast<QToolButton*>(tools.widgetForAction(exports->menuAction()))->setPopupMode(QToolButton::InstantPopup);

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
