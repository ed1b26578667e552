#include "views/charts/chart_panel.hpp"

#include <QStackedLayout>
#include <QStackedWidget>

#include "models/text/formatting.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/layouts.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

QWidget* chart_panel(QWidget* title, ChartView* chart) {
  QLabel* caption = yielding(muted_label());
  QLabel* excuse = wrapping(muted_label());
  excuse->setAlignment(Qt::AlignCenter);
  excuse->setMargin(space::wide);
  excuse->setBackgroundRole(QPalette::Base);
  excuse->setAutoFillBackground(true);
  auto* pages = new QStackedWidget;
  pages->addWidget(chart);
  pages->addWidget(excuse);
  // The chart stays shown underneath, so that it goes on following the model.
  static_cast<QStackedLayout*>(pages->layout())->setStackingMode(QStackedLayout::StackAll);
  QObject::connect(chart, &ChartView::rebuilt, pages, [=] {
    caption->setText(chart->caption());
    caption->setToolTip(as_tooltip(chart->caption()));
    excuse->setText(chart->excuse());
    pages->setCurrentIndex(chart->excuse().isEmpty() ? 0 : 1);
  });
  return column_of({bar_of({title, caption}), pages}, pages);
}

}  // namespace telltale::desktop
