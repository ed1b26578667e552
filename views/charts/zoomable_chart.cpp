#include "views/charts/zoomable_chart.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

double round_interval(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const int factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

void ZoomableChart::Window::zoom(double factor, double fixed, double least_size) {
  const double next = std::clamp(size / factor, std::min(least_size, 1.0), 1.0);
  from += (size - next) * fixed;
  size = next;
  pan(0);
}

void ZoomableChart::Window::pan(double distance) { from = std::clamp(from + distance * size, 0.0, 1 - size); }

ZoomableChart::ZoomableChart(bool zooms_upwards) : zooms_upwards_(zooms_upwards) {
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(240, 120);
}

void ZoomableChart::zoom_by(double factor) {
  const double fixed = (selected_place().value_or(-1) - across_.from) / across_.size;
  across_.zoom(factor, fixed >= 0 && fixed <= 1 ? fixed : 0.5, least_size());
  update();
}

void ZoomableChart::fit_all() {
  across_ = upwards_ = {};
  update();
}

double ZoomableChart::x_of(double share) const {
  const QRectF area = plot_area();
  return area.left() + area.width() * (share - across_.from) / across_.size;
}

double ZoomableChart::share_at(double x) const {
  const QRectF area = plot_area();
  return across_.from + across_.size * (x - area.left()) / area.width();
}

std::vector<ZoomableChart::Tick> ZoomableChart::ticks(double from, double to, double least_gap, Unit unit) {
  if (!(to > from && least_gap > 0)) return {};
  const double interval = round_interval(least_gap / unit.size);
  unit.decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(interval) - 1e-9)));
  std::vector<Tick> list;
  const double step = interval * unit.size;
  for (int64_t count = std::llround(std::ceil(from / step)); static_cast<double>(count) * step <= to; ++count)
    list.push_back({static_cast<double>(count) * step, unit.text(static_cast<double>(count) * step)});
  return list;
}

void ZoomableChart::paint_message(QPainter& painter, const QString& words) const {
  painter.setPen(theme().muted);
  painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, words);
}

bool ZoomableChart::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  QToolTip::showText(help->globalPos(), as_tooltip(describe(help->pos())), this);
  return true;
}

void ZoomableChart::wheelEvent(QWheelEvent* event) {
  constexpr double notch = 120;
  constexpr double least_upwards = 1e-4;
  const QRectF area = plot_area();
  const QPointF turn = QPointF(event->angleDelta()) / notch;
  const double factor = std::pow(1.3, turn.y());
  if (zooms_upwards_ && event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
    upwards_.zoom(factor, std::clamp((area.bottom() - event->position().y()) / area.height(), 0.0, 1.0), least_upwards);
  } else {
    across_.zoom(factor, std::clamp((event->position().x() - area.left()) / area.width(), 0.0, 1.0), least_size());
    across_.pan(-turn.x() / 10);
  }
  update();
}

void ZoomableChart::mousePressEvent(QMouseEvent* event) { pressed_at_ = event->position(); }

void ZoomableChart::mouseMoveEvent(QMouseEvent* event) {
  if (!pressed_at_) return;
  const QPointF distance = event->position() - *pressed_at_;
  dragging_ = dragging_ || distance.manhattanLength() >= QApplication::startDragDistance();
  if (!dragging_) return;
  pressed_at_ = event->position();
  across_.pan(-distance.x() / plot_area().width());
  upwards_.pan(distance.y() / plot_area().height());
  update();
}

void ZoomableChart::mouseReleaseEvent(QMouseEvent* event) {
  if (!std::exchange(dragging_, false) && pressed_at_) click(event->position());
  pressed_at_.reset();
}

void ZoomableChart::keyPressEvent(QKeyEvent* event) {
  constexpr double step = 0.2;
  switch (event->key()) {
    case Qt::Key_Left: across_.pan(-step); break;
    case Qt::Key_Right: across_.pan(step); break;
    case Qt::Key_Up: upwards_.pan(step); break;
    case Qt::Key_Down: upwards_.pan(-step); break;
    default: return QWidget::keyPressEvent(event);
  }
  update();
}

}  // namespace telltale::desktop
