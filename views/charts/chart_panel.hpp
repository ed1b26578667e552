#pragma once

#include <QWidget>

#include "models/document/selection.hpp"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace telltale::desktop {

class CurveChart;
class LayerChart;

/// One of the charts under a list of them all, or the reason why it is empty.
class ChartPanel : public QWidget {
  Q_OBJECT

 public:
  ChartPanel(Document& document, Selection& selection);

  void show_time();
  void show_curve();
  bool busy() const;

 private:
  bool curve_chosen() const;
  void choose();
  void refresh();

  QComboBox* choice_;
  QLabel* caption_;
  QLabel* excuse_;
  LayerChart* layers_;
  CurveChart* curve_;
  QStackedWidget* pages_;
};

}  // namespace telltale::desktop
