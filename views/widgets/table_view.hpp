#pragma once

#include <QTableView>

#include "models/document/selection.hpp"
#include "models/tables/table_model.hpp"

namespace telltale::desktop {

/// A sortable table whose rows follow the selection, and move it.
class TableView : public QTableView {
  Q_OBJECT

 public:
  explicit TableView(Selection& selection);

  /// While it is hidden, sorting and filtering are put off.
  void set_table(Table table);
  TableModel& table_model();
  /// Makes it a plain list, which cannot be sorted.
  void keep_order();
  /// Selects a row of the table, wherever it has been sorted to.
  void go_to(int table_row);

 Q_SIGNALS:
  /// The user went to a row of the table. If anyone listens, moving the selection is up to them.
  void row_chosen(int table_row);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
  void showEvent(QShowEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;

 private:
  void follow_selection();
  void size_columns();

  Selection& selection_;
  TableModel model_;
  std::optional<Table> waiting_;
  bool following_ = false;
};

}  // namespace telltale::desktop
