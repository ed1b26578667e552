#include "models/tables/table_model.hpp"

#include <algorithm>
#include <span>

#include "engine/formats/csv.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

QString csv_field(const QString& words) { return QString::fromStdString(telltale::csv_field(words.toStdString())); }

}  // namespace

void TableModel::set_table(Table table) {
  beginResetModel();
  table_ = std::move(table);
  put_in_order();
  endResetModel();
}

void TableModel::set_filter(const QString& words) {
  beginResetModel();
  filter_ = words.split(' ', Qt::SkipEmptyParts);
  put_in_order();
  endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order) {
  beginResetModel();
  sort_column_ = column;
  sort_order_ = order;
  put_in_order();
  endResetModel();
}

bool TableModel::passes_filter(int row) const {
  if (filter_.isEmpty()) return true;
  QString line;
  for (const Table::Column& column : table_.columns) line += column.cell(row).text + ' ';
  return std::ranges::all_of(filter_, [&](const QString& word) { return line.contains(word, Qt::CaseInsensitive); });
}

void TableModel::put_in_order() {
  order_.clear();
  for (int row = 0; row < table_.rows; ++row) {
    if (passes_filter(row)) order_.push_back(row);
  }
  if (sort_column_ < 0 || sort_column_ >= columnCount()) return;
  std::vector<Cell> keys(table_.rows);
  for (const int row : order_) keys[row] = table_.columns[sort_column_].cell(row);
  std::ranges::stable_sort(order_, [&](int first, int second) {
    if (sort_order_ == Qt::DescendingOrder) std::swap(first, second);
    if (keys[first].number || keys[second].number) return keys[first].number < keys[second].number;
    return keys[first].text.compare(keys[second].text, Qt::CaseInsensitive) < 0;
  });
}

bool TableModel::holds_figures(int column) const {
  constexpr int rows_looked_at = 32;
  for (const int row : std::span(order_).first(std::min<size_t>(order_.size(), rows_looked_at))) {
    if (table_.columns[column].cell(row).number) return true;
  }
  return false;
}

int TableModel::position_of(int table_row) const {
  const auto found = std::ranges::find(order_, table_row);
  return found != order_.end() ? static_cast<int>(found - order_.begin()) : -1;
}

QString TableModel::to_csv() const {
  QStringList fields;
  for (const Table::Column& column : table_.columns) fields << csv_field(column.title);
  QString csv = fields.join(',') + '\n';
  for (const int row : order_) {
    fields.clear();
    for (const Table::Column& column : table_.columns) {
      const Cell cell = column.cell(row);
      fields << (cell.number ? QString::number(*cell.number, 'g', 15) : csv_field(cell.text));
    }
    csv += fields.join(',') + '\n';
  }
  return csv;
}

int TableModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  if (role == Qt::DisplayRole) return cell(index).text;
  if (role == Qt::TextAlignmentRole)
    return static_cast<int>(Qt::AlignVCenter | (cell(index).number ? Qt::AlignRight : Qt::AlignLeft));
  if (role != Qt::ToolTipRole) return {};
  const Cell shown = cell(index);
  return as_tooltip(shown.tooltip.isEmpty() ? shown.text : shown.tooltip);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
  if (role == Qt::TextAlignmentRole)
    return static_cast<int>(Qt::AlignVCenter | (holds_figures(section) ? Qt::AlignRight : Qt::AlignLeft));
  return role == Qt::DisplayRole ? table_.columns[section].title : QVariant();
}

}  // namespace telltale::desktop
