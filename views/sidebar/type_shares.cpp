#include "views/sidebar/type_shares.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "engine/analysis/time_by_type.hpp"
#include "models/text/formatting.hpp"
#include "models/text/units.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

constexpr int bar_height = 5;

}  // namespace

TypeShares::TypeShares() {
  setAccessibleName(tr("Time by operator type"));
  setToolTip(tr("Click a type to list its operators"));
  setCursor(Qt::PointingHandCursor);
}

int TypeShares::row_height() const { return fontMetrics().height() + bar_height + space::wide; }

void TypeShares::show_model(const ModelAnalysis* outcome) {
  constexpr size_t most_rows = 8;
  rows_.clear();
  for (TypeTime& type : outcome != nullptr ? time_by_type(*outcome) : std::vector<TypeTime>()) {
    if (type.cost.seconds == 0 || rows_.size() == most_rows) break;
    QString title = type_text(*outcome->layer(type.slowest).op);
    if (type.operators.size() > 1) title += QString(" ×%1").arg(type.operators.size());
    if (type.placement == Placement::Cpu) title += " · " + placement_text(type.placement);
    rows_.push_back(
        {title, type.placement, type.cost.seconds, outcome->share_of(type.cost), std::move(type.operators)});
  }
  setFixedHeight(row_height() * static_cast<int>(rows_.size()));
  update();
}

void TypeShares::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const double share_width = fontMetrics().horizontalAdvance("<0.1%") + space::normal;
  QRectF line(0, 0, width(), fontMetrics().height());
  for (const Row& row : rows_) {
    const QString time = time_unit(rows_.front().seconds).text(row.seconds);
    const double room = width() - share_width - fontMetrics().horizontalAdvance(time) - space::normal;
    painter.setPen(theme().text);
    painter.drawText(line, fontMetrics().elidedText(row.title, Qt::ElideMiddle, static_cast<int>(room)));
    painter.drawText(line, Qt::AlignRight, share_text(row.share));
    painter.setPen(theme().muted);
    painter.drawText(line.adjusted(0, 0, -share_width, 0), Qt::AlignRight, time);
    QRectF bar(0, line.bottom() + 3, width(), bar_height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(theme().rule, 0.6));
    painter.drawRoundedRect(bar, 2, 2);
    bar.setWidth(std::max(row.share * width(), 2.0));
    painter.setBrush(theme().of(row.placement).fill);
    painter.drawRoundedRect(bar, 2, 2);
    line.translate(0, row_height());
  }
}

void TypeShares::mousePressEvent(QMouseEvent* event) {
  const auto row = static_cast<size_t>(event->position().y() / row_height());
  if (row < rows_.size()) Q_EMIT chosen(rows_[row].operators);
}

}  // namespace telltale::desktop
