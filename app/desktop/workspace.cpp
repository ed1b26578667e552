#include "app/desktop/workspace.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>
#include <algorithm>

#include "models/document/search.hpp"
#include "models/tables/tables.hpp"
#include "views/centre/memory_view.hpp"
#include "views/widgets/labels.hpp"

namespace telltale::desktop {

Workspace::Workspace(Document& document, Selection& selection, Advisor& advisor, const Log& log)
    : document_(document),
      selection_(selection),
      advisor_(advisor),
      tabs_(new QTabBar),
      views_(new QStackedWidget),
      graph_(new GraphView(document, selection)),
      passes_(new PassesView(document, selection)),
      layers_(new LayersView(document, selection)),
      timeline_(new TimelineView(document, selection)),
      commands_(new CommandsView(document, selection)),
      compare_(new CompareView(document, selection)),
      run_(new RunView(document, selection)),
      verify_(new VerifyPage(document, selection)),
      sidebar_(new Sidebar(document, selection, advisor)) {
  tabs_->setAccessibleName(tr("Views"));
  tabs_->setExpanding(false);
  tabs_->setFocusPolicy(Qt::NoFocus);
  add_views(log);
  addWidget(column_of({tabs_, rule(), views_}, views_));
  addWidget(sidebar_);
  setChildrenCollapsible(false);
  setStretchFactor(0, 1);

  connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) {
    views_->setCurrentIndex(tab);
    current_view().setFocus();
    Q_EMIT tab_changed();
  });
  connect(this, &QSplitter::splitterMoved, this, [this] { sidebar_width_ = sidebar_->width(); });
  connect(&inspector(), &Page::followed, this, &Workspace::follow_link);
  connect(&advisor, &Advisor::changed, this, &Workspace::flag_findings);
}

void Workspace::add_view(const QString& title, View* view) {
  tabs_->addTab(title);
  views_->addWidget(view);
}

void Workspace::add_views(const Log& log) {
  auto* constraints =
      new TablePanel(tr("Constraints"), document_, selection_, {heading_label(tr("Rules that operators fail"))});
  connect(&document_, &Document::outcome_changed, constraints, [this, constraints] {
    constraints->table().set_table(document_.outcome() ? constraint_table(document_.outcome()) : Table());
  });
  auto* events = new TablePanel(tr("Log"), document_, selection_, {heading_label(tr("Since the program started"))});
  connect(&log, &Log::changed, events, [events, &log] { events->table().set_table(log.table()); });

  // In the order of Tab.
  add_view(tr("Graph"), graph_);
  add_view(tr("Passes"), passes_);
  add_view(tr("Layers"), layers_);
  add_view(tr("Timeline"), timeline_);
  add_view(tr("Memory"), new MemoryView(document_, selection_));
  add_view(tr("Commands"), commands_);
  add_view(tr("Compare"), compare_);
  add_view(tr("Run"), run_);
  add_view(tr("Constraints"), view_of(constraints));
  add_view(tr("Verification"), view_of(verify_));
  add_view(tr("Log"), view_of(events));
}

void Workspace::follow_link(const QString& verb, int64_t number) {
  if (verb == "try") advisor_.apply(number);
  if (verb == "pin") document_.toggle_pin(static_cast<OpId>(number));
  if (verb.startsWith("command")) {
    show_tab(Commands);
    commands_->show_command();
  }
  if (verb == "pass") {
    const std::vector<PassRecord>& passes = document_.outcome()->analysis()->passes;
    passes_->pipeline().show_stage(number < std::ssize(passes) ? passes[number].name : "schedule");
    show_tab(Passes);
  }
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

View& Workspace::current_view() const { return static_cast<View&>(*views_->currentWidget()); }

Workspace::Tab Workspace::current_tab() const { return static_cast<Tab>(tabs_->currentIndex()); }

QString Workspace::title_of(Tab tab) const { return tabs_->tabText(tab); }

bool Workspace::busy() const {
  return std::ranges::any_of(views_->findChildren<View*>(Qt::FindDirectChildrenOnly), &View::busy) ||
         inspector().busy() || verify_->busy();
}

void Workspace::set_sidebar_width(std::optional<int> width) {
  sidebar_width_ = width;
  const int side = std::min(width.value_or(std::clamp(this->width() / 5, 310, 400)), this->width() / 2);
  setSizes({this->width() - side - handleWidth(), side});
}

void Workspace::reset_layout() {
  sidebar_->show();
  set_sidebar_width({});
  graph_->choose_drawer({});
}

void Workspace::resizeEvent(QResizeEvent* event) {
  QSplitter::resizeEvent(event);
  set_sidebar_width(sidebar_width_);
}

void Workspace::show_tab(Tab tab) { tabs_->setCurrentIndex(tab); }

void Workspace::show_findings() {
  sidebar_->show();
  sidebar_->show_tab(Sidebar::FindingsTab);
}

void Workspace::compare_with_file() {
  show_tab(Compare);
  compare_->choose_other_file();
}

void Workspace::show_model_properties() {
  selection_.select({});
  sidebar_->show();
  sidebar_->show_tab(Sidebar::InspectorTab);
}

void Workspace::focus_next_panel() {
  QList<QWidget*> panels{&current_view()};
  if (current_tab() == Graph)
    panels = {&graphs().pane(Side::Source).canvas(), &graphs().pane(Side::Optimised).canvas()};
  panels << &sidebar_->current_page() << &sidebar_->search_field();
  panels.removeIf([](const QWidget* panel) { return !panel->isVisible(); });
  const auto current = std::ranges::find_if(
      panels, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
  panels[current == panels.end() ? 0 : (current - panels.begin() + 1) % panels.size()]->setFocus(Qt::TabFocusReason);
}

void Workspace::step_stage(int direction) {
  current_tab() == Passes ? passes_->pipeline().step_stage(direction) : show_tab(Passes);
}

void Workspace::step_change(int direction) {
  current_tab() == Passes ? passes_->pipeline().step_note(direction) : show_tab(Passes);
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
  sidebar_->show();
}

bool Workspace::go_to(const QString& place) {
  if (!document_.outcome()) return false;
  if (place.startsWith('#') || place.startsWith("uid:"))
    return selection_.step_through(search(*document_.outcome(), place), true);
  const std::optional<int> command = command_at(*document_.outcome(), place);
  if (!command) return false;
  selection_.select_command(*command);
  show_tab(Commands);
  commands_->show_command();
  return true;
}

void Workspace::explain(Answer::Topic topic) {
  switch (topic) {
    case Answer::Topic::Retry: return document_.reload();
    case Answer::Topic::Baseline: return document_.toggle_baseline();
    case Answer::Topic::Link: return Q_EMIT link_requested();
    case Answer::Topic::CpuOperators:
      selection_.step_through(cpu_operators(*document_.outcome()), true);
      return sidebar_->show();
    case Answer::Topic::Placement: return show_tab(Graph);
    case Answer::Topic::Sram: show_findings(); return show_tab(Memory);
    case Answer::Topic::Time: show_tab(Layers); return layers_->show_slowest();
    case Answer::Topic::Verification:
      show_tab(Verify);
      if (!document_.verification() && !document_.verifying()) document_.verify();
      return;
    case Answer::Topic::Overall: return show_findings();
    case Answer::Topic::Weights: return show_model_properties();
  }
}

}  // namespace telltale::desktop
