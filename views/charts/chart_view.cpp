#include "views/charts/chart_view.hpp"

#include <QGraphicsLayout>
#include <QLocale>
#include <QToolTip>
#include <QValueAxis>
#include <cmath>

#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

/// 1, 2 or 5 times a power of ten.
double round_interval(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const int factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

}  // namespace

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

ChartView::Unit ChartView::unit_for(double greatest, std::vector<Unit> ascending) {
  while (ascending.size() > 1 && ascending.back().size > greatest) ascending.pop_back();
  return ascending.back();
}

std::vector<ChartView::Unit> ChartView::time_units() { return {{1e-6, tr("µs")}, {1e-3, tr("ms")}, {1, tr("s")}}; }

std::vector<ChartView::Unit> ChartView::byte_units() {
  return {{1, tr("bytes")}, {1 << 10, tr("KiB")}, {1 << 20, tr("MiB")}};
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
