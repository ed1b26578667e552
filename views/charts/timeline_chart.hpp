#pragma once

#include "engine/analysis/inference_timeline.hpp"
#include "models/document/on_demand.hpp"
#include "models/document/selection.hpp"
#include "views/charts/zoomable_chart.hpp"

namespace telltale::desktop {

/// What the MAC array, the DMA, each memory and the CPU do during one inference.
class TimelineChart : public ZoomableChart {
  Q_OBJECT

 public:
  TimelineChart(const Document& document, Selection& selection);

  bool busy() const { return timeline_.busy(); }
  /// Null until it has been worked out.
  const InferenceTimeline* timeline() const { return timeline_.value(); }
  /// Where a span is drawn.
  QRectF box_of(size_t track, const InferenceTimeline::Span& span) const;
  void fit_selection();

 Q_SIGNALS:
  void changed();

 protected:
  QRectF plot_area() const override;
  void click(QPointF point) override;
  QString describe(QPointF point) const override;
  double least_size() const override;
  std::optional<double> selected_place() const override;
  void paintEvent(QPaintEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  using Span = InferenceTimeline::Span;
  using Track = InferenceTimeline::Track;

  bool has_tracks() const { return timeline() != nullptr && timeline()->seconds > 0; }
  QRectF lane_of(size_t track) const;
  std::pair<const Track*, const Span*> span_under(QPointF point) const;
  /// From the start of the selection's first span to the end of its last.
  std::optional<std::pair<double, double>> selected_times() const;
  bool is_selected(const Span& span) const;
  QString title_of(const Track& track, const Span& span) const;
  void paint_axis(QPainter& painter) const;
  void paint_track(QPainter& painter, size_t index) const;
  /// Writes the name of each operator over its run of spans.
  void paint_names(QPainter& painter, size_t index, std::span<const Span> spans) const;

  const Document& document_;
  Selection& selection_;
  OnDemand<InferenceTimeline> timeline_;
};

}  // namespace telltale::desktop
