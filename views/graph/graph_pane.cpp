#include "views/graph/graph_pane.hpp"

#include <QBoxLayout>
#include <QToolButton>

#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/graph/minimap.hpp"
#include "views/widgets/icons.hpp"
#include "views/widgets/labels.hpp"

namespace telltale::desktop {

GraphPane::GraphPane(Side side, const Document& document, Selection& selection)
    : side_(side),
      document_(document),
      selection_(selection),
      canvas_(new Canvas(selection)),
      heading_(new QHBoxLayout),
      title_(heading_label(side == Side::Source ? tr("Source") : tr("Optimised"))),
      count_(muted_label()) {
  canvas_->setAccessibleName(side == Side::Source ? tr("Source graph") : tr("Optimised graph"));
  auto* fit = new QToolButton;
  fit->setAutoRaise(true);
  fit->setIcon(icon_of(Glyph::Fit));
  fit->setText(tr("Fit all"));
  fit->setToolTip(tr("Fit all (Space)"));
  connect(fit, &QToolButton::clicked, canvas_, &Canvas::fit_all);

  count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  heading_->setContentsMargins(8, 2, 4, 2);
  heading_->setSpacing(8);
  heading_->addWidget(title_);
  heading_->addWidget(count_, 1);
  heading_->addWidget(fit);
  heading_->addStrut(fontMetrics().height() + 12);
  auto* picture = new QHBoxLayout;
  picture->addWidget(canvas_, 1);
  picture->addWidget(new Minimap(*canvas_, selection));
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addLayout(heading_);
  column->addLayout(picture, 1);

  connect(canvas_, &Canvas::picked, this, &GraphPane::pick);
  connect(&document, &Document::replaced, this, [this] {
    layout_.cancel();
    toggled_.clear();
    canvas_->show_message({});
  });
  connect(canvas_, &Canvas::fold_toggled, this, &GraphPane::toggle);
  if (side == Side::Source) connect(&document, &Document::baseline_changed, this, [this] { show_step(step_); });
  connect(&document, &Document::state_changed, this, [this] {
    const bool has_old_result = side_ == Side::Optimised || (document_.outcome() && document_.outcome()->options);
    canvas_->set_dimmed(document_.stale() && has_old_result);
  });
}

void GraphPane::add_to_heading(QWidget* widget) { heading_->insertWidget(heading_->count() - 1, widget); }

void GraphPane::show_step(std::optional<Step> step) {
  const AnalysisPtr& outcome = document_.outcome();
  step_ = step;
  if (!outcome || !step) {
    layout_.cancel();
    count_->clear();
    // While a file that changed is compiled again, its old graph keeps the user's place.
    if (!canvas_->diagram() || !document_.stale())
      canvas_->show_message(outcome ? not_compiled_text(*outcome) : QString());
    return;
  }
  const bool compiled = side_ == Side::Source ? outcome->precompiled && !outcome->linked() : outcome->linked();
  title_->setText(compiled ? tr("Compiled file") : side_ == Side::Source ? tr("Source") : tr("Optimised"));
  const int32_t subgraph = selection_.subgraph();
  count_->setText(
      tr("%n operator(s)", nullptr, static_cast<int>(graphs_at(*outcome, *step)[subgraph].operators.size())));
  const DiagramRequest request{outcome, subgraph, side_, *step, style_, toggled_, document_.baseline()};
  layout_.start<DiagramPtr>([request](const Job& job) { return make_diagram(request, job); },
                            [this](const Result<DiagramPtr>& diagram) {
                              if (diagram) return canvas_->show_diagram(*diagram);
                              canvas_->show_message(translated(diagram.error));
                            });
}

void GraphPane::set_style(const DiagramStyle& style) {
  if (std::exchange(style_, style) != style) show_step(step_);
}

void GraphPane::toggle(Fold fold) {
  if (!fold) return;
  if (toggled_.erase(fold) == 0) toggled_.insert(fold);
  show_step(step_);
}

void GraphPane::fold_parts(bool folded) {
  toggled_.clear();
  for (int part = 0; folded && part < std::ssize(document_.outcome()->partitions); ++part)
    toggled_.insert({Fold::Kind::Part, part});
  show_step(step_);
}

void GraphPane::pick(const Pick& pick, int command) {
  // A diagram outlasts its outcome until the next is laid out, and only source UIDs carry over.
  if (canvas_->diagram() && canvas_->diagram()->outcome != document_.outcome())
    return selection_.select_source(pick.source);
  selection_.select(pick, command);
}

}  // namespace telltale::desktop
