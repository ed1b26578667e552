#include "views/graph/gutter.hpp"

#include <QPainter>
#include <algorithm>

namespace telltale::desktop {

Gutter::Gutter(Canvas& source, Canvas& optimised, const Selection& selection)
    : source_(source), optimised_(optimised), selection_(selection) {
  constexpr int gutter_width = 52;
  setFixedWidth(gutter_width);
  setAccessibleName(tr("Ribbons"));
  setToolTip(tr("A ribbon joins source operators to what they became. One that ends in nothing was folded away."));
  for (const Side side : {Side::Source, Side::Optimised}) {
    Canvas& canvas = side == Side::Source ? source : optimised;
    connect(&canvas, &Canvas::view_changed, this, qOverload<>(&QWidget::update));
    connect(&canvas, &Canvas::navigated, this, [this, side] { bring_in_step(side); });
    canvas.set_underlay([this, side](QPainter& painter) { paint_approaches(painter, side); });
  }
  connect(&selection, &Selection::changed, this, qOverload<>(&QWidget::update));
}

void Gutter::relate() {
  from_ = source_.diagram();
  to_ = optimised_.diagram();
  const bool related = from_ && to_ && from_->outcome == to_->outcome && from_->subgraph == to_->subgraph &&
                       !from_->left_to_right && !to_->left_to_right;
  correspondence_ = related ? Correspondence(*from_, *to_) : Correspondence();
  update();
  source_.update();
  optimised_.update();
}

void Gutter::bring_in_step(Side leader) {
  if (correspondence_.ribbons().empty()) return;
  const Canvas& leading = leader == Side::Source ? source_ : optimised_;
  // The line along which they match moves down as the view does, so that both reach their ends together.
  const QRectF area = leading.viewing().area;
  const double share = leading.scrolled();
  (leader == Side::Source ? optimised_ : source_)
      .follow(leading.zoom(), correspondence_.across(leader, area.top() + share * area.height()),
              share * leading.height());
}

bool Gutter::is_selected(const Ribbon& ribbon) const {
  const Pick& pick = selection_.pick();
  if (pick.op == nullptr) return false;
  return ribbon.target >= 0 ? to_->nodes[ribbon.target].linked_to(pick)
                            : from_->nodes[ribbon.sources[0]].linked_to(pick);
}

QColor Gutter::colour_of(const Ribbon& ribbon) const {
  const Diagram::Node* target = ribbon.target >= 0 ? &to_->nodes[ribbon.target] : nullptr;
  const bool quiet = target == nullptr || target->quiet;
  const QColor colour = quiet ? theme().folded.fill : swatch_of(*target, Colouring::Placement).fill;
  // Where several operators became one, something happened that is worth a look.
  const bool eventful = target == nullptr || ribbon.sources.size() > 1 || target->placement == Placement::Cpu;
  return translucent(colour, is_selected(ribbon) ? 0.5 : eventful ? 0.24 : 0.13);
}

void Gutter::paint_approaches(QPainter& painter, Side side) const {
  const Canvas& canvas = side == Side::Source ? source_ : optimised_;
  if (!isVisible() || canvas.zoom() < titles_zoom || canvas.diagram() != (side == Side::Source ? from_ : to_)) return;
  const QRectF area = canvas.viewing().area;
  int last_target = -1;
  for (const Ribbon& ribbon : correspondence_.ribbons()) {
    if (side == Side::Optimised && std::exchange(last_target, ribbon.target) == ribbon.target) continue;
    const QRectF box = side == Side::Source ? ribbon.from : to_->nodes[ribbon.target].box;
    if (box.bottom() < area.top() || box.top() > area.bottom()) continue;
    const double edge = side == Side::Source ? area.right() : area.left();
    QLinearGradient fade(box.center().x(), 0, edge, 0);
    const QColor colour = colour_of(ribbon);
    fade.setStops({{0, translucent(colour, colour.alphaF() / 5)}, {1, colour}});
    painter.fillRect(QRectF(QPointF(box.center().x(), box.top()), QPointF(edge, box.bottom())).normalized(), fade);
  }
}

void Gutter::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().canvas);
  const int top = mapFromGlobal(source_.mapToGlobal(QPoint())).y();
  painter.setClipRect(0, top, width(), height() - top);
  painter.translate(0, top);
  painter.setRenderHint(QPainter::Antialiasing);
  const double right = width();
  const double middle = right / 2;
  double last_drawn = -height();
  for (const Ribbon& ribbon : correspondence_.ribbons()) {
    const double from_top = source_.to_widget(ribbon.from.topLeft()).y();
    const double from_bottom = source_.to_widget(ribbon.from.bottomLeft()).y();
    if (from_bottom < -height() || from_top > 2 * height()) continue;
    // Far out, many ribbons share a pixel.
    if (std::abs(from_top - last_drawn) < 3 && !is_selected(ribbon)) continue;
    last_drawn = from_top;
    QPainterPath band({0, from_top});
    if (ribbon.target < 0) {
      band.quadTo(middle / 2, from_top, middle, (from_top + from_bottom) / 2);
      band.quadTo(middle / 2, from_bottom, 0, from_bottom);
    } else {
      const QRectF& target = to_->nodes[ribbon.target].box;
      const double to_top = optimised_.to_widget(target.topLeft()).y();
      const double to_bottom = optimised_.to_widget(target.bottomLeft()).y();
      if (std::max(from_bottom, to_bottom) < 0 || std::min(from_top, to_top) > height()) continue;
      band.cubicTo(middle, from_top, middle, to_top, right, to_top);
      band.lineTo(right, to_bottom);
      band.cubicTo(middle, to_bottom, middle, from_bottom, 0, from_bottom);
    }
    painter.fillPath(band, colour_of(ribbon));
  }
}

void Gutter::wheelEvent(QWheelEvent* event) { source_.scroll_by(*event); }

}  // namespace telltale::desktop
