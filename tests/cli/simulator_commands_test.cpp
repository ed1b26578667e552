#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/container/partitions.hpp"
#include "engine/formats/npy.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/npu/decoder.hpp"
#include "engine/verify/seeded_values.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class SimulatorCommands : public ProgramTest {
 protected:
  void SetUp() override {
    const Outcome outcome = cli({source, "--accelerator-config", "ethos-u55-128", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    compile_cycles = outcome.json()["cycles"];
    write_file(input, write_npy(seeded_inputs(read_tflite(read_file(source)).graphs[0], 5, 1).at(0)));
  }

  /// Rewrites the compiled file with the bits flipped in the first command of its first stream that has this code.
  void damage(uint16_t code, uint32_t bits) const {
    const Bytes file = read_file(compiled);
    const Model model = read_tflite(file);
    const NpuPartition partition = npu_partitions(model).at(0);
    const Graph& graph = model.graphs[0];
    const uint8_t* stream =
        graph[graph.operators[partition.index]->inputs[PayloadOperand]].data.end() - 4 * partition.payload.words.size();
    std::vector<uint8_t> bytes(file.begin(), file.end());
    for (size_t position = 0; position < partition.payload.words.size();) {
      const npu::Instruction instruction =
          npu::instruction_at(*partition.payload.accelerator, partition.payload.words, position);
      position += instruction.words.size();
      if (instruction.format->code != code) continue;
      store(&bytes[stream - file.data() + instruction.offset], instruction.words[0] ^ bits);
      return write_file(compiled, bytes);
    }
    FAIL() << "The stream has no such command.";
  }

  static constexpr uint16_t ofm_zero_point = 0x118;
  static constexpr uint16_t ifm_buffer_end = 0x10D;

  std::string source = example_path("detector_int8");
  std::string compiled = folder / "output/detector_int8_vela.tflite";
  std::string input = folder / "input.npy";
  int64_t compile_cycles = 0;
};

TEST_F(SimulatorCommands, RunGivesTheSameOutputsForSourceAndCompiledModel) {
  EXPECT_THAT(cli({"run", source, "--input", input, "--output-dir", "before"}).output, HasSubstr("reference kernels"));
  const Outcome outcome = cli({"run", compiled, "--input", input, "--output-dir", "after", "--json"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.json()["ran_on"], "simulator");
  EXPECT_EQ(outcome.json()["outputs"].size(), 3U);
  EXPECT_EQ(read_arrays(folder / "after", "out").size(), 3U);
  EXPECT_EQ(difference(read_arrays(folder / "after", "out"), read_arrays(folder / "before", "out"), 0), "");
}

TEST_F(SimulatorCommands, CompileChecksAFileThatIsAlreadyCompiled) {
  const auto copy = [&](const std::string& option) {
    return cli({compiled, "--accelerator-config", "ethos-u55-128", "--output-dir", "again", "--json", option});
  };
  const Outcome small = copy("--arena-cache-size=1K");
  EXPECT_EQ(small.status, 3);
  EXPECT_THAT(small.errors, HasSubstr("the limit is 1024 bytes"));
  EXPECT_FALSE(small.json().contains("output"));

  const Outcome whole = copy("--verify");
  EXPECT_EQ(whole.status, 0);
  EXPECT_EQ(whole.json()["verdict"], "incomplete");
  EXPECT_THAT(whole.errors, HasSubstr("Without the source model"));

  damage(ifm_buffer_end, 0x3FU << 16);
  const Outcome broken = copy("--verify");
  EXPECT_EQ(broken.status, 3);
  EXPECT_EQ(broken.json()["verdict"], "illegal");
}

TEST_F(SimulatorCommands, VerifySaysHowMuchItCovered) {
  const nlohmann::json coverage = cli({"verify", source, compiled, "--json"}).json()["coverage"];
  EXPECT_EQ(coverage["identical_on_cpu"], 2);
  EXPECT_EQ(coverage["operators"], coverage["compared_by_value"].get<int>() + 2);
  EXPECT_THAT(cli({"verify", source, compiled}).output, HasSubstr("operators were compared"));
  EXPECT_EQ(cli({"verify", source, source}).status, 1);
}

TEST_F(SimulatorCommands, RunKeepsStateThroughSteps) {
  REQUIRE_CORPUS();
  const CorpusCase stateful = corpus_case("models", "wakeword-streaming");
  EXPECT_EQ(cli({"run", stateful.vela.at("u55-128").file, "--steps", "--input", stateful.folder + "/steps_in_0.npy",
                 "--output-dir", "steps"})
                .status,
            0);
  EXPECT_TRUE(read_arrays(folder / "steps", "out") == read_arrays(stateful.folder, "steps_out"));
}

TEST_F(SimulatorCommands, RunNamesABadInput) {
  EXPECT_THAT(cli({"run", compiled}).errors, HasSubstr("one --input for each"));
  EXPECT_THAT(cli({"run", compiled, "--input", source}).errors, HasSubstr("Cannot use \"" + source));
  write_file(input, write_npy(Array::of(DataType::Float32, {2, 3})));
  const Outcome outcome = cli({"run", compiled, "--input", input});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("It holds 2x3 float32"));
}

TEST_F(SimulatorCommands, VerifyPassesWhatWeCompile) {
  const Outcome seeded = cli({"verify", source, compiled});
  EXPECT_EQ(seeded.status, 0);
  EXPECT_THAT(seeded.output, HasSubstr("On the simulator, the compiled model matches its source exactly"));
  const nlohmann::json given = cli({"verify", source, compiled, "--input", input, "--json"}).json();
  EXPECT_EQ(given["verdict"], "match");
  EXPECT_EQ(given["inferences"], 1);
  EXPECT_GT(given["values_compared"], 0);
  EXPECT_TRUE(given.contains("schema_version"));
}

TEST_F(SimulatorCommands, VerifyFailsAWrongResult) {
  damage(ofm_zero_point, 0x20U << 16);
  const Outcome outcome = cli({"verify", source, compiled, "--json"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.json()["verdict"], "different");
  // The stream starts with the model's first operator, far from the partition's end.
  EXPECT_EQ(outcome.json()["first_difference"]["type"], "CONV_2D");
  EXPECT_EQ(outcome.json()["first_difference"]["index"], 0);
  EXPECT_THAT(cli({"verify", source, compiled}).output, HasSubstr("The first difference"));
}

TEST_F(SimulatorCommands, RunAndVerifyFailABrokenRule) {
  damage(ifm_buffer_end, 1U << 16);
  const Outcome verified = cli({"verify", source, compiled, "--json"});
  EXPECT_EQ(verified.status, 3);
  EXPECT_EQ(verified.json()["violations"][0]["id"], "block.layout");
  const Outcome ran = cli({"run", compiled, "--input", input});
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.errors, HasSubstr("[block.layout]"));
}

TEST_F(SimulatorCommands, VerifyRefusesWrongUsageAndStrangers) {
  EXPECT_EQ(cli({"verify", source}).status, 2);
  EXPECT_EQ(cli({"verify", source, compiled, "--tolerance", "nan"}).status, 2);
  EXPECT_EQ(cli({"verify", example_path("classifier_int8"), compiled}).status, 1);
}

TEST_F(SimulatorCommands, EstimateAgreesWithTheCompilerAndAddsUp) {
  const nlohmann::json estimate = cli({"estimate", compiled, "--json"}).json();
  EXPECT_EQ(estimate["accelerator"], "ethos-u55-128");
  EXPECT_EQ(estimate["cycles"], compile_cycles);
  EXPECT_EQ(estimate["cpu_ops_not_counted"]["TOPK_V2"], 1);
  int64_t sum = 0;
  for (const nlohmann::json& partition : estimate["partitions"]) {
    for (const nlohmann::json& operation : partition["operations"]) sum += operation["cycles"].get<int64_t>();
  }
  EXPECT_EQ(sum, compile_cycles);
  EXPECT_GT(cli({"estimate", compiled, "--system-config", "Ethos_U55_Deep_Embedded", "--json"}).json()["cycles"],
            compile_cycles);
  EXPECT_THAT(cli({"estimate", compiled}).output, testing::ContainsRegex("Not counted .*1 TOPK_V2"));
}

TEST_F(SimulatorCommands, EstimateRefusesASourceModelAndAnotherAccelerator) {
  EXPECT_THAT(cli({"estimate", source}).errors, HasSubstr("not a compiled model"));
  const Outcome outcome = cli({"estimate", compiled, "--accelerator-config", "ethos-u55-64"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("compiled for the Ethos-U55-128"));
}

TEST_F(SimulatorCommands, DisassembleListsOperationsAndRegisters) {
  const std::string both = cli({"disassemble", compiled}).output;
  EXPECT_THAT(both, HasSubstr("  CONV "));
  EXPECT_THAT(both, HasSubstr("SET_IFM_BASE0"));
  EXPECT_THAT(cli({"disassemble", compiled, "--only", "operations"}).output, Not(HasSubstr("SET_IFM_BASE0")));
  EXPECT_EQ(cli({"disassemble", compiled, "--json"}).json()["partitions"][0]["registers"].back()["name"], "OP_STOP");

  damage(ifm_buffer_end, 0x200);
  const Outcome damaged = cli({"disassemble", compiled});
  EXPECT_EQ(damaged.status, 1);
  EXPECT_THAT(damaged.output, HasSubstr("UNKNOWN"));
  EXPECT_THAT(damaged.errors, HasSubstr("[stream.unknown-command]"));
}

}  // namespace
}  // namespace telltale::test
