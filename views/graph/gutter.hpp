#pragma once

#include <QWidget>

#include "models/diagram/ribbons.hpp"
#include "views/graph/canvas.hpp"

namespace telltale::desktop {

/// The strip between the source and the optimised graph. It joins each source operator to what it became with a
/// ribbon, and keeps the two graphs in step as either scrolls.
class Gutter : public QWidget {
  Q_OBJECT

 public:
  Gutter(Canvas& source, Canvas& optimised, const Selection& selection);

  /// Call it whenever a canvas has another diagram.
  void relate();
  /// Scrolls the other canvas to what goes with this side's view.
  void bring_in_step(Side leader);
  const Correspondence& correspondence() const { return correspondence_; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  bool is_selected(const Ribbon& ribbon) const;
  QColor colour_of(const Ribbon& ribbon) const;
  /// Tints the way from each node to the gutter, so that the eye can follow it.
  void paint_approaches(QPainter& painter, Side side) const;

  Canvas& source_;
  Canvas& optimised_;
  const Selection& selection_;
  /// What `correspondence_` is about.
  DiagramPtr from_;
  DiagramPtr to_;
  Correspondence correspondence_;
};

}  // namespace telltale::desktop
