#include <QLineEdit>
#include <QMenu>
#include <algorithm>

#include "app/desktop/menus/menus.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {

void Menus::add_go_menu(QMenu& menu) {
  const Condition has_findings = [this] {
    return is_open_() && (document_.outcome()->headline.counts.cpu > 0 ||
                          std::ranges::any_of(window_.advisor().notices(),
                                              [](const Notice& notice) { return !notice.operators.empty(); }));
  };
  const Condition has_hits = [this] { return !selection_.hits().empty(); };
  const Condition has_passes = [this] { return is_open_() && document_.outcome()->analysis() != nullptr; };
  add(menu, Ui::tr("&Next finding"), {Qt::Key_F8}, has_findings, [this] { workspace_.go_to_finding(true); });
  add(menu, Ui::tr("Previous finding"), {Qt::SHIFT | Qt::Key_F8}, has_findings,
      [this] { workspace_.go_to_finding(false); });
  menu.addSeparator();
  add(menu, Ui::tr("&Search"), {QKeySequence::Find}, is_open_, [this] {
    workspace_.sidebar().search_field().setFocus();
    workspace_.sidebar().search_field().selectAll();
  });
  add(menu, Ui::tr("Next &hit"), {Qt::Key_F3}, has_hits, [this] { selection_.step_through(selection_.hits(), true); });
  add(menu, Ui::tr("Previous hit"), {Qt::SHIFT | Qt::Key_F3}, has_hits,
      [this] { selection_.step_through(selection_.hits(), false); });
  add(menu, Ui::tr("&Offset, index or UID…"), {Qt::CTRL | Qt::Key_G}, is_open_, [this] { window_.ask_where_to_go(); });
  menu.addSeparator();
  for (const auto& [title, key] : {std::pair(Ui::tr("Producer"), Qt::Key_Up),
                                   {Ui::tr("Consumer"), Qt::Key_Down},
                                   {Ui::tr("Left neighbour"), Qt::Key_Left},
                                   {Ui::tr("Right neighbour"), Qt::Key_Right}})
    add_for_graphs(menu, title, {key}, has_diagram_, [this, key] { canvas().walk(key); });
  context_ << add(menu, Ui::tr("Counterpart"), {Qt::Key_X}, has_pick_, [this] {
    workspace_.show_tab(Workspace::Graph);
    graphs_.cross_over();
  });
  add(
      menu, Ui::tr("&Back"), {Qt::ALT | Qt::Key_Left, Qt::Key_Backspace}, [this] { return selection_.can_go_back(); },
      [this] { selection_.go_back(); });

  add(
      menu, Ui::tr("&Forward"), {Qt::ALT | Qt::Key_Right}, [this] { return selection_.can_go_forward(); },
      [this] { selection_.go_forward(); });
  menu.addSeparator();
  add(menu, Ui::tr("Previous stage"), {Qt::Key_BracketLeft}, has_passes, [this] { workspace_.step_stage(-1); });
  add(menu, Ui::tr("Next stage"), {Qt::Key_BracketRight}, has_passes, [this] { workspace_.step_stage(1); });
  add(menu, Ui::tr("Previous change"), {Qt::Key_P}, has_passes, [this] { workspace_.step_change(-1); });
  add(menu, Ui::tr("Next change"), {Qt::Key_N}, has_passes, [this] { workspace_.step_change(1); });
}

}  // namespace telltale::desktop
