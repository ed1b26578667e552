#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QTest>

#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::desktop {
namespace {

using testing::AllOf;

class Passes : public Window {
 protected:
  Canvas& before() const { return named<Canvas>("Graph before the pass"); }
  Canvas& after() const { return named<Canvas>("Graph after the pass"); }

  static std::map<QString, Mark> marks_in(const Canvas& canvas) {
    std::map<QString, Mark> marks;
    for (const Diagram::Node& node : canvas.diagram()->nodes) marks[node.title] = node.mark;
    return marks;
  }

  static void expect_readable(const Canvas& canvas, const std::vector<OpId>& uids) {
    if (uids.empty()) return;
    const Diagram::Node& main = canvas.diagram()->nodes.at(canvas.diagram()->node_of(uids.front()));
    EXPECT_TRUE(canvas.viewing().area.contains(main.box)) << main.title.toStdString();
    EXPECT_GE(canvas.zoom(), full_detail_zoom);
  }

  void expect_change_on_screen() {
    settle();
    const StageNote& note = *pipeline().note();
    SCOPED_TRACE(note.sentence.str());
    auto& list = named<TableView>("Changes");
    EXPECT_THAT(list.currentIndex().data().toString(), Says(translated(note.sentence)));
    EXPECT_TRUE(list.viewport()->rect().contains(list.visualRect(list.currentIndex()).center()));
    if (!pipeline().stage()->works_on_graph()) {
      EXPECT_THAT(named<QLabel>("What the stage made").text(), Says(translated(note.sentence)));
      return;
    }
    expect_readable(before(), note.before);
    if (!pipeline().stage()->changes.empty()) expect_readable(after(), note.after);
  }
};

TEST_F(Passes, ShowAChangeBeforeAndAfterAndWhatThePassIsWorth) {
  write_foldable_model(scratch("small.tflite"));
  open(scratch("small.tflite"));
  click_node(Side::Source, "PAD");
  click_link(window_->workspace().inspector(), "Fold padding");
  settle();
  EXPECT_EQ(named<TableView>("Changes").currentIndex().data(), "#0 PAD folded into #1 CONV_2D");
  EXPECT_EQ(marks_in(before()).at("PAD"), Mark::Removed);
  EXPECT_EQ(marks_in(after()).at("CONV_2D"), Mark::Changed);
  EXPECT_EQ(marks_in(after()).at("RELU"), Mark::None);
  EXPECT_FALSE(marks_in(after()).contains("PAD"));
  const Summary with = outcome().compiled()->summary;
  const QString promised = named<QLabel>("What the pass is worth").text();

  QCheckBox& enabled = *window_->workspace().passes().findChild<QCheckBox*>();
  click(enabled, QPointF(8, enabled.height() / 2.0));
  settle();
  EXPECT_THAT(promised, Says(translated(Gain{outcome().compiled()->summary, with}.describe())));
  EXPECT_TRUE(pipeline().stage()->disabled);
  EXPECT_NO_THROW(click_node(Side::Optimised, "PAD"));
}

TEST_F(Passes, EveryChangeOfEveryStageIsOnScreenWhenItsKeyLeadsThere) {
  window_->resize(1366, 768);
  open(example("detector_int8"));
  press(Qt::Key_N);
  std::set<std::string_view> visited;
  for (const StageNote* last = nullptr; settle(), pipeline().note() != last; press(Qt::Key_N)) {
    last = pipeline().note();
    visited.insert(pipeline().stage()->name);
    expect_change_on_screen();
  }
  EXPECT_THAT(visited,
              testing::IsSupersetOf({"place", "use-views", "lower", "encode-weights", "schedule", "allocate", "emit"}));
}

TEST_F(Passes, KeysAloneLeadFromATransformersSourceToTheCommandsOfOneSoftmax) {
  REQUIRE_CORPUS();
  window_->resize(1366, 768);
  open(to_qt(test::corpus_case("models", "kwt1-transformer").model_path()));
  press(QKeySequence::Find);
  QTest::keyClicks(QApplication::focusWidget(), "op:softmax");
  press(Qt::Key_Return);
  press(Qt::Key_F6);
  const OpId softmax = pick().source;
  ASSERT_EQ(pick().op->kind, OpKind::Softmax);

  std::vector<std::string_view> about_it;
  for (int presses = 0; presses < 30 && (about_it.empty() || about_it.back() != "emit"); ++presses) {
    press(Qt::Key_BracketRight);
    expect_change_on_screen();
    if (pipeline().note()->source == softmax) about_it.push_back(pipeline().stage()->name);
    if (pipeline().stage()->name == "lower") {
      EXPECT_THAT(named<QWidget>("Recipe").accessibleDescription(),
                  AllOf(Says("maximum"), Says("LUT"), Says("reciprocal")));
    }
  }
  EXPECT_THAT(about_it, testing::ElementsAre("place", "lower", "schedule", "allocate", "emit"));
  EXPECT_EQ(pick().source, softmax);
  EXPECT_EQ(named<TableView>("Commands of the operator").model()->rowCount(),
            std::ranges::count(outcome().commands, softmax, &CommandEntry::source));
  EXPECT_THAT(named<TableView>("Registers").table_model().to_csv(), Says("OP_POOL"));
}

}  // namespace
}  // namespace telltale::desktop
