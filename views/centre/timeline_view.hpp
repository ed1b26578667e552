#pragma once

#include "views/centre/view.hpp"
#include "views/charts/timeline_chart.hpp"

namespace telltale::desktop {

/// The timeline, with what explains it.
class TimelineView : public View {
  Q_OBJECT

 public:
  TimelineView(const Document& document, Selection& selection);

  bool busy() const override { return chart_->busy(); }
  void zoom_by(double factor) override { chart_->zoom_by(factor); }
  void fit_all() override { chart_->fit_all(); }
  void fit_selection() override { chart_->fit_selection(); }

 Q_SIGNALS:
  void export_requested();

 private:
  TimelineChart* chart_;
};

}  // namespace telltale::desktop
