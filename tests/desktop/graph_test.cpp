#include <QAction>
#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QTest>
#include <map>

#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::desktop {
namespace {

std::vector<test::CorpusCase> graph_cases() {
  std::vector<test::CorpusCase> cases = test::corpus_cases("models");
  for (const test::CorpusCase& tested : test::corpus_cases("ops")) {
    if (tested.name.starts_with("graph-") || tested.name.starts_with("beyond-")) cases.push_back(tested);
  }
  return cases;
}

/// Every operator is in one node, and an edge runs down from each producer to each of its readers.
void expect_whole(const DiagramRequest& request) {
  const DiagramPtr diagram = make_diagram(request);
  const Graph& graph = request.graph();
  size_t present = 0;
  for (const Diagram::Node& node : diagram->nodes)
    present += node.pick.op == nullptr ? 0 : node.members.empty() ? 1 : node.count;
  EXPECT_EQ(present, graph.operators.size());
  std::set<std::pair<TensorId, const Operator*>> drawn;
  for (const Diagram::Edge& edge : diagram->edges) {
    const Diagram::Node& from = diagram->nodes[edge.from];
    ASSERT_LT(from.box.bottom(), diagram->nodes[edge.to].box.top());
    for (const TensorId id : from.pick.op != nullptr ? from.pick.op->outputs : std::vector{from.pick.tensor})
      drawn.emplace(id, diagram->nodes[edge.to].pick.op);
  }
  if (request.folding.overview) return;
  const GraphIndex index(graph);
  for (const OperatorPtr& op : graph.operators) {
    for (const TensorId id : op->inputs)
      ASSERT_TRUE(id == TensorId::None || !index.producer(id) || drawn.contains({id, op.get()}));
  }
}

TEST(Diagram, EveryStageOfEveryCorpusGraphIsWholeAndSoAreItsBlocks) {
  REQUIRE_CORPUS();
  using Content = DiagramRequest::Content;
  for (const test::CorpusCase& tested : graph_cases()) {
    SCOPED_TRACE(tested.name);
    const AnalysisPtr outcome = analyse_model(read_files({tested.model_path()}), {});
    ASSERT_NE(outcome->analysis(), nullptr);
    const std::vector<Stage> stages = stages_of(*outcome);
    for (int32_t subgraph = 0; subgraph < std::ssize(outcome->model->graphs); ++subgraph) {
      for (const bool overview : {false, true}) {
        expect_whole({outcome, subgraph, Side::Source, Content::Source, {}, {.overview = overview}});
        expect_whole({outcome, subgraph, Side::Optimised, Content::Result, {}, {.overview = overview}});
      }
      for (const Stage& stage : stages) {
        if (stage.kind != Stage::Kind::Pass || stage.changes.empty()) continue;
        expect_whole({.outcome = outcome, .subgraph = subgraph, .content = Content::Snapshot, .snapshot = stage.after});
      }
    }
  }
}

TEST(Diagram, LabelsKeepClearOfNodesAndAlmostAlwaysOfEdges) {
  REQUIRE_CORPUS();
  const AnalysisPtr outcome = survey(read_files({test::corpus_case("models", "movenet").model_path()}));
  const DiagramPtr diagram = make_diagram({outcome});
  int labels = 0;
  int crossed = 0;
  for (const Diagram::Node& node : diagram->nodes) {
    if (node.result.isEmpty()) continue;
    ++labels;
    for (const Diagram::Node& other : diagram->nodes) {
      EXPECT_FALSE(other.box.intersects(node.result_box));
      EXPECT_FALSE(&other != &node && other.result_box.intersects(node.result_box));
    }
    crossed += std::ranges::any_of(diagram->edges, [&](const Diagram::Edge& edge) {
      return edge.bounds.intersects(node.result_box) &&
             QPainterPathStroker().createStroke(edge.path).intersects(node.result_box);
    });
  }
  EXPECT_GT(labels, 50);
  EXPECT_LE(crossed, labels / 50);
}

TEST_F(Window, UnfoldsALayerIntoItsOperationsAndFoldsItsGroups) {
  choose("Goal", "Size");
  open(example("classifier_int8"));
  const auto& shown = canvas(Side::Optimised).diagram();
  const size_t all = shown->nodes.size();
  const auto selected = [&]() -> const Diagram::Node& { return shown->nodes.at(shown->node_for(pick())); };
  click_node(Side::Optimised, "DEPTHWISE_CONV_2D");
  ASSERT_GT(selected().count, 1);
  ASSERT_GE(selected().bracket, 0);
  const QPointF before = canvas(Side::Optimised).to_widget(selected().box.topLeft());
  press(Qt::Key_Return);
  settle();
  EXPECT_EQ(std::ranges::count_if(selected().lines, [](const Diagram::Line& line) { return line.command >= 0; }),
            selected().count);
  EXPECT_EQ(canvas(Side::Optimised).to_widget(selected().box.topLeft()), before);
  click(canvas(Side::Optimised), canvas(Side::Optimised).to_widget(selected().line_box(1).center()));
  EXPECT_EQ(window_->selection().command(), outcome().operations.at(pick().op->uid).at(1));
  click(canvas(Side::Optimised), canvas(Side::Optimised).to_widget(fold_button_of(selected()).center()));
  settle();
  EXPECT_FALSE(selected().unfolded);

  press(Qt::SHIFT | Qt::Key_Return);
  settle();
  EXPECT_EQ(selected().title, "Cascade");
  EXPECT_EQ(shown->nodes.size(), all + 1 - selected().count);
  press(Qt::SHIFT | Qt::Key_Return);
  settle();
  EXPECT_EQ(selected().title, "NPU subgraph 1");
  EXPECT_EQ(shown->nodes.size(), 3);
  EXPECT_EQ(shown->edges.size(), 2);
  for (int level = 0; level < 2; ++level) {
    press(Qt::Key_Return);
    settle();
  }
  EXPECT_EQ(shown->nodes.size(), all);

  press(Qt::Key_Home);
  click(canvas(Side::Optimised),
        canvas(Side::Optimised).to_widget(canvas(Side::Optimised).viewing().title_box(shown->frames.at(0)).center()));
  settle();
  EXPECT_EQ(shown->nodes.size(), 3);
}

TEST_F(Window, KeysChangeWhatNodesShowAndWhichWayTheGraphRuns) {
  open(example("classifier_int8"));
  const auto words_after = [&](Qt::Key key) {
    press(Qt::CTRL | key);
    settle();
    QStringList words;
    for (const Diagram::Line& line : node(Side::Source, "CONV_2D").lines) words << line.words;
    return words;
  };
  const OpView first = outcome().layers[0].op;
  const QString name = short_name(outcome(), first.name());
  const QString weights = shape_text(first.input(1).shape);
  EXPECT_EQ(node(Side::Source, "CONV_2D").number, "0");
  EXPECT_THAT(node(Side::Source, "CONV_2D").detail, Says(detail_text(first)));
  EXPECT_THAT(node(Side::Source, "CONV_2D").duration, Says("s"));
  EXPECT_THAT(words_after(Qt::Key_I), testing::ElementsAre(weights));
  EXPECT_THAT(words_after(Qt::Key_U), testing::ElementsAre(name, weights));
  EXPECT_THAT(words_after(Qt::Key_D), testing::Contains("stride_width"));

  words_after(Qt::Key_K);
  const Diagram& diagram = *canvas(Side::Source).diagram();
  for (const Diagram::Edge& edge : diagram.edges)
    EXPECT_LT(diagram.nodes[edge.from].box.right(), diagram.nodes[edge.to].box.left());
  click_node(Side::Source, "CONV_2D");
  press(Qt::Key_Right);
  EXPECT_EQ(pick().op->inputs[0], first->outputs[0]);

  const auto zooms_on_a_turn = [&] {
    const double before = canvas(Side::Source).zoom();
    QWheelEvent turn({50, 50}, {}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&canvas(Side::Source), &turn);
    return canvas(Side::Source).zoom() != before;
  };
  EXPECT_FALSE(zooms_on_a_turn());
  press(Qt::CTRL | Qt::Key_M);
  EXPECT_TRUE(zooms_on_a_turn());
  start();
  EXPECT_EQ(window_->preferences().graph_style, (DiagramStyle{true, true, true, true}));
}

TEST_F(Window, ColoursByTheSramThatIsInUse) {
  open(example("classifier_int8"));
  run_command("by memory");
  EXPECT_EQ(canvas(Side::Source).viewing().colouring, Colouring::Memory);
  const int64_t most = std::ranges::max(outcome().layers, {}, &SourceLayer::sram_bytes).sram_bytes;
  EXPECT_LE(most, outcome().compiled()->summary.sram_bytes);
  EXPECT_GE(most, outcome().compiled()->program.peak_bytes);
  for (const Diagram::Node& node : canvas(Side::Source).diagram()->nodes) {
    if (node.pick.op == nullptr) continue;
    EXPECT_DOUBLE_EQ(node.memory * static_cast<double>(most),
                     static_cast<double>(outcome().layer(node.pick.source).sram_bytes));
  }
}

TEST_F(Window, F6VisitsEveryPanel) {
  open(example("classifier_int8"));
  QStringList visited;
  for (int presses = 0; presses < 4; ++presses) {
    press(Qt::Key_F6);
    visited << QApplication::focusWidget()->accessibleName();
  }
  EXPECT_THAT(visited, testing::ElementsAre("Optimised graph", "Findings", "Search", "Source graph"));
}

void collect_keys(const QWidget& menu, std::multiset<QKeySequence>& keys) {
  for (const QAction* action : menu.actions()) {
    for (const QKeySequence& key : action->shortcuts()) keys.insert(key);
    if (action->menu() != nullptr) collect_keys(*action->menu(), keys);
  }
}

TEST_F(Window, EveryShortcutBelongsToOneCommandOfTheMenus) {
  std::multiset<QKeySequence> keys;
  collect_keys(*window_->menuBar(), keys);
  const QString promised =
      "Ctrl+O F5 F8 Shift+F8 Ctrl+F F3 Ctrl+G Up Down Left Right X Backspace Alt+Left [ ] Shift+Up Shift+Down Return "
      "Space F "
      "Shift+Backspace Ctrl+T Ctrl+D Ctrl+I Ctrl+U Ctrl+B Ctrl+R Ctrl+K Ctrl+M Ctrl+E Ctrl+Shift+E Ctrl+Return Alt+1 "
      "Alt+2 Alt+3 "
      "Alt+4 Alt+5 Alt+6 Alt+7 Alt+8 Alt+0 F6 Esc Ctrl+Z Ctrl+Shift+P";
  for (const QString& key : promised.split(' ')) EXPECT_TRUE(keys.contains(QKeySequence(key))) << key.toStdString();
  for (const QKeySequence& key : keys) EXPECT_EQ(keys.count(key), 1) << key.toString().toStdString();
}

TEST_F(Window, ThePaletteOffersOnlyWhatIsPossible) {
  run_command("verify");
  ASSERT_NE(QApplication::activeModalWidget(), nullptr);
  QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
  activate();
  run_command("example sram");
  settle();
  EXPECT_THAT(verdict(), Says("Does not fit"));
  run_command("example classifier");
  settle();
  EXPECT_THAT(verdict(), Says("100% on NPU"));
}

}  // namespace
}  // namespace telltale::desktop
