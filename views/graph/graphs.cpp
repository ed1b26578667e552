#include "views/graph/graphs.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

#include "models/words.hpp"

namespace telltale::desktop {

Graphs::Graphs(const Document& document, Selection& selection)
    : document_(document),
      selection_(selection),
      source_(new GraphPane(Side::Source, document, selection)),
      optimised_(new GraphPane(Side::Optimised, document, selection)),
      active_(source_),
      subgraphs_(new QComboBox),
      colouring_(new QComboBox) {
  // The source is asked for first, so that it is laid out first.
  connect(&document, &Document::outcome_changed, this, [this] {
    list_subgraphs();
    source_->show_step(Step());
    // A compiled file has been through no pass of ours.
    const bool precompiled = document_.outcome() && document_.outcome()->precompiled;
    optimised_->setHidden(precompiled);
    strip_->setHidden(precompiled);
    if (precompiled) active_ = source_;
  });
  strip_ = new PassStrip(document);
  connect(strip_, &PassStrip::step_changed, this, [this] { optimised_->show_step(strip_->step()); });
  connect(&selection, &Selection::subgraph_changed, this, [this] {
    subgraphs_->setCurrentIndex(selection_.subgraph());
    source_->show_step(Step());
    optimised_->show_step(strip_->step());
  });

  subgraphs_->setAccessibleName(tr("Subgraph"));
  subgraphs_->setMinimumContentsLength(14);
  subgraphs_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  connect(subgraphs_, &QComboBox::activated, &selection, &Selection::show_subgraph);
  source_->add_to_heading(subgraphs_);
  colouring_->setAccessibleName(tr("Colouring"));
  colouring_->setToolTip(tr("What the colours of both graphs mean"));
  colouring_->addItems({tr("By placement"), tr("By time"), tr("By MACs")});
  optimised_->add_to_heading(colouring_);

  auto* sides = new QSplitter;
  sides->setChildrenCollapsible(false);
  for (GraphPane* pane : {source_, optimised_}) {
    sides->addWidget(pane);
    connect(colouring_, &QComboBox::currentIndexChanged, pane,
            [this, pane] { pane->canvas().set_colouring(colouring()); });
    connect(&pane->canvas(), &Canvas::view_changed, this, &Graphs::view_changed);
    connect(&pane->canvas(), &Canvas::focused, this, [this, pane] {
      active_ = pane;
      Q_EMIT view_changed();
    });
  }
  sides->setSizes({10'000, 10'000});
  connect(colouring_, &QComboBox::currentIndexChanged, this, &Graphs::view_changed);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(sides, 1);
  column->addWidget(strip_);
}

Colouring Graphs::colouring() const { return static_cast<Colouring>(colouring_->currentIndex()); }

void Graphs::cross_over() {
  Canvas& other = pane(selection_.pick().side == Side::Source ? Side::Optimised : Side::Source).canvas();
  const int node = other.diagram() ? other.diagram()->node_for(selection_.pick()) : -1;
  if (node < 0) return;
  other.setFocus();
  Q_EMIT other.picked(other.diagram()->nodes[node].pick);
}

void Graphs::list_subgraphs() {
  subgraphs_->clear();
  if (!document_.outcome()) return;
  for (const Graph& graph : document_.outcome()->model->graphs)
    subgraphs_->addItem(QString::number(subgraphs_->count()) + ": " +
                        (graph.name.empty() ? tr("unnamed") : one_line(graph.name)));
  subgraphs_->setCurrentIndex(selection_.subgraph());
  subgraphs_->setVisible(subgraphs_->count() > 1);
}

}  // namespace telltale::desktop
