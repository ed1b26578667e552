#include "views/sidebar/overview.hpp"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/sidebar/finding_card.hpp"
#include "views/sidebar/type_shares.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

/// More at once would hold the window up.
constexpr size_t cards_at_a_time = 20;

}  // namespace

Overview::Overview(const Document& document, Selection& selection, Advisor& advisor)
    : document_(document),
      selection_(selection),
      advisor_(advisor),
      cards_(new QVBoxLayout),
      more_(new QToolButton),
      status_(wrapping(muted_label())),
      shares_heading_(heading_label(tr("Time by operator type"))),
      shares_(new TypeShares) {
  setAccessibleName(tr("Findings"));
  setFrameShape(QFrame::NoFrame);
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* page = new QWidget;
  page->setBackgroundRole(QPalette::Base);
  auto* column = new QVBoxLayout(page);
  column->setContentsMargins(space::wide, space::wide, space::wide, space::wide);
  column->setSpacing(space::normal);
  column->addLayout(cards_);
  column->addWidget(more_);
  column->addWidget(status_);
  column->addSpacing(space::normal);
  column->addWidget(shares_heading_);
  column->addWidget(shares_);
  column->addStretch();
  setWidget(page);

  connect(&advisor, &Advisor::changed, this, &Overview::list_findings);
  connect(shares_, &TypeShares::chosen, this, &Overview::list_requested);
  connect(more_, &QToolButton::clicked, this, [this] {
    extra_cards_ += cards_at_a_time;
    list_findings();
  });
  connect(&document, &Document::replaced, this, [this] {
    extra_cards_ = 0;
    unfolded_.clear();
  });
  connect(&document, &Document::outcome_changed, this, [this] {
    shares_->show_model(document_.outcome().get());
    shares_heading_->setVisible(!shares_->empty());
  });
}

void Overview::changeEvent(QEvent* event) {
  QScrollArea::changeEvent(event);
  // Links hold their colours.
  if (event->type() == QEvent::PaletteChange)
    QMetaObject::invokeMethod(this, &Overview::list_findings, Qt::QueuedConnection);
}

void Overview::add_card(size_t index) {
  const Notice& notice = advisor_.notices()[index];
  auto* card = new FindingCard(notice, *document_.outcome(), unfolded_.contains(notice.title));
  card->setEnabled(!document_.stale());
  cards_->addWidget(card);
  connect(card, &FindingCard::tried, &advisor_, [this, index] { advisor_.apply(index); });
  connect(card, &FindingCard::operator_chosen, &selection_, &Selection::select_source);
  connect(card, &FindingCard::all_operators_requested, this,
          [this, operators = notice.operators] { Q_EMIT list_requested(operators); });
  connect(card, &FindingCard::unfolded_changed, this, [this, title = notice.title](bool unfolded) {
    unfolded ? void(unfolded_.insert(title)) : void(unfolded_.erase(title));
  });
}

void Overview::list_findings() {
  while (const QLayoutItem* item = cards_->takeAt(0)) {
    item->widget()->hide();
    item->widget()->deleteLater();
    delete item;
  }
  const AnalysisPtr& outcome = document_.outcome();
  const std::vector<Notice>& notices = advisor_.notices();
  const size_t blockers = std::ranges::count(notices, Severity::Bad, &Notice::severity);
  const size_t shown =
      std::min(std::clamp(blockers, most_unfolded_findings, cards_at_a_time) + extra_cards_, notices.size());
  for (size_t index = 0; index < shown; ++index) add_card(index);
  more_->setVisible(shown < notices.size());
  more_->setText(Ui::tr("%n more finding(s)", nullptr, static_cast<int>(notices.size() - shown)));

  QString status;
  if (outcome && !outcome->options) {
    status = not_compiled_text(*outcome);
  } else if (advisor_.busy()) {
    status = tr("Compiling alternatives, to estimate what they gain…");
  } else if (notices.empty() && !document_.stale()) {
    status = tr("Nothing to report: no limit is missed, and nothing dominates the time.");
  }
  status_->setText(status);
  status_->setVisible(!status.isEmpty());
}

}  // namespace telltale::desktop
