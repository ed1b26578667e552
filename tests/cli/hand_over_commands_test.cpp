#include <filesystem>

#include <gmock/gmock.h>

#include "tests/cli/program.hpp"

namespace telltale::test {
namespace {

using std::filesystem::exists;
using testing::HasSubstr;

class HandOverCommands : public ProgramTest {
 protected:
  std::string detector = example_path("detector_int8");
  std::string classifier = example_path("classifier_int8");
};

TEST_F(HandOverCommands, TheOptionsToTryGiveTheGainThatWasMeasured) {
  const nlohmann::json finding =
      cli({"check", classifier, "--arena-cache-size", "12K", "--json"}).json()["findings"].at(0);
  EXPECT_EQ(finding["severity"], "blocker");
  std::vector<std::string> words = finding.at("try");
  words.insert(words.end(), {classifier, "--json"});
  const nlohmann::json tried = cli(words).json();
  EXPECT_EQ(tried["fits"], true);
  EXPECT_EQ(tried["cycles"], finding["gain"]["after"]["cycles"]);
  EXPECT_TRUE(
      cli({"check", classifier, "--arena-cache-size", "4K", "--json", "--no-advice"}).json()["findings"].empty());
}

TEST_F(HandOverCommands, CheckJudgesTheChosenCpu) {
  EXPECT_THAT(cli({"check", detector}).output, HasSubstr("blocker  TFLite Micro has no kernel for TOPK_V2"));
  const nlohmann::json report =
      cli({"check", detector, "--cpu-target", "armnn", "--armnn-version", "22.08", "--json"}).json();
  EXPECT_EQ(report["cpu_target"], "Arm NN 22.08");
  EXPECT_EQ(report["operators"][0]["cpu"]["support"], "accelerated");
  EXPECT_EQ(report["operators"].back()["cpu"]["support"], "unsupported-operator");
  EXPECT_EQ(cli({"check", detector, "--armnn-version", "1"}).status, 2);
  EXPECT_THAT(cli({"check", classifier, "--flash-size", "1K", "--time-limit", "0.001"}).output,
              testing::AllOf(HasSubstr("[flash.over]"), HasSubstr("[time.over]")));
}

TEST_F(HandOverCommands, CheckOpensACompiledFile) {
  ASSERT_EQ(cli({detector, "--accelerator-config", "ethos-u55-64"}).status, 0);
  const std::string compiled = "output/detector_int8_vela.tflite";
  const Outcome own = cli({"check", compiled, "--json"});
  EXPECT_EQ(own.status, 0);
  EXPECT_EQ(own.json()["accelerator"], "ethos-u55-64");
  EXPECT_EQ(own.json()["npu_partitions"], 2);
  EXPECT_THAT(cli({"check", compiled, "--accelerator-config", "ethos-u55-128", "--format", "html"}).output,
              HasSubstr("model.other-accelerator"));
}

TEST_F(HandOverCommands, ADebugDatabaseNamesTheSourceOfEachOperation) {
  ASSERT_EQ(cli({detector, "--enable-debug-db"}).status, 0);
  const auto listing = [&](const std::string& source) {
    return cli({"disassemble", "output/detector_int8_vela.tflite", "--source", source, "--debug-db",
                "output/detector_int8_debug.xml", "--json"});
  };
  const nlohmann::json partitions = listing(detector).json()["partitions"];
  for (const nlohmann::json& operation : partitions.at(1)["operations"])
    EXPECT_TRUE(operation["details"].contains("source"));
  EXPECT_THAT(partitions[0]["operations"].back().dump(), HasSubstr("(UID "));
  EXPECT_THAT(listing(classifier).errors, HasSubstr("another source model"));
}

TEST_F(HandOverCommands, ExportWritesTheFolderOrNothing) {
  const Outcome outcome = cli({"export", classifier, "--output-dir", "fw", "--runtime-info", "--json"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  for (const char* ending :
       {"_vela.tflite", "_model.c", "_model.h", "_resolver.h", "_self_test.cc", "_self_test.h", "_report.html",
        "_debug.xml", "_per-layer.csv", "_runtime_info.pb", "_placement.json", "_cycles.json"}) {
    EXPECT_TRUE(exists(folder / ("fw/classifier_int8" + std::string(ending)))) << ending;
  }
  EXPECT_EQ(outcome.json()["files"].size(), 12U);
  EXPECT_EQ(outcome.json()["planned_arena_bytes"], outcome.json()["sram_bytes"]);
  ASSERT_EQ(cli({classifier}).status, 0);
  EXPECT_TRUE(std::ranges::equal(read_file(folder / "fw/classifier_int8_vela.tflite"),
                                 read_file(folder / "output/classifier_int8_vela.tflite")));

  EXPECT_EQ(cli({"export", classifier, "--output-dir", "none", "--arena-cache-size", "4K"}).status, 3);
  EXPECT_EQ(cli({"export", classifier, "--output-dir", "none", "--symbol", "a b"}).status, 1);
  EXPECT_EQ(cli({"export", classifier, "--output-dir", "none", "--input", "absent.npy"}).status, 1);
  EXPECT_FALSE(exists(folder / "none"));
}

}  // namespace
}  // namespace telltale::test
