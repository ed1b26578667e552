#include "views/graph/graph_pane.hpp"

#include <QBoxLayout>
#include <QToolButton>

#include "models/tables.hpp"
#include "models/words.hpp"
#include "views/graph/minimap.hpp"
#include "views/icons.hpp"
#include "views/labels.hpp"

namespace telltale::desktop {
namespace {

/// Graphviz must never run twice at once, so all panes queue for one thread.
QThreadPool* layout_thread() {
  static QThreadPool* const pool = [] {
    auto* made = new QThreadPool(QCoreApplication::instance());
    made->setMaxThreadCount(1);
    return made;
  }();
  return pool;
}

}  // namespace

GraphPane::GraphPane(Side side, const Document& document, Selection& selection)
    : side_(side),
      document_(document),
      selection_(selection),
      canvas_(new Canvas(selection)),
      heading_(new QHBoxLayout),
      title_(heading_label(side == Side::Source ? tr("Source") : tr("Optimised"))),
      count_(muted_label()),
      layout_(layout_thread()) {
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
    canvas_->show_message({});
  });
  connect(&document, &Document::state_changed, this, [this] {
    const bool has_old_result = side_ == Side::Optimised || (document_.outcome() && document_.outcome()->options);
    canvas_->set_dimmed(document_.stale() && has_old_result);
  });
}

void GraphPane::add_to_heading(QWidget* widget) { heading_->insertWidget(heading_->count() - 1, widget); }

void GraphPane::show_step(std::optional<Step> step) {
  const OutcomePtr& outcome = document_.outcome();
  if (!outcome || !step) {
    layout_.cancel();
    count_->clear();
    // While a file that changed is compiled again, its old graph keeps the user's place.
    if (!canvas_->diagram() || !document_.stale())
      canvas_->show_message(outcome ? not_compiled_text(*outcome) : QString());
    return;
  }
  if (side_ == Side::Source) title_->setText(outcome->precompiled ? tr("Compiled file") : tr("Source"));
  const int32_t subgraph = selection_.subgraph();
  count_->setText(
      tr("%n operator(s)", nullptr, static_cast<int>(graphs_at(*outcome, *step)[subgraph].operators.size())));
  layout_.start<DiagramPtr>([outcome, subgraph, side = side_,
                             step](const Job& job) { return make_diagram(outcome, subgraph, side, *step, job); },
                            [this](const Result<DiagramPtr>& diagram) {
                              if (diagram) return canvas_->show_diagram(*diagram);
                              canvas_->show_message(translated(diagram.error));
                            });
}

void GraphPane::pick(const Pick& pick) {
  // A diagram outlasts its outcome until the next is laid out, and only source UIDs carry over.
  if (canvas_->diagram() && canvas_->diagram()->outcome != document_.outcome())
    return selection_.select_source(pick.source);
  selection_.select(pick);
}

}  // namespace telltale::desktop
