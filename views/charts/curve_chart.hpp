#pragma once

#include "models/document/sram_curve.hpp"
#include "views/charts/chart_view.hpp"

namespace telltale::desktop {

/// Time against SRAM, with the present schedule and limit. A click on a point makes its SRAM the limit.
class CurveChart : public ChartView {
  Q_OBJECT

 public:
  explicit CurveChart(Document& document);

  SramCurve& curve() { return curve_; }
  /// Where a point is in the widget.
  QPointF position_of(CurvePoint point) const;

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void build() override;
  void click(QPointF point) override;
  QString describe(QPointF point) const override;

 private:
  QPointF value_of(CurvePoint point) const;
  std::optional<CurvePoint> point_near(QPointF position) const;
  void plot(const std::vector<CurvePoint>& points, const Summary& summary);

  Document& document_;
  SramCurve curve_;
  Unit across_;
  Unit up_;
};

}  // namespace telltale::desktop
