// The eight jobs that the window is for, each done with the mouse and the keys.

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFile>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTest>
#include <QTreeWidget>

#include "engine/base/figures.hpp"
#include "engine/base/files.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/graph_builder.hpp"
#include "views/charts/curve_chart.hpp"
#include "views/widgets/limit_field.hpp"

namespace telltale::desktop {
namespace {

using testing::AllOf;
using testing::Not;

/// Every table of the window is under Qt's model tester.
class Job : public Window {
 protected:
  Job() {
    for (const TableView* table : window_->findChildren<TableView*>())
      testers_.push_back(std::make_unique<QAbstractItemModelTester>(
          table->model(), QAbstractItemModelTester::FailureReportingMode::Fatal));
  }

  const Summary& summary() const { return outcome().compiled()->summary; }

 private:
  std::vector<std::unique_ptr<QAbstractItemModelTester>> testers_;
};

/// A convolution and a softmax, whose tensors the CPU would have to hold whole.
void write_softmax_model(const QString& path) {
  test::GraphBuilder builder;
  const TensorId scores = builder.conv2d("scores", builder.input({1, 48, 48, 4}), 16, {1, 1});
  const TensorId result = builder.op(OpKind::Softmax, {scores},
                                     builder.like(scores, "softmax", {}, test::quantised(1.0F / 256, -128)), Softmax{});
  write_file(path.toStdString(), write_tflite(builder.finish({result})));
}

TEST_F(Job, WillItRunOnMyBoard) {
  QFile::copy(example("classifier_int8"), scratch("model.tflite"));
  open(scratch("model.tflite"));
  EXPECT_THAT(verdict(), AllOf(Says("100% on NPU"), Says("SRAM " + bytes_text(summary().whole_sram_bytes())),
                               Says("about " + time_text(summary().seconds)), Says("| Verified")));
  const double seconds = summary().seconds;
  click_node(Side::Source, "ADD");
  press(Qt::SHIFT | Qt::Key_Up);
  const OpId selected = pick().source;
  const double zoom = canvas(Side::Source).zoom();

  choose("Accelerator", "Ethos-U55-32");
  settle();
  EXPECT_GT(summary().seconds, seconds);
  EXPECT_EQ(pick().source, selected);
  EXPECT_EQ(canvas(Side::Source).zoom(), zoom);

  type(named<QWidget>("Flash limit"), "1K");
  settle();
  EXPECT_THAT(verdict(), AllOf(Says("Does not fit"), Says("of 1 KiB")));
  EXPECT_THAT(findings_text(), Says("The flash limit is"));
  type(named<QWidget>("Flash limit"), "");

  write_file(scratch("model.tflite").toStdString(), read_file(test::example_path("keywords_float32")).span());
  wait_until([&] { return verdict().startsWith("0% on NPU"); });
  EXPECT_THAT(verdict(), Says("about " + time_text(summary().cpu_seconds)));
}

TEST_F(Job, WhyIsThisOnTheCpu) {
  open(example("detector_int8"));
  click_answer("2 on CPU");
  const SourceLayer& resize = outcome().layer(pick().source);
  ASSERT_EQ(resize.op->kind, OpKind::ResizeBilinear);
  ASSERT_FALSE(resize.reasons.empty());
  EXPECT_THAT(inspector_text(),
              AllOf(Says(translated(resize.reasons[0].message)), Says(translated(resize.reasons[0].remedy)),
                    Says(translated(cpu_verdict(resize.op, {}).note)), Says("into 2 NPU subgraphs")));
  EXPECT_THAT(inspector_text(), Not(Says("operator.supported")));
  click_link(window_->workspace().inspector(), "Other rules");
  EXPECT_THAT(inspector_text(), Says("operator.supported"));

  press(Qt::Key_F8);
  EXPECT_EQ(pick().op->kind, OpKind::TopK);
  ASSERT_EQ(cpu_verdict(outcome().layer(pick().source).op, {}).support, CpuSupport::NoKernel);
  EXPECT_TRUE(node(Side::Source, "TOPK_V2").blocked);
  EXPECT_THAT(verdict(), Says("Will not load"));
  EXPECT_THAT(findings_text(), Says("The model will not load"));

  choose("CPU runtime", "XNNPACK (Cortex-A)");
  settle();
  EXPECT_FALSE(node(Side::Source, "TOPK_V2").blocked);
  EXPECT_THAT(findings_text(), AllOf(Says("XNNPACK does not support"), Not(Says("will not load"))));
  const QString oldest = to_qt(CpuTarget{CpuRuntime::ArmNn, armnn_versions().front()}.title());
  choose("CPU runtime", oldest + " (Cortex-A)");
  settle();
  EXPECT_THAT(findings_text(), Says(oldest + " does not support"));

  open(example("keywords_float32"));
  EXPECT_EQ(findings_text().count("The model is float"), 1);
}

TEST_F(Job, MakeItFit) {
  open(example("classifier_int8"));
  const Summary unlimited = summary();
  click_answer("SRAM");
  settle();
  EXPECT_NO_THROW(named<QWidget>("Memory map"));
  auto& chart = named<CurveChart>("Time against SRAM");
  const CurvePoint least = (*chart.curve().points())->front();
  ASSERT_LT(least.sram_bytes, unlimited.sram_bytes);
  click(*chart.viewport(), chart.position_of(least));
  settle();
  EXPECT_TRUE(summary().fits());
  EXPECT_LT(summary().sram_bytes, least.sram_bytes + 1024);
  EXPECT_THAT(verdict(), Says("100% on NPU"));
  EXPECT_GT(summary().seconds, unlimited.seconds);

  write_softmax_model(scratch("softmax.tflite"));
  open(scratch("softmax.tflite"));
  window_->document().toggle_pin(OpId{2});
  type(named<QWidget>("SRAM limit"), "64K");
  settle();
  EXPECT_THAT(verdict(), Says("Does not fit"));
  EXPECT_THAT(findings_text(), Says("SOFTMAX"));
  const QString promised = window_->advisor().notices().front().details.join(' ');
  const Summary before = summary();
  click_button("Try it");
  settle();
  EXPECT_TRUE(summary().fits());
  EXPECT_THAT(promised, Says(translated(Gain{before, summary()}.describe())));
  press(QKeySequence::Undo);
  settle();
  EXPECT_EQ(summary().sram_bytes, before.sram_bytes);
}

TEST_F(Job, MakeItFaster) {
  open(example("classifier_int8"));
  click_answer("about");
  click_row("Layers", 0);
  const SourceLayer& slowest = outcome().layer(pick().source);
  for (const SourceLayer& layer : outcome().layers) EXPECT_LE(layer.cost.cycles, slowest.cost.cycles);
  const TableModel& layers = named<TableView>("Layers").table_model();
  for (const char* column : {"Bottleneck", "MAC use", "SRAM"}) EXPECT_NE(cell_at(layers, 0, column).text, "") << column;

  press(Qt::CTRL | Qt::Key_1);
  choose("Colouring", "By time");
  for (const Side side : {Side::Source, Side::Optimised}) {
    const Diagram::Node& found = canvas(side).diagram()->nodes.at(canvas(side).diagram()->node_for(pick()));
    EXPECT_TRUE(canvas(side).viewing().area.contains(found.box));
    EXPECT_EQ(canvas(side).viewing().colouring, Colouring::Time);
    EXPECT_EQ(found.time, 1);
  }

  press(Qt::ALT | Qt::Key_1);
  for (const QString grouping : {"By type", "By pattern"}) {
    choose("Grouping", grouping);
    double operators = 0;
    double seconds = 0;
    for (int row = 0; row < layers.rowCount(); ++row) {
      operators += *cell_at(layers, row, "Count").number *
                   static_cast<double>(1 + layers.cell(layers.index(row, 1)).text.count("→"));
      seconds += cell_at(layers, row, "Time (est.)").number.value_or(0);
    }
    EXPECT_LT(layers.rowCount(), operators);
    EXPECT_EQ(operators, outcome().layers.size());
    EXPECT_NEAR(seconds, summary().seconds, 1e-12);
  }
  EXPECT_THAT(layers.to_csv(), Says("CONV_2D → DEPTHWISE_CONV_2D → CONV_2D"));
}

TEST_F(Job, WhichNpuAndDidMyChangeHelp) {
  open(example("classifier_int8"));
  press(Qt::CTRL | Qt::Key_B);
  const double baseline = summary().seconds;
  press(Qt::ALT | Qt::Key_5);
  settle();
  const TableModel& table = named<TableView>("Compare").table_model();
  ASSERT_EQ(table.rowCount(), accelerators().size());
  const auto seconds = [&](int row) { return *cell_at(table, row, "Time (est.)").number; };
  type(*window_->workspace().current_view().findChild<LimitField*>(),
       QString::number((seconds(0) + seconds(1)) / 2, 'f', 9) + " s");
  settle();
  EXPECT_EQ(cell_at(table, 0, "Verdict").text, "Too slow");
  EXPECT_EQ(cell_at(table, 1, "Verdict").text, "Smallest NPU that is enough");
  EXPECT_EQ(table.to_csv().count("Smallest NPU that is enough"), 1);

  const double promised = seconds(1);
  click_row("Compare", 1);
  press(Qt::Key_Return);
  settle();
  EXPECT_EQ(named<QComboBox>("Accelerator").currentText(), "Ethos-U55-64");
  EXPECT_EQ(summary().seconds, promised);
  EXPECT_THAT(verdict(), Says("ms (" + change_text(baseline, promised) + ')'));
  EXPECT_EQ(node(Side::Source, "CONV_2D").mark, Mark::Changed);
  press(Qt::ALT | Qt::Key_1);
  EXPECT_THAT(cell_at(named<TableView>("Layers").table_model(), 0, "Change").text, Says("+"));

  press(QKeySequence::Undo);
  settle();
  EXPECT_EQ(node(Side::Source, "CONV_2D").mark, Mark::None);
  write_foldable_model(scratch("other.tflite"));
  open(scratch("other.tflite"));
  EXPECT_EQ(node(Side::Source, "CONV_2D").mark, Mark::Changed);
  EXPECT_EQ(node(Side::Source, "PAD").mark, Mark::Added);
}

TEST_F(Job, WhatDidTheCompilerDo) {
  write_foldable_model(scratch("small.tflite"));
  open(scratch("small.tflite"));
  click_node(Side::Source, "PAD");
  EXPECT_TRUE(node(Side::Optimised, "CONV_2D").linked_to(pick()));
  EXPECT_THAT(inspector_text(), AllOf(Says("Fold padding: merged into CONV_2D"), Says("at offsets 0x")));

  open(example("classifier_int8"));
  int index = static_cast<int>(outcome().commands.size()) / 2;
  // A wait lies between two layers, so only an operation has the one source.
  while (!std::holds_alternative<npu::KernelOperation>(*outcome().commands.at(index).command)) ++index;
  const CommandEntry command = outcome().commands[index];
  for (const QString& offset : {offset_text(command.offset), QString::number(command.offset)}) {
    press(Qt::Key_Escape);
    press(Qt::CTRL | Qt::Key_G);
    answer_with_keys(offset);
    EXPECT_EQ(pick().source, command.source);
    EXPECT_EQ(named<TableView>("Commands").currentIndex().row(), index);
    EXPECT_THAT(inspector_text(), Says(to_qt(outcome().commands[index].row().summary)));
  }

  press(QKeySequence::Save);
  answer_with_file(scratch("compiled.tflite"));
  run_command("debug database export");
  answer_with_file(scratch("debug.xml"));
  choose("Accelerator", "Ethos-U55-64");
  open(scratch("compiled.tflite"));
  EXPECT_THAT(verdict(), Says("Compiled for Ethos-U55-256, not for the chosen NPU"));
  EXPECT_NO_THROW(click_node(Side::Source, "DEPTHWISE"));

  click_answer("Link to the source");
  answer_with_file(scratch("debug.xml"));
  answer_with_file(example("classifier_int8"));
  EXPECT_THAT(verdict(), Says("Linked to its source"));
  press(Qt::CTRL | Qt::Key_G);
  answer_with_keys(offset_text(command.offset));
  EXPECT_EQ(pick().source, command.source);
  EXPECT_GE(canvas(Side::Optimised).diagram()->node_for(pick()), 0);
}

TEST_F(Job, IsItStillRight) {
  open(example("classifier_int8"));
  click_answer("Verified");
  settle();
  const Verification& verification = **window_->document().verification();
  EXPECT_TRUE(verification.passed());
  EXPECT_GT(verification.values_compared, 1000);
  EXPECT_TRUE(verdict().endsWith("| Verified"));
  EXPECT_THAT(named<Page>("Verification").toPlainText(),
              AllOf(Says(translated(verification.summary())), Says("Nothing runs on hardware")));

  click_node(Side::Source, "ADD");
  press(Qt::CTRL | Qt::Key_P);
  EXPECT_FALSE(verdict().endsWith("| Verified"));
  settle();
  EXPECT_TRUE(verdict().endsWith("| Verified"));
  EXPECT_EQ((*window_->document().verification())->partitions, 2);
}

TEST_F(Job, HandItToFirmware) {
  open(example("classifier_int8"));
  press(Qt::CTRL | Qt::Key_E);
  QTest::keyClicks(&named<QWidget>("Symbol"), "9 lives");
  settle();
  EXPECT_THAT(named<QTextBrowser>("What the firmware needs").toPlainText(), Says("cannot start a name in C"));
  EXPECT_THROW(click_button("Export"), std::runtime_error);
  QTest::keySequence(&named<QWidget>("Symbol"), QKeySequence::SelectAll);
  QTest::keyClicks(&named<QWidget>("Symbol"), "cat");
  click_button("Runtime info");
  settle();
  EXPECT_THAT(named<QTextBrowser>("What the firmware needs").toPlainText(),
              AllOf(Says(to_qt(format_bytes(summary().arena.total_bytes))), Says("for the runtime")));
  const auto& files = named<QTreeWidget>("Files");
  click(*files.viewport(), files.visualItemRect(files.findItems("cat_resolver.h", {}).value(0)).center());
  const QString resolver = named<QPlainTextEdit>("Preview").toPlainText();
  EXPECT_THAT(resolver, Says("AddEthosU"));
  const int previewed = files.topLevelItemCount();

  click_button("Copy command");
  click_button("Export");
  QDir().mkdir(scratch("window"));
  answer_with_file(scratch("window"));
  EXPECT_EQ(contents_of(scratch("window/cat_resolver.h")), resolver);
  EXPECT_EQ(contents_of(scratch("window/classifier_int8_vela.tflite")), bytes_of(outcome().compiled()->file));

  ASSERT_EQ(QProcess::execute(
                "sh", {"-c", "PATH=$0 " + QApplication::clipboard()->text() + " --output-dir \"$1\" >/dev/null 2>&1",
                       to_qt(test::program_path("")), scratch("shell")}),
            0);
  const QStringList written = QDir(scratch("window")).entryList(QDir::Files);
  EXPECT_EQ(written.size(), previewed);
  EXPECT_EQ(written, QDir(scratch("shell")).entryList(QDir::Files));
  for (const QString& name : written)
    EXPECT_TRUE(contents_of(scratch("window/") + name) == contents_of(scratch("shell/") + name)) << name.toStdString();
}

}  // namespace
}  // namespace telltale::desktop
