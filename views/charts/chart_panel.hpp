#pragma once

#include "views/charts/chart_view.hpp"

namespace telltale::desktop {

/// The chart under a title and its caption, or else the reason why it is empty.
QWidget* chart_panel(QWidget* title, ChartView* chart);

}  // namespace telltale::desktop
