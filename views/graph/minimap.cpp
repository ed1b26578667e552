#include "views/graph/minimap.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

constexpr int strip_width = 30;
constexpr double tick_width = 4;
constexpr double end_margin = 4;

}  // namespace

Minimap::Minimap(Canvas& canvas, const Selection& selection) : canvas_(canvas) {
  setFixedWidth(strip_width);
  setAccessibleName(tr("Minimap"));
  connect(&canvas, &Canvas::view_changed, this, qOverload<>(&QWidget::update));
  connect(&selection, &Selection::changed, this, qOverload<>(&QWidget::update));
  connect(&selection, &Selection::hits_changed, this, [this] {
    pictured_.reset();
    update();
  });
}

QTransform Minimap::squeeze() const {
  const QTransform upright = canvas_.diagram()->left_to_right ? QTransform(0, 1, 1, 0, 0, 0) : QTransform();
  const QRectF bounds = upright.mapRect(canvas_.diagram()->bounds);
  const double across = std::min((strip_width - 2 * tick_width - 4) / std::max(bounds.width(), 1.0), 0.08);
  const double down = std::min((height() - 2 * end_margin) / std::max(bounds.height(), 1.0), 0.25);
  return upright * QTransform()
                       .translate(strip_width / 2.0, end_margin)
                       .scale(across, down)
                       .translate(-bounds.center().x(), -bounds.top());
}

void Minimap::draw_picture() {
  pictured_ = canvas_.diagram();
  pictured_dark_ = theme().dark;
  pictured_colouring_ = canvas_.viewing().colouring;
  picture_ = QPixmap(size() * devicePixelRatio());
  picture_.setDevicePixelRatio(devicePixelRatio());
  picture_.fill(Qt::transparent);
  QPainter painter(&picture_);
  const QTransform transform = squeeze();
  const Viewing viewing = canvas_.viewing();
  const Theme& colours = theme();
  QRect last;
  for (const Diagram::Node& node : canvas_.diagram()->nodes) {
    QRectF box = transform.mapRect(node.box);
    box.setSize(box.size().expandedTo({1, 1}));
    if (std::exchange(last, box.toRect()) != box.toRect())
      painter.fillRect(box, node.placement == Placement::Undecided || node.quiet
                                ? colours.rule
                                : swatch_of(node, viewing.colouring).fill);
    const double top = box.center().y() - 1.5;
    if (node.placement == Placement::Cpu) {
      painter.fillRect(QRectF(1, top, tick_width, 3), colours.ink(node.blocked ? Severity::Bad : Severity::Warning));
    } else if (viewing.is_flagged(node)) {
      painter.fillRect(QRectF(1, top, tick_width - 2, 3), colours.text);
    }
    if (node.mark != Mark::None) painter.fillRect(QRectF(1, top, tick_width, 3), swatch_of(node.mark).fill);
    if (viewing.is_hit(node)) painter.fillRect(QRectF(strip_width - tick_width, top, tick_width, 3), colours.good.fill);
  }
}

void Minimap::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  const DiagramPtr& diagram = canvas_.diagram();
  painter.fillRect(rect(), diagram ? palette().alternateBase() : palette().base());
  if (!diagram) return;
  if (pictured_.lock() != diagram || pictured_dark_ != theme().dark ||
      pictured_colouring_ != canvas_.viewing().colouring || picture_.size() != size() * devicePixelRatio())
    draw_picture();
  painter.drawPixmap(0, 0, picture_);

  const Viewing viewing = canvas_.viewing();
  const QRectF seen = squeeze().mapRect(viewing.area & diagram->bounds);
  painter.setPen(translucent(theme().muted, 0.6));
  painter.setBrush(translucent(theme().text, 0.08));
  painter.drawRect(QRectF(1, seen.top() - 1, strip_width - 2, std::max(seen.height() + 1, 4.0)));
  if (const int node = diagram->node_for(viewing.pick); node >= 0)
    painter.fillRect(QRectF(1, squeeze().map(diagram->nodes[node].box.center()).y() - 1, strip_width, 2), theme().text);
}

void Minimap::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void Minimap::mouseMoveEvent(QMouseEvent* event) {
  if (!canvas_.diagram()) return;
  const QTransform transform = squeeze();
  canvas_.centre_on(
      transform.inverted().map(QPointF(transform.map(canvas_.viewing().area.center()).x(), event->position().y())));
}

void Minimap::wheelEvent(QWheelEvent* event) { canvas_.scroll_by(*event); }

}  // namespace telltale::desktop
