#include "views/panels/detail_tabs.hpp"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include "models/tables/tables.hpp"
#include "views/charts/memory_map.hpp"
#include "views/widgets/limit_field.hpp"

namespace telltale::desktop {

DetailTabs::DetailTabs(Document& document, Selection& selection, const Log& log)
    : document_(document),
      selection_(selection),
      layers_(new TableView(selection)),
      commands_(new TableView(selection)),
      constraints_(new TableView(selection)),
      comparison_view_(new TableView(selection)),
      verify_(new VerifyPage(document, selection)),
      filter_(new QLineEdit),
      grouping_(new QComboBox),
      deadline_(new LimitField(document, LimitField::Kind::Time)),
      own_tools_(new QStackedWidget),
      comparison_(document) {
  setDocumentMode(true);
  addTab(layers_, tr("Layers"));
  addTab(new MemoryMap(document, selection), tr("Memory"));
  addTab(commands_, tr("Commands"));
  addTab(constraints_, tr("Constraints"));
  addTab(comparison_view_, tr("Compare"));
  addTab(verify_, tr("Verify"));
  auto* log_view = new TableView(selection);
  addTab(log_view, tr("Log"));
  for (const Tab tab : {Layers, Commands, Constraints, Compare, LogTab}) widget(tab)->setAccessibleName(tabText(tab));
  setCornerWidget(make_table_tools());
  layers_->sortByColumn(layer_time_column, Qt::DescendingOrder);

  connect(&document, &Document::replaced, filter_, &QLineEdit::clear);
  connect(&document, &Document::outcome_changed, this, [this, &document] {
    const AnalysisPtr& outcome = document.outcome();
    list_layers();
    commands_->set_table(outcome ? command_table(outcome) : Table());
    constraints_->set_table(outcome ? constraint_table(outcome) : Table());
  });
  connect(&document, &Document::baseline_changed, this, &DetailTabs::list_layers);
  connect(&log, &Log::changed, this, [log_view, &log] { log_view->set_table(log.table()); });
  connect(commands_, &TableView::row_chosen, this, [&selection](int row) { selection.select_command(row); });
  connect(&selection, &Selection::changed, this, [this] {
    if (selection_.command() >= 0) commands_->go_to(selection_.command());
  });
  connect(&comparison_, &Comparison::changed, this, [this] { comparison_view_->set_table(comparison_.table()); });
  connect(comparison_view_, &TableView::activated, this, [this, &document](const QModelIndex& index) {
    document.set_options(
        CompileOptions(comparison_.options_of(comparison_view_->table_model().table_row(index.row()))));
  });
  connect(tabBar(), &QTabBar::currentChanged, &comparison_, [this](int tab) {
    filter_->clear();
    cornerWidget()->setEnabled(qobject_cast<TableView*>(widget(tab)) != nullptr);
    own_tools_->setCurrentIndex(tab == Layers ? 0 : tab == Compare ? 1 : 2);
    comparison_.set_wanted(tab == Compare);
  });
}

QWidget* DetailTabs::make_table_tools() {
  filter_->setAccessibleName(tr("Filter"));
  filter_->setPlaceholderText(tr("Filter"));
  filter_->setClearButtonEnabled(true);
  filter_->setAcceptDrops(false);
  filter_->setFixedWidth(14 * fontMetrics().averageCharWidth());
  connect(filter_, &QLineEdit::textChanged, this, [this](const QString& words) {
    for (TableView* table : findChildren<TableView*>()) {
      if (table == current_table() || words.isEmpty()) table->table_model().set_filter(words);
    }
  });
  deadline_->setObjectName("deadline");
  grouping_->setAccessibleName(tr("Grouping"));
  grouping_->addItems({tr("By operator"), tr("By type"), tr("By pattern")});
  for (QWidget* tool : std::initializer_list<QWidget*>{grouping_, deadline_, new QWidget}) own_tools_->addWidget(tool);
  own_tools_->setFixedSize(grouping_->sizeHint());
  auto* compared = new QComboBox;
  compared->setObjectName("compared");
  compared->setAccessibleName(tr("What to compare"));
  compared->addItems({tr("NPUs"), tr("Boards")});
  compared->hide();
  connect(compared, &QComboBox::currentIndexChanged, this, [this](int index) { comparison_.list_boards(index == 1); });
  connect(this, &QTabWidget::currentChanged, compared, [compared](int tab) { compared->setVisible(tab == Compare); });
  connect(grouping_, &QComboBox::currentIndexChanged, this, [this] {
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
  row->addWidget(compared);
  row->addWidget(own_tools_);
  row->addWidget(filter_);
  row->addWidget(copy);
  return tools;
}

void DetailTabs::list_layers() {
  const AnalysisPtr& outcome = document_.outcome();
  if (!outcome) return layers_->set_table({});
  const int grouping = grouping_->currentIndex();
  layers_->set_table(grouping == 0   ? layer_table(outcome, document_.baseline())
                     : grouping == 1 ? type_table(outcome)
                                     : pattern_table(outcome));
}

void DetailTabs::show_slowest_layers() {
  setCurrentIndex(Layers);
  layers_->sortByColumn(layer_time_column, Qt::DescendingOrder);
  layers_->scrollToTop();
}

void DetailTabs::show_command() {
  setCurrentIndex(Commands);
  filter_->clear();
  commands_->go_to(selection_.command());
}

}  // namespace telltale::desktop
