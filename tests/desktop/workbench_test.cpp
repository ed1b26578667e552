#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>

#include "engine/base/files.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/float_models.hpp"
#include "views/sidebar/overview.hpp"

namespace telltale::desktop {
namespace {

using testing::AllOf;
using testing::Not;

class Workbench : public Window {
 protected:
  void open_float_model() {
    write_file(folder_ / "floats.tflite", test::float_classifier()->file.span());
    test::write_pictures(folder_ / "pictures", 25);
    open(scratch("floats.tflite"));
  }
  void change_input_size(const QString& shape) {
    trigger("Change the input size");
    answer_with_keys(shape);
    settle();
  }
  const Shape& input_shape() const { return outcome().file->graphs[0][outcome().file->graphs[0].inputs[0]].shape; }
  /// Runs the line on the clipboard with more words, and returns its status.
  int run_copied_command(const QString& more) const {
    const QString line =
        QGuiApplication::clipboard()->text().replace("telltale-cli", to_qt(test::program_path("telltale-cli")));
    return QProcess::execute("sh", {"-c", line + ' ' + more + " > /dev/null 2>&1"});
  }
};

TEST_F(Workbench, GoesFromAFloatModelAndAFolderOfSamplesToAVerifiedFirmwareFolder) {
  open_float_model();
  EXPECT_THAT(verdict(), Says("0 of 5 on NPU"));
  EXPECT_THAT(findings_text(), Says("stand-in"));
  click_button("Quantise…");
  answer_with_keys(scratch("nowhere"));
  EXPECT_THAT(named<QLabel>("Complaint").text(), Says("does not exist"));
  named<QLineEdit>("Samples").clear();
  answer_with_keys(scratch("pictures"));
  settle();
  EXPECT_THAT(verdict(), AllOf(Says("100% on NPU"), Says("| Verified")));
  EXPECT_THAT(findings_text(), AllOf(Says("signal-to-noise ratio"), Says("of 5 samples that calibration did not see")));

  window_->workspace().show_tab(Workspace::Layers);
  choose("Grouping", "Quantisation error");
  const TableModel& errors = named<TableView>("Layers").table_model();
  ASSERT_EQ(errors.rowCount(), 5);
  EXPECT_LE(cell_at(errors, 0, "SNR, own").number, cell_at(errors, 1, "SNR, own").number);

  open(scratch("pictures/3.png"));
  EXPECT_THAT(named<Page>("Results").toPlainText(), AllOf(Says("class "), Says("simulator")));
  press(Qt::CTRL | Qt::Key_E);
  settle();
  click_button("Copy command");
  click_button("Export…");
  QDir().mkdir(scratch("firmware"));
  answer_with_file(scratch("firmware"));
  EXPECT_EQ(contents_of(scratch("firmware/floats_vela.tflite")), bytes_of(outcome().compiled()->file));

  EXPECT_THAT(QGuiApplication::clipboard()->text(), AllOf(Says("--samples"), Says("3.png")));
  ASSERT_EQ(run_copied_command("--verify --output-dir " + scratch("again")), 0);
  const QStringList sources = QDir(scratch("again")).entryList({"*.c", "*.cc", "*.h", "*.tflite"});
  EXPECT_GT(sources.size(), 3);
  for (const QString& name : sources)
    EXPECT_EQ(contents_of(scratch("firmware/") + name), contents_of(scratch("again/") + name)) << name.toStdString();
}

TEST_F(Workbench, OneButtonMakesADetectorFit) {
  open(example("detector_heads_int8"));
  const Shape before = input_shape();
  const int64_t least = compile(outcome().file, {.goal = Goal::Size}).compiled.value().summary.whole_sram_bytes();
  CompileOptions options = window_->document().options();
  options.target = with_sram_limit(options.target, least * 2 / 3);
  window_->document().set_options(options);
  settle();
  ASSERT_THAT(verdict(), Says("Does not fit"));
  click_button("Apply");
  settle();
  EXPECT_THAT(verdict(), AllOf(Not(Says("Does not fit")), Says("| Verified")));
  EXPECT_LT(input_shape()[1], before[1]);
  EXPECT_EQ(sram_limit_of(window_->document().options().target), least * 2 / 3);

  press(QKeySequence::Undo);
  settle();
  EXPECT_THAT(verdict(), Says("Does not fit"));
  EXPECT_EQ(input_shape(), before);
}

TEST_F(Workbench, EditsAreRedoneSurviveAReloadAndAreSavedBesideTheSource) {
  QFile::copy(example("classifier_int8"), scratch("m.tflite"));
  open(scratch("m.tflite"));
  change_input_size("1×48×64×3");
  press(QKeySequence::Undo);
  press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
  settle();
  press(Qt::Key_F5);
  settle();
  EXPECT_EQ(input_shape(), (Shape{1, 48, 64, 3}));

  trigger("Save the edited model");
  answer_with_file(scratch("m.tflite"));
  EXPECT_THAT(problem(), Says("is the source model"));
  trigger("Save the edited model");
  answer_with_file(scratch("small.tflite"));
  EXPECT_EQ(contents_of(scratch("small.tflite")), bytes_of(outcome().file->file));
  EXPECT_EQ(contents_of(scratch("m.tflite")), contents_of(example("classifier_int8")));

  trigger("Copy the command line");
  ASSERT_EQ(run_copied_command("--output-dir " + scratch("out")), 0);
  EXPECT_EQ(contents_of(scratch("out/m_vela.tflite")), bytes_of(outcome().compiled()->file));
  open(example("detector_int8"));
  EXPECT_TRUE(window_->document().edits().empty());
}

TEST_F(Workbench, ARefusedEditLeavesTheModelAsItWas) {
  open(example("classifier_int8"));
  const QString before = verdict();
  change_input_size("1x48x48x7");
  EXPECT_THAT(problem(), Says("this edit cannot be made"));
  EXPECT_EQ(verdict(), before);
  EXPECT_FALSE(window_->document().can_undo());
}

TEST_F(Workbench, APinStaysWithItsOperatorThroughACut) {
  open(example("classifier_int8"));
  const std::string name = outcome().layers[3].op.name();
  window_->document().toggle_pin(OpId{4});
  settle();
  window_->selection().select_source(OpId{1});
  trigger("Start the model after this operator");
  settle();
  ASSERT_THAT(cpu_operators(outcome()), testing::ElementsAre(OpId{3}));
  EXPECT_EQ(outcome().layer(OpId{3}).op.name(), name);
}

TEST_F(Workbench, AStandInIsNeitherVerifiedNorExportedNorRun) {
  open_float_model();
  trigger("int8 for int16 or float");
  settle();
  EXPECT_THAT(verdict(), AllOf(Says("Stand-in: 100% on NPU"), Says("Made-up weights"), Not(Says("Verified"))));
  for (const char* command : {"Export for firmware", "Save the edited model", "Export the compiled model"})
    EXPECT_ANY_THROW(trigger(command)) << command;
  open(scratch("pictures"));
  EXPECT_THAT(named<QWidget>("Answer").accessibleDescription(), Says("stand-in"));
}

TEST_F(Workbench, RunShowsTheSelectedOperatorsTensorAndNamesAFileThatItCannotUse) {
  open_float_model();
  open(scratch("pictures"));
  click_row("Operators of the run", 1);
  settle();
  EXPECT_THAT(named<Page>("Tensor values").toPlainText(), AllOf(Says("second"), Says("Channels 0 to 15")));
  write_text(scratch("broken.png"), "not a picture");
  open(scratch("broken.png"));
  EXPECT_THAT(named<QWidget>("Answer").accessibleDescription(), Says("broken.png"));
}

TEST_F(Workbench, MeasuresAQuantisedFileAgainstItsFloatModel) {
  const ModelPtr floats = test::float_classifier();
  open_float_model();
  write_file(folder_ / "q.tflite",
             quantise::quantise_model(*floats, test::float_samples(*floats, 10))->model->file.span());
  open(scratch("q.tflite"));
  trigger("Measure the error");
  named<QLineEdit>("Samples").setText(scratch("pictures"));
  answer_with_keys(scratch("floats.tflite"));
  settle();
  EXPECT_THAT(findings_text(), Says("of 25 samples."));
  EXPECT_GT(node(Side::Source, "CONV_2D").noise, 0);
}

TEST_F(Workbench, ComparesWithAnotherFileByStructure) {
  open_float_model();
  write_file(folder_ / "longer.tflite", test::float_classifier(OpKind::Tanh)->file.span());
  trigger("Compare with another file");
  answer_with_file(scratch("longer.tflite"));
  const TableModel& rows = named<TableView>("Compare").table_model();
  ASSERT_EQ(rows.rowCount(), 6);
  EXPECT_EQ(cell_at(rows, 1, "Change").text, "removed");
  EXPECT_EQ(cell_at(rows, 1, "Operator").text, "TANH");
  EXPECT_EQ(cell_at(rows, 2, "Change").text, "same");
  EXPECT_THAT(named<QLabel>("Totals").text(), Says("Against longer.tflite"));
}

}  // namespace
}  // namespace telltale::desktop
