#include "views/stages/stage_detail.hpp"

#include <QSplitter>

#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/charts/memory_map.hpp"
#include "views/stages/recipe_chart.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/layouts.hpp"

namespace telltale::desktop {
namespace {

using Marks = std::unordered_map<OpId, Mark>;

const Operator* operator_in(const Graph& graph, OpId uid) {
  const auto found = std::ranges::find(graph.operators, uid, &Operator::uid);
  return found != graph.operators.end() ? found->get() : nullptr;
}

/// For the graphs before and after. An operator that turned into another type counts as removed, and that as added.
std::pair<Marks, Marks> marks_of(const Stage& stage, int32_t subgraph) {
  std::unordered_map<OpId, OpKind> kinds;
  for (const std::span<const Graph> graphs : {stage.before, stage.after}) {
    for (const OperatorPtr& op : graphs[subgraph].operators) kinds[op->uid] = op->kind;
  }
  Marks before;
  Marks after;
  for (const StageNote& note : stage.changes) {
    // Placement shows in the colours.
    if (note.subgraph != subgraph || stage.name == "place") continue;
    const bool lives_on = !note.before.empty() && !note.after.empty() && kinds[note.before[0]] == kinds[note.after[0]];
    for (const OpId uid : note.before) before[uid] = note.before == note.after ? Mark::Changed : Mark::Removed;
    for (const OpId uid : note.after) after[uid] = lives_on ? Mark::Changed : Mark::Added;
    if (lives_on) before[note.before[0]] = Mark::Changed;
  }
  return {before, after};
}

/// What stands nearest to where a change has left nothing to point at.
OpId neighbour_in(const Graph& graph, const StageNote& note, const ModelAnalysis& outcome) {
  const auto nearest = std::ranges::min_element(graph.operators, {}, [&](const OperatorPtr& op) {
    return std::abs(static_cast<int>(outcome.main_origin(*op)) - static_cast<int>(note.source));
  });
  return nearest != graph.operators.end() ? (*nearest)->uid : OpId::None;
}

}  // namespace

StageDetail::StageDetail(const Document& document, Selection& selection, const Pipeline& pipeline)
    : document_(document),
      selection_(selection),
      pipeline_(pipeline),
      message_(wrapping(muted_label())),
      before_(new GraphPane(document, selection, Qt::LeftEdge)),
      after_(new GraphPane(document, selection, Qt::RightEdge)),
      graphs_(split(Qt::Horizontal, {before_, after_}, {1, 1})),
      headline_(wrapping(heading_label({}))),
      results_(new QStackedWidget),
      back_end_(column_of({headline_, results_}, results_)),
      recipe_(new RecipeChart),
      figures_(new TableView(selection)),
      map_(new MemoryMap(document, selection)),
      commands_(new TableView(selection)),
      registers_(new TableView(selection)),
      stream_(split(Qt::Vertical, {commands_, registers_}, {1, 1})) {
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  message_->setAlignment(Qt::AlignCenter);
  message_->setMargin(space::wide);
  headline_->setMargin(space::normal);
  headline_->setAccessibleName(tr("What the stage made"));
  before_->canvas().setAccessibleName(tr("Graph before the pass"));
  after_->canvas().setAccessibleName(tr("Graph after the pass"));
  after_->set_title(tr("After"));
  figures_->setAccessibleName(tr("Figures of the stage"));
  commands_->setAccessibleName(tr("Commands of the operator"));
  registers_->setAccessibleName(tr("Registers"));
  for (QWidget* page : Widgets{message_, graphs_, back_end_}) addWidget(page);
  for (QWidget* page : Widgets{recipe_, figures_, map_, stream_}) results_->addWidget(page);

  connect(&pipeline, &Pipeline::stages_changed, this, [this] { laid_out_ = {}; });
  connect(&pipeline, &Pipeline::note_changed, this, &StageDetail::show_note);
  connect(commands_, &TableView::row_chosen, this,
          [this](int row) { registers_->set_table(register_table(*document_.outcome(), listed_commands_->at(row))); });
}

void StageDetail::show_note() {
  const AnalysisPtr& outcome = document_.outcome();
  const Stage* stage = pipeline_.stage();
  const StageNote* note = pipeline_.note();
  if (stage != nullptr && stage->works_on_graph()) return show_graphs(*stage, note);
  if (note == nullptr) {
    commands_->set_table({});
    message_->setText(stage != nullptr               ? tr("No operator takes part in this stage.")
                      : !outcome || pipeline_.busy() ? QString()
                                                     : not_compiled_text(*outcome));
    return setCurrentWidget(message_);
  }
  const OpId uid = note->after.front();
  setCurrentWidget(back_end_);
  headline_->setText(one_line(translated(note->sentence).toStdString()));
  switch (stage->kind) {
    case Stage::Kind::Lower: recipe_->show_recipe(recipe_of(*outcome, uid)); return results_->setCurrentWidget(recipe_);
    case Stage::Kind::EncodeWeights: return show_weights(uid);
    case Stage::Kind::Schedule: return show_cascade(uid);
    case Stage::Kind::Allocate: results_->setCurrentWidget(map_); return map_->set_spotlight(note->subgraph, uid);
    default: return show_commands(uid);
  }
}

void StageDetail::lay_out(const Stage& stage, int32_t subgraph) {
  if (std::exchange(laid_out_, {&stage, subgraph}) == std::pair(&stage, subgraph)) return;
  const auto [marks_before, marks_after] = marks_of(stage, subgraph);
  DiagramRequest request{document_.outcome(), subgraph, Side::Optimised, DiagramRequest::Content::Snapshot};
  request.snapshot = stage.before;
  request.marks = marks_before;
  before_->show_graph(request);
  request.snapshot = stage.after;
  request.marks = marks_after;
  if (!after_->isHidden()) after_->show_graph(request);
}

void StageDetail::show_graphs(const Stage& stage, const StageNote* note) {
  const ModelAnalysis& outcome = *document_.outcome();
  const int32_t subgraph = note != nullptr ? note->subgraph : selection_.subgraph();
  // One graph is enough where nothing changed.
  after_->setHidden(stage.changes.empty());
  before_->set_title(stage.changes.empty() ? tr("Graph") : tr("Before"));
  setCurrentWidget(graphs_);
  lay_out(stage, subgraph);
  const StageNote selected{.source = selection_.pick().source};
  const StageNote& shown = note != nullptr ? *note : selected;
  const auto point_at = [&](const GraphPane& pane, const Graph& graph, const std::vector<OpId>& uids) {
    const bool present = !uids.empty() && operator_in(graph, uids.front()) != nullptr;
    pane.canvas().set_spotlight(uids, present ? uids.front() : neighbour_in(graph, shown, outcome));
  };
  point_at(*before_, stage.before[subgraph], shown.before);
  point_at(*after_, stage.after[subgraph], shown.after);
}

void StageDetail::show_weights(OpId uid) {
  const EncodedWeights encoded = encoded_weights_of(*document_.outcome(), uid);
  headline_->setText(
      headline_->text() + '\n' +
      tr("%1 weights, %2 bits each once encoded, in %n slice(s)", nullptr, static_cast<int>(encoded.slices.size()))
          .arg(count_text(encoded.count), QLocale().toString(encoded.bits_per_weight(), 'f', 2)));
  figures_->set_table(slice_table(encoded.slices));
  results_->setCurrentWidget(figures_);
}

void StageDetail::show_cascade(OpId uid) {
  const CascadeFacts cascade = cascade_around(*document_.outcome(), uid);
  if (cascade.saved_bytes() > 0) {
    headline_->setText(
        headline_->text() + '\n' +
        tr("Its rolling buffers are %1 smaller than their feature maps").arg(bytes_text(cascade.saved_bytes())));
  }
  figures_->set_table(cascade_table(document_.outcome(), cascade));
  results_->setCurrentWidget(figures_);
}

void StageDetail::show_commands(OpId uid) {
  const AnalysisPtr& outcome = document_.outcome();
  std::vector<int> indices;
  for (int index = 0; index < std::ssize(outcome->commands); ++index) {
    if (outcome->commands[index].owner == uid) indices.push_back(index);
  }
  listed_commands_ = std::make_shared<const std::vector<int>>(std::move(indices));
  Table table = command_table(outcome, listed_commands_);
  table.subject = nullptr;
  commands_->set_table(std::move(table));
  results_->setCurrentWidget(stream_);
  const std::span<const int> operations = outcome->operations_of(uid);
  const int first = operations.empty() ? listed_commands_->front() : operations.front();
  commands_->go_to(static_cast<int>(std::ranges::find(*listed_commands_, first) - listed_commands_->begin()));
  registers_->set_table(register_table(*outcome, first));
}

}  // namespace telltale::desktop
