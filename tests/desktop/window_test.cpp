#include <QAbstractItemModelTester>
#include <QApplication>
#include <QChartView>
#include <QClipboard>
#include <QComboBox>
#include <QFile>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QSvgRenderer>
#include <random>

#include "engine/base/files.hpp"
#include "engine/formats/npy.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "models/words.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/graph_builder.hpp"
#include "views/layer_chart.hpp"
#include "views/theme.hpp"

namespace telltale::desktop {
namespace {

using testing::AllOf;
using testing::Not;

QByteArray contents_of(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray bytes_of(const Bytes& bytes) { return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)}; }

void write_text(const QString& path, std::string_view contents) { write_file(path.toStdString(), contents); }

/// A PAD, a convolution and a RELU, which the passes make into one operator.
void write_foldable_model(const QString& path, const std::string& name = "conv") {
  test::GraphBuilder builder;
  const TensorId padded = builder.pad("pad", builder.input({1, 8, 8, 4}), {1, 1, 1, 1});
  const TensorId convolved = builder.conv2d(name, padded, 8, {3, 3}, {.padding = Padding::Valid});
  const TensorId result = builder.op(OpKind::Relu, {convolved}, builder.like(convolved, "relu"));
  write_file(path.toStdString(), write_tflite(builder.finish({result})));
}

TEST_F(Window, TakesTheDetectorFromADropToAVerifiedExport) {
  open(example("detector_int8"));
  EXPECT_THAT(verdict(), AllOf(Says("Runs partly on the CPU"), Says("SRAM"), Says("+ CPU time"), Says("Not verified")));
  EXPECT_EQ(canvas(Side::Optimised).diagram()->frames.size(), outcome().analysis()->partitions.size());

  click_node(Side::Source, "TOPK_V2");
  const Layer& fallback = outcome().layer(pick().source);
  ASSERT_EQ(fallback.op->kind, OpKind::TopK);
  ASSERT_FALSE(fallback.reasons.empty());
  EXPECT_THAT(inspector_text(), AllOf(Says("CPU"), Says(translated(fallback.reasons[0].message)),
                                      Says("Remedy: " + translated(fallback.reasons[0].remedy))));

  click_node(Side::Source, "DEPTHWISE_CONV_2D");
  const Layer& layer = outcome().layer(pick().source);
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

  click(named<QWidget>("First pass"));
  settle();
  EXPECT_EQ(canvas(Side::Optimised).diagram()->nodes.at(1).placement, Placement::Undecided);
  for (const PassRecord& pass : outcome().analysis()->passes) {
    if (!pass.did_something) continue;
    click(named<QWidget>("Next pass"));
    settle();
    EXPECT_THAT(named<QComboBox>("Pass").currentText(), Says(translated(pass.title)));
    EXPECT_EQ(named<QLabel>("What the pass does").text(), translated(pass.sentence));
    EXPECT_EQ(canvas(Side::Optimised).diagram()->nodes.at(0).pick.graph, pass.graphs.data());
  }
  click(named<QWidget>("Next pass"));
  EXPECT_THAT(named<QComboBox>("Pass").currentText(), Says("Result"));

  press(Qt::CTRL | Qt::Key_E);
  answer_with_file(scratch("compiled.tflite"));
  EXPECT_EQ(contents_of(scratch("compiled.tflite")), bytes_of(outcome().compiled()->file));
  const Result<Verification> check =
      verify(*outcome().model, **load_model(scratch("compiled.tflite").toStdString()),
             {.probes = probes_of(*outcome().analysis(), outcome().compiled()->program)});
  EXPECT_TRUE(check->passed());
  EXPECT_GT(check->partitions, 0);

  press(Qt::CTRL | Qt::Key_R);
  settle();
  EXPECT_TRUE(verdict().endsWith("| Verified")) << verdict().toStdString();
  EXPECT_THAT(named<Page>("Verification").toPlainText(), Says(translated(check->summary())));
  choose("Goal", "Size");
  EXPECT_THAT(verdict(), Says("Not verified"));

  open(scratch("compiled.tflite"));
  EXPECT_THAT(verdict(), Says("Already compiled for Ethos-U55-256"));
  EXPECT_FALSE(outcome().commands.empty());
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
  EXPECT_THAT(verdict(), Says("Runs wholly on the NPU"));
  EXPECT_EQ(canvas(Side::Source).diagram(), shown);
}

TEST_F(Window, CancelKeepsTheOldResultAndRefusesToExportIt) {
  open(example("classifier_int8"));
  const OutcomePtr before = window_->document().outcome();
  CompileOptions options = window_->document().options();
  options.goal = Goal::Size;
  window_->document().set_options(options);
  EXPECT_THAT(verdict(), Says("Compiling"));
  named<QAbstractButton>("Cancel").click();
  settle();
  EXPECT_EQ(window_->document().outcome(), before);
  EXPECT_THAT(verdict(), Says("Cancelled"));
  EXPECT_THROW(trigger("Export the compiled model"), std::runtime_error);

  click(*named<QWidget>("Verdict").findChild<QAbstractButton*>());
  settle();
  EXPECT_EQ(outcome().options, options);
}

TEST_F(Window, RandomRequestsEndWithTheNewestResult) {
  const QStringList files{example("classifier_int8"), example("detector_int8"), example("keywords_float32")};
  std::mt19937 random(7);
  QString last_file;
  for (int request = 0; request < 300; ++request) {
    Document& document = window_->document();
    CompileOptions options = document.options();
    options.target.accelerator = accelerators()[random() % 4].name;
    switch (request == 298 ? 0 : request == 299 ? 1 : random() % 8) {
      case 0: drop(last_file = files[random() % 3], *window_); break;
      case 1: document.set_options(options); break;
      case 2: document.verify(); break;
      case 3: random() % 4 == 0 ? document.close() : document.cancel(); break;
      case 4: window_->workspace().graphs().pass_strip().step_by(-1); break;
      case 5: click(canvas(random() % 2 == 0 ? Side::Source : Side::Optimised)); break;
      case 6: settle(); break;
      default: QCoreApplication::processEvents();
    }
  }
  settle();
  EXPECT_EQ(window_->document().path(), last_file);
  EXPECT_EQ(outcome().options, window_->document().options());
  for (const Side side : {Side::Source, Side::Optimised}) EXPECT_EQ(canvas(side).diagram()->outcome.get(), &outcome());

  // The window is destroyed while this is under way.
  drop(files[0], *window_);
}

TEST_F(Window, ImpossibleTargetsCannotBePicked) {
  choose("Memory mode", "Dedicated SRAM");
  EXPECT_EQ(window_->document().options().target.memory_mode, "Shared_Sram");
  choose("Accelerator", "Ethos-U85-256");
  const TargetChoice& target = window_->document().options().target;
  EXPECT_TRUE(can_compile_for(*accelerator_named(target.accelerator)));
  choose("Accelerator", "Ethos-U65-256");
  EXPECT_TRUE(resolve_target(target).warnings.empty());
  EXPECT_TRUE(resolve_target(target).has_dedicated_cache());
  choose("Accelerator", "Ethos-U55-64");
  EXPECT_EQ(target.memory_mode, "Shared_Sram");
}

TEST_F(Window, UsesTheUsersOwnConfiguration) {
  open(example("classifier_int8"));
  write_text(scratch("board.ini"),
             "[System_Config.Board]\ncore_clock=160e6\naxi0_port=Sram\naxi1_port=OffChipFlash\n"
             "[Memory_Mode.Shared]\nconst_mem_area=Axi1\narena_mem_area=Axi0\ncache_mem_area=Axi0\n");
  trigger("Use my own .ini file");
  answer_with_file(scratch("board.ini"));
  settle();
  EXPECT_EQ(outcome().analysis()->target.system.clock_hz, 160e6);
  EXPECT_EQ(named<QComboBox>("System").currentText(), "Board");

  write_text(scratch("broken.ini"), "[System_Config.Board\n");
  open(scratch("broken.ini"));
  EXPECT_THAT(problem(), Says("broken.ini"));
  EXPECT_EQ(named<QComboBox>("System").currentText(), "Board");
}

TEST_F(Window, ALimitThatIsTooLowIsSaidAndCanBeUndone) {
  open(example("classifier_int8"));
  click_node(Side::Source, "ADD");
  const OpId selected = pick().source;
  press(Qt::SHIFT | Qt::Key_Down);
  const double zoom = canvas(Side::Source).zoom();

  type(named<QWidget>("SRAM limit"), "lots");
  EXPECT_THAT(problem(), Says("\"lots\" is not a size"));
  type(named<QWidget>("SRAM limit"), "2 KiB");
  settle();
  EXPECT_THAT(verdict(), AllOf(Says("Does not fit"), Says("of 2 KiB")));
  EXPECT_THAT(named<Page>("Findings").toPlainText(), Says(translated(outcome().compiled()->overflow)));
  EXPECT_EQ(pick().source, selected);
  EXPECT_EQ(canvas(Side::Source).zoom(), zoom);

  trigger("Undo the last setting");
  settle();
  EXPECT_THAT(verdict(), Says("Runs wholly on the NPU"));
  EXPECT_EQ(named<QLineEdit>("SRAM limit").text(), "");
}

TEST_F(Window, MarksWhatAPassDid) {
  write_foldable_model(scratch("small.tflite"));
  open(scratch("small.tflite"));
  click_node(Side::Source, "PAD");
  click_link(window_->workspace().inspector(), "Fold padding");
  settle();
  EXPECT_EQ(named<QLabel>("What the pass changed").text(), "+0  −1  ~1");
  std::map<QString, Mark> marks;
  for (const Diagram::Node& node : canvas(Side::Optimised).diagram()->nodes) marks[node.title] = node.mark;
  EXPECT_EQ(marks.at("PAD"), Mark::Removed);
  EXPECT_EQ(marks.at("CONV_2D"), Mark::Changed);
  EXPECT_EQ(marks.at("RELU"), Mark::None);

  click(named<QWidget>("Last pass"));
  settle();
  click_node(Side::Optimised, "CONV_2D");
  EXPECT_EQ(pick().op->origins.size(), 3);
  press(Qt::Key_X);
  EXPECT_EQ(pick().side, Side::Source);
  EXPECT_EQ(pick().op->kind, OpKind::Conv2d);

  trigger("Fold padding");
  settle();
  EXPECT_NO_THROW(click_node(Side::Optimised, "PAD"));
}

TEST_F(Window, KeysWalkTheGraphAndTheHistory) {
  open(example("detector_int8"));
  const std::vector<OpId> on_cpu = cpu_operators(outcome());
  for (const OpId uid : on_cpu) {
    press(Qt::Key_F8);
    EXPECT_EQ(pick().source, uid);
  }
  press(Qt::Key_F8);
  EXPECT_EQ(pick().source, on_cpu.front());

  click_node(Side::Source, "TOPK_V2");
  const Pick reader = pick();
  press(Qt::Key_Up);
  EXPECT_EQ(pick().op->outputs[0], reader.op->inputs[0]);
  press(Qt::Key_Backspace);
  EXPECT_EQ(pick(), reader);
  press(Qt::Key_Space);
  EXPECT_TRUE(canvas(Side::Source).viewing().area.contains(canvas(Side::Source).diagram()->bounds));
  press(Qt::Key_F);
  EXPECT_EQ(canvas(Side::Source).zoom(), 1);

  type(named<QWidget>("Search"), "op:depthwise on:npu stage2");
  EXPECT_EQ(pick().op->kind, OpKind::DepthwiseConv2d);
  EXPECT_EQ(named<TableView>("Search results").model()->rowCount(), window_->selection().hits().size());
}

TEST_F(Window, EveryPanelMovesTheOneSelection) {
  std::vector<std::unique_ptr<QAbstractItemModelTester>> testers;
  for (const TableView* table : window_->findChildren<TableView*>())
    testers.push_back(std::make_unique<QAbstractItemModelTester>(
        table->model(), QAbstractItemModelTester::FailureReportingMode::Fatal));
  open(example("detector_int8"));
  const auto click_first_row = [&](const char* table_name) {
    auto& table = named<TableView>(table_name);
    table.scrollToTop();
    click(*table.viewport(), table.visualRect(table.model()->index(0, 1)).center());
  };
  click_first_row("Layers");
  EXPECT_EQ(outcome().layer(pick().source).cost.cycles,
            std::ranges::max(outcome().layers, {}, [](const Layer& layer) { return layer.cost.cycles; }).cost.cycles);

  const QChartView& chart = *window_->findChild<QChartView*>();
  click(*chart.viewport(), chart.chart()->plotArea().bottomRight() - QPointF(2, 2));
  EXPECT_EQ(pick().source, outcome().layers.back().op->uid);
  auto& layers = named<TableView>("Layers");
  EXPECT_EQ(layers.table_model().subject(layers.currentIndex().row()), pick().source);

  press(Qt::ALT | Qt::Key_4);
  click_first_row("Constraints");
  EXPECT_EQ(pick().source, cpu_operators(outcome()).front());

  press(Qt::ALT | Qt::Key_2);
  press(Qt::Key_Escape);
  const QWidget& map = named<QWidget>("Memory map");
  for (int y = 0; y < map.height() && pick().empty(); y += 10) click(map, QPointF(map.width() / 4, y));
  EXPECT_EQ(pick().side, Side::Optimised);

  const CommandEntry& command = outcome().commands.back();
  press(Qt::CTRL | Qt::Key_G);
  auto& dialog = *window_->findChild<QInputDialog*>();
  dialog.setTextValue(QString("%1:%2").arg(command.part + 1).arg(offset_text(command.end - 4)));
  dialog.accept();
  EXPECT_EQ(named<TableView>("Commands").currentIndex().row() + 1, outcome().commands.size());
  EXPECT_EQ(pick().source, command.source);
  window_->document().close();
}

TEST_F(Window, ComparesTheAcceleratorsAndSwitchesToOne) {
  open(example("classifier_int8"));
  press(Qt::ALT | Qt::Key_5);
  auto& table = named<TableView>("Compare");
  const QAbstractItemModelTester tester(table.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
  wait_until([&] { return !table.table_model().to_csv().contains("Compiling"); });
  ASSERT_GE(table.model()->rowCount(), 6);
  const std::optional<double> seconds = table.table_model().cell(table.model()->index(0, 6)).number;
  click(*table.viewport(), table.visualRect(table.model()->index(0, 0)).center());
  press(Qt::Key_Return);
  settle();
  EXPECT_EQ(named<QComboBox>("Accelerator").currentText(), "Ethos-U55-32");
  EXPECT_EQ(seconds, outcome().compiled()->summary.seconds);
}

TEST_F(Window, TheCopiedCommandMakesTheSameBytesAfterAPin) {
  write_foldable_model(scratch("it's small.tflite"));
  open(scratch("it's small.tflite"));
  choose("Accelerator", "Ethos-U55-64");
  trigger("Fuse activations");
  settle();
  click_node(Side::Source, "PAD");
  click_link(window_->workspace().inspector(), "Pin it to the CPU");
  settle();
  EXPECT_THAT(verdict(), Says("1 on CPU"));

  trigger("Copy the command line");
  const QString folder = QString::fromStdString(test::program_path(""));
  ASSERT_EQ(
      QProcess::execute("sh", {"-c", "PATH=$0 " + QApplication::clipboard()->text() + " --output-dir \"$1\" >/dev/null",
                               folder, scratch("out")}),
      0);
  EXPECT_EQ(contents_of(scratch("out/it's small_vela.tflite")), bytes_of(outcome().compiled()->file));
}

TEST_F(Window, ExportsTheReportThePictureAndATensorButNeverOverTheSource) {
  QFile::copy(example("detector_int8"), scratch("detector.tflite"));
  open(scratch("detector.tflite"));
  trigger("Export the constraint report");
  answer_with_file(scratch("report.csv"));
  EXPECT_TRUE(contents_of(scratch("report.csv")).contains("TOPK_V2"));
  trigger("Export the graph");
  answer_with_file(scratch("graph.svg"));
  EXPECT_TRUE(QSvgRenderer(scratch("graph.svg")).isValid());
  EXPECT_TRUE(contents_of(scratch("graph.svg")).contains("TOPK_V2"));
  trigger("Export the graph");
  answer_with_file(scratch("graph.png"));
  EXPECT_GT(QImage(scratch("graph.png")).height(), canvas(Side::Source).diagram()->bounds.height());

  click_node(Side::Source, "CONV_2D");
  click_link(window_->workspace().inspector(), "save");
  answer_with_file(scratch("weights.npy"));
  EXPECT_EQ(read_npy(read_file(scratch("weights.npy").toStdString()).span()),
            Array::of_constant((*pick().graph)[pick().op->inputs[1]]));

  trigger("Export the compiled model");
  answer_with_file(scratch("detector.tflite"));
  EXPECT_THAT(problem(), Says("That is the open model"));
  EXPECT_EQ(contents_of(scratch("detector.tflite")), contents_of(example("detector_int8")));
}

TEST_F(Window, VerifiesOnTheUsersInputs) {
  write_foldable_model(scratch("small.tflite"));
  open(scratch("small.tflite"));
  for (const DataType type : {DataType::Float32, DataType::Int8}) {
    write_file(scratch("input.npy").toStdString(), write_npy(Array::of(type, {1, 8, 8, 4})));
    trigger("Verify on my own inputs");
    answer_with_file(scratch("input.npy"));
    settle();
    EXPECT_THAT(verdict(), Says(type == DataType::Int8 ? "| Verified" : "| Could not verify"));
  }
  EXPECT_EQ((*window_->document().verification())->inferences, 1);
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
  const TableView& layers = named<TableView>("Layers");
  QTextDocument tooltip;
  tooltip.setHtml(layers.currentIndex().siblingAtColumn(2).data(Qt::ToolTipRole).toString());
  EXPECT_EQ(tooltip.toPlainText(), name);
}

TEST_F(Window, RemembersTheTargetTheThemeAndRecentFiles) {
  choose("Accelerator", "Ethos-U55-128");
  open(example("keywords_float32"));
  EXPECT_THAT(verdict(), AllOf(Says("Nothing runs on the NPU"), Says("Time unknown"), Not(Says(" ms"))));
  trigger("Dark");
  trigger("Close");
  choose("Accelerator", "Ethos-U55-32");

  apply_theme(ThemeChoice::Light);
  start();
  EXPECT_TRUE(theme().dark);
  EXPECT_EQ(named<QComboBox>("Accelerator").currentText(), "Ethos-U55-32");
  const QWidget& recent = named<QWidget>("keywords_float32.tflite");
  EXPECT_EQ(recent.accessibleDescription(), "Ethos-U55-128\nNothing runs on the NPU");
  click(recent);
  settle();
  EXPECT_EQ(outcome().analysis()->target.accelerator->name, "ethos-u55-128");
}

TEST_F(Window, FitsASmallScreenByFoldingTheFindings) {
  open(example("detector_int8"));
  EXPECT_NO_THROW(named<QWidget>("Findings"));
  window_->resize(1280, 720);
  settle();
  EXPECT_EQ(window_->size(), QSize(1280, 720));
  EXPECT_THROW(named<QWidget>("Findings"), std::runtime_error);
  press(QKeySequence::Find);
  EXPECT_TRUE(named<QWidget>("Search").hasFocus());
}

}  // namespace
}  // namespace telltale::desktop
