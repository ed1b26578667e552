#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <unordered_set>

#include "engine/analysis/stages.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/charts/memory_map.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

/// Joining boxes takes quadratic time, so each tensor gets an outline of its own.
QPainterPath outline_of(const QList<QRectF>& boxes) {
  QPainterPath path;
  path.setFillRule(Qt::WindingFill);
  for (const QRectF& box : boxes) path.addRect(box);
  return boxes.size() > 1 ? path.simplified() : path;
}

}  // namespace

void MemoryMap::paint_boxes(QPainter& painter, const Plot& plot) const {
  const ModelAnalysis& outcome = *document_.outcome();
  std::vector<std::pair<QRectF, size_t>> labels;
  std::vector<QPainterPath> outlines;
  const auto hash = [](const QRect& box) { return qHashMulti(0, box.left(), box.top(), box.right(), box.bottom()); };
  std::unordered_set<QRect, decltype(hash)> drawn;
  for (size_t index = 0; index < uses_.size(); ++index) {
    const Allocation& allocation = plan()->allocations[index];
    const QList<QRectF> boxes = boxes_of(plot, allocation);
    if (boxes.isEmpty()) continue;
    // A map that grows or shrinks row by row has several boxes, and its name goes in the largest.
    const QRectF box = std::ranges::max(boxes, {}, [](const QRectF& part) { return part.width() * part.height(); });
    if (is_outlined(allocation)) outlines.push_back(outline_of(boxes));
    // Many boxes of a long model fall on the same pixels.
    if (box.width() < 1 && !drawn.insert(box.toAlignedRect()).second) continue;
    painter.setPen(boxes.size() == 1 && box.width() > 3 && box.height() > 3 ? QPen(theme().canvas, 0) : Qt::NoPen);
    painter.setBrush(theme().of(uses_[index]).fill);
    painter.drawRects(boxes);
    // A tensor that is overwritten in place shares its box with the next, which then hides its name.
    std::erase_if(labels, [&](const auto& label) { return label.first.intersects(box.adjusted(1, 1, -1, -1)); });
    if (box.height() > fontMetrics().height() && box.width() > 26) labels.emplace_back(box, index);
  }
  for (const auto& [box, index] : labels) {
    const Allocation& allocation = plan()->allocations[index];
    const auto writer = outcome.optimised.find(allocation.op);
    QString name = writer != outcome.optimised.end() ? one_line(label_of(outcome, *writer->second.op))
                                                     : short_name(outcome, allocation.name);
    const auto fits = [&, room = box.width() - space::tight] { return fontMetrics().horizontalAdvance(name) <= room; };
    if (!fits() && name.startsWith('#')) name = name.section(' ', 0, 0);
    painter.setPen(theme().of(uses_[index]).text);
    if (fits()) painter.drawText(box, Qt::AlignCenter, name);
  }
  for (const QPainterPath& outline : outlines) painter.strokePath(outline, QPen(theme().text, 2));
}

void MemoryMap::paint_runtime_share(QPainter& painter, const Plot& plot) const {
  const auto band = [&](int64_t from, int64_t to, const QString& name) {
    const QRectF box = plot.area & QRectF(QPointF(plot.area.left(), plot.y_of(static_cast<double>(to))),
                                          QPointF(plot.area.right(), plot.y_of(static_cast<double>(from))));
    if (to <= from || box.isEmpty()) return;
    painter.setPen(QPen(theme().canvas, 0));
    painter.setBrush(theme().of(MemoryUse::Runtime).fill);
    painter.drawRect(box);
    painter.setPen(theme().text);
    if (box.height() > fontMetrics().height()) painter.drawText(box, Qt::AlignCenter, name.arg(bytes_text(to - from)));
  };
  if (plot.region != Region::Arena) return;
  // The file describes the cache as a tensor, and the runtime makes room for that in the arena too.
  const bool is_cache = plot.head <= plan()->cache_bytes;
  band(plot.used, plot.head,
       is_cache ? tr("Kept by TFLite Micro for the cache's tensor: %1")
                : tr("Scratch buffers of the CPU's kernels: %1"));
  band(std::max(plot.used, plot.head), plot.whole, tr("TFLite Micro's own data: %1"));
}

void MemoryMap::paint_addresses(QPainter& painter, const Plot& plot) const {
  const double line = fontMetrics().height();
  const double least_gap = (plot.ceiling - plot.floor) * 2.5 * line / plot.area.height();
  for (const Tick& tick : ticks(plot.floor, plot.ceiling, std::max(least_gap, 1.0), byte_unit(plot.ceiling))) {
    const double y = std::round(plot.y_of(tick.value));
    painter.fillRect(QRectF(plot.area.left() - space::tight, y, plot.area.width() + space::tight, 1),
                     translucent(theme().rule, 0.6));
    painter.setPen(theme().muted);
    painter.drawText(QRectF(0, y - line / 2, plot.area.left() - space::normal, line), Qt::AlignRight, tick.label);
  }
  const QString memory = to_qt(name_of(document_.outcome()->timed_on->memory_of(plot.region).kind)).toUpper();
  QString heading = (plot.region == Region::Arena ? tr("Arena in %1: %2") : tr("Cache in %1: %2"))
                        .arg(memory, bytes_text(plot.whole));
  if (plot.limit) heading += ", " + tr("limit %1").arg(bytes_text(*plot.limit));
  painter.setPen(theme().text);
  painter.drawText(QPointF(plot.area.left(), plot.area.top() - space::wide - 2), heading);
}

void MemoryMap::paint_limit_and_cursor(QPainter& painter, const Plot& plot) const {
  if (const auto limit = static_cast<double>(plot.limit.value_or(-1)); limit >= plot.floor && limit <= plot.ceiling) {
    painter.setPen(QPen(theme().blocked.fill, 2, Qt::DashLine));
    painter.drawLine(QPointF(plot.area.left(), plot.y_of(limit)), QPointF(plot.area.right(), plot.y_of(limit)));
  }
  const QPointF tip(std::round(x_of(cursor_time() / steps())), plot.area.top());
  if (tip.x() < plot.area.left() || tip.x() > plot.area.right()) return;
  painter.setPen(QPen(theme().text, 1, Qt::DotLine));
  painter.drawLine(tip, QPointF(tip.x(), plot.area.bottom()));
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme().text);
  painter.drawPolygon(QPolygonF({tip, tip + QPointF(-5, -7), tip + QPointF(5, -7)}));
}

void MemoryMap::paint_positions_and_legend(QPainter& painter) const {
  const ModelAnalysis& outcome = *document_.outcome();
  const std::vector<OperatorPtr>& operators = outcome.final_graphs[subgraph()].operators;
  const QRectF area = plot_area();
  const double line = fontMetrics().height();
  const double count = steps();
  const double label_width = 8 * fontMetrics().averageCharWidth();
  painter.setPen(theme().muted);
  OpId named = OpId::None;
  for (const Tick& tick : ticks(across_.from * count - 0.5, (across_.from + across_.size) * count - 0.5,
                                std::max(across_.size * count * label_width / area.width(), 1.0), {})) {
    const auto position = static_cast<size_t>(std::llround(tick.value));
    const OpId source = position < operators.size() ? outcome.main_origin(*operators[position]) : OpId::None;
    if (source == OpId::None || std::exchange(named, source) == source) continue;
    const double x = std::round(x_of((tick.value + 0.5) / count));
    painter.fillRect(QRectF(x, area.bottom(), 1, space::tight), theme().muted);
    painter.drawText(QRectF(x - label_width, area.bottom() + space::tight, 2 * label_width, line), Qt::AlignCenter,
                     '#' + QString::number(outcome.layer(source).index));
  }
  painter.drawText(QRectF(area.left(), area.bottom() + line + space::tight, area.width(), line), Qt::AlignCenter,
                   outcome.precompiled ? tr("Layers in running order, as the commands' addresses show them")
                                       : tr("Operators in running order"));
  std::set<MemoryUse> present(uses_.begin(), uses_.end());
  present.insert(MemoryUse::Runtime);
  QPointF place(space::wide, area.bottom() + 2 * line + space::normal);
  for (const MemoryUse use : present) {
    constexpr double swatch = 10;
    const QString name = translated(name_of(use));
    const double needed = swatch + space::tight + fontMetrics().horizontalAdvance(name) + space::wide;
    if (place.x() + needed > width()) place = {space::wide, place.y() + line};
    painter.fillRect(QRectF(place.x(), place.y() + (line - swatch) / 2, swatch, swatch), theme().of(use).fill);
    painter.setPen(theme().text);
    painter.drawText(QRectF(place.x() + swatch + space::tight, place.y(), needed, line), name);
    place.rx() += needed;
  }
}

void MemoryMap::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().canvas);
  const std::vector<Plot> shown = plots();
  for (const Plot& plot : shown) {
    paint_addresses(painter, plot);
    paint_boxes(painter, plot);
    paint_runtime_share(painter, plot);
    paint_limit_and_cursor(painter, plot);
  }
  if (!shown.empty()) return paint_positions_and_legend(painter);
  if (const AnalysisPtr& outcome = document_.outcome())
    paint_message(painter,
                  plan() != nullptr ? tr("No memory is planned for this model.") : not_compiled_text(*outcome));
}

}  // namespace telltale::desktop
