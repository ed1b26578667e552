#pragma once

#include "engine/analysis/memory_use.hpp"
#include "models/document/selection.hpp"
#include "views/charts/zoomable_chart.hpp"

namespace telltale::desktop {

/// Tensors and buffers as boxes, with time across and addresses up, under the limit. A cursor marks one moment.
class MemoryMap : public ZoomableChart {
  Q_OBJECT

 public:
  MemoryMap(const Document& document, Selection& selection);

  /// In positions of operators. It starts at the peak.
  double cursor_time() const { return cursor_.value_or(peak_); }
  bool at_peak() const { return !cursor_; }
  void go_to_peak();
  /// One for each allocation.
  const std::vector<MemoryUse>& uses() const { return uses_; }
  /// Outlines what this operator of the optimised graph writes, in place of what the selection does.
  void set_spotlight(int32_t subgraph, OpId uid);

 Q_SIGNALS:
  void cursor_moved();

 protected:
  QRectF plot_area() const override;
  void click(QPointF point) override;
  QString describe(QPointF point) const override;
  double least_size() const override { return 1.0 / steps(); }
  std::optional<double> selected_place() const override { return cursor_time() / steps(); }
  void paintEvent(QPaintEvent* event) override;
  void showEvent(QShowEvent* event) override;

 private:
  /// One region's part of the widget.
  struct Plot {
    Region region = Region::Arena;
    QRectF area;
    int64_t used = 0;
    /// The arena goes on above the plan: with scratch buffers, and then with all that the runtime keeps.
    int64_t head = 0;
    int64_t whole = 0;
    std::optional<int64_t> limit;
    /// The addresses at the bottom and the top edge.
    double floor = 0;
    double ceiling = 1;

    double y_of(double address) const;
  };

  const MemoryPlan* plan() const;
  int32_t subgraph() const;
  int steps() const;
  void take_outcome();
  std::vector<Plot> plots() const;
  QList<QRectF> boxes_of(const Plot& plot, const Allocation& allocation) const;
  bool is_outlined(const Allocation& allocation) const;
  const Allocation* allocation_under(QPointF point) const;
  void paint_boxes(QPainter& painter, const Plot& plot) const;
  void paint_runtime_share(QPainter& painter, const Plot& plot) const;
  void paint_addresses(QPainter& painter, const Plot& plot) const;
  void paint_limit_and_cursor(QPainter& painter, const Plot& plot) const;
  void paint_positions_and_legend(QPainter& painter) const;

  const Document& document_;
  Selection& selection_;
  std::vector<MemoryUse> uses_;
  bool outdated_ = true;
  double peak_ = 0;
  std::optional<double> cursor_;
  std::optional<std::pair<int32_t, OpId>> spotlight_;
};

}  // namespace telltale::desktop
