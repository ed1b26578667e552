#pragma once

#include "views/centre/view.hpp"
#include "views/charts/curve_chart.hpp"
#include "views/charts/memory_map.hpp"
#include "views/widgets/table_view.hpp"

class QLabel;
class QToolButton;

namespace telltale::desktop {

/// The memory map, beside what is live at its cursor and the curve of time against SRAM.
class MemoryView : public View {
  Q_OBJECT

 public:
  MemoryView(Document& document, Selection& selection);

  bool busy() const override { return curve_->curve().busy(); }
  void zoom_by(double factor) override { map_->zoom_by(factor); }
  void fit_all() override { map_->fit_all(); }

 private:
  void list_live();

  const Document& document_;
  const Selection& selection_;
  MemoryMap* map_;
  CurveChart* curve_;
  TableView* live_;
  QLabel* moment_;
  QToolButton* to_peak_;
};

}  // namespace telltale::desktop
