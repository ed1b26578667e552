#pragma once

#include <QTimer>

#include "models/document/selection.hpp"
#include "views/charts/chart_view.hpp"

namespace telltale::desktop {

/// A bar for each layer, in the placement colours.
class LayerChart : public ChartView {
  Q_OBJECT

 public:
  enum class Measure : uint8_t { Time, Macs, Sram, SramTraffic, OtherTraffic };

  LayerChart(const Document& document, Selection& selection);

  void set_measure(Measure measure);
  bool busy() const { return pause_.isActive(); }

 protected:
  void showEvent(QShowEvent* event) override;
  void build() override;
  void click(QPointF point) override;
  QString describe(QPointF point) const override;

 private:
  double value_of(const SourceLayer& layer) const;
  QString text_of(double value) const;
  QString excuse_for(const ModelAnalysis& outcome) const;
  /// The largest of the layers that a bar stands for.
  const SourceLayer& layer_of(int bar) const;
  const SourceLayer* layer_under(QPointF point) const;
  void add_bars(double unit);
  void mark_selection();

  const Document& document_;
  Selection& selection_;
  Measure measure_ = Measure::Time;
  QTimer pause_;
  bool outdated_ = false;
  int bars_ = 0;
  int layers_per_bar_ = 1;
};

}  // namespace telltale::desktop
