#pragma once

#include "views/centre/view.hpp"
#include "views/charts/layer_chart.hpp"
#include "views/widgets/table_panel.hpp"

class QComboBox;

namespace telltale::desktop {

/// Every layer's figures, as a table and a chart.
class LayersView : public View {
  Q_OBJECT

 public:
  LayersView(const Document& document, Selection& selection);

  bool busy() const override { return chart_->busy(); }
  void show_slowest();

 private:
  void list_layers();

  const Document& document_;
  QComboBox* grouping_;
  QComboBox* measure_;
  TablePanel* layers_;
  LayerChart* chart_;
};

}  // namespace telltale::desktop
