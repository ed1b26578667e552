#pragma once

#include <QKeySequence>
#include <QObject>
#include <functional>

#include "app/desktop/main_window.hpp"

class QMenu;

namespace telltale::desktop {

// The engine's operator for traits would hide Qt's for keys.
using ::operator|;

/// Registers every command once, with its keys and the state that it needs, in the menus and the tool bar.
class Menus : public QObject {
 public:
  Menus(MainWindow& window, QToolBar& tools, QWidget& target_chooser);

 private:
  using Keys = QList<QKeySequence>;
  using Condition = std::function<bool()>;
  using Callback = std::function<void()>;

  /// A menu would take an ampersand for a mnemonic.
  static QString menu_text(const QString& plain);
  void refresh();
  QAction* add(QMenu& menu, const QString& title, const Keys& keys, const Condition& possible, Callback callback);
  /// Tables and buttons have their own use for its keys, so they only count while a graph or a chart has the focus.
  QAction* add_for_graphs(QMenu& menu, const QString& title, const Keys& keys, const Condition& possible,
                          Callback callback);
  /// Gives it a tick that follows the condition.
  QAction* ticked(QAction* action, const Condition& is_on);
  Canvas& canvas() const { return graphs_.active_pane().canvas(); }
  void fill(QToolBar& tools, QWidget& target_chooser);

  void add_file_menu(QMenu& menu);
  void add_exports(QMenu& menu);
  void add_edit_menu(QMenu& menu);
  void add_cuts(QMenu& menu);
  void add_stand_ins(QMenu& menu);
  /// The edits that were made, and then those that can be.
  void list_edits(QMenu& menu);
  /// Null unless the selected operator is one that an edit can name.
  const SourceLayer* picked_for_edit() const;
  void add_view_menu(QMenu& menu);
  void add_views(QMenu& menu);
  void add_graph_looks(QMenu& menu);
  void add_themes_and_languages(QMenu& menu);
  void add_go_menu(QMenu& menu);
  void add_compile_menu(QMenu& menu);
  void add_help_menu(QMenu& menu);
  void list_named_targets(QMenu& menu);
  void add_option_switches(QMenu& menu);
  void add_pass_switches(QMenu& menu);
  bool can_pin() const;

  MainWindow& window_;
  Document& document_ = window_.document();
  Selection& selection_ = window_.selection();
  Workspace& workspace_ = window_.workspace();
  Graphs& graphs_ = workspace_.graphs();

  Condition is_open_ = [this] { return document_.outcome() != nullptr; };
  Condition is_exportable_ = [this] { return document_.exportable(); };
  Condition is_editable_ = [this] {
    return is_open_() && !document_.outcome()->precompiled &&
           document_.outcome()->file->format == ModelFormat::Tflite &&
           std::ranges::equal(document_.outcome()->edits(), document_.edits());
  };
  Condition has_diagram_ = [this] { return canvas().diagram() != nullptr; };
  Condition shows_graph_ = [this] { return has_diagram_() && workspace_.current_tab() == Workspace::Graph; };
  Condition has_pick_ = [this] { return !selection_.pick().empty(); };
  /// Each brings one action into line with the state.
  std::vector<Callback> updates_;

  QAction* open_ = nullptr;
  QList<QAction*> edits_;
  QList<QAction*> exports_;
  /// For a right click on a graph.
  QList<QAction*> context_;
};

}  // namespace telltale::desktop
