#include "engine/export/firmware/firmware.hpp"

#include <filesystem>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/verify/run.hpp"
#include "tests/export/runtime_double.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/state_models.hpp"
#include "tests/support/tools.hpp"

namespace telltale::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class FirmwareExport : public testing::Test {
 protected:
  Firmware export_of(const ModelPtr& model, const CompileOptions& options = {},
                     const FirmwareOptions& wanted = {.symbol = "net"}) {
    const AnalysisPtr analysis = must_analyse(model, options, "9 lives*模型");
    compilation = analysis->compilation;
    const Result<Firmware> firmware = make_firmware({*analysis}, wanted);
    write_files(folder.path(), firmware->files);
    const std::string runtime = folder / "tensorflow/lite/micro/";
    write_file(runtime + "micro_mutable_op_resolver.h", std::string("#include \"net_model.h\"\n") + runtime_double);
    for (const char* header : {"micro_interpreter.h", "micro_resource_variable.h"}) write_file(runtime + header, "");
    return *firmware;
  }

  void build_self_test() {
    write_file(folder / "main.cc", R"(#include <stdio.h>
#include "net_model.h"
#include "net_self_test.h"
alignas(NET_ARENA_ALIGNMENT) uint8_t arena[NET_ARENA_BYTES];
int main() { printf("%d", net_self_test(arena, sizeof arena)); })");
    const ToolRun built = run_in(folder, "c++ -std=c++17" + strict + "main.cc net_self_test.cc net_model.c -o main");
    ASSERT_TRUE(built.succeeded) << built.output;
  }

  static std::vector<std::string> notes_of(const Firmware& firmware) {
    std::vector<std::string> notes;
    for (const Message& note : firmware.notes) notes.push_back(note.str());
    return notes;
  }

  const std::string strict = " -Wall -Wextra -Werror -pedantic -I. ";
  ScratchFolder folder;
  Compilation compilation;
};

ModelPtr classifier(const std::string& output_name = "scores") {
  GraphBuilder builder;
  const TensorId logits = builder.conv2d("logits", builder.input({1, 4, 4, 3}), 5, {4, 4}, {.padding = Padding::Valid});
  return through_file(builder.finish({builder.op(
      OpKind::Softmax, {logits}, builder.like(logits, output_name, {}, quantised(1 / 256.0F, -128)), Softmax{})}));
}

TEST_F(FirmwareExport, TheArrayAndHeaderCompileAsCAndAsCpp) {
  const Firmware firmware = export_of(classifier(hostile_name), {}, {.symbol = "net", .section = ".nn_model"});
  write_file(folder / "main.c", R"(#include <stdio.h>
#include "net_model.h"
int main(void) {
  const int shape[NET_INPUT_0_RANK] = NET_INPUT_0_SHAPE;
  FILE* copy = fopen("copy.tflite", "wb");
  fwrite(net_model, 1, sizeof net_model, copy);
  printf("%d %d %d %d %d %d %s", (int)((uintptr_t)net_model % 16), NET_ARENA_PLANNED_BYTES, NET_CACHE_BYTES, shape[3],
         NET_OUTPUT_0_ZERO_POINT, NET_INPUT_0_SCALE == 0.05f, NET_OUTPUT_0_NAME);
  return fclose(copy);
})");
  for (const char* compiler : {"cc -std=c99", "c++ -std=c++11 -x c++"}) {
    const ToolRun run = run_in(folder, compiler + strict + "main.c net_model.c -o main && ./main");
    EXPECT_EQ(run.output, fmt::format("0 {} 0 3 -128 1 {}", compilation.compiled->summary.sram_bytes, hostile_name));
    EXPECT_TRUE(std::ranges::equal(read_file(folder / "copy.tflite"), compilation.compiled->file));
  }
  EXPECT_THAT(run_in(folder, "objdump -h main").output, HasSubstr(".nn_model"));
  EXPECT_TRUE(std::ranges::equal((*load_model(folder / "net_model.c"))->file, compilation.compiled->file));
  EXPECT_GT(firmware.runtime_overhead_bytes, 0);
}

TEST_F(FirmwareExport, TheSelfTestPassesOnlyOnTheRightAnswer) {
  const ModelPtr model = classifier();
  export_of(model, {.ignored_types = {"SOFTMAX"}});
  build_self_test();
  EXPECT_EQ(run_in(folder, "./main").output, "Softmax/2 EthosU/2 2");

  const Bytes seen = read_file(folder / "seen.bin");
  const std::vector<Array> input{{DataType::Int8, {1, 4, 4, 3}, {seen.begin(), seen.end()}}};
  const ModelPtr exported = *load_model(folder / "net_model.c");
  std::vector<uint8_t> answer = Runner(*exported).run(input).at(0).bytes;
  write_file(folder / "answer.bin", answer);
  EXPECT_EQ(run_in(folder, "./main").output, "Softmax/2 EthosU/2 0");
  answer.back() ^= 1;
  write_file(folder / "answer.bin", answer);
  EXPECT_EQ(run_in(folder, "./main").output, "Softmax/2 EthosU/2 3");
}

TEST_F(FirmwareExport, TheSelfTestFindsLostState) {
  const StateModel model = state_models().front();
  export_of(model.source, model.options("ethos-u55-128"));
  build_self_test();
  // Each run gets one inference further, and so shows the next input.
  const auto verdict_on = [&](const Model& device) {
    std::filesystem::remove(folder / "answer.bin");
    Runner runner(device);
    const Tensor& input = device.graphs[0][device.graphs[0].inputs[0]];
    std::vector<uint8_t> answers;
    for (int inferences = 0;; ++inferences) {
      const char result = run_in(folder, "./main").output.back();
      if (result != '2' || inferences > 10) return std::pair(result, inferences);
      const Bytes seen = read_file(folder / "seen.bin");
      const std::vector<Array> inputs{{input.type, input.shape, {seen.end() - input.byte_size(), seen.end()}}};
      const Array output = runner.run(inputs).at(0);
      answers.insert(answers.end(), output.bytes.begin(), output.bytes.end());
      write_file(folder / "answer.bin", answers);
    }
  };
  const ModelPtr exported = *load_model(folder / "net_model.c");
  EXPECT_EQ(verdict_on(*exported), std::pair('0', 6));
  EXPECT_EQ(verdict_on(*without_closing_calls(*exported)), std::pair('3', 2));
}

TEST_F(FirmwareExport, ACustomOperatorIsLeftForTheFirmwareToDefine) {
  GraphBuilder builder;
  const TensorId input = builder.input({4});
  const TensorId output = builder.tensor(builder.like(input, "out"));
  builder.add({.kind = OpKind::Custom,
               .inputs = {input},
               .outputs = {output},
               .source = std::make_shared<SourceRecord>(
                   SourceRecord{.index = -1, .type = "CUSTOM", .custom_code = hostile_name})});
  const Firmware firmware = export_of(through_file(builder.finish({output})));
  EXPECT_THAT(notes_of(firmware),
              testing::AllOf(Contains(HasSubstr("must define net_register_")), Contains(HasSubstr("no self-test"))));
  write_file(folder / "main.cc", R"(#include "net_resolver.h"
const TFLMRegistration* net_register_network_1_1_q_a_script_alert_1_script_error() { return nullptr; }
int main() { net_resolver resolver; return net_add_operators(resolver); })");
  EXPECT_EQ(run_in(folder, "c++" + strict + "main.cc -o main && ./main").output, hostile_name + std::string("/1 "));
}

TEST_F(FirmwareExport, AMissingKernelStopsTheFirmwaresBuild) {
  EXPECT_THAT(notes_of(export_of(*load_model(example_path("detector_int8")))),
              Contains(HasSubstr("no kernel for TOPK_V2")));
  EXPECT_THAT(run_in(folder, "c++ -E -I. net_resolver.h >/dev/null").output, HasSubstr("no kernel for TOPK_V2"));
}

TEST_F(FirmwareExport, NotesTellOfTheCacheAndOfOverwrittenInputs) {
  GraphBuilder builder;
  const TensorId input = builder.input({64});
  const ModelPtr in_place =
      through_file(builder.finish({builder.op(OpKind::Abs, {input}, builder.like(input, "out"))}));
  EXPECT_THAT(notes_of(export_of(in_place)), Contains(HasSubstr("Output 0 overwrites input 0")));
  EXPECT_THAT(notes_of(export_of(in_place, {.ignored_types = {"ABS"}})), testing::IsEmpty());

  const Firmware cached = export_of(*load_model(example_path("classifier_int8")), options_for("ethos-u65-256"));
  EXPECT_THAT(notes_of(cached), Contains(HasSubstr("fast memory")));
  EXPECT_THAT(read_text(folder / "net_model.h"),
              HasSubstr(fmt::format("NET_CACHE_BYTES {}\n", compilation.compiled->summary.sram_bytes)));
}

TEST_F(FirmwareExport, ANoteTellsOfASubgraphThatTheRuntimeCannotPlan) {
  for (const StateModel& model : state_models()) {
    const std::vector<std::string> notes = notes_of(export_of(model.source, model.options("ethos-u55-128")));
    EXPECT_EQ(testing::Value(notes, Contains(HasSubstr("never calls subgraph 1"))), model.source->signatures.size() > 1)
        << model.name;
  }
}

TEST_F(FirmwareExport, NamesThatCDoesNotTakeAreMendedOrRefused) {
  EXPECT_EQ(export_of(classifier(), {}, {}).files.at(1).name, "network_9_lives_model.h");
  EXPECT_THROW(export_of(classifier(), {}, {.symbol = "a-b"}), Error);
  EXPECT_THROW(export_of(classifier(), {}, {.section = "a\")) int x;"}), Error);
  EXPECT_THROW(export_of(classifier(), {.output = {OutputOptions::Payload::Cop2}}), Error);
}

}  // namespace
}  // namespace telltale::test
