#include "views/charts/memory_map.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>
#include <algorithm>
#include <unordered_set>

#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

QString kind_text(Allocation::Kind kind) {
  switch (kind) {
    case Allocation::Kind::Tensor: return Ui::tr("Tensor");
    case Allocation::Kind::Temporary: return Ui::tr("Temporary");
    case Allocation::Kind::RollingBuffer: return Ui::tr("Rolling buffer");
    default: return Ui::tr("Weight buffer");
  }
}

}  // namespace

double MemoryMap::Plot::y_of(int64_t address) const {
  return area.bottom() - area.height() * static_cast<double>(address) / ceiling;
}

QList<QRectF> MemoryMap::Plot::boxes_of(const Allocation& allocation) const {
  const auto x_of = [&](double step) {
    return area.left() + area.width() * std::clamp<double>(step, 0, steps) / steps;
  };
  const std::vector<Slab> block{
      {static_cast<double>(allocation.first), allocation.last + 1.0, allocation.address, allocation.size}};
  QList<QRectF> boxes;
  for (const Slab& slab : allocation.outline.empty() ? block : allocation.outline) {
    const double top = y_of(slab.address + slab.size);
    boxes << QRectF(QPointF(x_of(slab.from), top), QPointF(x_of(slab.to), std::max(y_of(slab.address), top + 1)));
  }
  return boxes;
}

MemoryMap::MemoryMap(const Document& document, Selection& selection) : document_(document), selection_(selection) {
  setAccessibleName(tr("Memory map"));
  setMinimumHeight(90);
  connect(&document, &Document::outcome_changed, this, qOverload<>(&QWidget::update));
  connect(&selection, &Selection::changed, this, qOverload<>(&QWidget::update));
  connect(&selection, &Selection::subgraph_changed, this, qOverload<>(&QWidget::update));
}

const MemoryPlan* MemoryMap::plan() const {
  const AnalysisPtr& outcome = document_.outcome();
  return outcome && outcome->memory ? &*outcome->memory : nullptr;
}

std::vector<MemoryMap::Plot> MemoryMap::plots() const {
  if (plan() == nullptr) return {};
  const ModelAnalysis& outcome = *document_.outcome();
  const Region limited = outcome.timed_on->has_dedicated_cache() ? Region::Cache : Region::Arena;
  std::vector<Plot> plots{{.region = Region::Arena, .used = plan()->arena_bytes},
                          {.region = Region::Cache, .used = plan()->cache_bytes}};
  std::erase_if(plots, [&](const Plot& plot) {
    return plot.used == 0 || std::ranges::count(plan()->allocations, plot.region, &Allocation::region) == 0;
  });
  const double line = fontMetrics().height();
  double left = 0;
  for (Plot& plot : plots) {
    const double share = width() / static_cast<double>(plots.size());
    plot.area = QRectF(left, 0, share, height())
                    .adjusted(fontMetrics().horizontalAdvance("0,000 KiB") + 14, line + 14, -12, -line - 6);
    left += share;
    if (plot.region == limited) plot.limit = plan()->sram_limit;
    plot.whole = plot.used;
    if (const std::optional<Summary>& summary = outcome.headline.summary; summary && plot.region == Region::Arena) {
      plot.whole = std::max(plot.used, summary->arena.total_bytes);
      plot.head = std::max(plot.used, summary->arena.head_bytes);
      plot.limit = summary->arena_in_sram ? summary->whole_sram_limit() : summary->arena_limit;
    }
    // A limit far above what is used would flatten the boxes.
    plot.ceiling = static_cast<double>(plot.limit && *plot.limit < 3 * plot.whole ? std::max(*plot.limit, plot.whole)
                                                                                  : plot.whole);
    plot.steps = std::max(static_cast<int>(outcome.final_graphs[selection_.subgraph()].operators.size()), 1);
  }
  return plots;
}

bool MemoryMap::shows(const Plot& plot, const Allocation& allocation) const {
  return allocation.region == plot.region && allocation.subgraph == selection_.subgraph();
}

const Allocation* MemoryMap::allocation_under(QPointF point) const {
  for (const Plot& plot : plots()) {
    for (const double slack : {0, 2}) {
      for (const Allocation& allocation : plan()->allocations) {
        const auto is_hit = [&](const QRectF& box) { return box.adjusted(0, -slack, 0, slack).contains(point); };
        if (shows(plot, allocation) && std::ranges::any_of(plot.boxes_of(allocation), is_hit)) return &allocation;
      }
    }
  }
  return nullptr;
}

void MemoryMap::paint_boxes(QPainter& painter, const Plot& plot) const {
  const ModelAnalysis& outcome = *document_.outcome();
  const Theme& colours = theme();
  struct Label {
    QRectF box;
    QString name;
    QColor colour;
  };
  std::vector<Label> labels;
  QPainterPath selected;
  selected.setFillRule(Qt::WindingFill);
  const auto hash = [](const QRect& box) { return qHashMulti(0, box.left(), box.top(), box.right(), box.bottom()); };
  std::unordered_set<QRect, decltype(hash)> drawn;
  for (const Allocation& allocation : plan()->allocations) {
    if (!shows(plot, allocation)) continue;
    // A map that grows or shrinks row by row has several boxes, and its name goes in the largest.
    const QList<QRectF> boxes = plot.boxes_of(allocation);
    const QRectF box = std::ranges::max(boxes, {}, [](const QRectF& part) { return part.width() * part.height(); }) &
                       plot.area.adjusted(0, -1, 0, 1);
    // Many boxes of a long model fall on the same pixels.
    const bool is_selected = selection_.covers(outcome.source_of(allocation.op));
    if (!drawn.insert(box.toAlignedRect()).second && box.width() < 1 && !is_selected) continue;
    const auto writer = outcome.optimised.find(allocation.op);
    const Swatch swatch =
        colours.of(writer != outcome.optimised.end() ? writer->second.op->placement : Placement::Folded);
    const bool is_tensor = allocation.kind == Allocation::Kind::Tensor;
    painter.setPen(boxes.size() == 1 && box.width() > 3 && box.height() > 3 ? QPen(colours.canvas, 0) : Qt::NoPen);
    painter.setBrush(translucent(swatch.fill, is_tensor ? 1 : 0.45));
    painter.drawRects(boxes);
    // A tensor that is overwritten in place shares its box with the next, which then hides its name.
    const auto overlaps = [&](const Label& label) { return label.box.intersects(box.adjusted(1, 1, -1, -1)); };
    std::erase_if(labels, overlaps);
    if (box.height() > fontMetrics().height() && box.width() > 70)
      labels.push_back({box, short_name(outcome, allocation.name), is_tensor ? swatch.text : colours.text});
    for (const QRectF& part : is_selected ? boxes : QList<QRectF>()) selected.addRect(part);
  }
  for (const Label& label : labels) {
    painter.setPen(label.colour);
    painter.drawText(label.box, Qt::AlignCenter,
                     fontMetrics().elidedText(label.name, Qt::ElideMiddle, static_cast<int>(label.box.width()) - 6));
  }
  painter.setPen(QPen(colours.text, 2));
  painter.setBrush(Qt::NoBrush);
  painter.drawPath(selected.simplified());
}

void MemoryMap::paint_runtime_share(QPainter& painter, const Plot& plot) const {
  const auto band = [&](int64_t from, int64_t to, Qt::BrushStyle pattern, const QString& name) {
    if (to <= from) return;
    const QRectF box(QPointF(plot.area.left(), plot.y_of(to)), QPointF(plot.area.right(), plot.y_of(from)));
    painter.fillRect(box, QBrush(translucent(theme().muted, 0.3), pattern));
    painter.setPen(theme().text);
    if (box.height() > fontMetrics().height()) painter.drawText(box, Qt::AlignCenter, name.arg(bytes_text(to - from)));
  };
  if (plot.region != Region::Arena) return;
  band(plot.used, plot.head, Qt::BDiagPattern, tr("Kernels' scratch: %1"));
  band(std::max(plot.used, plot.head), plot.whole, Qt::SolidPattern, tr("TFLite Micro's own: %1"));
}

void MemoryMap::paint_scale(QPainter& painter, const Plot& plot) const {
  const ModelAnalysis& outcome = *document_.outcome();
  const double line = fontMetrics().height();
  const auto level = [&](int64_t address, const QPen& pen, bool labelled) {
    const double y = plot.y_of(address);
    painter.setPen(pen);
    painter.drawLine(QPointF(plot.area.left(), y), QPointF(plot.area.right(), y));
    if (labelled)
      painter.drawText(QRectF(plot.area.left() - 206, y - line / 2, 200, line), Qt::AlignRight, bytes_text(address));
  };
  level(0, QPen(theme().muted, 1), true);
  level(plot.whole, QPen(theme().muted, 1, Qt::DotLine), true);
  if (plot.limit && static_cast<double>(*plot.limit) <= plot.ceiling) {
    const double y = plot.y_of(*plot.limit);
    level(*plot.limit, QPen(theme().blocked.fill, 2, Qt::DashLine),
          std::abs(y - plot.y_of(plot.whole)) > line && plot.area.bottom() - y > line);
  }

  const QString memory = to_qt(name_of(outcome.timed_on->memory_of(plot.region).kind)).toUpper();
  QString heading = (plot.region == Region::Arena ? tr("Arena in %1: %2") : tr("Cache in %1: %2"))
                        .arg(memory, bytes_text(plot.whole));
  if (plot.limit) heading += ", " + tr("limit %1").arg(bytes_text(*plot.limit));
  const auto write = [&](double top, const QString& words, const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(QRectF(plot.area.left(), top, plot.area.width(), line), Qt::TextSingleLine,
                     fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(plot.area.width())));
  };
  const std::vector<OperatorPtr>& operators = outcome.final_graphs[selection_.subgraph()].operators;
  const auto peak = std::ranges::find(operators, plan()->peak, &Operator::uid);
  if (peak != operators.end() && outcome.timed_on->memory_of(plot.region).kind == MemoryKind::Sram) {
    const QPointF tip(
        plot.area.left() + plot.area.width() * (static_cast<double>(peak - operators.begin()) + 0.5) / plot.steps,
        plot.y_of(plot.used) - 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-5, -7), tip + QPointF(5, -7)}));
    if (const OpId source = outcome.main_origin(**peak); source != OpId::None)
      heading +=
          " · " + tr("peak at #%1 %2").arg(number_text(outcome.layer(source)), type_text(*outcome.layer(source).op));
  }
  write(4, heading, theme().text);
  write(plot.area.bottom() + 3,
        outcome.precompiled ? tr("Operators in running order. Worked out from the commands' addresses.")
                            : tr("Operators in running order. Pale: buffers, temporaries."),
        theme().muted);
}

void MemoryMap::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().canvas);
  const std::vector<Plot> shown = plots();
  for (const Plot& plot : shown) {
    paint_boxes(painter, plot);
    paint_runtime_share(painter, plot);
    paint_scale(painter, plot);
  }
  if (!shown.empty() || !document_.outcome()) return;
  painter.setPen(theme().muted);
  painter.drawText(
      rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
      plan() != nullptr ? tr("No memory is planned for this model.") : not_compiled_text(*document_.outcome()));
}

void MemoryMap::mousePressEvent(QMouseEvent* event) {
  if (const Allocation* allocation = allocation_under(event->position())) selection_.select_optimised(allocation->op);
}

bool MemoryMap::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  QString words;
  if (const Allocation* allocation = allocation_under(help->pos())) {
    words = short_name(*document_.outcome(), allocation->name) + '\n' +
            tr("%1: %2 at %3")
                .arg(kind_text(allocation->kind), bytes_text(allocation->size), offset_text(allocation->address));
  }
  QToolTip::showText(help->globalPos(), as_tooltip(words), this);
  return true;
}

}  // namespace telltale::desktop
