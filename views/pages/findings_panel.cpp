#include "views/pages/findings_panel.hpp"

#include <QBoxLayout>
#include <QLineEdit>
#include <QStackedWidget>

#include "models/search.hpp"
#include "models/tables.hpp"
#include "models/words.hpp"
#include "views/pages/page.hpp"

namespace telltale::desktop {
namespace {

using namespace html;

class FindingsPage : public Page {
 public:
  using Page::Page;

 protected:
  Html compose(const Outcome& outcome) override {
    Html page;
    for (const Finding& finding : findings_of(outcome)) page += describe(finding, outcome);
    if (!page.empty()) return page;
    if (outcome.compiled() == nullptr) return paragraph(muted(not_compiled_text(outcome)));
    return callout(toned(strong(Ui::tr("Nothing to report")), Tone::Good) +
                       paragraph(Ui::tr("No operator is left on the CPU, and no limit is exceeded.")),
                   Tone::Good);
  }

 private:
  static Html describe(const Finding& finding, const Outcome& outcome) {
    constexpr size_t most_linked = 4;
    Html body =
        toned(strong(finding.title), finding.tone) + paragraph(finding.cause) + paragraph(muted(finding.remedy));
    for (size_t index = 0; index < std::min(finding.operators.size(), most_linked); ++index)
      body += paragraph(link_to(outcome.layer(finding.operators[index]), outcome));
    if (finding.operators.size() > most_linked)
      body += paragraph(muted(Ui::tr("and %1 more").arg(finding.operators.size() - most_linked)));
    return callout(body, finding.tone);
  }
};

}  // namespace

FindingsPanel::FindingsPanel(const Document& document, Selection& selection)
    : document_(document),
      selection_(selection),
      query_(new QLineEdit),
      hits_(new TableView(selection)),
      pages_(new QStackedWidget) {
  query_->setAccessibleName(tr("Search"));
  query_->setPlaceholderText(tr("Search, op:conv, on:cpu, #12"));
  query_->setToolTip(tr("Words of a type or name, and the filters op:, on:, rule:, uid: and #index"));
  query_->setClearButtonEnabled(true);
  query_->setAcceptDrops(false);
  hits_->setAccessibleName(tr("Search results"));
  auto* findings = new FindingsPage(document, selection);
  findings->setAccessibleName(tr("Findings"));
  pages_->addWidget(findings);
  pages_->addWidget(hits_);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 2, 0, 0);
  column->setSpacing(4);
  column->addWidget(query_);
  column->addWidget(pages_);

  connect(query_, &QLineEdit::textChanged, this, &FindingsPanel::show_hits);
  connect(query_, &QLineEdit::returnPressed, this, [this] { selection_.step_through(selection_.hits(), true); });
  connect(&document, &Document::replaced, query_, &QLineEdit::clear);
  connect(&document, &Document::outcome_changed, this, &FindingsPanel::show_hits);
}

void FindingsPanel::focus_search() {
  query_->setFocus();
  query_->selectAll();
}

void FindingsPanel::search_for(const QString& query) { query_->setText(query); }

void FindingsPanel::show_hits() {
  const OutcomePtr& outcome = document_.outcome();
  selection_.set_hits(outcome ? search(*outcome, query_->text()) : std::vector<OpId>());
  hits_->set_table(outcome ? operator_table(outcome, selection_.hits()) : Table());
  pages_->setCurrentIndex(query_->text().trimmed().isEmpty() ? 0 : 1);
}

}  // namespace telltale::desktop
