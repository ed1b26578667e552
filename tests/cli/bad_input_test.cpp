#include <csignal>
#include <filesystem>
#include <sstream>

#include <gmock/gmock.h>
#include <unistd.h>

#include "tests/cli/program.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class BadInput : public ProgramTest {
 protected:
  /// Every file in the output folder, by name.
  std::map<std::string, std::string> outputs() const {
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / "output")) {
      const Bytes contents = read_file(entry.path());
      files[entry.path().filename()] = std::string(contents.begin(), contents.end());
    }
    return files;
  }
};

/// A sanitiser reserves far more address space than it uses.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr const char* caps = "timeout 60";
#else
constexpr const char* caps = "ulimit -v 2000000 && timeout 10";
#endif

std::vector<std::string> arguments_for(const std::string& name, const nlohmann::json& entry) {
  std::istringstream line(entry.value("args", name + " --accelerator-config ethos-u55-128"));
  std::vector<std::string> words;
  for (std::string word; line >> word;)
    words.push_back(fs::exists(corpus_path("bad/" + word)) ? corpus_path("bad/" + word) : word);
  return words;
}

TEST_F(BadInput, EachFileOfTheCorpusOpensOrIsRefusedAndLeavesEarlierOutputs) {
  REQUIRE_CORPUS();
  const nlohmann::json expected = nlohmann::json::parse(read_file(corpus_path("bad/expected.json")));
  ASSERT_EQ(cli(arguments_for("good.ini", expected.at("good.ini"))).status, 0);
  const std::string clean = outputs().at("good_vela.tflite");
  for (const auto& [name, entry] : expected.items()) {
    const std::map<std::string, std::string> before = outputs();
    const Outcome outcome = cli(arguments_for(name, entry), caps);
    if (entry.at("expect") == "refuse") {
      EXPECT_THAT(outcome.status, testing::AnyOf(1, 3)) << name;
      EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("Error:"), testing::Not(HasSubstr("fault in Telltale"))))
          << name;
      EXPECT_TRUE(outputs() == before) << name;
      continue;
    }
    EXPECT_EQ(outcome.status, 0) << name << outcome.errors;
    if (entry.at("cause").get<std::string>().ends_with("the same as good.ini")) {
      EXPECT_TRUE(outputs().at("good_vela.tflite") == clean) << name;
    }
  }
}

/// A second export into the folder of a first, for another NPU.
class FailedExport : public BadInput {
 protected:
  void SetUp() override {
    ASSERT_EQ(export_for("ethos-u55-128").status, 0);
    before = outputs();
  }
  Outcome export_for(const char* accelerator, const std::string& prefix = "") const {
    return cli({"export", model, "--accelerator-config", accelerator}, prefix);
  }
  /// Room for the model, in blocks of 512 bytes, but not for its C array.
  std::string little_room() const { return "ulimit -f " + std::to_string(2 * fs::file_size(model) / 512) + " &&"; }

  const std::string model = example_path("classifier_int8");
  std::map<std::string, std::string> before;
};

TEST_F(FailedExport, OnAFullDiskLeavesTheFirstWhole) {
  const Outcome outcome = export_for("ethos-u55-32", "trap '' XFSZ && " + little_room());
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("Cannot write"));
  EXPECT_TRUE(outputs() == before);
}

TEST_F(FailedExport, KilledInTheMiddleOfAFileLeavesTheFirstWhole) {
  EXPECT_THAT(export_for("ethos-u55-32", "ulimit -c 0 && " + little_room()).status, testing::AnyOf(-1, 128 + SIGXFSZ));
  std::map<std::string, std::string> after = outputs();
  // Nothing can clear up after a kill.
  std::erase_if(after, [](const auto& file) { return file.first.ends_with(".part"); });
  EXPECT_TRUE(after == before);
}

TEST_F(FailedExport, IntoAReadOnlyFolderSaysSo) {
  fs::permissions(folder / "output", fs::perms::owner_read | fs::perms::owner_exec);
  // Root may write anywhere until it gives that up.
  const Outcome outcome =
      export_for("ethos-u55-32", geteuid() == 0 ? "setpriv --bounding-set -dac_override --inh-caps -dac_override" : "");
  fs::permissions(folder / "output", fs::perms::owner_all);
  if (outcome.errors.starts_with("setpriv")) GTEST_SKIP() << outcome.errors;
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("Permission denied"));
  EXPECT_TRUE(outputs() == before);
}

TEST_F(BadInput, PathsMayHoldSpacesAndOtherScripts) {
  fs::create_directory(folder / "Größe 模型");
  fs::copy_file(example_path("classifier_int8"), folder / "Größe 模型/mein Modell.tflite");
  ASSERT_EQ(cli({"Größe 模型/mein Modell.tflite", "--output-dir", "出力 1"}).status, 0);
  EXPECT_EQ(cli({"verify", "Größe 模型/mein Modell.tflite", "出力 1/mein Modell_vela.tflite"}).status, 0);
}

}  // namespace
}  // namespace telltale::test
