#include "views/detail_tabs.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTabBar>
#include <QToolButton>

#include "models/tables.hpp"
#include "views/memory_map.hpp"

namespace telltale::desktop {

DetailTabs::DetailTabs(Document& document, Selection& selection)
    : document_(document),
      layers_(new TableView(selection)),
      commands_(new TableView(selection)),
      constraints_(new TableView(selection)),
      comparison_view_(new TableView(selection)),
      verify_(new VerifyPage(document, selection)),
      filter_(new QLineEdit),
      by_type_(new QCheckBox(tr("By type"))),
      comparison_(document) {
  setDocumentMode(true);
  addTab(layers_, tr("Layers"));
  addTab(new MemoryMap(document, selection), tr("Memory"));
  addTab(commands_, tr("Commands"));
  addTab(constraints_, tr("Constraints"));
  addTab(comparison_view_, tr("Compare"));
  addTab(verify_, tr("Verify"));
  for (const Tab tab : {Layers, Commands, Constraints, Compare}) widget(tab)->setAccessibleName(tabText(tab));
  setCornerWidget(make_table_tools());
  layers_->sortByColumn(layer_time_column, Qt::DescendingOrder);

  connect(&document, &Document::replaced, filter_, &QLineEdit::clear);
  connect(&document, &Document::outcome_changed, this, [this, &document] {
    const OutcomePtr& outcome = document.outcome();
    list_layers();
    commands_->set_table(outcome ? command_table(outcome) : Table());
    constraints_->set_table(outcome ? constraint_table(outcome) : Table());
  });
  connect(&comparison_, &Comparison::changed, this, [this] { comparison_view_->set_table(comparison_.table()); });
  connect(comparison_view_, &TableView::activated, this, [this, &document](const QModelIndex& index) {
    document.set_options(
        CompileOptions(comparison_.options_of(comparison_view_->table_model().table_row(index.row()))));
  });
  connect(tabBar(), &QTabBar::currentChanged, &comparison_, [this](int tab) {
    filter_->clear();
    cornerWidget()->setEnabled(qobject_cast<TableView*>(widget(tab)) != nullptr);
    by_type_->setVisible(tab == Layers);
    comparison_.set_wanted(tab == Compare);
  });
}

QWidget* DetailTabs::make_table_tools() {
  filter_->setAccessibleName(tr("Filter"));
  filter_->setPlaceholderText(tr("Filter"));
  filter_->setClearButtonEnabled(true);
  filter_->setAcceptDrops(false);
  filter_->setFixedWidth(18 * fontMetrics().averageCharWidth());
  connect(filter_, &QLineEdit::textChanged, this, [this](const QString& words) {
    for (TableView* table : findChildren<TableView*>()) {
      if (table == current_table() || words.isEmpty()) table->table_model().set_filter(words);
    }
  });
  by_type_->setAccessibleName(by_type_->text());
  QSizePolicy keeps_its_place = by_type_->sizePolicy();
  keeps_its_place.setRetainSizeWhenHidden(true);
  by_type_->setSizePolicy(keeps_its_place);
  connect(by_type_, &QCheckBox::toggled, this, [this] {
    list_layers();
    show_slowest_layers();
  });
  auto* copy = new QToolButton;
  copy->setText(tr("Copy CSV"));
  connect(copy, &QToolButton::clicked, this, [this] {
    QGuiApplication::clipboard()->setText(current_table()->table_model().to_csv());
    Q_EMIT copied();
  });
  auto* tools = new QWidget;
  auto* row = new QHBoxLayout(tools);
  row->setContentsMargins(0, 0, 0, 2);
  row->setSpacing(4);
  row->addWidget(by_type_);
  row->addWidget(filter_);
  row->addWidget(copy);
  return tools;
}

void DetailTabs::list_layers() {
  const OutcomePtr& outcome = document_.outcome();
  layers_->set_table(!outcome ? Table() : by_type_->isChecked() ? type_table(outcome) : layer_table(outcome));
}

void DetailTabs::show_slowest_layers() {
  setCurrentIndex(Layers);
  layers_->sortByColumn(layer_time_column, Qt::DescendingOrder);
  layers_->scrollToTop();
}

void DetailTabs::show_command(int index) {
  setCurrentIndex(Commands);
  filter_->clear();
  commands_->go_to(index);
}

}  // namespace telltale::desktop
