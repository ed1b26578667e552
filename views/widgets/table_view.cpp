#include "views/widgets/table_view.hpp"

#include <QHeaderView>
#include <QMetaMethod>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <algorithm>

#include "views/graph/painting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

using Kind = Table::Column::Kind;

/// Leaves what a cell of that size holds. Words that quote a name lose their middle, where the name is.
QString shortened_to(QSize cell, const QString& words, const QFontMetrics& metrics) {
  const int width = cell.width();
  QString shown = words;
  for (int room = cell.height() / metrics.height() * width; room > width; room -= width / 8 + 1) {
    shown = metrics.elidedText(words, words.contains('"') ? Qt::ElideMiddle : Qt::ElideRight, room);
    const QRect needed = metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, shown);
    if (needed.width() <= width && needed.height() <= cell.height()) break;
  }
  return shown;
}

/// Adds the bars and the placement boxes.
class CellDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const auto& model = static_cast<const TableModel&>(*index.model());
    const Cell cell = model.cell(index);
    QStyleOptionViewItem plain = option;
    if (kind_of(index) != Kind::Plain) plain.textElideMode = Qt::ElideMiddle;
    plain.state.setFlag(QStyle::State_HasFocus, false);
    if (cell.severity != Severity::Plain) plain.palette.setColor(QPalette::Text, theme().ink(cell.severity));
    if (cell.muted) plain.palette.setColor(QPalette::Text, theme().muted);
    plain.font.setBold(cell.severity == Severity::Good);
    const bool has_box = !cell.number && cell.placement != Placement::Undecided;
    if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, option.palette.highlight());
    plain.rect.adjust(has_box || cell.swatch.isValid() ? 20 : 3, 0, cell.number ? -6 : 0, 0);
    QStyledItemDelegate::paint(painter, plain, index);

    painter->save();
    const QRectF inner = QRectF(option.rect).adjusted(4, 3, -4, -3);
    if (has_box)
      paint_placement_box(*painter, {inner.left() + 1.5, std::floor(inner.center().y()) - 5.5, 11, 11}, cell.placement);
    if (cell.swatch.isValid()) painter->fillRect(QRectF(inner.left() + 2, inner.center().y() - 5, 10, 10), cell.swatch);
    if (cell.bar > 0) {
      const QColor colour = cell.placement == Placement::Undecided ? theme().muted : theme().of(cell.placement).fill;
      painter->fillRect(QRectF(inner.topLeft(), QSizeF(std::max(1.0, inner.width() * cell.bar), inner.height())),
                        translucent(colour, 0.22));
    }
    painter->restore();
  }

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    if (kind_of(index) != Kind::Sentences) return;
    constexpr int margins = 8;
    option->features |= QStyleOptionViewItem::WrapText;
    option->text = shortened_to(option->rect.size() - QSize(margins, 0), option->text, option->fontMetrics);
  }

 private:
  static Kind kind_of(const QModelIndex& index) {
    return static_cast<const TableModel&>(*index.model()).table().columns[index.column()].kind;
  }
};

}  // namespace

TableView::TableView(Selection& selection) : selection_(selection) {
  setModel(&model_);
  setItemDelegate(new CellDelegate(this));
  setFrameShape(QFrame::NoFrame);
  setSelectionBehavior(SelectRows);
  setSelectionMode(SingleSelection);
  setAlternatingRowColors(true);
  setShowGrid(false);
  setWordWrap(false);

  setTabKeyNavigation(false);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  verticalHeader()->setMinimumSectionSize(1);

  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
  setSortingEnabled(true);
  connect(&selection, &Selection::changed, this, &TableView::follow_selection);
  connect(&model_, &TableModel::modelReset, this, &TableView::follow_selection);
}

void TableView::set_table(Table table) {
  waiting_ = std::move(table);
  if (isVisible() || waiting_->rows == 0) table_model();
}

TableModel& TableView::table_model() {
  if (!waiting_) return model_;
  Table table = *std::exchange(waiting_, std::nullopt);
  const bool same_columns = std::ranges::equal(table.columns, model_.table().columns,
                                               [](const Table::Column& next, const Table::Column& shown) {
                                                 return next.title == shown.title && next.width == shown.width;
                                               });

  model_.set_table(std::move(table));
  if (!same_columns) size_columns();
  return model_;
}

void TableView::showEvent(QShowEvent* event) {
  table_model();
  QTableView::showEvent(event);
}

void TableView::keep_order() {
  setSortingEnabled(false);
  setAlternatingRowColors(false);
}

void TableView::go_to(int table_row) {
  const QScopedValueRollback following(following_, true);
  const QModelIndex index = table_model().index(table_model().position_of(table_row), 0);
  setCurrentIndex(index);
  scrollTo(index);
}

void TableView::size_columns() {
  const std::vector<Table::Column>& columns = model_.table().columns;
  const int character = fontMetrics().horizontalAdvance('0');
  const auto elastic = static_cast<int>(std::ranges::count(columns, 0, &Table::Column::width));
  std::vector<int> widths;
  int spare = viewport()->width();
  for (const Table::Column& column : columns) {
    // A translated title may be longer than any cell.
    widths.push_back(
        column.width == 0 ? 0 : std::max(column.width * character, fontMetrics().horizontalAdvance(column.title) + 20));
    spare -= widths.back();
  }
  const auto sentences = std::ranges::count(columns, Kind::Sentences, &Table::Column::kind);
  const bool has_sentences = sentences > 0;
  const int comfortable = has_sentences ? 40 : 26;
  for (int index = 0; index < std::ssize(columns); ++index) {
    const bool gives_way = columns[index].kind == Kind::Detail && spare < elastic * comfortable * character;
    setColumnHidden(index, gives_way);
    if (gives_way) spare += widths[index];
  }
  for (int index = 0; index < std::ssize(columns); ++index) {
    const int narrowest = columns[index].kind == Kind::Sentences ? 24 : 9;
    setColumnWidth(index, widths[index] > 0 ? widths[index] : std::max(spare / elastic, narrowest * character));
  }
  // Sentences that stand side by side get the lines that the longest remedies need.
  constexpr int longest_sentence = 190;
  const int lines = sentences > 1   ? std::clamp(longest_sentence * elastic * character / std::max(spare, 1) + 1, 2, 4)
                    : has_sentences ? 2
                                    : 1;
  verticalHeader()->setDefaultSectionSize(lines * fontMetrics().height() +
                                          (isSortingEnabled() || has_sentences ? space::normal : space::tight));
}

void TableView::follow_selection() {
  if (waiting_ || !model_.table().subject) return;
  const QScopedValueRollback following(following_, true);
  const OpId source = selection_.pick().source;
  if (source != OpId::None && currentIndex().isValid() && model_.subject(currentIndex().row()) == source) return;
  QModelIndex found;
  for (int row = 0; row < model_.rowCount() && source != OpId::None; ++row) {
    const OpId subject = model_.subject(row);
    if (subject == source || (!found.isValid() && selection_.covers(subject))) found = model_.index(row, 0);
    if (subject == source) break;
  }
  clearSelection();
  setCurrentIndex(found);
  scrollTo(found);
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QTableView::currentChanged(current, previous);
  if (following_ || !current.isValid()) return;
  if (isSignalConnected(QMetaMethod::fromSignal(&TableView::row_chosen))) {
    Q_EMIT row_chosen(model_.table_row(current.row()));
  } else if (model_.subject(current.row()) != OpId::None) {
    selection_.select_source(model_.subject(current.row()));
  }
}

/// Qt would make the first row current, and so move everyone's selection.
void TableView::focusInEvent(QFocusEvent*) { viewport()->update(); }

void TableView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  size_columns();
}

void TableView::paintEvent(QPaintEvent* event) {
  QTableView::paintEvent(event);
  if (model_.rowCount() > 0) return;
  QPainter painter(viewport());
  painter.setPen(theme().muted);
  painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                   model_.table().rows > 0 ? tr("No row matches the filter.") : model_.table().empty_text);
}

}  // namespace telltale::desktop
