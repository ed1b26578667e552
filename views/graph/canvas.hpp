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

  /// Rings these operators in place of the selection, and keeps `main` in view, with as many of them as can be read.
  /// They belong to the next diagram, if one is on its way.
  void set_spotlight(std::vector<OpId> uids, OpId main);
  /// Is called before the nodes are painted, with the painter in the diagram's coordinates.
  void set_underlay(std::function<void(QPainter&)> underlay) { underlay_ = std::move(underlay); }

  double zoom() const { return zoom_; }
  /// At which the whole diagram is in view.
  double fitting_zoom() const;
  /// Takes the other canvas's zoom, and puts a height of the diagram at a height of the widget.
  void follow(double zoom, double y, double widget_y);
  /// How far down the view is, from 0 to 1.
  double scrolled() const;
  void zoom_by(double factor);
  /// With no more than that zoom.
  void fit_all(double greatest = 1);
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
  /// The view changed because the user scrolled or zoomed it.
  void navigated();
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
  double opening_zoom() const;
  double zoom_to_fit(const QRectF& area) const;
  /// Where to centre the view to show the most of a box's neighbours while the box itself stays whole.
  double middle_near(const QRectF& box) const;
  void zoom_at(double zoom, QPointF fixed);
  void move_to(QPointF origin);
  void navigate_to(QPointF origin);
  void reveal_spotlight();
  QPointF shift_between(const Diagram& before, const Diagram& after) const;

  const Selection& selection_;
  DiagramPtr diagram_;
  QString message_;
  Colouring colouring_ = Colouring::Placement;
  std::optional<std::vector<OpId>> spotlight_;
  OpId spotlight_centre_ = OpId::None;
  std::function<void(QPainter&)> underlay_;
  bool dimmed_ = false;
  bool wheel_zooms_ = false;

  double zoom_ = 1;
  /// The point of the diagram in the middle of the widget's top edge.
  QPointF origin_;
  std::optional<QPointF> pressed_at_;
  bool dragging_ = false;
};

}  // namespace telltale::desktop
