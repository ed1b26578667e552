#include "views/graph/graph_pane.hpp"

#include <QBoxLayout>
#include <QScopedValueRollback>

#include "models/text/formatting.hpp"
#include "views/graph/minimap.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/layouts.hpp"

namespace telltale::desktop {

GraphPane::GraphPane(const Document& document, Selection& selection, Qt::Edge minimap_edge)
    : document_(document),
      selection_(selection),
      canvas_(new Canvas(selection)),
      title_(heading_label({})),
      count_(yielding(muted_label())),
      heading_(bar_of({title_, count_})) {
  heading_->layout()->setSpacing(space::tight);
  count_->setIndent(space::tight);
  auto* picture = new QWidget;
  auto* row = new QHBoxLayout(picture);
  row->setContentsMargins({});
  row->setSpacing(0);
  row->addWidget(canvas_, 1);
  row->insertWidget(minimap_edge == Qt::LeftEdge ? 0 : 1, new Minimap(*canvas_, selection));
  fill_with_column(*this, {heading_, picture}, picture);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

  connect(canvas_, &Canvas::picked, this, &GraphPane::pick);
  connect(&document, &Document::replaced, this, [this] { show_message({}); });
}

void GraphPane::set_title(const QString& title) { title_->setText(title); }

void GraphPane::add_to_heading(QWidget* widget) { heading_->layout()->addWidget(widget); }

void GraphPane::show_graph(const DiagramRequest& request) {
  count_->setText(tr("%n operator(s)", nullptr, static_cast<int>(request.graph().operators.size())));
  layout_.start<DiagramPtr>([request](const Job& job) { return make_diagram(request, job); },
                            [this](const Result<DiagramPtr>& diagram) {
                              diagram ? canvas_->show_diagram(*diagram)
                                      : canvas_->show_message(translated(diagram.error));
                              Q_EMIT laid_out();
                            });
}

void GraphPane::show_message(const QString& message) {
  layout_.cancel();
  count_->clear();
  canvas_->show_message(message);
  Q_EMIT laid_out();
}

void GraphPane::pick(const Pick& pick, int command) {
  const QScopedValueRollback picking(picking_, true);
  // A diagram outlasts its outcome until the next is laid out, and only source UIDs carry over.
  if (canvas_->diagram() && canvas_->diagram()->outcome != document_.outcome())
    return selection_.select_source(pick.source);
  selection_.select(pick, command);
}

}  // namespace telltale::desktop
