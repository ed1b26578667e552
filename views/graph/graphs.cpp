#include "views/graph/graphs.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

#include "models/text/formatting.hpp"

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
    show_source();
    // A compiled file has been through no pass of ours.
    const AnalysisPtr& outcome = document_.outcome();
    optimised_->setHidden(outcome && outcome->precompiled && !outcome->linked());
    strip_->setHidden(outcome && outcome->precompiled);
    if (optimised_->isHidden()) active_ = source_;
    if (colouring_->parentWidget() != &result_pane()) result_pane().add_to_heading(colouring_);
  });
  strip_ = new PassStrip(document);
  connect(strip_, &PassStrip::step_changed, this, [this] { optimised_->show_step(strip_->step()); });
  connect(&selection, &Selection::subgraph_changed, this, [this] {
    subgraphs_->setCurrentIndex(selection_.subgraph());
    show_source();
    optimised_->show_step(strip_->step());
  });

  subgraphs_->setAccessibleName(tr("Subgraph"));
  subgraphs_->setMinimumContentsLength(14);
  subgraphs_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  connect(subgraphs_, &QComboBox::activated, &selection, &Selection::show_subgraph);
  source_->add_to_heading(subgraphs_);
  colouring_->setAccessibleName(tr("Colouring"));
  colouring_->setToolTip(tr("What the colours of both graphs mean"));
  colouring_->addItems(colouring_titles());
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

QStringList Graphs::colouring_titles() { return {tr("By placement"), tr("By time"), tr("By memory"), tr("By MACs")}; }

Colouring Graphs::colouring() const { return static_cast<Colouring>(colouring_->currentIndex()); }

void Graphs::set_colouring(Colouring colouring) { colouring_->setCurrentIndex(static_cast<int>(colouring)); }

void Graphs::set_style(const DiagramStyle& style, bool wheel_zooms) {
  for (GraphPane* pane : {source_, optimised_}) {
    pane->set_style(style);
    pane->canvas().set_wheel_zooms(wheel_zooms);
  }
}

GraphPane& Graphs::result_pane() const { return optimised_->isHidden() ? *source_ : *optimised_; }

void Graphs::show_source() {
  const AnalysisPtr& outcome = document_.outcome();
  source_->show_step(Step{outcome && outcome->decoded_alone() ? Step::Kind::Result : Step::Kind::Source});
}

void Graphs::toggle_fold(bool outwards) {
  const DiagramPtr diagram = result_pane().canvas().diagram();
  const int index = diagram ? diagram->node_for(selection_.pick()) : -1;
  if (index < 0) return;
  const Diagram::Node& node = diagram->nodes[index];
  result_pane().toggle(node.fold && !outwards ? node.fold : diagram->group_of(node));
}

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
