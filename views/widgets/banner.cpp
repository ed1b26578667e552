#include "views/widgets/banner.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include "views/widgets/icons.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

Banner::Banner() : cause_(plain_label()), button_(new QPushButton) {
  cause_->setAccessibleName(tr("Problem"));
  cause_->setWordWrap(true);
  cause_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  cause_->setMinimumWidth(1);
  auto* dismiss = new QToolButton;
  dismiss->setAutoRaise(true);
  dismiss->setIcon(icon_of(Glyph::Cross));
  dismiss->setAccessibleName(tr("Dismiss"));
  dismiss->setToolTip(dismiss->accessibleName());
  connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(40, 6, 8, 6);
  row->addWidget(cause_, 1);
  row->addWidget(button_);
  row->addWidget(dismiss);
  connect(button_, &QPushButton::clicked, this, [this] { remedy_(); });
  hide();
}

void Banner::report(const QString& cause) {
  constexpr qsizetype longest = 900;
  cause_->setText(cause.size() > longest ? cause.left(longest) + "…" : cause);
  button_->hide();
  show();
}

void Banner::offer(const QString& words, std::function<void()> remedy) {
  remedy_ = std::move(remedy);
  button_->setText(words);
  button_->show();
}

void Banner::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  const QColor red = theme().blocked.fill;
  painter.fillRect(rect(), translucent(red, 0.14));
  painter.fillRect(0, 0, 4, height(), red);
  draw_glyph(painter, Glyph::Warning, {14, height() / 2.0 - 8, 16, 16}, red);
}

}  // namespace telltale::desktop
