#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

#include "engine/base/files.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/corpus.hpp"

// What is on the screen, and what the first minute is like.
namespace telltale::desktop {
namespace {

using testing::AllOf;

class Screen : public Window {
 protected:
  void open_at(QSize size, const char* set, const char* name) {
    window_->resize(size);
    open(to_qt(test::corpus_case(set, name).model_path()));
    ASSERT_EQ(window_->size(), size);
  }

  /// Those that are wholly in view, at a zoom at which their whole line is drawn.
  int readable_nodes(Side side) const {
    const Canvas& shown = canvas(side);
    return static_cast<int>(std::ranges::count_if(shown.diagram()->nodes, [&](const Diagram::Node& node) {
      return node.pick.op != nullptr && shown.zoom() >= full_detail_zoom && shown.viewing().area.contains(node.box);
    }));
  }
};

TEST_F(Screen, BothPanesShowManyReadableOperators) {
  REQUIRE_CORPUS();
  for (const auto& [size, least] : {std::pair(QSize(1920, 1080), 18), {QSize(1366, 768), 10}}) {
    start();
    open_at(size, "models", "mobilenet-v2-int8");
    for (const Side side : {Side::Source, Side::Optimised}) {
      EXPECT_EQ(canvas(side).zoom(), 1);
      EXPECT_GE(readable_nodes(side), least) << size.height();
    }
  }
}

TEST_F(Screen, FitShowsATransformerAsReadableBlocksThatOpenAgain) {
  REQUIRE_CORPUS();
  open_at({1366, 768}, "models", "kwt1-transformer");
  press(Qt::Key_Space);
  settle();
  for (const Side side : {Side::Source, Side::Optimised})
    EXPECT_EQ(readable_nodes(side) + 2, canvas(side).diagram()->nodes.size());
  EXPECT_EQ(node(Side::Source, "block5").count, 33);
  click_node(Side::Source, "block5");
  press(Qt::Key_Return);
  settle();
  for (const Side side : {Side::Source, Side::Optimised}) EXPECT_NO_THROW(node(side, "SOFTMAX"));
  type(named<QWidget>("Search"), "block9/attention");
  settle();
  const Diagram& source = *canvas(Side::Source).diagram();
  EXPECT_TRUE(canvas(Side::Source).viewing().area.contains(source.nodes.at(source.node_of(pick().source)).box));
}

TEST_F(Screen, RibbonsJoinOperatorsToTheirCounterpart) {
  write_foldable_model(scratch("small.tflite"));
  open(scratch("small.tflite"));
  const std::vector<Ribbon>& ribbons = window_->workspace().graphs().gutter().correspondence().ribbons();
  ASSERT_EQ(ribbons.size(), 1);
  EXPECT_EQ(ribbons[0].from,
            node(Side::Source, "PAD").box | node(Side::Source, "CONV_2D").box | node(Side::Source, "RELU").box);
  EXPECT_EQ(canvas(Side::Optimised).diagram()->nodes.at(ribbons[0].target).title, "CONV_2D");
  EXPECT_TRUE(node(Side::Source, "PAD").quiet);
}

TEST_F(Screen, TheGraphsScrollAndZoomInStepAndEitherTakesTheWholeWidth) {
  window_->resize(1280, 720);
  open(example("detector_int8"));
  click_node(Side::Source, "TOPK_V2");
  press(Qt::Key_Home);
  const auto shows_the_last = [&] {
    return canvas(Side::Optimised).viewing().area.contains(node(Side::Optimised, "TOPK_V2").box);
  };
  EXPECT_FALSE(shows_the_last());
  press(Qt::Key_Minus);
  press(Qt::Key_End);
  EXPECT_EQ(canvas(Side::Optimised).scrolled(), 1);
  EXPECT_EQ(canvas(Side::Optimised).zoom(), canvas(Side::Source).zoom());

  const int half = canvas(Side::Source).width();
  press(Qt::Key_W);
  settle();
  EXPECT_GT(canvas(Side::Source).width(), 2 * half);
}

TEST_F(Screen, TheTimelineLeadsToACommandAndExportsATrace) {
  open(example("detector_int8"));
  press(Qt::CTRL | Qt::Key_4);
  settle();
  auto& chart = named<TimelineChart>("Timeline");
  const InferenceTimeline::Span longest =
      std::ranges::max(chart.timeline()->tracks.at(0).spans, {},
                       [](const InferenceTimeline::Span& span) { return span.end - span.begin; });
  click(chart, chart.box_of(0, longest).center());
  EXPECT_EQ(window_->selection().command(), longest.command);
  press(Qt::Key_F);
  EXPECT_GT(chart.box_of(0, longest).width(), chart.width() / 2);
  click_button("Export for Perfetto");
  answer_with_file(scratch("trace.json"));
  EXPECT_TRUE(contents_of(scratch("trace.json")).contains("traceEvents"));

  press(Qt::ALT | Qt::Key_3);
  EXPECT_THAT(named<TableView>("Registers").table_model().to_csv(),
              Says(QString::number(outcome().commands[longest.command].offset) + ",OP_"));
}

TEST_F(Screen, MemoryListsWhatIsLiveAtThePeakOrTheCursor) {
  open(example("classifier_int8"));
  press(Qt::ALT | Qt::Key_2);
  settle();
  const auto live = [&] { return named<TableView>("Live buffers").table_model().to_csv(); };
  const QString at_peak = live();
  EXPECT_GE(at_peak.count('\n'), 3);
  const QWidget& map = named<QWidget>("Memory map");
  click(map, QPointF(map.width() - 14, 5));
  EXPECT_THAT(live(), Says("Input or output"));
  settle();
  click_button("Peak");
  EXPECT_EQ(live(), at_peak);
}

TEST_F(Screen, TheSidebarShowsOneThingAndListsAllOfAFindingsOperators) {
  open(example("keywords_float32"));
  EXPECT_THROW(named<QWidget>("Inspector"), std::runtime_error);
  auto& links = named<QLabel>("Operators of the finding");
  ASSERT_THAT(links.text(), Says("more</a>"));
  Q_EMIT links.linkActivated("all:0");
  EXPECT_EQ(named<TableView>("Search results").model()->rowCount(),
            window_->advisor().notices().front().operators.size());
  click_node(Side::Source, "CONV_2D");
  EXPECT_NO_THROW(named<QWidget>("Inspector"));
  press(Qt::Key_Escape);
  EXPECT_NO_THROW(named<QWidget>("Findings"));
}

TEST_F(Screen, TheFirstExampleOpensWithEnterAndSucceedsWithOneFallback) {
  named<QWidget>(bundled_examples().front().title).setFocus();
  press(Qt::Key_Return);
  settle();
  EXPECT_THAT(verdict(), AllOf(Says("Partly on CPU"), Says("| 1 on CPU"), Says("| Verified")));
  EXPECT_THAT(findings_text(), Says("RESIZE_BILINEAR"));
}

TEST_F(Screen, AnExamplesLimitIsNeverLeftBehind) {
  type(named<QWidget>("SRAM limit"), "900K");
  const auto limit = [&] { return named<QLineEdit>("SRAM limit").text(); };
  for (const std::function<void()>& leave : std::vector<std::function<void()>>{
           [&] { open(example("detector_int8")); }, [&] { press(Qt::CTRL | Qt::Key_W); }, [&] { start(); }}) {
    trigger("Too little SRAM");
    settle();
    EXPECT_EQ(limit(), "8K");
    leave();
    EXPECT_EQ(limit(), "900K");
  }
}

TEST_F(Screen, KeysOfTheWindowWorkInATextFieldAndWaitForTheCompile) {
  open(example("classifier_int8"));
  type(named<QWidget>("SRAM limit"), "200K");
  press(Qt::CTRL | Qt::Key_E);
  settle();
  EXPECT_NO_THROW(named<QWidget>("What the firmware needs"));
}

TEST_F(Screen, AFirstWindowLeavesRoomForItsFrame) {
  const MainWindow fresh(scratch("none.json"));
  EXPECT_LT(fresh.height(), fresh.screen()->availableSize().height() - 60);
  open(example("detector_int8"));
  named<QWidget>("Accelerator");
  window_->resize(1280, 640);
  settle();
  EXPECT_EQ(window_->size(), QSize(1280, 640));
  for (const char* field : {"Search", "SRAM limit", "Time limit"}) EXPECT_NO_THROW(named<QWidget>(field));
}

TEST_F(Screen, AFileWhoseNameIsLatin1OpensAndIsRemembered) {
  const std::string path = folder_ / "mod\xe8le.tflite";
  write_file(path, read_file(test::example_path("classifier_int8")).span());
  QMimeData data;
  data.setData("text/uri-list", "file://" + QByteArray::fromStdString(path).toPercentEncoding("/") + "\r\n");
  QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QCoreApplication::sendEvent(window_->windowHandle(), &enter);
  QCoreApplication::sendEvent(window_->windowHandle(), &release);
  settle();
  EXPECT_THAT(verdict(), Says("100% on NPU"));
  start();
  EXPECT_EQ(window_->preferences().recent.at(0).path, path);
}

TEST_F(Screen, HelpListsTheKeysAndOpensTheGuide) {
  press(Qt::Key_F1);
  EXPECT_THAT(named<QTextBrowser>("User guide").toPlainText(), Says("The desktop program"));
  trigger("Keyboard shortcuts");
  EXPECT_EQ(named<QTreeWidget>("Keyboard shortcuts").findItems("F8", Qt::MatchRecursive, 1).value(0)->text(0),
            "Next finding");
}

}  // namespace
}  // namespace telltale::desktop
