#pragma once

#include <QPixmap>
#include <QWidget>

#include "views/graph/canvas.hpp"

namespace telltale::desktop {

/// The whole graph as a strip that also scrolls it, ticked at CPU operators, findings, changes, search hits and the
/// selection.
class Minimap : public QWidget {
  Q_OBJECT

 public:
  Minimap(Canvas& canvas, const Selection& selection);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  /// From the diagram to the strip, which squeezes each direction as it must.
  QTransform squeeze() const;
  void draw_picture();

  Canvas& canvas_;
  QPixmap picture_;
  /// What the picture shows.
  std::weak_ptr<const Diagram> pictured_;
  bool pictured_dark_ = false;
  Colouring pictured_colouring_ = Colouring::Placement;
};

}  // namespace telltale::desktop
