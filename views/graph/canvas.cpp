#include "views/graph/canvas.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

/// In pixels of the screen, round the diagram.
constexpr double margin = 12;
/// The widest nodes need this much, with a bracket on one side and a skip connection on the other.
constexpr double comfortable_width = 470;
constexpr double least_opening_zoom = 0.85;
/// Nodes grow by this much when their times are known.
constexpr double room_for_times = 60;
constexpr double greatest_zoom = 4;

QString tooltip_of(const Diagram::Node& node, const ModelAnalysis& outcome) {
  if (node.pick.op == nullptr) return one_line((*node.pick.graph)[node.pick.tensor].name);
  if (!node.members.empty()) return Ui::tr("Double-click or press Enter to expand it");
  const OpView op(*node.pick.graph, *node.pick.op);
  QStringList lines{node.title, one_line(op.name()), detail_text(op), fused_text(*op)};
  if (node.fold) lines << Ui::tr("%n NPU operation(s)", nullptr, node.count);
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
  if (spotlight_) return reveal_spotlight();
  if (!before || before->subgraph != diagram_->subgraph || before->overview != diagram_->overview) {
    zoom_ = opening_zoom();
  } else if (before->left_to_right == diagram_->left_to_right) {
    return move_to(origin_ + shift_between(*before, *diagram_));
  }
  open_at_the_input();
  reveal_selection();
}

double Canvas::opening_zoom() const {
  return diagram_->left_to_right ? 1 : std::clamp(width() / comfortable_width, least_opening_zoom, 1.0);
}

void Canvas::open_at_the_input() {
  const QRectF& bounds = diagram_->bounds;
  const QRectF first = diagram_->nodes.empty() ? bounds : diagram_->nodes.front().box;
  if (diagram_->left_to_right)
    return move_to({bounds.left() + (width() / 2.0 - margin) / zoom_, first.center().y() - height() / zoom_ / 2});
  const bool fits = (bounds.width() + room_for_times) * zoom_ + 2 * margin <= width();
  move_to({fits ? bounds.center().x() : middle_near(first), bounds.top() - margin / zoom_});
}

QPointF Canvas::shift_between(const Diagram& before, const Diagram& after) const {
  const QRectF area = viewing().area;
  const int selected = before.node_for(selection_.pick());
  std::vector<const Diagram::Node*> anchors;
  if (selected >= 0) anchors.push_back(&before.nodes[selected]);
  for (const Diagram::Node& node : before.nodes) anchors.push_back(&node);
  for (const Diagram::Node* node : anchors) {
    if (!node->box.intersects(area)) continue;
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
  Q_EMIT view_changed();
}

void Canvas::set_dimmed(bool dimmed) {
  if (std::exchange(dimmed_, dimmed) != dimmed) update();
}

Viewing Canvas::viewing() const {
  return {{to_diagram({0, 0}), QSizeF(size()) / zoom_},
          zoom_,
          colouring_,
          spotlight_ ? Pick() : selection_.pick(),
          selection_.hits(),
          selection_.flagged(),
          selection_.command(),
          spotlight_ ? std::span(*spotlight_) : std::span<const OpId>()};
}

void Canvas::move_to(QPointF origin) {
  if (!diagram_) return;
  const QRectF& bounds = diagram_->bounds;
  const double top = bounds.top() - margin / zoom_;
  const double bottom = bounds.bottom() + (margin - height()) / zoom_;
  const double resting = diagram_->left_to_right ? (top + bottom) / 2 : top;
  origin_ = {std::clamp(origin.x(), bounds.left(), bounds.right()),
             top < bottom ? std::clamp(origin.y(), top, bottom) : resting};
  update();
  Q_EMIT view_changed();
}

void Canvas::navigate_to(QPointF origin) {
  move_to(origin);
  Q_EMIT navigated();
}

double Canvas::scrolled() const {
  const double play = diagram_ ? diagram_->bounds.height() + (2 * margin - height()) / zoom_ : 0;
  return play > 0 ? std::clamp((origin_.y() + margin / zoom_ - diagram_->bounds.top()) / play, 0.0, 1.0) : 0;
}

void Canvas::follow(double zoom, double y, double widget_y) {
  if (!diagram_) return;
  zoom_ = zoom;
  move_to({origin_.x(), y - widget_y / zoom_});
  // Branches may have led the graph out of the side of the view.
  const QRectF area = viewing().area;
  QRectF row;
  for (const Diagram::Node& node : diagram_->nodes) {
    if (node.box.bottom() > area.top() && node.box.top() < area.bottom()) row |= node.box;
  }
  if (row.isEmpty()) return;
  const double play = std::abs(area.width() - 2 * margin / zoom_ - row.width()) / 2;
  move_to({std::clamp(origin_.x(), row.center().x() - play, row.center().x() + play), origin_.y()});
}

void Canvas::set_spotlight(std::vector<OpId> uids, OpId main) {
  spotlight_centre_ = main;
  spotlight_ = std::move(uids);
  reveal_spotlight();
}

void Canvas::reveal_spotlight() {
  if (!diagram_) return;
  zoom_ = opening_zoom();
  const int centre = diagram_->node_of(spotlight_centre_);
  if (centre < 0) return open_at_the_input();
  const QRectF main = diagram_->nodes[centre].box;
  QRectF all = main;
  for (const Diagram::Node& node : diagram_->nodes) {
    if (node.pick.op != nullptr && std::ranges::count(*spotlight_, node.pick.op->uid) > 0) all |= node.box;
  }
  // Operators that lie far apart cannot all be read at once, and then the main one wins.
  const QRectF shown = zoom_to_fit(all) >= full_detail_zoom ? all : main;
  zoom_ = std::min(zoom_, zoom_to_fit(shown));
  move_to({middle_near(shown), shown.center().y() - height() / zoom_ / 2});
}

double Canvas::fitting_zoom() const { return diagram_ ? zoom_to_fit(diagram_->bounds) : 1; }

double Canvas::zoom_to_fit(const QRectF& area) const {
  return std::min({(width() - 2 * margin) / area.width(), (height() - 2 * margin) / area.height(), 1.0});
}

void Canvas::zoom_at(double zoom, QPointF fixed) {
  if (!diagram_) return;
  const QPointF point = to_diagram(fixed);
  zoom_ = std::clamp(zoom, std::min(zoom_to_fit(diagram_->bounds), 0.25), greatest_zoom);
  navigate_to(origin_ + point - to_diagram(fixed));
}

void Canvas::zoom_by(double factor) { zoom_at(zoom_ * factor, QRectF(rect()).center()); }

void Canvas::fit_all(double greatest) {
  if (!diagram_) return;
  zoom_ = std::min(fitting_zoom(), greatest);
  move_to(diagram_->bounds.center() - QPointF(0, height() / zoom_ / 2));
}

void Canvas::fit_selection() {
  if (!diagram_) return;
  QRectF area;
  for (const Diagram::Node& node : diagram_->nodes) {
    if (node.linked_to(selection_.pick())) area |= node.box;
  }
  if (area.isEmpty()) return;
  zoom_ = zoom_to_fit(area);
  centre_on(area.center());
}

void Canvas::centre_on(QPointF point) { navigate_to(point - QPointF(0, height() / zoom_ / 2)); }

std::optional<QRectF> Canvas::selected_box() const {
  const int node = diagram_ ? diagram_->node_for(selection_.pick()) : -1;
  if (node < 0) return std::nullopt;
  const Diagram::Node& shown = diagram_->nodes[node];
  if (!shown.unfolded) return shown.box;
  // An unfolded node may be taller than the view, so only its head or the chosen command need be seen.
  const auto line = std::ranges::find(shown.lines, selection_.command(), &Diagram::Line::command);
  return shown.line_box(line != shown.lines.end() && line->command >= 0 ? line - shown.lines.begin() : 0);
}

void Canvas::reveal_selection() {
  update();
  if (const std::optional<QRectF> box = selected_box(); box && !spotlight_ && !viewing().area.contains(*box))
    move_to(
        {diagram_->left_to_right ? box->center().x() : middle_near(*box), box->center().y() - height() / zoom_ / 2});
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
  const auto place_of = [&](int node) {
    return diagram_->left_to_right ? nodes[node].box.topLeft().transposed() : nodes[node].box.topLeft();
  };
  // Left and Up, and Right and Down, are neighbours among the keys, and change places.
  if (diagram_->left_to_right) arrow = static_cast<Qt::Key>(Qt::Key_Left + ((arrow - Qt::Key_Left) ^ 1));
  const QPointF here = place_of(current);
  std::vector<int> candidates = arrow == Qt::Key_Up ? nodes[current].producers : nodes[current].consumers;
  if (arrow == Qt::Key_Left || arrow == Qt::Key_Right) {
    candidates.clear();
    for (int node = 0; node < std::ssize(nodes); ++node) {
      const QPointF there = place_of(node);
      if (there.y() == here.y() && (arrow == Qt::Key_Left ? there.x() < here.x() : there.x() > here.x()))
        candidates.push_back(node);
    }
  }
  const auto distance = [&](int node) { return (place_of(node) - here).manhattanLength(); };
  if (!candidates.empty()) Q_EMIT picked(nodes[std::ranges::min(candidates, {}, distance)].pick);
}

void Canvas::scroll_by(const QWheelEvent& wheel) {
  QPointF distance = wheel.pixelDelta().isNull() ? QPointF(wheel.angleDelta()) * 0.8 : QPointF(wheel.pixelDelta());
  const bool sideways = wheel.modifiers().testFlag(Qt::ShiftModifier) != (diagram_ && diagram_->left_to_right);
  if (sideways && distance.x() == 0) distance = distance.transposed();
  navigate_to(origin_ - distance / zoom_);
}

const Diagram::Node* Canvas::node_under(QPointF point) const {
  const int node = diagram_ ? diagram_->node_at(to_diagram(point), 4 / zoom_) : -1;
  return node >= 0 ? &diagram_->nodes[node] : nullptr;
}

Fold Canvas::fold_under(QPointF point) const {
  if (!diagram_ || zoom_ < full_detail_zoom) return {};
  const QPointF place = to_diagram(point);
  if (const Diagram::Node* node = node_under(point)) return fold_button_of(*node).contains(place) ? node->fold : Fold();
  for (const Diagram::Group& frame : diagram_->frames) {
    if (viewing().title_box(frame).contains(place)) return frame.fold;
  }
  for (const Diagram::Group& cascade : diagram_->brackets) {
    if (bracket_box(*diagram_, cascade).adjusted(-4, -4, 0, 0).contains(place)) return cascade.fold;
  }
  return {};
}

void Canvas::click(QPointF point) {
  const Diagram::Node* node = node_under(point);
  const Fold fold = fold_under(point);
  int command = -1;
  for (size_t line = 0; node != nullptr && zoom_ >= full_detail_zoom && line < node->lines.size(); ++line) {
    if (node->line_box(line).contains(to_diagram(point))) command = node->lines[line].command;
  }
  if (node != nullptr || !fold) Q_EMIT picked(node != nullptr ? node->pick : Pick(), command);
  if (fold) Q_EMIT fold_toggled(fold);
}

QPointF Canvas::along(double distance) const {
  return diagram_ && diagram_->left_to_right ? QPointF(distance, 0) : QPointF(0, distance);
}

bool Canvas::event(QEvent* event) {
  if (event->type() == QEvent::FocusIn) Q_EMIT focused();
  if (event->type() == QEvent::ToolTip) {
    const auto* help = static_cast<QHelpEvent*>(event);
    const Diagram::Node* node = node_under(help->pos());
    QString words = node != nullptr ? tooltip_of(*node, *diagram_->outcome) : QString();
    if (const Fold fold = node == nullptr ? fold_under(help->pos()) : Fold()) {
      words = fold.kind == Fold::Kind::Part
                  ? tr("Click to collapse this NPU subgraph")
                  : tr("A cascade: these operators run interleaved, in stripes. Click to collapse it");
    }
    QToolTip::showText(help->globalPos(), as_tooltip(words), this);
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
  if (underlay_) underlay_(painter);
  paint_diagram(painter, *diagram_, viewing());
  painter.resetTransform();
  if (dimmed_) painter.fillRect(rect(), translucent(theme().canvas, 0.5));
}

void Canvas::resizeEvent(QResizeEvent* event) {
  if (spotlight_) return reveal_spotlight();
  const QSizeF seen = QSizeF(event->oldSize()) / zoom_;
  const std::optional<QRectF> box = selected_box();
  const bool was_in_view = box && QRectF(origin_ - QPointF(seen.width() / 2, 0), seen).contains(*box);
  move_to(origin_);
  if (was_in_view) reveal_selection();
}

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
  navigate_to(origin_ - distance / zoom_);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
  const bool clicked = pressed_at_ && !dragging_ && event->button() == Qt::LeftButton;
  pressed_at_.reset();
  dragging_ = false;
  unsetCursor();
  if (clicked) click(event->position());
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
  const Diagram::Node* node = node_under(event->position());
  pressed_at_.reset();
  if (node != nullptr && node->fold && !fold_under(event->position())) Q_EMIT fold_toggled(node->fold);
}

void Canvas::wheelEvent(QWheelEvent* event) {
  if (event->modifiers().testFlag(Qt::ControlModifier) == wheel_zooms_) return scroll_by(*event);
  zoom_at(zoom_ * std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  const QPointF page = along(0.85 * std::min(width(), height()) / zoom_);
  const QPointF whole = along(diagram_ ? diagram_->bounds.height() + diagram_->bounds.width() : 0);
  switch (event->key()) {
    case Qt::Key_PageUp: return navigate_to(origin_ - page);
    case Qt::Key_PageDown: return navigate_to(origin_ + page);
    case Qt::Key_Home: return navigate_to(origin_ - whole);
    case Qt::Key_End: return navigate_to(origin_ + whole);
    default: QWidget::keyPressEvent(event);
  }
}

}  // namespace telltale::desktop
