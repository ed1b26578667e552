#pragma once

#include <QWidget>

#include "models/selection.hpp"

class QChartView;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace telltale::desktop {

/// A bar for each layer's MACs, time or traffic, in the placement colours.
class LayerChart : public QWidget {
  Q_OBJECT

 public:
  LayerChart(const Document& document, Selection& selection);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  enum class Measure : uint8_t { Macs, Time, SramTraffic, OtherTraffic };

  Measure measure() const;
  double value_of(const Layer& layer) const;
  QString text_of(double value) const;
  /// The largest of the layers that a bar stands for.
  const Layer& layer_of(int bar) const;
  const Layer* layer_under(QPointF point) const;
  void rebuild();
  void add_bars(double unit);
  void mark_selection();

  const Document& document_;
  Selection& selection_;
  QComboBox* measure_;
  QLabel* caption_;
  QLabel* nothing_;
  QChartView* view_;
  QStackedWidget* pages_;
  int bars_ = 0;
  int layers_per_bar_ = 1;
};

}  // namespace telltale::desktop
