#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "models/text/units.hpp"

namespace telltale::desktop {

/// 1, 2 or 5 times a power of ten.
double round_interval(double least);

/// A chart that the wheel zooms and a drag pans.
class ZoomableChart : public QWidget {
  Q_OBJECT

 public:
  /// The part of an axis that is in view, where the whole runs from 0 to 1.
  struct Window {
    double from = 0;
    double size = 1;

    void zoom(double factor, double fixed, double least_size);
    void pan(double distance);
  };

  /// About the selection if that is in view, and otherwise the middle.
  void zoom_by(double factor);
  void fit_all();
  const Window& across() const { return across_; }

 protected:
  struct Tick {
    double value = 0;
    QString label;
  };

  /// The second axis zooms too, with Ctrl or Shift and the wheel.
  explicit ZoomableChart(bool zooms_upwards);

  virtual QRectF plot_area() const = 0;
  virtual void click(QPointF point) = 0;
  virtual QString describe(QPointF point) const = 0;
  /// The smallest share of the first axis that is worth a whole screen.
  virtual double least_size() const = 0;
  /// As a share of the first axis.
  virtual std::optional<double> selected_place() const = 0;

  /// Between a share of the first axis and the widget.
  double x_of(double share) const;
  double share_at(double x) const;
  /// At round numbers in the unit, no closer than `least_gap` of it.
  static std::vector<Tick> ticks(double from, double to, double least_gap, Unit unit);
  void paint_message(QPainter& painter, const QString& words) const;

  bool event(QEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

  Window across_;
  Window upwards_;

 private:
  bool zooms_upwards_;
  std::optional<QPointF> pressed_at_;
  bool dragging_ = false;
};

}  // namespace telltale::desktop
