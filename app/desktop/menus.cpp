#include "app/desktop/menus.hpp"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>
#include <algorithm>

#include "app/desktop/main_window.hpp"
#include "engine/passes/pass.hpp"
#include "models/words.hpp"

namespace telltale::desktop {
namespace {

using Keys = QList<QKeySequence>;
using Condition = std::function<bool()>;
using Deed = std::function<void()>;

/// A menu would take an ampersand for a mnemonic.
QString menu_text(const QString& plain) { return one_line(plain.toStdString()).replace('&', "&&"); }

class Menus : public QObject {
 public:
  Menus(MainWindow& window, QToolBar& tools, QWidget& target_chooser) : QObject(&window), window_(window) {
    add_file_menu(*window.menuBar()->addMenu(Ui::tr("&File")));
    add_view_menu(*window.menuBar()->addMenu(Ui::tr("&View")));
    add_go_menu(*window.menuBar()->addMenu(Ui::tr("&Go")));
    add_compile_menu(*window.menuBar()->addMenu(Ui::tr("&Compile")));
    add(*window.menuBar()->addMenu(Ui::tr("&Help")), Ui::tr("&About Telltale"), {}, {}, [this] { show_about(); });
    fill(tools, target_chooser);

    connect(&document_, &Document::state_changed, this, &Menus::refresh);
    connect(&selection_, &Selection::changed, this, &Menus::refresh);
    connect(&selection_, &Selection::hits_changed, this, &Menus::refresh);
    connect(&graphs_, &Graphs::view_changed, this, &Menus::refresh);
    refresh();
  }

 private:
  void refresh() {
    for (const Deed& update : updates_) update();
  }

  QAction* add(QMenu& menu, const QString& title, const Keys& keys, const Condition& possible, Deed deed) {
    QAction* action = menu.addAction(title, this, std::move(deed));
    action->setShortcuts(keys);
    if (possible) updates_.emplace_back([=] { action->setEnabled(possible()); });
    return action;
  }

  /// Its keys are ordinary ones, so they only count while a graph has the focus.
  QAction* add_for_graphs(QMenu& menu, const QString& title, const Keys& keys, const Condition& possible, Deed deed) {
    QAction* action = add(menu, title, keys, possible, std::move(deed));
    action->setShortcutContext(Qt::WidgetShortcut);
    for (const Side side : {Side::Source, Side::Optimised}) graphs_.pane(side).canvas().addAction(action);
    return action;
  }

  Canvas& canvas() const { return graphs_.active_pane().canvas(); }

  void add_file_menu(QMenu& menu) {
    open_ = add(menu, Ui::tr("&Open…"), {QKeySequence::Open}, {}, [this] { window_.browse(); });
    QMenu* recent = menu.addMenu(Ui::tr("Open &recent"));
    updates_.emplace_back([this, recent] { recent->setEnabled(!window_.preferences().recent.empty()); });
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
      recent->clear();
      for (const RecentFile& file : window_.preferences().recent)
        recent->addAction(menu_text(file.path), this, [this, file] { window_.open_recent(file); });
    });
    QMenu* examples = menu.addMenu(Ui::tr("Open an e&xample"));
    for (const Example& example : bundled_examples())
      add(*examples, example.title, {}, {}, [this, path = example.path] { document_.open(path); });
    add(menu, Ui::tr("Re&load"), {Qt::Key_F5}, is_open_, [this] { document_.reload(); });
    add(menu, Ui::tr("&Close"), {Qt::CTRL | Qt::Key_W}, is_open_, [this] { document_.close(); });
    menu.addSeparator();
    Exporter& exporter = window_.exporter();
    exports_ = {
        add(menu, Ui::tr("&Export the compiled model…"), {Qt::CTRL | Qt::Key_E}, is_exportable_,
            [&] { exporter.export_model(); }),
        add(
            menu, Ui::tr("Export the constraint re&port…"), {},
            [this] { return is_open_() && !document_.stale() && document_.outcome()->analysis() != nullptr; },
            [&] { exporter.export_report(); }),
        add(menu, Ui::tr("Export the &graph as an image…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, has_diagram_,
            [&] { exporter.export_image(canvas().diagram(), graphs_.colouring()); }),
        add(
            menu, Ui::tr("Copy the co&mmand line"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
            [this] { return is_open_() && !document_.outcome()->precompiled; }, [&] { exporter.copy_command(); })};
    menu.addSeparator();
    add(menu, Ui::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, {}, [this] { window_.close(); });
  }

  void add_view_menu(QMenu& menu) {
    add_for_graphs(menu, Ui::tr("Zoom &in"), {Qt::SHIFT | Qt::Key_Up, Qt::Key_Plus, QKeySequence::ZoomIn}, has_diagram_,
                   [this] { canvas().zoom_by(1.25); });
    add_for_graphs(menu, Ui::tr("Zoom &out"), {Qt::SHIFT | Qt::Key_Down, Qt::Key_Minus, QKeySequence::ZoomOut},
                   has_diagram_, [this] { canvas().zoom_by(0.8); });
    add_for_graphs(menu, Ui::tr("Actual si&ze"), {Qt::SHIFT | Qt::Key_Backspace}, has_diagram_,
                   [this] { canvas().zoom_by(1 / canvas().zoom()); });
    add_for_graphs(menu, Ui::tr("Fit &all"), {Qt::Key_Space}, has_diagram_, [this] { canvas().fit_all(); });
    add_for_graphs(menu, Ui::tr("&Fit the selection"), {Qt::Key_F}, has_pick_, [this] { canvas().fit_selection(); });
    menu.addSeparator();
    for (int tab = 0; tab < workspace_.details().count(); ++tab) {
      add(menu, workspace_.details().tabText(tab), {Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + tab)}, is_open_,
          [this, tab] { workspace_.show_tab(static_cast<DetailTabs::Tab>(tab)); });
    }
    add(menu, Ui::tr("&Model properties"), {Qt::CTRL | Qt::Key_Return}, is_open_,
        [this] { workspace_.show_model_properties(); });
    menu.addSeparator();
    QMenu* panels = menu.addMenu(Ui::tr("&Panels"));
    for (const QDockWidget* dock : workspace_.docks()) panels->addAction(dock->toggleViewAction());
    updates_.emplace_back([this, panels] { panels->setEnabled(is_open_()); });
    add(menu, Ui::tr("&Reset the layout"), {}, is_open_, [this] { workspace_.reset_layout(); });

    QMenu* themes = menu.addMenu(Ui::tr("&Theme"));
    auto* one_theme = new QActionGroup(this);
    for (const QString& title : {Ui::tr("As the &system"), Ui::tr("&Light"), Ui::tr("&Dark")}) {
      const auto theme = static_cast<ThemeChoice>(one_theme->actions().size());
      QAction* action =
          one_theme->addAction(add(*themes, title, {}, {}, [this, theme] { window_.choose_theme(theme); }));
      action->setCheckable(true);
      action->setChecked(window_.preferences().theme == theme);
    }
  }

  void add_go_menu(QMenu& menu) {
    const Condition has_cpu = [this] { return is_open_() && document_.outcome()->count(Placement::Cpu) > 0; };
    const Condition has_hits = [this] { return !selection_.hits().empty(); };
    const Condition has_passes = [this] { return graphs_.pass_strip().step().has_value(); };
    add(menu, Ui::tr("Next &CPU operator"), {Qt::Key_F8}, has_cpu, [this] { workspace_.go_to_cpu_operator(true); });
    add(menu, Ui::tr("Previous CPU operator"), {Qt::SHIFT | Qt::Key_F8}, has_cpu,
        [this] { workspace_.go_to_cpu_operator(false); });
    menu.addSeparator();
    add(menu, Ui::tr("&Search"), {QKeySequence::Find}, is_open_, [this] { workspace_.show_search(); });
    add(menu, Ui::tr("Next &hit"), {Qt::Key_F3}, has_hits,
        [this] { selection_.step_through(selection_.hits(), true); });
    add(menu, Ui::tr("Previous hit"), {Qt::SHIFT | Qt::Key_F3}, has_hits,
        [this] { selection_.step_through(selection_.hits(), false); });
    add(menu, Ui::tr("&Offset, index or UID…"), {Qt::CTRL | Qt::Key_G}, is_open_,
        [this] { window_.ask_where_to_go(); });
    menu.addSeparator();
    for (const auto& [title, key] : {std::pair(Ui::tr("Producer"), Qt::Key_Up),
                                     {Ui::tr("Consumer"), Qt::Key_Down},
                                     {Ui::tr("Left neighbour"), Qt::Key_Left},
                                     {Ui::tr("Right neighbour"), Qt::Key_Right}})
      add_for_graphs(menu, title, {key}, has_diagram_, [this, key] { canvas().walk(key); });
    cross_ = add_for_graphs(menu, Ui::tr("Counterpart"), {Qt::Key_X}, has_pick_, [this] { graphs_.cross_over(); });
    add(
        menu, Ui::tr("&Back"), {Qt::ALT | Qt::Key_Left, Qt::Key_Backspace}, [this] { return selection_.can_go_back(); },
        [this] { selection_.go_back(); });

    add(
        menu, Ui::tr("&Forward"), {Qt::ALT | Qt::Key_Right}, [this] { return selection_.can_go_forward(); },
        [this] { selection_.go_forward(); });
    menu.addSeparator();
    add_for_graphs(menu, Ui::tr("Previous pass"), {Qt::Key_BracketLeft}, has_passes,
                   [this] { graphs_.pass_strip().step_by(-1); });
    add_for_graphs(menu, Ui::tr("Next pass"), {Qt::Key_BracketRight}, has_passes,
                   [this] { graphs_.pass_strip().step_by(1); });
  }

  void add_compile_menu(QMenu& menu) {
    add(menu, Ui::tr("Choose the &target"), {Qt::CTRL | Qt::Key_T}, {}, [this] { window_.choose_target(); });
    QMenu* named = menu.addMenu(Ui::tr("&Named targets"));
    connect(named, &QMenu::aboutToShow, this, [this, named] { list_named_targets(*named); });
    pin_ = add(
        menu, Ui::tr("&Pin to the CPU"), {Qt::CTRL | Qt::Key_P}, [this] { return can_pin(); },
        [this] { document_.toggle_pin(selection_.pick().source); });
    pin_->setCheckable(true);
    updates_.emplace_back([this] { pin_->setChecked(document_.is_pinned(selection_.pick().source)); });
    add_pass_switches(*menu.addMenu(Ui::tr("Pa&sses")));
    QAction* baseline = add(
        menu, Ui::tr("Keep as the &baseline"), {Qt::CTRL | Qt::Key_B},
        [this] { return is_exportable_() || document_.baseline(); }, [this] { document_.toggle_baseline(); });
    baseline->setCheckable(true);
    updates_.emplace_back([=, this] { baseline->setChecked(document_.baseline().has_value()); });
    add(
        menu, Ui::tr("&Undo the last setting"), {QKeySequence::Undo}, [this] { return document_.can_undo(); },
        [this] { document_.undo(); });
    add(
        menu, Ui::tr("&Redo it"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, [this] { return document_.can_redo(); },
        [this] { document_.redo(); });
    menu.addSeparator();
    verify_ = add(menu, Ui::tr("&Verify"), {Qt::CTRL | Qt::Key_R}, is_exportable_, [this] {
      workspace_.show_tab(DetailTabs::Verify);
      document_.verify();
    });
    add(menu, Ui::tr("Verify on my own &inputs…"), {}, is_exportable_, [this] { window_.verify_with_files(); });
    menu.addSeparator();
    const Condition busy = [this] { return document_.activity() != Document::Activity::Idle; };
    add(
        menu, Ui::tr("&Cancel, or clear the selection"), {Qt::Key_Escape}, [=, this] { return busy() || has_pick_(); },
        [=, this] { busy() ? document_.cancel() : selection_.select({}); });
  }

  void list_named_targets(QMenu& menu) {
    menu.clear();
    std::optional<QString> in_use;
    for (const auto& [name, options] : window_.preferences().named_targets) {
      QAction* action =
          menu.addAction(menu_text(name), this, [this, chosen = name] { window_.use_named_target(chosen); });
      action->setCheckable(true);
      action->setChecked(options.target == document_.options().target && options.goal == document_.options().goal);
      if (action->isChecked()) in_use = name;
    }
    menu.addSeparator();
    menu.addAction(Ui::tr("&Save this target…"), this, [this] { window_.ask_to_name_target(); });
    if (in_use)
      menu.addAction(Ui::tr("&Forget %1").arg(menu_text(*in_use)), this,
                     [=, this] { window_.forget_named_target(*in_use); });
  }

  bool can_pin() const {
    const OpId uid = selection_.pick().source;
    return uid != OpId::None && !document_.outcome()->precompiled &&
           (document_.is_pinned(uid) || document_.outcome()->layer(uid).placement == Placement::Npu);
  }

  void add_pass_switches(QMenu& menu) {
    for (const Pass& pass : all_passes()) {
      const std::string name(pass.name);
      QAction* action = add(menu, translated(pass.title), {}, {}, [this, name] {
        CompileOptions options = document_.options();
        if (std::erase(options.disabled_passes, name) == 0) options.disabled_passes.push_back(name);
        document_.set_options(options);
      });
      action->setCheckable(true);
      action->setEnabled(!pass.required);
      updates_.emplace_back(
          [=, this] { action->setChecked(std::ranges::count(document_.options().disabled_passes, name) == 0); });
    }
  }

  void fill(QToolBar& tools, QWidget& target_chooser) {
    open_->setIcon(icon_of(Glyph::Open));
    verify_->setIcon(icon_of(Glyph::Tick));
    verify_->setToolTip(Ui::tr("Check the compiled model against the source, on the simulator (Ctrl+R)"));
    tools.addAction(open_);
    tools.addSeparator();
    target_chooser.setContentsMargins(4, 0, 4, 0);
    tools.addWidget(&target_chooser);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tools.addWidget(gap);
    tools.addAction(verify_);

    auto* exports = new QMenu(Ui::tr("Export"), &window_);
    exports->setIcon(icon_of(Glyph::Export));
    exports->addActions(exports_);
    tools.addAction(exports->menuAction());
    static_cast<QToolButton*>(tools.widgetForAction(exports->menuAction()))->setPopupMode(QToolButton::InstantPopup);

    auto* context = new QMenu(&window_);
    context->addActions({cross_, pin_, exports_[2]});
    for (const Side side : {Side::Source, Side::Optimised}) {
      Canvas& target = graphs_.pane(side).canvas();
      target.setContextMenuPolicy(Qt::CustomContextMenu);
      connect(&target, &QWidget::customContextMenuRequested, context,
              [context, &target](QPoint point) { context->popup(target.mapToGlobal(point)); });
    }
  }

  void show_about() {
    QMessageBox::about(&window_, Ui::tr("About Telltale"),
                       Ui::tr("Telltale %1\n\nAn inspector, compiler and simulator for models on Arm Ethos-U NPUs. "
                              "Times are estimates, and nothing runs on hardware.\n\nLicensed under Apache 2.0. "
                              "Built with Qt and Graphviz.")
                           .arg(QCoreApplication::applicationVersion()));
  }

  MainWindow& window_;
  Document& document_ = window_.document();
  Selection& selection_ = window_.selection();
  Workspace& workspace_ = window_.workspace();
  Graphs& graphs_ = workspace_.graphs();

  Condition is_open_ = [this] { return document_.outcome() != nullptr; };
  Condition is_exportable_ = [this] { return document_.exportable(); };
  Condition has_diagram_ = [this] { return canvas().diagram() != nullptr; };
  Condition has_pick_ = [this] { return !selection_.pick().empty(); };
  /// Each brings one action into line with the state.
  std::vector<Deed> updates_;

  QAction* open_ = nullptr;
  QAction* verify_ = nullptr;
  QAction* cross_ = nullptr;
  QAction* pin_ = nullptr;
  QList<QAction*> exports_;
};

}  // namespace

void add_menus(MainWindow& window, QToolBar& tools, QWidget& target_chooser) {
  new Menus(window, tools, target_chooser);
}

}  // namespace telltale::desktop
