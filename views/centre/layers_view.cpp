#include "views/centre/layers_view.hpp"

#include <QComboBox>
#include <QSplitter>

#include "models/tables/tables.hpp"
#include "views/charts/chart_panel.hpp"

namespace telltale::desktop {

constexpr int error_grouping = 3;

LayersView::LayersView(const Document& document, Selection& selection)
    : document_(document),
      grouping_(new QComboBox),
      measure_(new QComboBox),
      layers_(new TablePanel(tr("Layers"), document, selection, {grouping_})),
      chart_(new LayerChart(document, selection)) {
  grouping_->setAccessibleName(tr("Grouping"));
  grouping_->addItems({tr("By operator"), tr("By type"), tr("By pattern"), tr("Quantisation error")});
  measure_->setAccessibleName(tr("Chart"));
  // In the order of LayerChart::Measure.
  measure_->addItems({tr("Time per layer"), tr("MACs per layer"), tr("SRAM per layer"), tr("SRAM traffic"),
                      tr("Flash and DRAM traffic")});
  hold(split(Qt::Vertical, {chart_panel(measure_, chart_), layers_}, {3, 7}));
  setFocusProxy(layers_);
  layers_->table().sortByColumn(layer_time_column, Qt::DescendingOrder);

  connect(&document, &Document::outcome_changed, this, &LayersView::list_layers);
  connect(&document, &Document::baseline_changed, this, &LayersView::list_layers);
  connect(grouping_, &QComboBox::currentIndexChanged, this, [this] {
    list_layers();
    // The last column of errors is each layer's own, and the lowest ratio is the worst.
    if (grouping_->currentIndex() != error_grouping) return show_slowest();
    layers_->table().sortByColumn(layers_->table().table_model().columnCount() - 1, Qt::AscendingOrder);
  });
  connect(measure_, &QComboBox::currentIndexChanged, this,
          [this](int index) { chart_->set_measure(static_cast<LayerChart::Measure>(index)); });
}

void LayersView::list_layers() {
  const AnalysisPtr& outcome = document_.outcome();
  if (!outcome) return layers_->table().set_table({});
  const int grouping = grouping_->currentIndex();
  layers_->table().set_table(grouping == 0   ? layer_table(outcome, document_.baseline())
                             : grouping == 1 ? type_table(outcome)
                             : grouping == 2 ? pattern_table(outcome)
                                             : error_table(outcome));
}

void LayersView::show_slowest() {
  if (grouping_->currentIndex() == error_grouping) grouping_->setCurrentIndex(0);
  layers_->table().sortByColumn(layer_time_column, Qt::DescendingOrder);
  layers_->table().scrollToTop();
}

}  // namespace telltale::desktop
