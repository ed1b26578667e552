#include "app/desktop/workspace.hpp"

#include <QBoxLayout>
#include <QDockWidget>
#include <QResizeEvent>

#include "models/search.hpp"
#include "views/layer_chart.hpp"

namespace telltale::desktop {
namespace {

constexpr int layout_version = 1;
constexpr int least_width_for_findings = 1440;

}  // namespace

Workspace::Workspace(Document& document, Selection& selection)
    : document_(document),
      selection_(selection),
      graphs_(new Graphs(document, selection)),
      inspector_(new Inspector(document, selection)),
      findings_(new FindingsPanel(document, selection)),
      details_(new DetailTabs(document, selection)),
      findings_dock_(add_dock("findings", tr("Findings"), findings_)),
      inspector_dock_(add_dock("inspector", tr("Inspector"), inspector_)),
      details_dock_(add_dock("details", tr("Details"), details_)),
      chart_dock_(add_dock("chart", tr("Chart"), new LayerChart(document, selection))) {
  setWindowFlags(Qt::Widget);
  setCentralWidget(graphs_);
  // These have headings of their own, so a thin strip to drag them by is title enough.
  for (QDockWidget* dock : {details_dock_, chart_dock_}) {
    auto* grip = new QWidget;
    (new QHBoxLayout(grip))->setContentsMargins(2, 2, 2, 2);
    grip->setCursor(Qt::OpenHandCursor);
    dock->setTitleBarWidget(grip);
  }
  reset_layout();
  connect(inspector_, &Page::followed, this, [this](const QString& verb, int64_t number) {
    if (verb == "pin") document_.toggle_pin(static_cast<OpId>(number));
    if (verb == "pass") graphs_->pass_strip().show_pass(number);
  });
}

QDockWidget* Workspace::add_dock(const char* id, const QString& title, QWidget* panel) {
  auto* dock = new QDockWidget(title, this);
  dock->setObjectName(id);
  // A floating panel would stay behind on the start screen, and miss dropped files.
  dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
  dock->setWidget(panel);
  return dock;
}

void Workspace::reset_layout() {
  addDockWidget(Qt::LeftDockWidgetArea, findings_dock_);
  addDockWidget(Qt::RightDockWidgetArea, inspector_dock_);
  addDockWidget(Qt::BottomDockWidgetArea, details_dock_);
  addDockWidget(Qt::BottomDockWidgetArea, chart_dock_);
  for (QDockWidget* dock : docks()) dock->show();
  findings_folded_ = !wide_;
  findings_dock_->setVisible(wide_);
  size_docks();
}

void Workspace::size_docks() {
  resizeDocks({findings_dock_, inspector_dock_}, {std::clamp(width() / 6, 250, 320), std::clamp(width() / 5, 320, 400)},
              Qt::Horizontal);
  resizeDocks({details_dock_, chart_dock_}, {width() * 2 / 3, width() / 3}, Qt::Horizontal);
  resizeDocks({details_dock_}, {std::clamp(height() * 3 / 10, 170, 300)}, Qt::Vertical);
}

QByteArray Workspace::saved_layout() const {
  if (!sized_) return {};
  const bool folded = findings_folded_ && findings_dock_->isHidden();
  return (folded ? 'f' : 'u') + saveState(layout_version);
}

void Workspace::restore_layout(const QByteArray& layout) {
  sized_ = restoreState(layout.mid(1), layout_version);
  if (sized_ && layout.startsWith('f')) findings_dock_->show();
}

void Workspace::resizeEvent(QResizeEvent* event) {
  QMainWindow::resizeEvent(event);
  if (!std::exchange(sized_, true)) size_docks();
  const bool wide = width() >= least_width_for_findings;
  if (std::exchange(wide_, wide) == wide) return;
  if (wide && std::exchange(findings_folded_, false)) findings_dock_->show();
  if (!wide && !findings_dock_->isHidden()) {
    findings_folded_ = true;
    findings_dock_->hide();
  }
}

void Workspace::show_search() {
  findings_dock_->show();
  findings_->focus_search();
}

void Workspace::show_tab(DetailTabs::Tab tab) {
  details_dock_->show();
  details_->setCurrentIndex(tab);
}

void Workspace::show_model_properties() {
  inspector_dock_->show();
  selection_.select({});
}

void Workspace::go_to_cpu_operator(bool forwards) {
  if (selection_.step_through(cpu_operators(*document_.outcome()), forwards)) inspector_dock_->show();
}

bool Workspace::go_to(const QString& place) {
  if (!document_.outcome()) return false;
  if (place.startsWith('#') || place.startsWith("uid:"))
    return selection_.step_through(search(*document_.outcome(), place), true);
  const std::optional<int> command = command_at(*document_.outcome(), place);
  if (!command) return false;
  details_dock_->show();
  details_->show_command(*command);
  return true;
}

void Workspace::explain(Answer::Topic topic) {
  switch (topic) {
    case Answer::Topic::Retry: return document_.reload();
    case Answer::Topic::Baseline: return document_.toggle_baseline();
    case Answer::Topic::CpuOperators: return go_to_cpu_operator(true);
    case Answer::Topic::Placement: return show_tab(DetailTabs::Layers);
    case Answer::Topic::Sram: return show_tab(DetailTabs::Memory);
    case Answer::Topic::Time: details_dock_->show(); return details_->show_slowest_layers();
    case Answer::Topic::Verification:
      show_tab(DetailTabs::Verify);
      if (!document_.verification() && document_.activity() == Document::Activity::Idle) document_.verify();
      return;
    case Answer::Topic::Overall: findings_dock_->show(); [[fallthrough]];
    case Answer::Topic::Weights: return show_model_properties();
  }
}

}  // namespace telltale::desktop
