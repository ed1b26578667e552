#include "app/desktop/workspace.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QResizeEvent>
#include <algorithm>

#include "models/document/search.hpp"

namespace telltale::desktop {
namespace {

constexpr int layout_version = 1;
constexpr int least_width_for_findings = 1440;

}  // namespace

Workspace::Workspace(Document& document, Selection& selection, Advisor& advisor, const Log& log)
    : document_(document),
      selection_(selection),
      advisor_(advisor),
      graphs_(new Graphs(document, selection)),
      inspector_(new Inspector(document, selection, advisor)),
      findings_(new FindingsPanel(document, selection, advisor)),
      details_(new DetailTabs(document, selection, log)),
      chart_(new ChartPanel(document, selection)),
      findings_dock_(add_dock("findings", tr("Findings"), findings_)),
      inspector_dock_(add_dock("inspector", tr("Inspector"), inspector_)),
      details_dock_(add_dock("details", tr("Details"), details_)),
      chart_dock_(add_dock("chart", tr("Chart"), chart_)) {
  setWindowFlags(Qt::Widget);
  setCentralWidget(graphs_);
  // These have headings of their own, so a thin strip to drag them by is title enough.
  for (QDockWidget* dock : {findings_dock_, details_dock_, chart_dock_}) {
    auto* grip = new QWidget;
    (new QHBoxLayout(grip))->setContentsMargins(2, 2, 2, 2);
    grip->setCursor(Qt::OpenHandCursor);
    dock->setTitleBarWidget(grip);
  }
  reset_layout();
  connect(inspector_, &Page::followed, this, [this, &advisor](const QString& verb, int64_t number) {
    if (verb == "try") advisor.try_setting(number);
    if (verb == "findings") show_findings();
    if (verb.startsWith("command")) {
      details_dock_->show();
      details_->show_command();
    }
    if (verb == "pin") document_.toggle_pin(static_cast<OpId>(number));
    if (verb == "pass") graphs_->pass_strip().show_pass(number);
  });
  connect(findings_, &FindingsPanel::close_requested, findings_dock_, &QWidget::hide);
  connect(&advisor, &Advisor::changed, this, &Workspace::flag_findings);
}

void Workspace::flag_findings() {
  std::vector<OpId> flagged;
  for (const Notice& notice : advisor_.notices()) {
    if (notice.severity != Severity::Plain)
      flagged.insert(flagged.end(), notice.operators.begin(), notice.operators.end());
  }
  std::ranges::sort(flagged);
  selection_.set_flagged(std::move(flagged));
}

bool Workspace::busy() const {
  return graphs_->pane(Side::Source).busy() || graphs_->pane(Side::Optimised).busy() || details_->busy() ||
         chart_->busy() || std::ranges::any_of(findChildren<Page*>(), &Page::busy);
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
  resizeDocks({details_dock_, chart_dock_}, {width() * 7 / 10, width() * 3 / 10}, Qt::Horizontal);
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

void Workspace::show_findings() {
  findings_dock_->show();
  findings_->show_findings();
}

void Workspace::focus_next_panel() {
  QList<QWidget*> panels{findings_,
                         &graphs_->pane(Side::Source).canvas(),
                         &graphs_->pane(Side::Optimised).canvas(),
                         inspector_,
                         details_->currentWidget(),
                         chart_};
  panels.removeIf([](const QWidget* panel) { return !panel->isVisible(); });
  const auto current = std::ranges::find_if(
      panels, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
  panels[current == panels.end() ? 0 : (current - panels.begin() + 1) % panels.size()]->setFocus(Qt::TabFocusReason);
}

void Workspace::show_tab(DetailTabs::Tab tab) {
  details_dock_->show();
  details_->setCurrentIndex(tab);
}

void Workspace::show_model_properties() {
  inspector_dock_->show();
  selection_.select({});
}

std::vector<OpId> Workspace::findings_tour() const {
  std::vector<OpId> tour = cpu_operators(*document_.outcome());
  for (const Notice& notice : advisor_.notices()) {
    if (!notice.operators.empty() && std::ranges::count(tour, notice.operators.front()) == 0)
      tour.push_back(notice.operators.front());
  }
  return tour;
}

void Workspace::go_to_finding(bool forwards) {
  std::vector<OpId> tour = findings_tour();
  if (tour.empty()) return;
  if (!forwards) std::ranges::reverse(tour);
  const auto here = std::ranges::find(tour, selection_.pick().source);
  selection_.select_source(here == tour.end() || here + 1 == tour.end() ? tour.front() : here[1]);
  inspector_dock_->show();
}

bool Workspace::go_to(const QString& place) {
  if (!document_.outcome()) return false;
  if (place.startsWith('#') || place.startsWith("uid:"))
    return selection_.step_through(search(*document_.outcome(), place), true);
  const std::optional<int> command = command_at(*document_.outcome(), place);
  if (!command) return false;
  selection_.select_command(*command);
  details_dock_->show();
  details_->show_command();
  return true;
}

void Workspace::explain(Answer::Topic topic) {
  switch (topic) {
    case Answer::Topic::Retry: return document_.reload();
    case Answer::Topic::Baseline: return document_.toggle_baseline();
    case Answer::Topic::Link: return Q_EMIT link_requested();
    case Answer::Topic::CpuOperators:
      selection_.step_through(cpu_operators(*document_.outcome()), true);
      return inspector_dock_->show();
    case Answer::Topic::Placement: return show_tab(DetailTabs::Layers);
    case Answer::Topic::Sram:
      if (!document_.outcome()->precompiled) chart_->show_curve();
      return show_tab(DetailTabs::Memory);
    case Answer::Topic::Time:
      chart_->show_time();
      details_dock_->show();
      return details_->show_slowest_layers();
    case Answer::Topic::Verification:
      show_tab(DetailTabs::Verify);
      if (!document_.verification() && document_.activity() == Document::Activity::Idle) document_.verify();
      return;
    case Answer::Topic::Overall: show_findings(); [[fallthrough]];
    case Answer::Topic::Weights: return show_model_properties();
  }
}

}  // namespace telltale::desktop
