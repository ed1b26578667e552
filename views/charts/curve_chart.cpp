#include "views/charts/curve_chart.hpp"

#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>
#include <algorithm>

#include "engine/analysis/memory_use.hpp"
#include "engine/base/numeric.hpp"
#include "models/settings/targets.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

QScatterSeries* dots(const QColor& fill, const QPen& outline, double size) {
  auto* series = new QScatterSeries;
  series->setMarkerSize(size);
  series->setPen(outline);
  series->setBrush(fill);
  return series;
}

}  // namespace

CurveChart::CurveChart(Document& document) : document_(document), curve_(document) {
  setAccessibleName(tr("Time against SRAM"));
  setRenderHint(QPainter::Antialiasing);
  connect(&curve_, &SramCurve::changed, this, &CurveChart::rebuild);
}

QPointF CurveChart::value_of(CurvePoint point) const {
  const BoardCurvePoint whole = on_board(*document_.outcome(), point);
  return {static_cast<double>(whole.sram_bytes) / across_.size, whole.seconds / up_.size};
}

QPointF CurveChart::position_of(CurvePoint point) const { return chart()->mapToPosition(value_of(point)); }

void CurveChart::showEvent(QShowEvent* event) {
  ChartView::showEvent(event);
  curve_.set_wanted(true);
}

void CurveChart::hideEvent(QHideEvent* event) {
  ChartView::hideEvent(event);
  curve_.set_wanted(false);
}

void CurveChart::build() {
  const AnalysisPtr& outcome = document_.outcome();
  const auto& points = curve_.points();
  if (!outcome || !isVisible()) return;
  if (outcome->compiled() == nullptr) {
    excuse_ = not_compiled_text(*outcome);
  } else if (outcome->cycles == 0) {
    excuse_ = tr("Nothing runs on the NPU.");
  } else if (!points || !*points) {
    excuse_ = points ? translated(points->error) : tr("Trying schedules…");
  } else {
    plot(**points, outcome->compiled()->summary);
  }
}

void CurveChart::plot(const std::vector<CurvePoint>& points, const Summary& summary) {
  std::vector<CurvePoint> all = points;
  all.push_back({summary.sram_bytes, summary.cycles});
  const ModelAnalysis& outcome = *document_.outcome();
  const int64_t most_sram = on_board(outcome, std::ranges::max(all, {}, &CurvePoint::sram_bytes)).sram_bytes;
  const auto [fastest, slowest] = std::ranges::minmax(all, {}, &CurvePoint::cycles);
  across_ = byte_unit(static_cast<double>(most_sram));
  up_ = time_unit(on_board(outcome, slowest).seconds);
  caption_ = tr("in %1 and %2").arg(up_.name, across_.name);

  const double spread = std::max(value_of(slowest).y() - value_of(fastest).y(), 0.02 * value_of(slowest).y());
  const double low = std::max(value_of(fastest).y() - 0.15 * spread, 0.0);
  const double high = value_of(slowest).y() + 0.15 * spread;
  const double right = 1.08 * static_cast<double>(std::max<int64_t>(most_sram, 1)) / across_.size;
  auto* steps = new QLineSeries;
  steps->setPen(QPen(theme().npu.fill, 1.5));
  QScatterSeries* schedules = dots(theme().npu.fill, QPen(Qt::transparent), 7);
  for (const CurvePoint point : points) {
    // Until the next schedule fits, more SRAM buys nothing.
    if (steps->count() > 0) steps->append(value_of(point).x(), steps->points().back().y());
    steps->append(value_of(point));
    schedules->append(value_of(point));
  }
  if (steps->count() > 0) steps->append(right, steps->points().back().y());
  QScatterSeries* present = dots(Qt::transparent, QPen(theme().text, 2), 14);
  present->append(value_of(all.back()));
  auto* limit = new QLineSeries;
  limit->setPen(QPen(theme().blocked.fill, 2, Qt::DashLine));
  if (const std::optional<int64_t> bytes = summary.whole_sram_limit()) {
    const double x = static_cast<double>(*bytes) / across_.size;
    limit->append({{x, low}, {x, high}});
  }

  QValueAxis* sizes = add_axis(Qt::AlignBottom, 0, right, 6);
  QValueAxis* times = add_axis(Qt::AlignLeft, low, high, 6);
  for (QXYSeries* series : std::initializer_list<QXYSeries*>{steps, limit, schedules, present}) {
    chart()->addSeries(series);
    series->attachAxis(sizes);
    series->attachAxis(times);
  }
  sizes->setRange(0, right);
  times->setRange(low, high);
}

std::optional<CurvePoint> CurveChart::point_near(QPointF position) const {
  constexpr double reach = 16;
  if (chart()->series().isEmpty() || !curve_.points() || (*curve_.points())->empty()) return std::nullopt;
  const auto distance = [&](CurvePoint point) { return QLineF(position, position_of(point)).length(); };
  const CurvePoint nearest = std::ranges::min(**curve_.points(), {}, distance);
  return distance(nearest) <= reach ? std::optional(nearest) : std::nullopt;
}

void CurveChart::click(QPointF point) {
  const std::optional<CurvePoint> chosen = point_near(point);
  if (!chosen) return;
  CompileOptions options = document_.options();
  const int64_t bytes = std::max<int64_t>(on_board(*document_.outcome(), *chosen).sram_bytes, 1);
  options.target = with_sram_limit(options.target, round_up<int64_t>(bytes, 1024));
  options.goal = Goal::Performance;
  document_.set_options(options);
}

QString CurveChart::describe(QPointF point) const {
  const std::optional<CurvePoint> near = point_near(point);
  if (!near) return {};
  const BoardCurvePoint whole = on_board(*document_.outcome(), *near);
  return tr("%1 of SRAM: about %2. Click to make that the limit.")
      .arg(bytes_text(whole.sram_bytes), time_text(whole.seconds));
}

}  // namespace telltale::desktop
