#include "views/layer_chart.hpp"

#include <QBarSet>
#include <QBoxLayout>
#include <QChartView>
#include <QComboBox>
#include <QGraphicsLayout>
#include <QStackedBarSeries>
#include <QStackedWidget>
#include <QToolTip>
#include <QValueAxis>
#include <algorithm>
#include <cmath>

#include "engine/base/numeric.hpp"
#include "models/tables.hpp"
#include "models/words.hpp"
#include "views/labels.hpp"
#include "views/theme.hpp"

namespace telltale::desktop {
namespace {

constexpr int most_bars = 200;

struct Unit {
  double size;
  QString name;
};

/// 1, 2 or 5 times a power of ten, and at least 1.
double round_interval(double least) {
  const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
  for (const int factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

QValueAxis* add_axis(QChart& chart, Qt::Alignment edge, double from, double to) {
  auto* axis = new QValueAxis;
  axis->setRange(from, to);
  axis->setLabelFormat("%g");
  axis->setTruncateLabels(false);
  axis->setLabelsColor(theme().muted);
  axis->setLinePenColor(theme().rule);
  axis->setGridLineColor(theme().rule);
  axis->setGridLineVisible(edge == Qt::AlignLeft);
  chart.addAxis(axis, edge);
  return axis;
}

QAbstractBarSeries* series_in(const QChartView& view) {
  return view.chart()->series().isEmpty() ? nullptr : static_cast<QAbstractBarSeries*>(view.chart()->series().front());
}

}  // namespace

LayerChart::LayerChart(const Document& document, Selection& selection)
    : document_(document),
      selection_(selection),
      measure_(new QComboBox),
      caption_(muted_label()),
      nothing_(muted_label()),
      view_(new QChartView),
      pages_(new QStackedWidget) {
  measure_->setAccessibleName(tr("Chart"));
  measure_->addItems({tr("MACs per layer"), tr("Time per layer"), tr("SRAM traffic"), tr("Other traffic")});
  caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  nothing_->setAlignment(Qt::AlignCenter);
  nothing_->setWordWrap(true);
  nothing_->setMargin(12);
  nothing_->setBackgroundRole(QPalette::Base);
  nothing_->setAutoFillBackground(true);

  // It would swallow files that are dropped on the window.
  view_->setAcceptDrops(false);
  view_->setInteractive(false);
  view_->setFrameShape(QFrame::NoFrame);
  view_->setMinimumSize(220, 90);
  view_->viewport()->installEventFilter(this);
  QChart& chart = *view_->chart();
  chart.legend()->hide();
  chart.setBackgroundRoundness(0);
  chart.setMargins({0, 2, 4, 0});
  chart.layout()->setContentsMargins(0, 0, 0, 0);
  pages_->addWidget(view_);
  pages_->addWidget(nothing_);

  auto* heading = new QHBoxLayout;
  heading->setSpacing(8);
  heading->addWidget(measure_);
  heading->addWidget(caption_, 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  column->addLayout(heading);
  column->addWidget(pages_, 1);

  connect(measure_, &QComboBox::currentIndexChanged, this, &LayerChart::rebuild);
  connect(&document, &Document::outcome_changed, this, &LayerChart::rebuild);
  connect(&selection, &Selection::changed, this, &LayerChart::mark_selection);
}

LayerChart::Measure LayerChart::measure() const { return static_cast<Measure>(measure_->currentIndex()); }

double LayerChart::value_of(const Layer& layer) const {
  switch (measure()) {
    case Measure::Macs: return static_cast<double>(layer.macs);
    case Measure::Time: return document_.outcome()->seconds_for(layer.cost.cycles);
    case Measure::SramTraffic: return static_cast<double>(layer.cost.sram_traffic_bytes);
    default: return static_cast<double>(layer.cost.external_traffic_bytes);
  }
}

QString LayerChart::text_of(double value) const {
  if (measure() == Measure::Time) return time_text(value);
  const auto whole = static_cast<int64_t>(std::min(value, 1e18));
  return measure() == Measure::Macs ? count_text(whole) : bytes_text(whole);
}

const Layer& LayerChart::layer_of(int bar) const {
  const std::span<const Layer> rest =
      std::span(document_.outcome()->layers).subspan(static_cast<size_t>(bar) * layers_per_bar_);
  return *std::ranges::max_element(rest.first(std::min<size_t>(layers_per_bar_, rest.size())), {},
                                   [&](const Layer& layer) { return value_of(layer); });
}

const Layer* LayerChart::layer_under(QPointF point) const {
  const QRectF plot = view_->chart()->plotArea();
  if (bars_ == 0 || !plot.contains(point)) return nullptr;
  return &layer_of(std::min(static_cast<int>((point.x() - plot.left()) / plot.width() * bars_), bars_ - 1));
}

void LayerChart::rebuild() {
  QChart& chart = *view_->chart();
  chart.setBackgroundBrush(theme().canvas);
  chart.removeAllSeries();
  for (QAbstractAxis* axis : chart.axes()) {
    chart.removeAxis(axis);
    delete axis;
  }
  bars_ = 0;
  caption_->clear();
  const OutcomePtr& outcome = document_.outcome();
  if (!outcome) return;

  double greatest = 0;
  double total = 0;
  for (const Layer& layer : outcome->layers) {
    greatest = std::max(greatest, value_of(layer));
    total += value_of(layer);
  }
  pages_->setCurrentWidget(greatest > 0 ? static_cast<QWidget*>(view_) : nothing_);
  const bool known = outcome->compiled() != nullptr || (measure() == Measure::Macs && !outcome->precompiled);
  nothing_->setText(!known                       ? not_compiled_text(*outcome)
                    : measure() == Measure::Macs ? tr("No layer has multiply-accumulates.")
                                                 : tr("No layer on the NPU has any, and the CPU is not estimated."));
  if (greatest == 0) return;

  std::vector<Unit> units{{1, tr("bytes")}, {1 << 10, tr("KiB")}, {1 << 20, tr("MiB")}};
  if (measure() == Measure::Macs)
    units = {{1, tr("units")}, {1e3, tr("thousands")}, {1e6, tr("millions")}, {1e9, tr("billions")}};
  if (measure() == Measure::Time) units = {{1e-6, tr("µs")}, {1e-3, tr("ms")}, {1, tr("s")}};
  while (units.size() > 1 && units.back().size > greatest) units.pop_back();

  const auto layers = static_cast<int>(outcome->layers.size());
  layers_per_bar_ = divide_up(layers, most_bars);
  bars_ = divide_up(layers, layers_per_bar_);
  QString caption = tr("in %1 · total %2").arg(units.back().name, text_of(total));
  if (layers_per_bar_ > 1) caption += " · " + tr("largest of each %1").arg(layers_per_bar_);
  caption_->setText(caption);
  caption_->setToolTip(as_tooltip(caption));
  add_bars(units.back().size);
  mark_selection();
}

void LayerChart::add_bars(double unit) {
  auto* series = new QStackedBarSeries;
  series->setBarWidth(bars_ > 100 ? 1 : 0.8);
  double tallest = 0;
  for (const Placement placement : {Placement::Npu, Placement::Cpu, Placement::Folded, Placement::Undecided}) {
    QList<qreal> heights;
    for (int bar = 0; bar < bars_; ++bar)
      heights << (layer_of(bar).placement == placement ? value_of(layer_of(bar)) / unit : 0);
    if (std::ranges::max(heights) == 0) continue;
    tallest = std::max(tallest, std::ranges::max(heights));
    auto* set = new QBarSet(placement_text(placement));
    set->append(heights);
    set->setColor(placement == Placement::Undecided ? theme().folded.fill : theme().of(placement).fill);
    set->setBorderColor(Qt::transparent);
    set->setSelectedColor(theme().text);
    series->append(set);
  }
  QChart& chart = *view_->chart();
  chart.addSeries(series);

  QValueAxis* heights = add_axis(chart, Qt::AlignLeft, 0, tallest);
  series->attachAxis(heights);
  const double step = round_interval(10 * tallest / 4) / 10;
  heights->setRange(0, std::ceil(tallest / step) * step);
  heights->setTickCount(static_cast<int>(std::ceil(tallest / step)) + 1);

  // It counts layers, not bars, so it is not attached to the series.
  const int layers = bars_ * layers_per_bar_;
  QValueAxis* indices = add_axis(chart, Qt::AlignBottom, -0.5, layers - 0.5);
  indices->setTickInterval(round_interval(layers / 8.0));
  indices->setTickType(QValueAxis::TicksDynamic);
}

void LayerChart::mark_selection() {
  const QAbstractBarSeries* series = series_in(*view_);
  if (series == nullptr) return;
  const int layer = static_cast<int>(selection_.pick().source) - 1;
  for (QBarSet* set : series->barSets()) {
    set->deselectBars(set->selectedBars());
    if (layer >= 0) set->selectBar(layer / layers_per_bar_);
  }
}

bool LayerChart::eventFilter(QObject*, QEvent* event) {
  if (event->type() == QEvent::MouseButtonPress) {
    if (const Layer* layer = layer_under(static_cast<QMouseEvent*>(event)->position()))
      selection_.select_source(layer->op->uid);
    return true;
  }
  if (event->type() != QEvent::ToolTip) return false;
  const auto* help = static_cast<QHelpEvent*>(event);
  QString words;
  if (const Layer* layer = layer_under(help->pos())) {
    words = QString("#%1 %2\n%3\n%4")
                .arg(layer->number(), type_text(*layer->op), document_.outcome()->short_name(layer->op.name()),
                     text_of(value_of(*layer)));
  }
  QToolTip::showText(help->globalPos(), as_tooltip(words), view_);
  return true;
}

void LayerChart::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) rebuild();
}

}  // namespace telltale::desktop
