#include "views/graph/graphs.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/widgets/layouts.hpp"

namespace telltale::desktop {

using Content = DiagramRequest::Content;

Graphs::Graphs(const Document& document, Selection& selection)
    : document_(document),
      selection_(selection),
      source_(new GraphPane(document, selection, Qt::LeftEdge)),
      optimised_(new GraphPane(document, selection, Qt::RightEdge)),
      gutter_(new Gutter(source_->canvas(), optimised_->canvas(), selection)),
      active_(source_),
      subgraphs_(new QComboBox),
      colouring_(new QComboBox),
      overview_(icon_button(Glyph::Blocks, tr("Collapse into blocks"), "B")),
      fit_(icon_button(Glyph::Fit, tr("Fit all"), tr("Space"))) {
  source_->canvas().setAccessibleName(tr("Source graph"));
  optimised_->canvas().setAccessibleName(tr("Optimised graph"));
  setFocusProxy(&source_->canvas());
  auto* sides = new QBoxLayout(QBoxLayout::LeftToRight, this);
  sides->setContentsMargins({});
  sides->setSpacing(0);
  sides->addWidget(source_, 1);
  sides->addWidget(gutter_);
  sides->addWidget(optimised_, 1);
  add_tools();

  for (GraphPane* pane : {source_, optimised_}) {
    Canvas* canvas = &pane->canvas();
    connect(colouring_, &QComboBox::currentIndexChanged, canvas,
            [this, canvas] { canvas->set_colouring(colouring()); });
    connect(pane, &GraphPane::laid_out, this, &Graphs::take_layout);
    connect(canvas, &Canvas::view_changed, this, &Graphs::view_changed);
    connect(canvas, &Canvas::fold_toggled, this, &Graphs::toggle);
    connect(canvas, &Canvas::focused, this, [this, pane] {
      active_ = pane;
      Q_EMIT view_changed();
    });
  }
  connect(&document, &Document::replaced, this, [this] {
    folding_ = {};
    when_laid_out_ = nullptr;
  });
  connect(&document, &Document::outcome_changed, this, [this] {
    list_subgraphs();
    arrange();
    show_both();
  });
  connect(&document, &Document::baseline_changed, this, &Graphs::show_source);
  connect(&document, &Document::state_changed, this, [this] {
    source_->canvas().set_dimmed(document_.stale() && document_.outcome()->options);
    optimised_->canvas().set_dimmed(document_.stale());
  });
  connect(&selection, &Selection::subgraph_changed, this, [this] {
    subgraphs_->setCurrentIndex(selection_.subgraph());
    show_both();
  });
  connect(&selection, &Selection::changed, this, [this] {
    if (source_->picking() || optimised_->picking() || !folding_.overview || !uncover_selection()) return;
    when_laid_out_ = [this] {
      for (const GraphPane* pane : {source_, optimised_}) pane->canvas().reveal_selection();
    };
  });
}

void Graphs::add_tools() {
  subgraphs_->setAccessibleName(tr("Subgraph"));
  subgraphs_->setMinimumContentsLength(14);
  subgraphs_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  connect(subgraphs_, &QComboBox::activated, &selection_, &Selection::show_subgraph);
  colouring_->setAccessibleName(tr("Colouring"));
  colouring_->setToolTip(tr("What the colours of both graphs mean"));
  colouring_->addItems(colouring_titles());
  overview_->setCheckable(true);
  connect(overview_, &QToolButton::clicked, this, &Graphs::set_overview);
  connect(fit_, &QToolButton::clicked, this, &Graphs::fit_all);
  for (GraphPane* pane : {source_, optimised_}) {
    QToolButton* widener = icon_button(Glyph::Widen, tr("Give this graph the whole width"), "W");
    widener->setCheckable(true);
    connect(widener, &QToolButton::clicked, this, [this, pane](bool wide) { widen(wide ? pane : nullptr); });
    wideners_[pane == source_ ? 0 : 1] = widener;
  }
  arrange();
}

bool Graphs::has_two_graphs() const {
  // A compiled file has been through no pass of ours.
  const AnalysisPtr& outcome = document_.outcome();
  return !outcome || !outcome->precompiled || outcome->linked();
}

void Graphs::arrange() {
  if (!has_two_graphs()) widened_ = nullptr;
  GraphPane* left = widened_ != nullptr ? widened_ : source_;
  GraphPane* right = widened_ != nullptr ? widened_ : &result_pane();
  source_->setVisible(left == source_);
  optimised_->setVisible(right == optimised_);
  gutter_->setVisible(left != right && !style_.left_to_right);
  static_cast<QBoxLayout*>(layout())->setDirection(style_.left_to_right ? QBoxLayout::TopToBottom
                                                                        : QBoxLayout::LeftToRight);
  if (active_->isHidden()) active_ = left;
  left->add_to_heading(subgraphs_);
  for (QWidget* tool : Widgets{colouring_, overview_, fit_}) right->add_to_heading(tool);
  subgraphs_->setVisible(subgraphs_->count() > 1);
  for (GraphPane* pane : {source_, optimised_}) {
    QToolButton* widener = wideners_[pane == source_ ? 0 : 1];
    pane->add_to_heading(widener);
    widener->setChecked(widened_ == pane);
    widener->setVisible(has_two_graphs());
  }
}

void Graphs::widen(GraphPane* pane) {
  widened_ = pane;
  arrange();
}

QStringList Graphs::colouring_titles() {
  return {tr("By placement"), tr("By time"), tr("By memory"), tr("By MACs"), tr("By error")};
}

Colouring Graphs::colouring() const { return static_cast<Colouring>(colouring_->currentIndex()); }

void Graphs::set_colouring(Colouring colouring) { colouring_->setCurrentIndex(static_cast<int>(colouring)); }

void Graphs::set_style(const DiagramStyle& style, bool wheel_zooms) {
  for (const GraphPane* pane : {source_, optimised_}) pane->canvas().set_wheel_zooms(wheel_zooms);
  if (std::exchange(style_, style) == style) return;
  arrange();
  show_both();
}

void Graphs::show_source() {
  const AnalysisPtr& outcome = document_.outcome();
  if (!outcome) return source_->show_message({});
  source_->set_title(has_two_graphs() ? tr("Source") : tr("Compiled file"));
  source_->show_graph({outcome, selection_.subgraph(), Side::Source,
                       outcome->decoded_alone() ? Content::Result : Content::Source, style_, folding_,
                       document_.baseline()});
}

void Graphs::show_result() {
  const AnalysisPtr& outcome = document_.outcome();
  optimised_->set_title(outcome && outcome->linked() ? tr("Compiled file") : tr("Optimised"));
  if (outcome && has_two_graphs() && !outcome->final_graphs.empty())
    return optimised_->show_graph({outcome, selection_.subgraph(), Side::Optimised, Content::Result, style_, folding_});
  // While a file that changed is compiled again, its old graph keeps the user's place.
  if (!optimised_->canvas().diagram() || !document_.stale())
    optimised_->show_message(outcome ? not_compiled_text(*outcome) : QString());
}

void Graphs::show_both() {
  overview_->setChecked(folding_.overview);
  // The source is asked for first, so that it is laid out first.
  show_source();
  show_result();
}

void Graphs::take_layout() {
  gutter_->relate();
  if (!busy() && when_laid_out_) std::exchange(when_laid_out_, nullptr)();
}

void Graphs::fit_all() {
  const auto common_zoom = [this] {
    double zoom = 1;
    for (const GraphPane* pane : {source_, optimised_})
      zoom = pane->isHidden() ? zoom : std::min(zoom, pane->canvas().fitting_zoom());
    return zoom;
  };
  const auto fit = [this, common_zoom] {
    for (const GraphPane* pane : {source_, optimised_}) pane->canvas().fit_all(common_zoom());
  };
  if (common_zoom() >= full_detail_zoom || folding_ == Folding{.overview = true}) return fit();
  folding_ = {.overview = true};
  when_laid_out_ = fit;
  show_both();
}

void Graphs::fit_selection() {
  const auto fit = [this] { active_->canvas().fit_selection(); };
  uncover_selection() ? void(when_laid_out_ = fit) : fit();
}

void Graphs::set_overview(bool overview) {
  folding_ = {.overview = overview};
  if (overview) when_laid_out_ = [this] { fit_all(); };
  show_both();
}

bool Graphs::uncover_selection() {
  const DiagramPtr& diagram = source_->canvas().diagram();
  const int index = diagram && selection_.pick().op != nullptr ? diagram->node_for(selection_.pick()) : -1;
  if (index < 0 || diagram->nodes[index].fold.kind != Fold::Kind::Block || busy()) return false;
  toggle(diagram->nodes[index].fold);
  return true;
}

void Graphs::toggle(Fold fold) {
  if (!fold) return;
  if (folding_.toggled.erase(fold) == 0) folding_.toggled.insert(fold);
  fold.kind == Fold::Kind::Block || !has_two_graphs() ? show_both() : show_result();
}

void Graphs::toggle_fold(bool outwards) {
  // The source has only blocks, so its operators expand on the other side.
  for (const GraphPane* pane : {active_, &result_pane()}) {
    const DiagramPtr& diagram = pane->canvas().diagram();
    const int index = diagram ? diagram->node_for(selection_.pick()) : -1;
    if (index < 0) continue;
    const Diagram::Node& node = diagram->nodes[index];
    if (node.fold && !outwards) return toggle(node.fold);
    if (pane == &result_pane() || (outwards && node.block)) return toggle(diagram->group_of(node));
  }
}

void Graphs::fold_parts(bool folded) {
  folding_ = {};
  for (int part = 0; folded && part < std::ssize(document_.outcome()->partitions); ++part)
    folding_.toggled.insert({Fold::Kind::Part, part});
  show_both();
}

void Graphs::cross_over() {
  Canvas& other = pane(selection_.pick().side == Side::Source ? Side::Optimised : Side::Source).canvas();
  const int node = other.diagram() ? other.diagram()->node_for(selection_.pick()) : -1;
  if (node < 0) return;
  if (widened_ != nullptr) widen(nullptr);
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
}

}  // namespace telltale::desktop
