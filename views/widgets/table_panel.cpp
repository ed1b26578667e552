#include "views/widgets/table_panel.hpp"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QToolButton>

namespace telltale::desktop {

TablePanel::TablePanel(const QString& name, const Document& document, Selection& selection, Widgets tools)
    : table_(new TableView(selection)), filter_(new QLineEdit) {
  table_->setAccessibleName(name);
  setFocusProxy(table_);
  filter_->setAccessibleName(tr("Filter"));
  filter_->setPlaceholderText(tr("Filter"));
  filter_->setClearButtonEnabled(true);
  filter_->setAcceptDrops(false);
  filter_->setFixedWidth(20 * fontMetrics().averageCharWidth());
  auto* copy = new QToolButton;
  copy->setText(tr("Copy CSV"));
  QWidget* bar = bar_of(tools);
  auto* row = static_cast<QBoxLayout*>(bar->layout());
  row->addStretch();
  row->addWidget(filter_);
  row->addWidget(copy);
  fill_with_column(*this, {bar, table_}, table_);

  connect(filter_, &QLineEdit::textChanged, this,
          [this](const QString& words) { table_->table_model().set_filter(words); });
  connect(&document, &Document::replaced, this, &TablePanel::clear_filter);
  connect(copy, &QToolButton::clicked, this, [this] {
    QGuiApplication::clipboard()->setText(table_->table_model().to_csv());
    Q_EMIT copied();
  });
}

void TablePanel::clear_filter() { filter_->clear(); }

}  // namespace telltale::desktop
