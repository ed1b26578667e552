#pragma once

#include <QWidget>
#include <optional>

#include "views/graph/painting.hpp"

namespace telltale::desktop {

/// A diagram that can be zoomed, panned and clicked.
class Canvas : public QWidget {
  Q_OBJECT

 public:
  explicit Canvas(const Selection& selection);

  /// A diagram of the same subgraph keeps the zoom, and a node that both have stays where it is on the screen.
  void show_diagram(DiagramPtr diagram);
  /// Takes the diagram away.
  void show_message(const QString& message);
  const DiagramPtr& diagram() const { return diagram_; }

  void set_colouring(Colouring colouring);
  /// Ctrl and the wheel then scroll.
  void set_wheel_zooms(bool zooms) { wheel_zooms_ = zooms; }
  void set_dimmed(bool dimmed);
  Viewing viewing() const;

  double zoom() const { return zoom_; }
  void zoom_by(double factor);
  void fit_all();
  void fit_selection();
  void centre_on(QPointF point);
  /// Scrolls to the selection or its counterpart, if that is out of view.
  void reveal_selection();
  /// Picks the selection's producer, consumer or neighbour in its row.
  void walk(Qt::Key arrow);
  void scroll_by(const QWheelEvent& wheel);

  /// Where a point of the diagram is in the widget.
  QPointF to_widget(QPointF point) const { return (point - origin_) * zoom_ + QPointF(width() / 2.0, 0); }

 Q_SIGNALS:
  /// With one of its commands, or -1.
  void picked(const Pick& pick, int command = -1);
  void fold_toggled(Fold fold);
  void view_changed();
  void focused();

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QPointF to_diagram(QPointF point) const { return (point - QPointF(width() / 2.0, 0)) / zoom_ + origin_; }
  const Diagram::Node* node_under(QPointF point) const;
  /// What must be in view of the selection or its counterpart.
  std::optional<QRectF> selected_box() const;
  /// What a click there folds or unfolds.
  Fold fold_under(QPointF point) const;
  void click(QPointF point);
  /// A distance down the graph, whichever way that is on the screen.
  QPointF along(double distance) const;
  void open_at_the_input();
  double zoom_to_fit(const QRectF& area) const;
  /// Where to centre the view to show the most of a box's neighbours while the box itself stays whole.
  double middle_near(const QRectF& box) const;
  void zoom_at(double zoom, QPointF fixed);
  void move_to(QPointF origin);
  QPointF shift_between(const Diagram& before, const Diagram& after) const;

  const Selection& selection_;
  DiagramPtr diagram_;
  QString message_;
  Colouring colouring_ = Colouring::Placement;
  bool dimmed_ = false;
  bool wheel_zooms_ = false;

  double zoom_ = 1;
  /// The point of the diagram in the middle of the widget's top edge.
  QPointF origin_;
  std::optional<QPointF> pressed_at_;
  bool dragging_ = false;
};

}  // namespace telltale::desktop
