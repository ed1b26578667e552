#pragma once

#include <QChartView>

#include "models/text/units.hpp"

class QValueAxis;

namespace telltale::desktop {

/// A chart in the theme's colours, which leaves drops to the window.
class ChartView : public QChartView {
  Q_OBJECT

 public:
  /// Says what is shown, and in which units.
  const QString& caption() const { return caption_; }
  /// Why there is nothing to show. Empty if there is something.
  const QString& excuse() const { return excuse_; }

 Q_SIGNALS:
  void rebuilt();

 protected:
  ChartView();
  /// Empties the chart and builds it again.
  void rebuild();
  /// Fills the empty chart, and sets the caption or else the excuse.
  virtual void build() = 0;
  virtual void click(QPointF point) = 0;
  virtual QString describe(QPointF point) const = 0;

  /// With ticks at round numbers.
  QValueAxis* add_axis(Qt::Alignment edge, double from, double to, int most_ticks);

  bool viewportEvent(QEvent* event) override;
  void changeEvent(QEvent* event) override;

  QString caption_;
  QString excuse_;
};

}  // namespace telltale::desktop
