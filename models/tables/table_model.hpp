#pragma once

#include <QAbstractTableModel>
#include <QColor>
#include <functional>
#include <optional>
#include <vector>

#include "engine/analysis/severity.hpp"
#include "engine/ir/operator.hpp"

namespace telltale::desktop {

struct Cell {
  QString text;
  /// What it sorts by and is copied as, instead of its text.
  std::optional<double> number;
  /// The length of a bar behind it, from 0 to 1.
  double bar = 0;
  /// The colour of the bar, or of a badge if there is no number.
  Placement placement = Placement::Undecided;
  /// Instead of the text.
  QString tooltip;
  Severity severity = Severity::Plain;
  bool muted = false;
  /// A colour to show before the text.
  QColor swatch;
};

/// The contents of a table. Cells are worked out when they are shown.
struct Table {
  struct Column {
    QString title;
    /// In characters. 0 shares out the width that is left.
    int width = 0;
    std::function<Cell(int row)> cell;
    /// Names, and sentences that quote them, lose their middle when they are too long. Sentences wrap, and
    /// a detail gives way to them in a narrow table.
    enum class Kind : uint8_t { Plain, Names, Sentences, Detail };
    Kind kind = Kind::Plain;
  };

  std::vector<Column> columns;
  int rows = 0;
  /// The source operator that a row is about.
  std::function<OpId(int row)> subject;
  /// Why there are no rows.
  QString empty_text;
};

/// Shows, sorts and filters a Table.
class TableModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  using QAbstractTableModel::QAbstractTableModel;

  void set_table(Table table);
  const Table& table() const { return table_; }
  /// Keeps the rows that hold each of the words.
  void set_filter(const QString& words);

  Cell cell(const QModelIndex& index) const { return table_.columns[index.column()].cell(order_[index.row()]); }
  OpId subject(int row) const { return table_.subject ? table_.subject(order_[row]) : OpId::None; }
  /// Where a row of the table is shown. -1 if the filter hides it.
  int position_of(int table_row) const;
  int table_row(int position) const { return order_[position]; }
  QString to_csv() const;

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  void sort(int column, Qt::SortOrder order) override;

 private:
  bool passes_filter(int row) const;
  bool holds_figures(int column) const;
  void put_in_order();

  Table table_;
  std::vector<int> order_;
  QStringList filter_;
  int sort_column_ = -1;
  Qt::SortOrder sort_order_ = Qt::AscendingOrder;
};

}  // namespace telltale::desktop
