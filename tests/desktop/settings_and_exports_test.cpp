#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFile>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QSvgRenderer>

#include "engine/base/files.hpp"
#include "engine/formats/npy.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

using testing::AllOf;
using testing::Not;

TEST_F(Window, CancelKeepsTheOldResultAndRefusesToExportIt) {
  open(example("classifier_int8"));
  const AnalysisPtr before = window_->document().outcome();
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

TEST_F(Window, ImpossibleTargetsCannotBePicked) {
  choose("Memory mode", "Dedicated SRAM");
  EXPECT_EQ(window_->document().options().target.memory_mode, "Shared_Sram");
  const TargetChoice& target = window_->document().options().target;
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
  EXPECT_THAT(findings_text(), Says("SRAM"));
  EXPECT_EQ(pick().source, selected);
  EXPECT_EQ(canvas(Side::Source).zoom(), zoom);

  trigger("Undo");
  settle();
  EXPECT_THAT(verdict(), Says("100% on NPU"));
  EXPECT_EQ(named<QLineEdit>("SRAM limit").text(), "");
}

TEST_F(Window, ShowsEachFigureAgainstTheBaseline) {
  open(example("classifier_int8"));
  const double before = outcome().compiled()->summary.seconds;
  press(Qt::CTRL | Qt::Key_B);
  settle();
  EXPECT_THAT(verdict(), AllOf(Says("against the baseline"), Not(Says("%)"))));
  choose("Accelerator", "Ethos-U55-32");
  settle();
  EXPECT_THAT(verdict(), Says("ms (+" + share_text(outcome().compiled()->summary.seconds / before - 1) + ')'));
  press(Qt::CTRL | Qt::Key_B);
  EXPECT_THAT(verdict(), Not(Says("%)")));
}

TEST_F(Window, KeepsATargetUnderAName) {
  const auto show_named_targets = [&] {
    for (QMenu* menu : window_->findChildren<QMenu*>()) {
      if (menu->title() == "&Named targets") Q_EMIT menu->aboutToShow();
    }
  };
  choose("Accelerator", "Ethos-U55-64");
  type(named<QWidget>("SRAM limit"), "96K");
  const CompileOptions board = window_->document().options();
  show_named_targets();
  trigger("Save this target");
  auto& dialog = *window_->findChild<QInputDialog*>();
  dialog.setTextValue("My board");
  dialog.accept();
  window_->document().undo();

  start();
  ASSERT_NE(window_->document().options(), board);
  show_named_targets();
  trigger("My board");
  EXPECT_EQ(window_->document().options(), board);
  show_named_targets();
  trigger("Forget My board");
  EXPECT_TRUE(Preferences::load(scratch("preferences.json")).named_targets.empty());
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
  EXPECT_THAT(problem(), Says("is the source model"));
  EXPECT_EQ(contents_of(scratch("detector.tflite")), contents_of(example("detector_int8")));
}

TEST_F(Window, VerifiesOnTheUsersInputs) {
  write_foldable_model(scratch("small.tflite"));
  open(scratch("small.tflite"));
  for (const DataType type : {DataType::Bool, DataType::Int8}) {
    write_file(scratch("input.npy").toStdString(), write_npy(Array::of(type, {1, 8, 8, 4})));
    trigger("Verify on my own inputs");
    answer_with_file(scratch("input.npy"));
    settle();
    EXPECT_THAT(verdict(), Says(type == DataType::Int8 ? "| Verified" : "| Could not verify"));
  }
  EXPECT_EQ((*window_->document().verification())->inferences, 1);
}

TEST_F(Window, RemembersTheTargetTheThemeAndRecentFiles) {
  choose("Accelerator", "Ethos-U55-128");
  open(example("keywords_float32"));
  EXPECT_THAT(verdict(), AllOf(Says("0% on NPU"), Says("about"), Says(" ms")));
  trigger("Dark");
  trigger("Close");
  choose("Accelerator", "Ethos-U55-32");

  apply_theme(ThemeChoice::Light);
  start();
  EXPECT_TRUE(theme().dark);
  EXPECT_EQ(named<QComboBox>("Accelerator").currentText(), "Ethos-U55-32");
  const QWidget& recent = named<QWidget>("keywords_float32.tflite");
  EXPECT_EQ(recent.accessibleDescription(), "Ethos-U55-128\n0% on NPU");
  click(recent);
  settle();
  EXPECT_EQ(outcome().analysis()->target.accelerator->name, "ethos-u55-128");
}

}  // namespace
}  // namespace telltale::desktop
