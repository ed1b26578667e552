#include "views/centre/commands_view.hpp"

#include <QSplitter>

#include "models/tables/tables.hpp"
#include "views/widgets/labels.hpp"

namespace telltale::desktop {

CommandsView::CommandsView(const Document& document, Selection& selection)
    : document_(document),
      selection_(selection),
      commands_(new TablePanel(tr("Commands"), document, selection, {heading_label(tr("Operations"))})),
      registers_(new TablePanel(tr("Registers"), document, selection, {heading_label(tr("Registers"))})) {
  hold(split(Qt::Vertical, {commands_, registers_}, {3, 2}));
  setFocusProxy(commands_);
  connect(&document, &Document::outcome_changed, this, [this] {
    commands_->table().set_table(document_.outcome() ? command_table(document_.outcome()) : Table());
    list_registers();
  });
  connect(&commands_->table(), &TableView::row_chosen, this, [&selection](int row) { selection.select_command(row); });
  connect(&selection, &Selection::changed, this, [this] {
    if (selection_.command() >= 0) commands_->table().go_to(selection_.command());
    list_registers();
  });
}

void CommandsView::showEvent(QShowEvent*) { list_registers(); }

void CommandsView::list_registers() {
  const AnalysisPtr& outcome = document_.outcome();
  if (!outcome || !isVisible()) return registers_->table().set_table({});
  // Selecting an operator leads to its first command.
  const TableModel& rows = commands_->table().table_model();
  const QModelIndex current = commands_->table().currentIndex();
  const int command = current.isValid() ? rows.table_row(current.row()) : rows.rowCount() > 0 ? rows.table_row(0) : -1;
  registers_->table().set_table(register_table(*outcome, command));
  if (!current.isValid() && command >= 0 && selection_.pick().empty()) commands_->table().go_to(command);
}

void CommandsView::show_command() {
  commands_->clear_filter();
  commands_->table().go_to(selection_.command());
  list_registers();
}

}  // namespace telltale::desktop
