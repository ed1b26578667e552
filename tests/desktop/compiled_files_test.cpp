#include <QDirIterator>
#include <QProcess>
#include <map>

#include "engine/base/files.hpp"
#include "engine/export/debug_tables.hpp"
#include "engine/ir/operands.hpp"
#include "models/text/formatting.hpp"
#include "tests/desktop/driver.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/tools.hpp"

namespace telltale::desktop {
namespace {

using testing::AllOf;

/// Every input is read, every output is written, and something reads what each of the NPU's layers writes.
void expect_connected(const Diagram& diagram) {
  for (const Diagram::Node& node : diagram.nodes) {
    if (node.pick.op == nullptr) {
      EXPECT_FALSE(node.producers.empty() && node.consumers.empty()) << node.title.toStdString();
    } else if (node.placement == Placement::Npu) {
      EXPECT_FALSE(node.consumers.empty()) << node.title.toStdString();
    }
  }
}

TEST(DecodedModel, FindsTheLayersThatTheCompilerStripedAndSliced) {
  REQUIRE_CORPUS();
  const test::ScratchFolder folder;
  // These limits take thin stripes. Below them a layer is recomputed, and each group of its channels decodes as a
  // layer.
  for (const auto& [name, tight] : {std::pair("mobilenet-v2-int8", 200 * 1024), {"person-detect", 15 * 1024}}) {
    for (const std::optional<int64_t> limit : {std::optional<int64_t>(tight), {}}) {
      SCOPED_TRACE(name);
      const AnalysisPtr own = analyse_model(read_files({test::corpus_case("models", name).model_path()}),
                                            {.target = {.arena_cache_size = limit}});
      write_file(folder / "compiled.tflite", own->compiled()->file.span());
      const AnalysisPtr decoded = analyse_model(read_files({folder / "compiled.tflite"}), {});
      ASSERT_EQ(decoded->commands.size(), own->commands.size());
      EXPECT_EQ(decoded->cycles, own->cycles);
      for (const SourceLayer& layer : own->layers) {
        if (!is_one_of(layer.op->kind, {OpKind::Conv2d, OpKind::DepthwiseConv2d})) continue;
        const std::span<const int> operations = own->operations_of(layer.counterparts.at(0));
        const SourceLayer& found = decoded->layer(decoded->commands[operations.front()].source);
        EXPECT_TRUE(std::ranges::equal(decoded->operations_of(found.op->uid), operations)) << layer.op.name();
        EXPECT_EQ(found.op.output().elements(), own->optimised.at(layer.counterparts.at(0)).op.output().elements())
            << layer.op.name();
        EXPECT_EQ(found.cost.encoded_weight_bytes, layer.cost.encoded_weight_bytes);
      }
      expect_connected(*make_diagram({decoded, 0, Side::Source, DiagramRequest::Content::Result}));
    }
  }
}

TEST(DecodedModel, FollowsChainsAndSeparateRegions) {
  const test::ScratchFolder folder;
  for (const CompileOptions& options : {CompileOptions{.target = {.accelerator = "ethos-u85-256"}},
                                        CompileOptions{.output = {OutputOptions::Payload::Cop2WithSeparateIo}}}) {
    const AnalysisPtr own = analyse_model(read_files({test::example_path("detector_int8")}), options);
    write_file(folder / "compiled.tflite", own->compiled()->file.span());
    const DiagramPtr diagram = make_diagram(
        {survey(read_files({folder / "compiled.tflite"})), 0, Side::Source, DiagramRequest::Content::Result});
    expect_connected(*diagram);
    for (const Diagram::Node& node : diagram->nodes)
      EXPECT_EQ(node.producers.empty(), &node == diagram->nodes.data()) << node.title.toStdString();
  }
}

TEST_F(Window, SaysWhatACompiledFileThatWillLoadIsFor) {
  open(example("classifier_int8"));
  write_file(folder_ / "compiled.tflite", outcome().compiled()->file.span());
  open(scratch("compiled.tflite"));
  EXPECT_THAT(verdict(), Says("Already compiled for Ethos-U55-256"));
}

TEST_F(Window, ShowsVendorsFilesAsConnectedLayersWithTheirTimeAndMemory) {
  REQUIRE_CORPUS();
  int shown = 0;
  for (QDirIterator files(to_qt(test::corpus_path("field")), {"*_vela.tflite"}, QDir::Files,
                          QDirIterator::Subdirectories);
       files.hasNext();) {
    SCOPED_TRACE(files.next().toStdString());
    open(files.filePath());
    ++shown;
    EXPECT_THAT(verdict(), AllOf(Says(to_qt(outcome().precompiled_for->title)), Says("Flash")));
    const auto is_legal = [](const DecodedModel::Part& part) { return part.stream.violations.empty(); };
    EXPECT_THAT(verdict(), Says(std::ranges::all_of(outcome().decoded->parts, is_legal) ? "about" : "but invalid"));
    EXPECT_EQ(canvas(Side::Source).diagram()->frames.size(), outcome().partitions.size());
    expect_connected(*canvas(Side::Source).diagram());
    int64_t cycles = 0;
    for (const SourceLayer& layer : outcome().layers) cycles += layer.cost.cycles;
    EXPECT_EQ(cycles, outcome().cycles);
    for (const Allocation& allocation : outcome().memory->allocations) {
      if (allocation.region == Region::Arena && allocation.op != OpId::None &&
          outcome().optimised.at(allocation.op).op->on_npu()) {
        EXPECT_LE(allocation.address + allocation.size, outcome().memory->arena_bytes);
      }
    }
  }
  EXPECT_GE(shown, 10);
}

TEST_F(Window, LinksVelasFileToItsSourceWhenAllThreeAreDropped) {
  REQUIRE_TOOL("vela");
  const QString source = example("detector_int8");
  QProcess vela;
  vela.start("vela",
             {source, "--accelerator-config", "ethos-u55-256", "--enable-debug-db", "--output-dir", scratch("out")});
  ASSERT_TRUE(vela.waitForFinished(-1) && vela.exitCode() == 0);
  open({scratch("out/detector_int8_debug.xml"), source, scratch("out/detector_int8_vela.tflite")});
  ASSERT_EQ(problem(), "");
  EXPECT_THAT(verdict(), Says("Linked to its source"));
  EXPECT_THAT(window_->windowTitle(), Says("detector_int8_vela.tflite"));
  for (const SourceLayer& layer : outcome().layers) {
    if (weights_of(*layer.op) == TensorId::None) continue;
    ASSERT_EQ(layer.counterparts.size(), 1) << layer.op.name();
    EXPECT_EQ(layer.cost.macs, layer.placement == Placement::Npu ? layer.macs : 0) << layer.op.name();
  }
  EXPECT_GT(std::ranges::count(outcome().layers, Placement::Npu, &SourceLayer::placement), 25);
  // The headline counts the compiled file's own operators.
  EXPECT_EQ(outcome().headline.counts.npu, outcome().headline.partitions);
  click_node(Side::Source, "DEPTHWISE_CONV_2D");
  press(Qt::Key_X);
  EXPECT_EQ(pick().side, Side::Optimised);
  EXPECT_EQ(type_text(*pick().op), "DEPTHWISE");
  click_node(Side::Optimised, "TOPK_V2");
  EXPECT_EQ(outcome().layer(pick().source).op->kind, OpKind::TopK);
  press(Qt::Key_F5);
  settle();
  EXPECT_TRUE(outcome().linked());
}

TEST_F(Window, RefusesFilesThatDoNotBelongTogether) {
  open(example("classifier_int8"));
  write_file(scratch("compiled.tflite").toStdString(), outcome().compiled()->file.span());
  write_text(scratch("debug.xml"),
             write_debug_database(debug_tables(*outcome().analysis(), *outcome().compiled(), "a", "b")));
  write_text(scratch("broken.xml"), "<debug><table");
  const std::map<QStringList, QString> refusals{
      {{scratch("compiled.tflite"), example("detector_int8"), scratch("debug.xml")}, "debug.xml: "},
      {{scratch("compiled.tflite"), example("classifier_int8"), scratch("broken.xml")}, "broken.xml: "},
      {{example("detector_int8"), example("classifier_int8"), scratch("debug.xml")}, "three files together"},
      {{example("detector_int8"), example("classifier_int8")}, "one model at a time"}};
  for (const auto& [files, cause] : refusals) {
    open(files);
    EXPECT_THAT(problem(), Says(cause));
    EXPECT_FALSE(outcome().precompiled);
  }
  open({scratch("compiled.tflite"), scratch("debug.xml")});
  EXPECT_TRUE(outcome().linked());
}

}  // namespace
}  // namespace telltale::desktop
