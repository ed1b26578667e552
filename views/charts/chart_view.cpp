#include "views/charts/chart_view.hpp"

#include <QGraphicsLayout>
#include <QLocale>
#include <QToolTip>
#include <QValueAxis>

#include "models/text/formatting.hpp"
#include "views/charts/zoomable_chart.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
ChartView::ChartView() {
  setAcceptDrops(false);
  setInteractive(false);
  setFrameShape(QFrame::NoFrame);
  setMinimumSize(220, 90);
  chart()->legend()->hide();
  chart()->setLocalizeNumbers(true);
  chart()->setLocale([] {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
  }());
  chart()->setBackgroundRoundness(0);
  chart()->setMargins({0, 2, 4, 0});
  chart()->layout()->setContentsMargins(0, 0, 0, 0);
}

void ChartView::rebuild() {
  chart()->setBackgroundBrush(theme().canvas);
  chart()->removeAllSeries();
  for (QAbstractAxis* axis : chart()->axes()) {
    chart()->removeAxis(axis);
    delete axis;
  }
  caption_.clear();
  excuse_.clear();
  build();
  Q_EMIT rebuilt();
}

QValueAxis* ChartView::add_axis(Qt::Alignment edge, double from, double to, int most_ticks) {
  auto* axis = new QValueAxis;
  axis->setRange(from, to);
  axis->setTickInterval(round_interval((to - from) / most_ticks));
  axis->setTickType(QValueAxis::TicksDynamic);
  // Without a precision, a localised chart shows no labels at all.
  axis->setLabelFormat("%.6g");
  axis->setTruncateLabels(false);
  axis->setLabelsColor(theme().muted);
  axis->setLinePenColor(theme().rule);
  axis->setGridLineColor(theme().rule);
  axis->setGridLineVisible(edge == Qt::AlignLeft);
  chart()->addAxis(axis, edge);
  return axis;
}

bool ChartView::viewportEvent(QEvent* event) {
  if (event->type() == QEvent::MouseButtonPress) {
    click(static_cast<QMouseEvent*>(event)->position());
    return true;
  }
  if (event->type() != QEvent::ToolTip) return QChartView::viewportEvent(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  QToolTip::showText(help->globalPos(), as_tooltip(describe(help->pos())), this);
  return true;
}

void ChartView::changeEvent(QEvent* event) {
  QChartView::changeEvent(event);
  if (event->type() == QEvent::PaletteChange) rebuild();
}

}  // namespace telltale::desktop
