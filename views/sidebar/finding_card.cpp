#include "views/sidebar/finding_card.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include "models/text/formatting.hpp"
#include "views/pages/html.hpp"
#include "views/widgets/icons.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

constexpr int icon_size = 15;

/// A name from a file may be one word that is wider than the card.
QLabel* sentence(QLabel* label) {
  QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  wrapping(label)->setSizePolicy(policy);
  return label;
}

}  // namespace

FindingCard::FindingCard(const Notice& notice, const ModelAnalysis& outcome, bool unfolded)
    : severity_(notice.severity) {
  setAccessibleName(notice.title);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(space::normal + icon_size + space::normal, space::normal, space::normal, space::tight);
  column->setSpacing(space::tight);
  column->addWidget(sentence(heading_label(notice.title)));
  if (!notice.remedy.isEmpty()) column->addWidget(sentence(plain_label(notice.remedy)));
  if (!notice.operators.empty()) column->addWidget(make_links(notice, outcome));

  auto* row = new QHBoxLayout;
  if (const QString words = notice.button_text(); !words.isEmpty()) {
    auto* button = new QPushButton(words);
    button->setToolTip(tr("Ctrl+Z undoes it"));
    connect(button, &QPushButton::clicked, this, &FindingCard::tried);
    row->addWidget(button);
  }
  row->addStretch();
  column->addLayout(row);
  if (notice.details.isEmpty()) return;

  auto* toggle = new QToolButton;
  toggle->setText(tr("Details"));
  toggle->setAutoRaise(true);
  toggle->setIconSize({10, 10});
  toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  toggle->setFixedHeight(fontMetrics().height() + space::tight);
  row->addWidget(toggle);
  QLabel* details = sentence(muted_label(notice.details.join("\n\n")));
  details->setTextInteractionFlags(Qt::TextSelectableByMouse);
  details->setContentsMargins(0, 0, 0, space::tight);
  column->addWidget(details);
  const auto show_details = [toggle, details](bool shown) {
    details->setVisible(shown);
    toggle->setIcon(icon_of(shown ? Glyph::Unfolded : Glyph::Next));
  };
  show_details(unfolded);
  connect(toggle, &QToolButton::clicked, this, [=, this] {
    show_details(details->isHidden());
    Q_EMIT unfolded_changed(!details->isHidden());
  });
}

QWidget* FindingCard::make_links(const Notice& notice, const ModelAnalysis& outcome) {
  constexpr size_t most_linked = 2;
  const size_t count = std::min(notice.operators.size(), most_linked);
  Html links;
  for (const OpId uid : std::span(notice.operators).first(count))
    links += Html(links.empty() ? "" : ", ") + html::link_to(outcome.layer(uid));
  if (notice.operators.size() > count)
    links += Html(" ") +
             html::link(Ui::tr("and %1 more").arg(notice.operators.size() - count).replace(' ', QChar::Nbsp), "all");
  QLabel* label = sentence(new QLabel);
  label->setAccessibleName(tr("Operators of the finding"));
  label->setTextFormat(Qt::RichText);
  label->setText(links.markup());
  label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
  connect(label, &QLabel::linkActivated, this, [this](const QString& link) {
    link.startsWith("all") ? Q_EMIT all_operators_requested()
                           : Q_EMIT operator_chosen(static_cast<OpId>(link.section(':', 1).toInt()));
  });
  return label;
}

void FindingCard::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const bool grave = severity_ == Severity::Bad;
  painter.setPen(grave ? translucent(theme().blocked.fill, 0.6) : theme().rule);
  painter.setBrush(grave ? translucent(theme().blocked.fill, 0.06) : theme().canvas);
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
  draw_glyph(painter, glyph_of(severity_), {space::normal, space::normal, icon_size, icon_size},
             severity_ == Severity::Plain ? theme().accent : theme().ink(severity_));
}

}  // namespace telltale::desktop
