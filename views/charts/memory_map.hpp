#pragma once

#include <QWidget>

#include "models/document/selection.hpp"

namespace telltale::desktop {

/// Tensors and buffers as boxes, with time across and addresses up, under the limit.
class MemoryMap : public QWidget {
  Q_OBJECT

 public:
  MemoryMap(const Document& document, Selection& selection);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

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
    /// The address at the top edge.
    double ceiling = 1;
    int steps = 1;

    double y_of(int64_t address) const;
    QList<QRectF> boxes_of(const Allocation& allocation) const;
  };

  const MemoryPlan* plan() const;
  std::vector<Plot> plots() const;
  bool shows(const Plot& plot, const Allocation& allocation) const;
  const Allocation* allocation_under(QPointF point) const;
  void paint_boxes(QPainter& painter, const Plot& plot) const;
  void paint_runtime_share(QPainter& painter, const Plot& plot) const;
  void paint_scale(QPainter& painter, const Plot& plot) const;

  const Document& document_;
  Selection& selection_;
};

}  // namespace telltale::desktop
