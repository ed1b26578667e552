#include <filesystem>

#include <gmock/gmock.h>

#include "tests/cli/program.hpp"

namespace telltale::test {
namespace {

using std::filesystem::exists;
using testing::HasSubstr;

class CompilerCommands : public ProgramTest {
 protected:
  std::string detector = example_path("detector_int8");
  std::string classifier = example_path("classifier_int8");
};

TEST_F(CompilerCommands, CompileWritesVelasFileNameAndPrintsTheFigures) {
  const Outcome outcome = cli({"--accelerator-config=ethos-u55-128", detector, "--config", "Arm/vela.ini",
                               "--system-config", "Ethos_U55_High_End_Embedded", "--memory-mode", "Shared_Sram",
                               "--output-dir", "out put", "--verify", "--json"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_TRUE(exists(folder / "out put/detector_int8_vela.tflite"));
  const nlohmann::json json = outcome.json();
  EXPECT_EQ(json["schema_version"], 1);
  EXPECT_EQ(json["cpu_ops"], (nlohmann::json{{"RESIZE_BILINEAR", 1}, {"TOPK_V2", 1}}));
  EXPECT_EQ(json["npu_partitions"], 2);
  EXPECT_EQ(json["verdict"], "match");
  int64_t cycles = 0;
  for (const nlohmann::json& layer : json["layers"]) cycles += layer["cycles"].get<int64_t>();
  EXPECT_EQ(cycles, json["cycles"]);
  EXPECT_EQ(json["layers"][0]["source_uids"], nlohmann::json::array({1}));
  EXPECT_TRUE(json["sram_bytes"] > 0 && json["flash_bytes"] > 0 && json["cycles"] > 0 && json["dram_bytes"] == 0);
  EXPECT_THAT(outcome.errors, HasSubstr("\"context_upsample\" stays on the CPU. It resizes 3x3 to 9x9"));
}

TEST_F(CompilerCommands, ALimitThatIsNotMetExitsWith3AndWritesOnlyIfAllowed) {
  const Outcome refused = cli({"compile", classifier, "--arena-cache-size", "4K", "--json"});
  EXPECT_EQ(refused.status, 3);
  EXPECT_EQ(refused.json()["fits"], false);
  EXPECT_THAT(refused.errors, HasSubstr("the limit is 4096 bytes"));
  EXPECT_FALSE(exists(folder / "output"));
  EXPECT_EQ(cli({classifier, "--arena-cache-size", "4K", "--allow-overflow"}).status, 0);
  EXPECT_TRUE(exists(folder / "output/classifier_int8_vela.tflite"));
}

TEST_F(CompilerCommands, AnApproximationIsNamedOnceWithItsLargestError) {
  const Outcome outcome = cli({"compile", detector, "--accelerator-config=ethos-u55-128", "--approximate", "--json"});
  EXPECT_EQ(outcome.json()["cpu_ops"], (nlohmann::json{{"TOPK_V2", 1}}));
  EXPECT_EQ(outcome.json()["caveats"][0]["id"], "approximate.resize");
  EXPECT_EQ(outcome.json()["caveats"][0]["largest_error"], 0);
  const std::string warning = outcome.json()["caveats"][0]["message"];
  EXPECT_THAT(outcome.errors, HasSubstr(warning));
  const Outcome exported = cli({"export", detector, "--accelerator-config=ethos-u55-128", "--approximate"});
  EXPECT_THAT(exported.errors, HasSubstr(warning));
  EXPECT_EQ(exported.errors.find(warning), exported.errors.rfind(warning));
}

TEST_F(CompilerCommands, WrongUsageExitsWith2AndBadInputWith1) {
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{},
                                             {"check"},
                                             {classifier, "--nonsense"},
                                             {classifier, "--accelerator-config", "ethos-u99"},
                                             {classifier, "--optimise", "Fast"},
                                             {classifier, "--arena-cache-size", "lots"},
                                             {classifier, "--ignore-ops", "CONV_9D"},
                                             {"check", classifier, "--format", "pdf"}}) {
    EXPECT_EQ(cli(words).status, 2) << testing::PrintToString(words);
  }
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{"absent.tflite"},
                                             {classifier, "--memory-mode", "Nowhere"},
                                             {classifier, "--disable-pass", "place"},
                                             {classifier, "--pin-to-cpu", "999"}}) {
    EXPECT_EQ(cli(words).status, 1) << testing::PrintToString(words);
  }
  EXPECT_THAT(cli({"absent.tflite", "--json"}).json()["error"].get<std::string>(), HasSubstr("absent.tflite"));
  EXPECT_FALSE(exists(folder / "output"));
}

TEST_F(CompilerCommands, ACompiledModelPassesThroughOnlyForItsOwnAccelerator) {
  ASSERT_EQ(cli({classifier, "--accelerator-config", "ethos-u55-64"}).status, 0);
  const std::string compiled = "output/classifier_int8_vela.tflite";
  const Outcome other = cli({compiled, "--accelerator-config", "ethos-u55-128"});
  EXPECT_EQ(other.status, 1);
  EXPECT_THAT(other.errors, HasSubstr("already compiled, for Ethos-U55-64"));
  const Outcome same = cli({compiled, "--accelerator-config", "ethos-u55-64"});
  EXPECT_EQ(same.status, 0);
  EXPECT_THAT(same.errors, HasSubstr("already compiled, for Ethos-U55-64"));
  EXPECT_TRUE(
      std::ranges::equal(read_file(folder / compiled), read_file(folder / "output/classifier_int8_vela_vela.tflite")));
}

TEST_F(CompilerCommands, CheckListsEverySourceOperator) {
  const nlohmann::json operators = cli({"check", detector, "--ignore-ops", "logistic", "--json"}).json()["operators"];
  ASSERT_EQ(operators.size(), 37U);
  std::map<std::string, std::string> reasons;
  for (const nlohmann::json& op : operators) {
    if (op["placement"] == "cpu") reasons[op["type"]] = op["reasons"].at(0)["id"];
  }
  EXPECT_THAT(reasons, testing::ElementsAre(testing::Pair("LOGISTIC", "user.pinned"),
                                            testing::Pair("RESIZE_BILINEAR", "resize.bilinear-factor"),
                                            testing::Pair("TOPK_V2", "operator.supported")));
  EXPECT_THAT(cli({"check", detector, "--format", "csv"}).output, testing::StartsWith("subgraph,index,"));
}

TEST_F(CompilerCommands, PassesShowsChangesAndGraphs) {
  EXPECT_THAT(cli({"passes", detector}).output,
              testing::AllOf(HasSubstr("fold-padding: no change"), HasSubstr("  ~ #")));
  EXPECT_THAT(cli({"passes", detector, "--after", "source"}).output, HasSubstr("\"best_scores\" undecided"));
  EXPECT_THAT(cli({"passes", detector, "--dot"}).output, testing::StartsWith("digraph {"));
  EXPECT_EQ(cli({"passes", detector, "--after", "nonsense"}).status, 1);
}

TEST_F(CompilerCommands, PassesGoesOnThroughTheStagesAndSaysWhatEachPassIsWorth) {
  const nlohmann::json answer = cli({"passes", detector, "--worth", "--json"}).json();
  std::vector<std::string> names;
  for (const nlohmann::json& stage : answer["stages"]) names.push_back(stage["name"]);
  EXPECT_THAT(names, testing::ElementsAre("lower", "encode-weights", "schedule", "allocate", "emit"));
  for (const std::string& name : names)
    EXPECT_THAT(cli({"passes", detector, "--after", name}).output, HasSubstr("CONV"));
  EXPECT_EQ(answer["passes"].back()["name"], "use-views");
  EXPECT_GT(answer["passes"].back()["without"]["total_seconds"], 0);
}

TEST_F(CompilerCommands, CompareListsEveryAcceleratorOrTheCurveOfOne) {
  const nlohmann::json all = cli({"compare", classifier, "--json"}).json()["accelerators"];
  ASSERT_EQ(all.size(), 11U);
  EXPECT_GT(all[0]["cycles"], all[3]["cycles"]);
  const nlohmann::json curve =
      cli({"compare", classifier, "--accelerator-config", "ethos-u55-128", "--json"}).json()["curve"];
  EXPECT_LT(curve.front()["sram_bytes"], curve.back()["sram_bytes"]);
  EXPECT_GT(curve.front()["cycles"], curve.back()["cycles"]);
}

}  // namespace
}  // namespace telltale::test
