#include "views/sidebar/sidebar.hpp"

#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

#include "models/document/search.hpp"
#include "models/tables/tables.hpp"
#include "views/sidebar/overview.hpp"
#include "views/widgets/layouts.hpp"

namespace telltale::desktop {

Sidebar::Sidebar(const Document& document, Selection& selection, Advisor& advisor)
    : document_(document),
      selection_(selection),
      tabs_(new QTabBar),
      pages_(new QStackedWidget),
      inspector_(new Inspector(document, selection, advisor)),
      list_(new TableView(selection)),
      query_(new QLineEdit) {
  auto* overview = new Overview(document, selection, advisor);
  tabs_->setAccessibleName(tr("Sidebar"));
  tabs_->setExpanding(false);
  tabs_->setFocusPolicy(Qt::NoFocus);
  for (const QString& title : {tr("Findings"), tr("Inspector"), QString()}) tabs_->addTab(title);
  tabs_->setTabVisible(ListTab, false);
  list_->setAccessibleName(tr("Search results"));
  for (QWidget* page : Widgets{overview, inspector_, list_}) pages_->addWidget(page);
  fill_with_column(*this, {tabs_, rule(), pages_}, pages_);
  setMinimumWidth(40 * fontMetrics().averageCharWidth());
  query_->setAccessibleName(tr("Search"));
  query_->setPlaceholderText(tr("Search: op:conv, on:cpu, #12"));
  query_->setToolTip(tr("Words of a type or name, and the filters op:, on:, rule:, uid: and #index"));
  query_->addAction(icon_of(Glyph::Search), QLineEdit::LeadingPosition);
  query_->setClearButtonEnabled(true);
  query_->setAcceptDrops(false);

  connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
  connect(&advisor, &Advisor::changed, this, [this, &advisor] {
    const size_t count = advisor.notices().size();
    tabs_->setTabText(FindingsTab, count == 0 ? tr("Findings") : tr("Findings (%1)").arg(count));
  });
  connect(&selection, &Selection::changed, this, [this] {
    // Someone who works through the list wants to keep it.
    if (!list_->hasFocus()) show_tab(selection_.pick().empty() ? FindingsTab : InspectorTab);
  });
  connect(overview, &Overview::list_requested, this, [this](std::vector<OpId> operators) {
    query_->clear();
    std::ranges::sort(operators);
    list(std::move(operators), true);
    show_tab(ListTab);
  });
  connect(query_, &QLineEdit::textChanged, this, [this] {
    search_again();
    show_tab(tabs_->isTabVisible(ListTab) ? ListTab : selection_.pick().empty() ? FindingsTab : InspectorTab);
  });
  connect(query_, &QLineEdit::returnPressed, this, [this] { selection_.step_through(selection_.hits(), true); });
  connect(&document, &Document::replaced, this, [this] {
    query_->clear();
    show_tab(FindingsTab);
  });
  connect(&document, &Document::outcome_changed, this, &Sidebar::search_again);
}

QWidget& Sidebar::current_page() const { return *pages_->currentWidget(); }

void Sidebar::show_tab(Tab tab) { tabs_->setCurrentIndex(tab); }

void Sidebar::search_again() {
  const AnalysisPtr& outcome = document_.outcome();
  list(outcome ? search(*outcome, query_->text()) : std::vector<OpId>(), !query_->text().trimmed().isEmpty());
}

void Sidebar::list(std::vector<OpId> operators, bool wanted) {
  list_->set_table(document_.outcome() ? operator_table(document_.outcome(), operators) : Table());
  tabs_->setTabText(ListTab, tr("Found (%1)").arg(operators.size()));
  if (!wanted && tabs_->currentIndex() == ListTab) show_tab(FindingsTab);
  tabs_->setTabVisible(ListTab, wanted);
  selection_.set_hits(std::move(operators));
}

}  // namespace telltale::desktop
