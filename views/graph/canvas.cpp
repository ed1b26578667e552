#include "views/graph/canvas.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "models/words.hpp"
#include "views/theme.hpp"

namespace telltale::desktop {
namespace {

/// In pixels of the screen, round the diagram.
constexpr double margin = 18;
constexpr double opening_zoom = 0.9;
constexpr double greatest_zoom = 4;

QString tooltip_of(const Diagram::Node& node, const Outcome& outcome) {
  if (node.pick.op == nullptr) return one_line((*node.pick.graph)[node.pick.tensor].name);
  QStringList lines{node.title, one_line(OpView(*node.pick.graph, *node.pick.op).name()), node.detail, node.footer};
  if (node.placement == Placement::Cpu && node.pick.source != OpId::None) {
    for (const Reason& reason : outcome.layer(node.pick.source).reasons) lines << translated(reason.message);
  }
  lines.removeAll(QString());
  return lines.join('\n');
}

}  // namespace

Canvas::Canvas(const Selection& selection) : selection_(selection) {
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(150, 120);
  connect(&selection, &Selection::changed, this, &Canvas::reveal_selection);
  connect(&selection, &Selection::hits_changed, this, qOverload<>(&QWidget::update));
}

void Canvas::show_diagram(DiagramPtr diagram) {
  const DiagramPtr before = std::exchange(diagram_, std::move(diagram));
  message_ = diagram_->nodes.empty() ? tr("This subgraph is empty.") : QString();
  if (before && before->subgraph == diagram_->subgraph) return move_to(origin_ + shift_between(*before, *diagram_));
  zoom_ = opening_zoom;
  const bool fits = diagram_->nodes.empty() || diagram_->bounds.width() * zoom_ + 2 * margin <= width();
  move_to({fits ? diagram_->bounds.center().x() : middle_near(diagram_->nodes.front().box),
           diagram_->bounds.top() - margin / zoom_});
  reveal_selection();
}

QPointF Canvas::shift_between(const Diagram& before, const Diagram& after) const {
  const QRectF area = viewing().area;
  const int selected = before.node_for(selection_.pick());
  std::vector<const Diagram::Node*> anchors;
  if (selected >= 0) anchors.push_back(&before.nodes[selected]);
  for (const Diagram::Node& node : before.nodes) anchors.push_back(&node);
  for (const Diagram::Node* node : anchors) {
    if (!node->box.intersects(area) || node->mark == Mark::Removed) continue;
    if (const int same = after.node_for(node->pick); same >= 0)
      return after.nodes[same].box.topLeft() - node->box.topLeft();
  }
  return {};
}

void Canvas::show_message(const QString& message) {
  diagram_.reset();
  message_ = message;
  update();
  Q_EMIT view_changed();
}

void Canvas::set_colouring(Colouring colouring) {
  colouring_ = colouring;
  update();
}

void Canvas::set_dimmed(bool dimmed) {
  if (std::exchange(dimmed_, dimmed) != dimmed) update();
}

Viewing Canvas::viewing() const {
  return {{to_diagram({0, 0}), QSizeF(size()) / zoom_}, zoom_, colouring_, selection_.pick(), selection_.hits()};
}

void Canvas::move_to(QPointF origin) {
  if (!diagram_) return;
  const QRectF& bounds = diagram_->bounds;
  const double top = bounds.top() - margin / zoom_;
  const double bottom = bounds.bottom() + (margin - height()) / zoom_;
  origin_ = {std::clamp(origin.x(), bounds.left(), bounds.right()), std::clamp(origin.y(), top, std::max(top, bottom))};
  update();
  Q_EMIT view_changed();
}

double Canvas::zoom_to_fit(const QRectF& area) const {
  return std::min({(width() - 2 * margin) / area.width(), (height() - 2 * margin) / area.height(), 1.0});
}

void Canvas::zoom_at(double zoom, QPointF fixed) {
  if (!diagram_) return;
  const QPointF point = to_diagram(fixed);
  zoom_ = std::clamp(zoom, std::min(zoom_to_fit(diagram_->bounds), 0.25), greatest_zoom);
  move_to(origin_ + point - to_diagram(fixed));
}

void Canvas::zoom_by(double factor) { zoom_at(zoom_ * factor, QRectF(rect()).center()); }

void Canvas::fit_all() {
  if (!diagram_) return;
  zoom_ = zoom_to_fit(diagram_->bounds);
  centre_on(diagram_->bounds.center());
}

void Canvas::fit_selection() {
  if (!diagram_) return;
  QRectF area;
  for (const Diagram::Node& node : diagram_->nodes) {
    if (node.pick.linked_to(selection_.pick())) area |= node.box;
  }
  if (area.isEmpty()) return;
  zoom_ = zoom_to_fit(area);
  centre_on(area.center());
}

void Canvas::centre_on(QPointF point) { move_to(point - QPointF(0, height() / zoom_ / 2)); }

void Canvas::reveal_selection() {
  update();
  const int node = diagram_ ? diagram_->node_for(selection_.pick()) : -1;
  if (node < 0) return;
  const QRectF& box = diagram_->nodes[node].box;
  if (!viewing().area.contains(box)) centre_on({middle_near(box), box.center().y()});
}

double Canvas::middle_near(const QRectF& box) const {
  QRectF neighbours;
  for (const Diagram::Node& other : diagram_->nodes) {
    if (std::abs(other.box.center().y() - box.center().y()) < height() / zoom_ / 2) neighbours |= other.box;
  }
  const double play = std::max((width() / 2.0 - margin) / zoom_ - box.width() / 2, 0.0);
  return std::clamp(neighbours.center().x(), box.center().x() - play, box.center().x() + play);
}

void Canvas::walk(Qt::Key arrow) {
  if (!diagram_ || diagram_->nodes.empty()) return;
  const std::vector<Diagram::Node>& nodes = diagram_->nodes;
  const int current = diagram_->node_for(selection_.pick());
  if (current < 0) {
    const auto first_seen =
        std::ranges::find_if(nodes, [area = viewing().area](const auto& node) { return area.contains(node.box); });
    Q_EMIT picked((first_seen != nodes.end() ? *first_seen : nodes.front()).pick);
    return;
  }
  const QPointF here = nodes[current].box.topLeft();
  std::vector<int> candidates = arrow == Qt::Key_Up ? nodes[current].producers : nodes[current].consumers;
  if (arrow == Qt::Key_Left || arrow == Qt::Key_Right) {
    candidates.clear();
    for (int node = 0; node < std::ssize(nodes); ++node) {
      const QPointF there = nodes[node].box.topLeft();
      if (there.y() == here.y() && (arrow == Qt::Key_Left ? there.x() < here.x() : there.x() > here.x()))
        candidates.push_back(node);
    }
  }
  const auto distance = [&](int node) { return (nodes[node].box.topLeft() - here).manhattanLength(); };
  if (!candidates.empty()) Q_EMIT picked(nodes[std::ranges::min(candidates, {}, distance)].pick);
}

void Canvas::scroll_by(const QWheelEvent& wheel) {
  QPointF distance = wheel.pixelDelta().isNull() ? QPointF(wheel.angleDelta()) * 0.8 : QPointF(wheel.pixelDelta());
  if (wheel.modifiers().testFlag(Qt::ShiftModifier) && distance.x() == 0) distance = distance.transposed();
  move_to(origin_ - distance / zoom_);
}

const Diagram::Node* Canvas::node_under(QPointF point) const {
  const int node = diagram_ ? diagram_->node_at(to_diagram(point), 4 / zoom_) : -1;
  return node >= 0 ? &diagram_->nodes[node] : nullptr;
}

bool Canvas::event(QEvent* event) {
  if (event->type() == QEvent::FocusIn) Q_EMIT focused();
  if (event->type() == QEvent::ToolTip) {
    const auto* help = static_cast<QHelpEvent*>(event);
    const Diagram::Node* node = node_under(help->pos());
    QToolTip::showText(help->globalPos(),
                       node != nullptr ? as_tooltip(tooltip_of(*node, *diagram_->outcome)) : QString(), this);
    return true;
  }
  if (event->type() == QEvent::NativeGesture) {
    const auto* gesture = static_cast<QNativeGestureEvent*>(event);
    if (gesture->gestureType() == Qt::ZoomNativeGesture) zoom_at(zoom_ * (1 + gesture->value()), gesture->position());
    return true;
  }
  return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().canvas);
  painter.setPen(theme().muted);
  painter.drawText(rect().adjusted(24, 12, -24, -12), Qt::AlignCenter | Qt::TextWordWrap, message_);
  if (!diagram_) return;
  painter.translate(to_widget({0, 0}));
  painter.scale(zoom_, zoom_);
  paint_diagram(painter, *diagram_, viewing());
  painter.resetTransform();
  if (dimmed_) painter.fillRect(rect(), translucent(theme().canvas, 0.5));
}

void Canvas::resizeEvent(QResizeEvent*) { move_to(origin_); }

void Canvas::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) pressed_at_ = event->position();
  if (const Diagram::Node* node = node_under(event->position()); node != nullptr && event->button() == Qt::RightButton)
    Q_EMIT picked(node->pick);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
  if (!pressed_at_) return;
  const QPointF distance = event->position() - *pressed_at_;
  dragging_ = dragging_ || distance.manhattanLength() >= QApplication::startDragDistance();
  if (!dragging_) return;
  setCursor(Qt::ClosedHandCursor);
  pressed_at_ = event->position();
  move_to(origin_ - distance / zoom_);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
  const bool clicked = pressed_at_ && !dragging_ && event->button() == Qt::LeftButton;
  pressed_at_.reset();
  dragging_ = false;
  unsetCursor();
  const Diagram::Node* node = node_under(event->position());
  if (clicked) Q_EMIT picked(node != nullptr ? node->pick : Pick());
}

void Canvas::wheelEvent(QWheelEvent* event) {
  if (!event->modifiers().testFlag(Qt::ControlModifier)) return scroll_by(*event);
  zoom_at(zoom_ * std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  const QPointF page(0, 0.85 * height() / zoom_);
  const QPointF whole(0, diagram_ ? diagram_->bounds.height() : 0);
  switch (event->key()) {
    case Qt::Key_PageUp: return move_to(origin_ - page);
    case Qt::Key_PageDown: return move_to(origin_ + page);
    case Qt::Key_Home: return move_to(origin_ - whole);
    case Qt::Key_End: return move_to(origin_ + whole);
    default: QWidget::keyPressEvent(event);
  }
}

}  // namespace telltale::desktop
