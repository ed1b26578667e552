#include "views/centre/graph_view.hpp"

#include <QToolButton>

#include "models/tables/tables.hpp"
#include "views/widgets/layouts.hpp"

namespace telltale::desktop {

GraphView::GraphView(const Document& document, Selection& selection)
    : graphs_(new Graphs(document, selection)), layers_(new TableView(selection)), handle_(new QToolButton) {
  constexpr int drawer_rows = 5;
  layers_->setAccessibleName(tr("Slowest layers"));
  layers_->setFixedHeight(drawer_rows * (fontMetrics().height() + space::normal) + fontMetrics().height() +
                          2 * (space::tight + 2));
  layers_->sortByColumn(layer_time_column, Qt::DescendingOrder);
  handle_->setText(tr("Slowest layers"));
  handle_->setAutoRaise(true);
  handle_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  handle_->setIconSize({10, 10});
  handle_->setFixedHeight(fontMetrics().height() + space::normal);
  fill_with_column(*this, {graphs_, rule(), handle_, layers_}, graphs_);
  setFocusProxy(graphs_);

  connect(handle_, &QToolButton::clicked, this, [this] { choose_drawer(!drawer_open()); });
  const auto list_layers = [this, &document] {
    layers_->set_table(document.outcome() ? layer_table(document.outcome(), document.baseline()) : Table());
  };
  connect(&document, &Document::outcome_changed, this, list_layers);
  connect(&document, &Document::baseline_changed, this, list_layers);
  choose_drawer({});
}

void GraphView::choose_drawer(std::optional<bool> open) {
  // Below this, the graphs need all of the height.
  constexpr int least_height = 1050;
  drawer_choice_ = open;
  layers_->setVisible(open.value_or(height() >= least_height));
  handle_->setIcon(icon_of(drawer_open() ? Glyph::Unfolded : Glyph::Up));
}

void GraphView::resizeEvent(QResizeEvent*) { choose_drawer(drawer_choice_); }

}  // namespace telltale::desktop
