#include <filesystem>

#include <gmock/gmock.h>

#include "tests/cli/program.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

// What the commands say of the whole board: its runtime, arena, flash and CPU.
namespace telltale::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

class WholeBoard : public ProgramTest {
 protected:
  Outcome run(const std::string& command, const std::string& model, const Words& options = {}) const {
    Words words{command, model, "--json"};
    words.insert(words.end(), options.begin(), options.end());
    return cli(words, home);
  }

  /// Null if there is none.
  json finding(const std::string& id, const std::string& model, const Words& options = {}) const {
    const json report = run("check", model, options).json();
    for (const json& found : report["findings"]) {
      if (found["id"] == id) return found;
    }
    return {};
  }

  std::string saved(const Model& model) const {
    write_file(folder / "m.tflite", through_file(model)->file.span());
    return folder / "m.tflite";
  }

  std::string pointwise(OpKind kind, DataType type) const {
    GraphBuilder builder;
    const TensorId input = builder.input({1, 8, 8, 16}, type, quantised(0.05F));
    return saved(builder.finish({builder.op(kind, {input}, builder.like(input, "out"))}));
  }

  bool wrote() const { return std::filesystem::exists(folder / "output"); }

  std::string home = "XDG_CONFIG_HOME='" + folder / "settings" + "'";
  std::string classifier = example_path("classifier_int8");
};

TEST_F(WholeBoard, TheFileAndTheArenaAreWholeInEveryCommand) {
  const json compiled = run("compile", classifier).json();
  EXPECT_EQ(compiled["file_bytes"], std::filesystem::file_size(folder / compiled["output"].get<std::string>()));
  EXPECT_EQ(compiled["file_parts"]["weights"], compiled["flash_bytes"]);
  EXPECT_GT(compiled["file_parts"]["commands"], 0);
  EXPECT_GT(compiled["arena_bytes"], compiled["sram_bytes"]);
  const json exported = run("export", classifier).json();
  const json checked = run("check", classifier).json()["summary"];
  const json reopened = run("check", folder / compiled["output"].get<std::string>()).json()["summary"];
  for (const char* key : {"file_bytes", "arena_bytes", "cpu_instructions", "cpu_cycles"}) {
    for (const json* other : {&exported, &checked, &reopened}) EXPECT_EQ((*other)[key], compiled[key]) << key;
  }
  EXPECT_EQ(exported["planned_arena_bytes"].get<int>() + exported["runtime_overhead_bytes"].get<int>(),
            exported["arena_bytes"]);
}

TEST_F(WholeBoard, ALimitOnTheWholeArenaLeavesTheSchedulerTheRest) {
  const json roomy = run("compile", classifier).json();
  const std::string limit = std::to_string(roomy["sram_bytes"].get<int>());
  EXPECT_EQ(run("compile", classifier, {"--arena-cache-size", limit}).json()["status"]["id"], "arena-above-limit");
  EXPECT_EQ(finding("sram.runtime-share", classifier, {"--arena-cache-size", limit})["severity"], "warning");
  EXPECT_TRUE(finding("sram.runtime-share", classifier).is_null());

  const Outcome bounded = run("compile", classifier, {"--arena-size", limit, "--verify"});
  EXPECT_EQ(bounded.status, 0) << bounded.errors;
  EXPECT_LE(bounded.json()["arena_bytes"], roomy["sram_bytes"]);
  const Outcome refused = run("compile", classifier, {"--arena-size", "1K"});
  EXPECT_EQ(refused.status, 3);
  EXPECT_THAT(refused.errors, HasSubstr("needs an arena of at least"));
}

TEST_F(WholeBoard, AMissedLimitIsSaidAloudAndCanFailTheBuild) {
  for (const char* command : {"check", "compile", "export"}) {
    const Outcome failed = run(command, classifier, {"--flash-size", "1K", "--fail-on", "blocker"});
    EXPECT_EQ(failed.status, 3) << command;
    EXPECT_THAT(failed.errors, HasSubstr("flash.over"));
    EXPECT_FALSE(wrote());
  }
  for (const char* command : {"check", "compile", "export"}) {
    const Outcome told = run(command, classifier, {"--flash-size", "1K", "--time-limit", "0.001"});
    EXPECT_EQ(told.status, 0) << command;
    EXPECT_THAT(told.errors, HasSubstr("The compiled file takes"));
    EXPECT_THAT(told.errors, HasSubstr("An inference takes about"));
    EXPECT_EQ(run(command, classifier, {"--fail-on", "blocker"}).status, 0);
  }
  const std::string floats = example_path("keywords_float32");
  EXPECT_EQ(run("check", floats, {"--fail-on", "blocker"}).status, 0);
  EXPECT_EQ(run("check", floats, {"--fail-on", "warning", "--no-advice"}).status, 3);
}

TEST_F(WholeBoard, FlashAdviceBlamesTheLargestPart) {
  const std::string weights = finding("flash.over", classifier, {"--flash-size", "1K"})["change"];
  EXPECT_THAT(weights, HasSubstr("weights"));
  const std::string constants =
      finding("flash.over", example_path("keywords_float32"), {"--flash-size", "1K"})["change"];
  EXPECT_THAT(constants, HasSubstr("CPU's constants"));
}

TEST_F(WholeBoard, AKernelsRefusalIsABlockerOnlyWhereTheCpuRunsIt) {
  const std::string model = pointwise(OpKind::Relu, DataType::UInt8);
  EXPECT_EQ(finding("cpu.refused", model, {"--cpu-only"})["severity"], "blocker");
  EXPECT_EQ(run("check", model, {"--cpu-only"}).json()["status"]["id"], "will-not-load");
  EXPECT_TRUE(finding("cpu.refused", model).is_null());
  EXPECT_TRUE(finding("cpu.refused", model, {"--cpu-only", "--board", "imx93"}).is_null());
}

TEST_F(WholeBoard, AWrongKernelIsAWarning) {
  EXPECT_EQ(finding("cpu.wrong-result", pointwise(OpKind::Rsqrt, DataType::Int16), {"--cpu-only"})["severity"],
            "warning");
  EXPECT_TRUE(finding("cpu.wrong-result", pointwise(OpKind::Rsqrt, DataType::Int8), {"--cpu-only"}).is_null());
}

TEST_F(WholeBoard, TheAssertionOfTheDenseKernelIsCmsisNnsAlone) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 4, 8});
  const std::string model = saved(builder.finish(
      {builder.op(OpKind::FullyConnected, {input, builder.noise({8, 8}, DataType::Int8, quantised(0.01F))},
                  builder.like(input, "out"), FullyConnected{.keep_dims = true})}));
  EXPECT_EQ(finding("cpu.assertion", model, {"--pin-to-cpu", "1"})["operators"], json::array({1}));
  EXPECT_TRUE(finding("cpu.assertion", model, {"--pin-to-cpu", "1", "--cpu-kernels", "reference"}).is_null());
}

TEST_F(WholeBoard, WithoutTheNpuItSaysWhatTheNpuBuys) {
  const json report = run("check", classifier, {"--cpu-only"}).json();
  EXPECT_EQ(report["status"]["id"], "on-cpu");
  EXPECT_EQ(report["operator_counts"]["npu"], 0);
  EXPECT_EQ(report["summary"]["file_bytes"], std::filesystem::file_size(classifier));
  const json gain = finding("npu.gain", classifier, {"--cpu-only"})["gain"];
  EXPECT_GT(gain["before"]["total_seconds"], 5 * gain["after"]["total_seconds"].get<double>());
  EXPECT_TRUE(finding("npu.gain", classifier).is_null());
  const json slower =
      run("check", classifier, {"--cpu-only", "--cpu-core", "cortex-m4", "--cpu-clock", "100"}).json()["summary"];
  EXPECT_GT(slower["cpu_instructions"], report["summary"]["cpu_instructions"]);
  EXPECT_DOUBLE_EQ(slower["total_seconds"], slower["cpu_cycles"].get<double>() / 100e6);
}

TEST_F(WholeBoard, TheCpusTimeIsNamedAndCountsAgainstTheLimit) {
  const Words pinned{"--pin-to-cpu", "1"};
  const json slow = finding("cpu.time", classifier, pinned);
  EXPECT_LT(slow["gain"]["after"]["total_seconds"], slow["gain"]["before"]["total_seconds"]);
  EXPECT_TRUE(finding("cpu.time", classifier).is_null());
  const json summary = run("compile", classifier, pinned).json();
  const std::string between =
      std::to_string(500 * (summary["seconds"].get<double>() + summary["total_seconds"].get<double>()));
  EXPECT_EQ(run("check", classifier, {"--pin-to-cpu", "1", "--time-limit", between}).json()["status"]["id"],
            "too-slow");
}

TEST_F(WholeBoard, OptionsOverrideABoardInAnyOrder) {
  const json grove = run("compile", classifier, {"--board", "grove-vision-ai-v2"}).json();
  EXPECT_EQ(grove["accelerator"], "ethos-u55-64");
  EXPECT_EQ(grove["arena_limit"], 1924 * 1024);
  const json changed =
      run("compile", classifier, {"--accelerator-config", "ethos-u55-32", "--board", "grove-vision-ai-v2"}).json();
  EXPECT_EQ(changed["accelerator"], "ethos-u55-32");
  EXPECT_EQ(changed["system_config"], "My_Sys_Cfg");
  const json shared = run("compile", classifier, {"--board", "psoc-edge-e84"}).json();
  EXPECT_EQ(shared["arena_limit"].get<int>() + shared["file_bytes"].get<int>(), 5120 * 1024);
  EXPECT_EQ(run("compile", classifier, {"--board", "none"}).status, 2);
}

TEST_F(WholeBoard, ASavedBoardIsListedComparedAndUsed) {
  ASSERT_EQ(
      cli({"boards", "--save", "my board", "--board", "alif-e8", "--flash-size", "2K", "--cpu-core", "cortex-m85"},
          home)
          .status,
      0);
  EXPECT_EQ(cli({"boards", "--json"}, home).json()["boards"].back()["name"], "my board");
  EXPECT_THAT(cli({"boards"}, home).output, HasSubstr("clock unknown"));
  const json mine = run("compile", classifier, {"--board", "my board"}).json();
  EXPECT_EQ(mine["cycles"], run("compile", classifier, {"--board", "alif-e8"}).json()["cycles"]);
  EXPECT_EQ(mine["cpu_core"], "cortex-m85");
  EXPECT_EQ(mine["status"]["id"], "flash-overflow");
  const json rows = run("compare", classifier, {"--boards"}).json()["boards"];
  EXPECT_EQ(rows.size(), 18);
  EXPECT_EQ(rows.back()["status"]["id"], "flash-overflow");
  for (const char* name : {"alif-e8", "../outside"}) EXPECT_EQ(cli({"boards", "--save", name}, home).status, 1) << name;
}

TEST_F(WholeBoard, ALinuxBoardHearsOfAStreamThatItsDriverRefuses) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 4, 4, 16});
  const std::string model =
      saved(builder.finish({builder.op(OpKind::ResizeBilinear, {input, builder.indices({8, 8})},
                                       builder.like(input, "out", Shape{1, 8, 8, 16}), Resize{})}));
  const std::string cause =
      finding("driver.linux", model, {"--accelerator-config", "ethos-u85-256", "--cpu-core", "cortex-a55"})["cause"];
  EXPECT_THAT(cause, HasSubstr("RESIZE"));
  EXPECT_TRUE(finding("driver.linux", model, {"--accelerator-config", "ethos-u85-256"}).is_null());
  EXPECT_TRUE(finding("driver.linux", classifier, {"--board", "imx93"}).is_null());
}

TEST_F(WholeBoard, TheHeaderChecksTheDriversPorts) {
  const Outcome exported = run("export", classifier, {"--memory-mode", "Sram_Only", "--symbol", "m", "--no-reports"});
  EXPECT_THAT(exported.errors, HasSubstr("NPU_REGIONCFG_0=0"));
  const auto builds = [&](const std::string& macros) {
    return std::system(("cc -fsyntax-only " + macros + " '" + folder / "output/m_model.c" + "' 2>/dev/null").c_str()) ==
           0;
  };
  EXPECT_TRUE(builds(""));
  EXPECT_TRUE(builds("-DNPU_QCONFIG=1 -DNPU_REGIONCFG_0=1 -DNPU_REGIONCFG_1=0"));
  EXPECT_FALSE(builds("-DNPU_REGIONCFG_0=3"));
  EXPECT_TRUE(builds("-DNPU_REGIONCFG_0=3 -DM_ANY_NPU_PORTS"));
  const Bytes header = read_file(folder / "output/m_model.h");
  EXPECT_THAT(std::string(header.begin(), header.end()), HasSubstr("#define M_ARENA_ALIGNMENT 32"));
  EXPECT_THAT(run("export", classifier, {"--no-reports"}).errors, Not(HasSubstr("NPU_REGIONCFG")));
}

TEST_F(WholeBoard, NewOptionsTakeNoAbbreviationAway) {
  for (const Words& words : {Words{"--ar", "1M"}, Words{"--cpu", "32"}, Words{"--f"}, Words{"--tim"}, Words{"--ap"}})
    EXPECT_EQ(run("compile", classifier, words).status, 0) << words.front();
}

}  // namespace
}  // namespace telltale::test
