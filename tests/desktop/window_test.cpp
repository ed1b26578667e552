#include <QAbstractItemModelTester>
#include <QChartView>
#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QTest>

#include "engine/base/files.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::desktop {
namespace {

using testing::AllOf;

TEST_F(Window, TakesTheDetectorFromADropToAVerifiedExport) {
  open(example("detector_int8"));
  EXPECT_THAT(verdict(), AllOf(Says("2 on CPU"), Says("SRAM"), Says("about"), Says("| Verified")));
  EXPECT_EQ(canvas(Side::Optimised).diagram()->frames.size(), outcome().analysis()->partitions.size());

  click_node(Side::Source, "TOPK_V2");
  const SourceLayer& fallback = outcome().layer(pick().source);
  ASSERT_EQ(fallback.op->kind, OpKind::TopK);
  ASSERT_FALSE(fallback.reasons.empty());
  EXPECT_THAT(inspector_text(), AllOf(Says("CPU"), Says(translated(fallback.reasons[0].message)),
                                      Says("Remedy: " + translated(fallback.reasons[0].remedy))));

  click_node(Side::Source, "DEPTHWISE_CONV_2D");
  const SourceLayer& layer = outcome().layer(pick().source);
  ASSERT_EQ(layer.placement, Placement::Npu);
  EXPECT_THAT(inspector_text(), AllOf(Says("It runs on the NPU"), Says("Weights"), Says("Scale"), Says("Schedule")));
  const Diagram& optimised = *canvas(Side::Optimised).diagram();
  const Diagram::Node& counterpart = optimised.nodes.at(optimised.node_for(pick()));
  EXPECT_EQ(counterpart.pick.op->uid, layer.counterparts[0]);
  EXPECT_TRUE(canvas(Side::Optimised).viewing().area.contains(counterpart.box));
  click_link(window_->workspace().inspector(), "DEPTHWISE_CONV_2D");
  EXPECT_EQ(pick(), counterpart.pick);
  press(Qt::Key_Escape);
  EXPECT_TRUE(pick().empty());

  press(QKeySequence::Save);
  answer_with_file(scratch("compiled.tflite"));
  EXPECT_EQ(contents_of(scratch("compiled.tflite")), bytes_of(outcome().compiled()->file));
  const Result<Verification> check =
      verify(*outcome().model, **load_model(scratch("compiled.tflite").toStdString()),
             {.seeded_inferences = 3, .probes = probes_of(*outcome().analysis(), outcome().compiled()->program)});
  EXPECT_TRUE(check->passed());
  EXPECT_GT(check->partitions, 0);

  press(Qt::CTRL | Qt::Key_R);
  settle();
  EXPECT_TRUE(verdict().endsWith("| Verified")) << verdict().toStdString();
  EXPECT_THAT(named<Page>("Verification").toPlainText(), Says(translated(check->summary())));
  choose("Goal", "Size");
  EXPECT_FALSE(verdict().endsWith("| Verified"));

  open(scratch("compiled.tflite"));
  EXPECT_THAT(verdict(), Says("Will not load | 2 NPU subgraphs | 2 on CPU"));
  EXPECT_FALSE(outcome().commands.empty());
  EXPECT_THAT(verdict(), AllOf(Says("Flash"), Says("about")));
}

TEST_F(Window, TakesADropOverEveryWidget) {
  for (const bool model_is_open : {false, true}) {
    if (model_is_open) open(example("classifier_int8"));
    for (const QWidget* widget : window_->findChildren<QWidget*>()) {
      if (!widget->isVisible()) continue;
      ASSERT_TRUE(drop(example("detector_int8"), *widget)) << widget->metaObject()->className();
      EXPECT_EQ(window_->document().activity(), Document::Activity::Opening) << widget->metaObject()->className();
      window_->document().cancel();
    }
  }
}

TEST_F(Window, ABadFileLeavesWhatWasOnShow) {
  write_text(scratch("<b>notes.tflite"), "This is not a model.");
  open(scratch("<b>notes.tflite"));
  EXPECT_THAT(problem(), Says("<b>notes.tflite: "));
  EXPECT_EQ(named<QLabel>("Problem").textFormat(), Qt::PlainText);

  click(named<QWidget>("Image classifier"));
  settle();
  EXPECT_EQ(problem(), "");
  const DiagramPtr shown = canvas(Side::Source).diagram();
  open(scratch("absent.tflite"));
  EXPECT_THAT(problem(), Says("absent.tflite"));
  EXPECT_THAT(verdict(), Says("100% on NPU"));
  EXPECT_EQ(canvas(Side::Source).diagram(), shown);
}

TEST_F(Window, KeysWalkTheGraphAndTheHistory) {
  open(example("detector_int8"));
  const std::vector<OpId> on_cpu = cpu_operators(outcome());
  for (const OpId uid : on_cpu) {
    press(Qt::Key_F8);
    EXPECT_EQ(pick().source, uid);
  }
  for (size_t other = on_cpu.size(); other <= window_->workspace().findings_tour().size(); ++other) press(Qt::Key_F8);
  EXPECT_EQ(pick().source, on_cpu.front());

  click_node(Side::Source, "TOPK_V2");
  const Pick reader = pick();
  press(Qt::Key_Up);
  EXPECT_EQ(pick().op->outputs[0], reader.op->inputs[0]);
  press(Qt::Key_Backspace);
  EXPECT_EQ(pick(), reader);
  press(Qt::Key_Space);
  settle();
  EXPECT_TRUE(canvas(Side::Source).viewing().area.contains(canvas(Side::Source).diagram()->bounds));
  press(Qt::Key_F);
  settle();
  EXPECT_EQ(canvas(Side::Source).zoom(), 1);

  QTest::keyClicks(&named<QWidget>("Search"), "op:depthwise on:npu stage2");
  EXPECT_EQ(named<TableView>("Search results").model()->rowCount(), window_->selection().hits().size());
  press(Qt::Key_F3);
  EXPECT_EQ(pick().op->kind, OpKind::DepthwiseConv2d);
}

TEST_F(Window, EveryPanelMovesTheOneSelection) {
  std::vector<std::unique_ptr<QAbstractItemModelTester>> testers;
  for (const TableView* table : window_->findChildren<TableView*>())
    testers.push_back(std::make_unique<QAbstractItemModelTester>(
        table->model(), QAbstractItemModelTester::FailureReportingMode::Fatal));
  open(example("detector_int8"));
  press(Qt::ALT | Qt::Key_1);
  settle();
  click_row("Layers", 0);
  EXPECT_EQ(
      outcome().layer(pick().source).cost.seconds,
      std::ranges::max(outcome().layers, {}, [](const SourceLayer& layer) { return layer.cost.seconds; }).cost.seconds);

  const QChartView& chart = named<QChartView>("Layer chart");
  click(*chart.viewport(), chart.chart()->plotArea().bottomRight() - QPointF(2, 2));
  EXPECT_EQ(pick().source, outcome().layers.back().op->uid);
  auto& layers = named<TableView>("Layers");
  EXPECT_EQ(layers.table_model().subject(layers.currentIndex().row()), pick().source);

  press(Qt::ALT | Qt::Key_4);
  click_row("Constraints", 0);
  EXPECT_EQ(pick().source, cpu_operators(outcome()).front());

  press(Qt::ALT | Qt::Key_2);
  press(Qt::Key_Escape);
  const QWidget& map = named<QWidget>("Memory map");
  for (int y = 0; y < map.height() && pick().empty(); y += 10) click(map, QPointF(map.width() / 4.0, y));
  EXPECT_EQ(pick().side, Side::Optimised);

  const CommandEntry& command = outcome().commands.back();
  press(Qt::CTRL | Qt::Key_G);
  answer_with_keys(QString("%1:%2").arg(command.part + 1).arg(offset_text(command.offset)));
  EXPECT_EQ(named<TableView>("Commands").currentIndex().row() + 1, outcome().commands.size());
  EXPECT_EQ(pick().source, command.source);
  press(Qt::ALT | Qt::Key_7);
  choose("Accelerator", "Ethos-U55-64");
  settle();
  EXPECT_THAT(named<TableView>("Log").table_model().to_csv(),
              AllOf(Says("Opened "), Says("Compiled for Ethos-U55-64"), Says("2 on CPU")));
  window_->document().close();
}

TEST_F(Window, ShowsTheSubgraphOfWhatIsSelected) {
  REQUIRE_CORPUS();
  open(QString::fromStdString(test::corpus_case("models", "precise-gru-while").model_path()));
  named<QComboBox>("Subgraph").setFocus();
  press(Qt::Key_Down);
  settle();
  for (const Side side : {Side::Source, Side::Optimised}) EXPECT_EQ(canvas(side).diagram()->subgraph, 1);
  type(named<QWidget>("Search"), "#2:0");
  settle();
  EXPECT_EQ(named<QComboBox>("Subgraph").currentIndex(), 2);
  EXPECT_GE(canvas(Side::Source).diagram()->node_for(pick()), 0);
}

TEST_F(Window, OpensOrRefusesEveryAwkwardAndCompiledFile) {
  REQUIRE_CORPUS();
  int opened = 0;
  int refused = 0;
  for (const char* set : {"bad", "field"}) {
    for (QDirIterator files(to_qt(test::corpus_path(set)), {"*.tflite"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
      const QString path = files.next();
      SCOPED_TRACE(path.toStdString());
      open(path);
      if (to_qt(window_->document().path()) != QFileInfo(path).absoluteFilePath()) {
        EXPECT_THAT(problem(), Says(files.fileName()));
        ++refused;
        continue;
      }
      ++opened;
      ASSERT_NE(canvas(Side::Source).diagram(), nullptr);
      window_->selection().select_source(OpId{1});
      for (const Workspace::Tab tab : {Workspace::Memory, Workspace::Commands, Workspace::Timeline, Workspace::Passes,
                                       Workspace::Layers, Workspace::Graph}) {
        window_->workspace().show_tab(tab);
        settle();
        window_->repaint();
      }
      EXPECT_EQ(window_->size(), QSize(1600, 1000));
    }
  }
  EXPECT_GT(opened, 0);
  EXPECT_GT(refused, 0);
}

TEST_F(Window, ReloadsAChangedFileAndShowsItsNamesAsText) {
  write_foldable_model(scratch("small.tflite"));
  open(scratch("small.tflite"));
  click_node(Side::Source, "CONV_2D");
  const QString name = "<img src=x><b>%1 &amp;";
  write_foldable_model(scratch("small.tflite"), name.toStdString());
  wait_until([&] { return inspector_text().contains("img"); });
  EXPECT_THAT(inspector_text(), Says('\n' + name + '\n'));
  EXPECT_EQ(pick().op->kind, OpKind::Conv2d);
  press(Qt::ALT | Qt::Key_1);
  const TableView& layers = named<TableView>("Layers");
  QTextDocument tooltip;
  tooltip.setHtml(layers.currentIndex().siblingAtColumn(2).data(Qt::ToolTipRole).toString());
  EXPECT_EQ(tooltip.toPlainText(), name);
}

TEST_F(Window, ShowsOnlyTheFirstOfSeveralFusedNames) {
  write_foldable_model(scratch("small.tflite"), "block/Relu;block/BiasAdd;block/Conv2D");
  open(scratch("small.tflite"));
  click_node(Side::Source, "CONV_2D");
  EXPECT_THAT(inspector_text(), Says("block/Relu and 2 more"));
  EXPECT_FALSE(inspector_text().contains("BiasAdd"));
}

TEST_F(Window, AListAtItsOwnWidthShowsItsTextWhole) {
  for (const char* item : {"Speed", "Size", "By placement", "Geschwindigkeit", "Ethos-U55-128"}) {
    QComboBox list;
    list.addItem(item);
    const QSize own = list.sizeHint();
    const QRect label(0, 0, list.fontMetrics().horizontalAdvance(item), own.height());
    list.resize(own);
    const QImage tight = list.grab(label).toImage();
    list.resize(2 * own.width(), own.height());
    EXPECT_EQ(tight, list.grab(label).toImage()) << item;
  }
}

TEST_F(Window, ASmallScreenStillShowsTheSelectionAndTheRemedy) {
  open(example("detector_int8"));
  click_node(Side::Source, "TOPK_V2");
  const QRectF box = node(Side::Source, "TOPK_V2").box;
  Canvas& source = canvas(Side::Source);
  const QRectF seen = source.viewing().area;
  source.centre_on(box.center() - QPointF(0, (seen.height() - box.height()) / 2 - 4));
  ASSERT_TRUE(source.viewing().area.contains(box));
  window_->resize(1280, 720);
  settle();
  EXPECT_LT(source.viewing().area.height(), seen.height() - 8);
  EXPECT_TRUE(source.viewing().area.contains(box));

  press(Qt::ALT | Qt::Key_4);
  settle();
  auto& constraints = named<TableView>("Constraints");
  const int remedy = column_named(constraints.table_model(), "Remedy");
  EXPECT_LE(constraints.columnViewportPosition(remedy) + constraints.columnWidth(remedy),
            constraints.viewport()->width());
}

}  // namespace
}  // namespace telltale::desktop
