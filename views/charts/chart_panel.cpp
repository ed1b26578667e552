#include "views/charts/chart_panel.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

#include "models/text/formatting.hpp"
#include "views/charts/curve_chart.hpp"
#include "views/charts/layer_chart.hpp"
#include "views/widgets/labels.hpp"

namespace telltale::desktop {

ChartPanel::ChartPanel(Document& document, Selection& selection)
    : choice_(new QComboBox),
      caption_(muted_label()),
      excuse_(muted_label()),
      layers_(new LayerChart(document, selection)),
      curve_(new CurveChart(document)),
      pages_(new QStackedWidget) {
  choice_->setAccessibleName(tr("Chart"));
  // In the order of LayerChart::Measure, with the curve last.
  choice_->addItems({tr("Time per layer"), tr("MACs per layer"), tr("SRAM per layer"), tr("SRAM traffic"),
                     tr("Flash and DRAM traffic"), tr("Time against SRAM")});
  setFocusProxy(choice_);
  caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  caption_->setMargin(3);
  caption_->setBackgroundRole(QPalette::Base);
  caption_->setAutoFillBackground(true);
  excuse_->setAlignment(Qt::AlignCenter);
  excuse_->setWordWrap(true);
  excuse_->setMargin(12);
  excuse_->setBackgroundRole(QPalette::Base);
  excuse_->setAutoFillBackground(true);
  for (QWidget* page : std::initializer_list<QWidget*>{layers_, curve_, excuse_}) pages_->addWidget(page);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(choice_, 0, Qt::AlignLeft);
  column->addSpacing(2);
  column->addWidget(caption_);
  column->addWidget(pages_, 1);

  connect(choice_, &QComboBox::currentIndexChanged, this, &ChartPanel::choose);
  connect(layers_, &ChartView::rebuilt, this, &ChartPanel::refresh);
  connect(curve_, &ChartView::rebuilt, this, &ChartPanel::refresh);
}

void ChartPanel::show_time() { choice_->setCurrentIndex(0); }

void ChartPanel::show_curve() { choice_->setCurrentIndex(choice_->count() - 1); }

bool ChartPanel::busy() const { return layers_->busy() || curve_->curve().busy(); }

bool ChartPanel::curve_chosen() const { return choice_->currentIndex() == choice_->count() - 1; }

void ChartPanel::choose() {
  curve_->curve().set_wanted(curve_chosen());
  if (!curve_chosen()) layers_->set_measure(static_cast<LayerChart::Measure>(choice_->currentIndex()));
}

void ChartPanel::refresh() {
  ChartView* chart = curve_chosen() ? static_cast<ChartView*>(curve_) : layers_;
  caption_->setText(chart->caption());
  caption_->setToolTip(as_tooltip(chart->caption()));
  excuse_->setText(chart->excuse());
  pages_->setCurrentWidget(chart->excuse().isEmpty() ? static_cast<QWidget*>(chart) : excuse_);
}

}  // namespace telltale::desktop
