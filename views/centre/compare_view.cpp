#include "views/centre/compare_view.hpp"

#include <QComboBox>

#include "views/widgets/labels.hpp"
#include "views/widgets/limit_field.hpp"

namespace telltale::desktop {

CompareView::CompareView(Document& document, Selection& selection) : comparison_(document) {
  auto* compared = new QComboBox;
  compared->setAccessibleName(tr("What to compare"));
  compared->addItems({tr("NPUs"), tr("Boards")});
  auto* deadline = new LimitField(document, LimitField::Kind::Time);
  deadline->setFixedWidth(14 * fontMetrics().averageCharWidth());
  auto* panel = new TablePanel(tr("Compare"), document, selection, {compared, muted_label(tr("Time limit")), deadline});
  hold(panel);
  setFocusProxy(panel);

  TableView* table = &panel->table();
  connect(compared, &QComboBox::currentIndexChanged, this, [this](int index) { comparison_.list_boards(index == 1); });
  connect(&comparison_, &Comparison::changed, table, [this, table] { table->set_table(comparison_.table()); });
  connect(table, &TableView::activated, this, [this, table, &document](const QModelIndex& index) {
    document.set_options(CompileOptions(comparison_.options_of(table->table_model().table_row(index.row()))));
  });
}

}  // namespace telltale::desktop
