#include "views/charts/layer_chart.hpp"

#include <QBarSet>
#include <QStackedBarSeries>
#include <QValueAxis>
#include <algorithm>

#include "engine/base/numeric.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

constexpr int most_bars = 200;

}  // namespace

LayerChart::LayerChart(const Document& document, Selection& selection) : document_(document), selection_(selection) {
  setAccessibleName(tr("Layer chart"));
  // Bars are slow to make, so they wait until the verdict and the tables have been painted.
  pause_.setSingleShot(true);
  pause_.setInterval(60);
  connect(&pause_, &QTimer::timeout, this, &LayerChart::rebuild);
  connect(&document, &Document::outcome_changed, this, [this] {
    bars_ = 0;
    outdated_ = true;
    if (isVisible()) pause_.start();
  });
  connect(&selection, &Selection::changed, this, &LayerChart::mark_selection);
}

void LayerChart::set_measure(Measure measure) {
  measure_ = measure;
  rebuild();
}

double LayerChart::value_of(const SourceLayer& layer) const {
  switch (measure_) {
    case Measure::Macs: return static_cast<double>(layer.macs);
    case Measure::Time: return layer.cost.seconds;
    case Measure::Sram: return static_cast<double>(layer.sram_bytes);
    case Measure::SramTraffic: return static_cast<double>(layer.cost.sram_traffic_bytes());
    default: return static_cast<double>(layer.cost.external_traffic_bytes());
  }
}

QString LayerChart::text_of(double value) const {
  if (measure_ == Measure::Time) return time_text(value);
  const auto whole = static_cast<int64_t>(std::min(value, 1e18));
  return measure_ == Measure::Macs ? count_text(whole) : bytes_text(whole);
}

const SourceLayer& LayerChart::layer_of(int bar) const {
  const std::span<const SourceLayer> rest =
      std::span(document_.outcome()->layers).subspan(static_cast<size_t>(bar) * layers_per_bar_);
  return *std::ranges::max_element(rest.first(std::min<size_t>(layers_per_bar_, rest.size())), {},
                                   [&](const SourceLayer& layer) { return value_of(layer); });
}

const SourceLayer* LayerChart::layer_under(QPointF point) const {
  const QRectF plot = chart()->plotArea();
  if (bars_ == 0 || !plot.contains(point)) return nullptr;
  return &layer_of(std::min(static_cast<int>((point.x() - plot.left()) / plot.width() * bars_), bars_ - 1));
}

QString LayerChart::excuse_for(const ModelAnalysis& outcome) const {
  if (!outcome.compilation.error.empty())
    return outcome.precompiled ? translated(outcome.compilation.error) : not_compiled_text(outcome);
  if (measure_ == Measure::Macs) return tr("No layer has multiply-accumulates.");
  if (!outcome.timed_on) return not_compiled_text(outcome);
  return outcome.headline.counts.npu == 0 ? tr("Nothing runs on the NPU.") : tr("No layer on the NPU has any.");
}

void LayerChart::showEvent(QShowEvent* event) {
  ChartView::showEvent(event);
  if (outdated_) pause_.start();
}

void LayerChart::build() {
  outdated_ = false;
  bars_ = 0;
  const AnalysisPtr& outcome = document_.outcome();
  if (!outcome) return;
  double greatest = 0;
  double total = 0;
  for (const SourceLayer& layer : outcome->layers) {
    greatest = std::max(greatest, value_of(layer));
    total += value_of(layer);
  }
  if (greatest == 0) {
    excuse_ = excuse_for(*outcome);
    return;
  }
  const Unit unit = (measure_ == Measure::Macs   ? count_unit
                     : measure_ == Measure::Time ? time_unit
                                                 : byte_unit)(greatest);
  const auto layers = static_cast<int>(outcome->layers.size());
  layers_per_bar_ = divide_up(layers, most_bars);
  bars_ = divide_up(layers, layers_per_bar_);
  caption_ = measure_ == Measure::Sram ? tr("Peak %1").arg(text_of(greatest)) : tr("Total %1").arg(text_of(total));
  if (!unit.name.isEmpty()) caption_ += " · " + tr("Axis in %1").arg(unit.name);
  if (layers_per_bar_ > 1) caption_ += " · " + tr("Maximum of every %1 layers").arg(layers_per_bar_);
  add_bars(unit.size);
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
  chart()->addSeries(series);
  QValueAxis* heights = add_axis(Qt::AlignLeft, 0, 1.05 * tallest, 5);
  series->attachAxis(heights);
  heights->setRange(0, 1.05 * tallest);
  // It counts layers, not bars, so it is not attached to the series.
  const int layers = bars_ * layers_per_bar_;
  add_axis(Qt::AlignBottom, -0.5, layers - 0.5, std::min(layers, 8));
}

void LayerChart::mark_selection() {
  if (chart()->series().isEmpty() || outdated_) return;
  const int layer = static_cast<int>(selection_.pick().source) - 1;
  for (QBarSet* set : static_cast<QAbstractBarSeries*>(chart()->series().front())->barSets()) {
    set->deselectBars(set->selectedBars());
    if (layer >= 0) set->selectBar(layer / layers_per_bar_);
  }
}

void LayerChart::click(QPointF point) {
  if (const SourceLayer* layer = layer_under(point)) selection_.select_source(layer->op->uid);
}

QString LayerChart::describe(QPointF point) const {
  const SourceLayer* layer = layer_under(point);
  if (layer == nullptr) return {};
  return QString("#%1 %2\n%3\n%4")
      .arg(number_text(*layer), type_text(*layer->op), short_name(*document_.outcome(), layer->op.name()),
           text_of(value_of(*layer)));
}

}  // namespace telltale::desktop
