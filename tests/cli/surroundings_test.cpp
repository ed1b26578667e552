#include <filesystem>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/cli/program.hpp"
#include "tests/support/corpus.hpp"

// How the program meets the files, pipes and callers around it.
namespace telltale::test {
namespace {

using std::filesystem::exists;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Surroundings : public ProgramTest {
 protected:
  static std::string as_array(const char* name, const std::string& path) {
    return fmt::format("const unsigned char {}[] = {{{}}};\n", name, fmt::join(read_file(path), ","));
  }
  std::string contents(const std::string& name) const {
    const Bytes file = read_file(folder / name);
    return {file.begin(), file.end()};
  }

  std::string classifier = example_path("classifier_int8");
  std::string detector = example_path("detector_heads_int8");
};

TEST_F(Surroundings, AFileWithTwoModelsSaysSoAndLetsTheUserChoose) {
  write_file(folder / "two.cc", as_array("first", classifier) + as_array("second", detector));
  EXPECT_THAT(cli({"compile", "two.cc"}).errors, AllOf(HasSubstr("holds 2 models"), HasSubstr("\"second\" on line 2")));
  EXPECT_THAT(cli({"compile", "two.cc", "--array", "2"}).errors, Not(HasSubstr("holds 2 models")));
  ASSERT_EQ(cli({"compile", detector}).status, 0);
  EXPECT_TRUE(contents("output/two_vela.tflite") == contents("output/detector_heads_int8_vela.tflite"));
  EXPECT_THAT(cli({"check", "two.cc", "--array", "3"}).errors, HasSubstr("There is no model 3"));
}

TEST_F(Surroundings, EveryReadingCommandTakesAnExecuTorchProgramAlsoAsACArray) {
  const std::string from = corpus_case("reported", "pte-delegate-a").folder;
  write_file(folder / "model_pte.h", as_array("model_pte", from + "/pte-delegate-a.pte"));
  for (const std::string& file : {from + "/pte-delegate-a.pte", folder / "model_pte.h"}) {
    for (const char* command : {"check", "estimate", "disassemble"})
      EXPECT_EQ(cli({command, file}).status, 0) << command;
    ASSERT_EQ(cli({"run", file, "--input", from + "/in_0.npy", "--input", from + "/in_1.npy"}).status, 0);
    EXPECT_EQ(difference(read_arrays(folder / "output", "out"), read_arrays(from, "out"), 0), "");
    EXPECT_EQ(cli({"compile", file, "--accelerator-config", "ethos-u55-128"}).status, 1);
  }
}

TEST_F(Surroundings, ASavedModelIsCalledOne) {
  write_file(folder / "saved/saved_model.pb", std::string_view("\x08\x01\x12\x9a\x03 and its graph"));
  for (const char* path : {"saved", "saved/saved_model.pb"})
    EXPECT_THAT(cli({"check", path}).errors, HasSubstr("SavedModel"));
}

TEST_F(Surroundings, AModelMayComeThroughAPipe) {
  ASSERT_EQ(cli({"compile", "/dev/stdin"}, "(sleep 0.1; cat '" + classifier + "') |").status, 0);
  ASSERT_EQ(cli({"compile", classifier}).status, 0);
  EXPECT_TRUE(contents("output/stdin_vela.tflite") == contents("output/classifier_int8_vela.tflite"));
}

TEST_F(Surroundings, TheEnvironmentCanAllowAnOverflow) {
  const std::vector<std::string> words{classifier, "--accelerator-config=ethos-u55-128", "--arena-cache-size=1K"};
  EXPECT_EQ(cli(words, "TELLTALE_ALLOW_OVERFLOW=0").status, 3);
  EXPECT_EQ(cli(words, "TELLTALE_ALLOW_OVERFLOW=1").status, 0);
}

TEST_F(Surroundings, WarnsOnlyIfTheAcceleratorIsLeftToTheDefault) {
  EXPECT_THAT(cli({classifier}).errors, HasSubstr("compiled for the default"));
  EXPECT_THAT(cli({classifier, "--accelerator-config=ethos-u65-256"}).errors, Not(HasSubstr("the default")));
}

TEST_F(Surroundings, ASectionMayHaveAnyNameThatALinkerTakes) {
  ASSERT_EQ(cli({"export", classifier, "--symbol=m", "--no-reports", "--section=.ER$$ospi-flash.1"}).status, 0);
  EXPECT_THAT(contents("output/m_model.c"), HasSubstr("\".ER$$ospi-flash.1\""));
}

TEST_F(Surroundings, AnExportNeverReplacesItsOwnSource) {
  const std::string source = as_array("kws", classifier);
  write_file(folder / "kws_model.c", source);
  EXPECT_THAT(cli({"export", "kws_model.c", "--symbol", "kws", "--output-dir", "."}).errors,
              HasSubstr("is the source model"));
  EXPECT_TRUE(contents("kws_model.c") == source);
  EXPECT_FALSE(exists(folder / "kws_model.h"));
}

TEST_F(Surroundings, ASecondExportDoesNotLeaveTheFirstOnesSelfTest) {
  ASSERT_EQ(cli({"export", classifier, "--symbol=m", "--no-reports"}).status, 0);
  write_file(folder / "output/notes.txt", std::string_view("mine"));
  const nlohmann::json second =
      cli({"export", classifier, "--symbol=m", "--no-self-test", "--no-reports", "--json"}).json();
  const std::filesystem::directory_iterator files(folder / "output");
  EXPECT_EQ(std::distance(begin(files), end(files)), second["files"].size() + 1);
  EXPECT_EQ(contents("output/notes.txt"), "mine");
}

TEST_F(Surroundings, AnExportWaitsForAnotherThatIsReplacingItsFiles) {
  std::filesystem::create_directory(folder / "output");
  // The other holds the folder until this one has staged its files, and then looks whether any was replaced.
  const std::string other =
      "flock output sh -c 'touch held; until ls -A output | grep -q .; do sleep 0.05; done; sleep 0.5; ls output "
      ">seen' & "
      "until [ -e held ]; do sleep 0.01; done;";
  ASSERT_EQ(cli({"export", classifier, "--no-reports", "--no-self-test"}, "true; cd '" + folder.path() + "'; " + other)
                .status,
            0);
  EXPECT_EQ(contents("seen"), "");
}

}  // namespace
}  // namespace telltale::test
