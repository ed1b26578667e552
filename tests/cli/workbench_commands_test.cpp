#include <filesystem>

#include <gmock/gmock.h>

#include "engine/samples/picture.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/float_models.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;

class WorkbenchCommands : public ProgramTest {
 protected:
  std::string classifier = example_path("classifier_int8");
};

TEST_F(WorkbenchCommands, TheEditOptionsOfCompileGiveTheBytesOfEditAndThenCompile) {
  const nlohmann::json edited =
      cli({"edit", classifier, "--input-shape", "1x48x64x3", "--output", "small.tflite", "--json"}).json();
  EXPECT_EQ(edited["inputs"].at(0)["shape"], nlohmann::json({1, 48, 64, 3}));
  ASSERT_EQ(cli({"compile", "small.tflite"}).status, 0);
  ASSERT_EQ(cli({"compile", classifier, "--input-shape=1x48x64x3"}).status, 0);
  const std::string direct = "output/classifier_int8_vela.tflite";
  EXPECT_TRUE(std::ranges::equal(read_file(folder / "output/small_vela.tflite"), read_file(folder / direct)));
  EXPECT_EQ(cli({"verify", classifier, direct, "--input-shape", "1x48x64x3"}).status, 0);

  const nlohmann::json diff = cli({"diff", classifier, "small.tflite", "--json"}).json();
  for (const nlohmann::json& layer : diff["layers"]) EXPECT_EQ(layer["a"], layer["b"]);
  EXPECT_GT(diff["counts"]["changed"], 0);
  EXPECT_THAT(cli({"diff", direct, "small.tflite"}).output, HasSubstr("Layers: "));
}

TEST_F(WorkbenchCommands, QuantiseWritesTheModelThatCompileMakesFromTheSameSamples) {
  write_file(folder / "f.tflite", float_classifier()->file.span());
  write_pictures(folder / "pictures", 25);
  const nlohmann::json made =
      cli({"quantize", "f.tflite", "--samples", "pictures", "--normalise=-1..1", "--output", "q.tflite", "--json"})
          .json();
  EXPECT_EQ(made["inputs"].at(0)["type"], "int8");
  EXPECT_EQ(made["accuracy"]["samples"], 5);
  EXPECT_EQ(made["accuracy"]["layers"].size(), 5);
  ASSERT_EQ(cli({"compile", "q.tflite", "--verify"}).status, 0);
  ASSERT_EQ(cli({"compile", "f.tflite", "--samples", "pictures", "--normalise=-1..1"}).status, 0);
  EXPECT_TRUE(
      std::ranges::equal(read_file(folder / "output/q_vela.tflite"), read_file(folder / "output/f_vela.tflite")));
  EXPECT_THAT(cli({"quantise", "f.tflite", "--samples", "pictures", "--compare", "q.tflite"}).output,
              HasSubstr("of 25 samples"));
}

TEST_F(WorkbenchCommands, QuantiseNeedsSamplesAnOutputAndAFloatModel) {
  write_pictures(folder / "pictures", 1);
  EXPECT_EQ(cli({"quantise", classifier, "--output", "q.tflite"}).status, 2);
  EXPECT_EQ(cli({"quantise", classifier, "--samples", "pictures"}).status, 2);
  EXPECT_EQ(cli({"compile", classifier, "--activations", "int16"}).status, 2);
  EXPECT_THAT(cli({"quantise", classifier, "--samples", "pictures", "--output", "q.tflite"}).errors,
              HasSubstr("no float operators"));
  EXPECT_FALSE(std::filesystem::exists(folder / "q.tflite"));
}

TEST_F(WorkbenchCommands, EditLeavesTheSourceAloneAndRefusesWithAReason) {
  std::filesystem::copy_file(classifier, folder / "m.tflite");
  EXPECT_THAT(cli({"edit", "m.tflite", "--input-shape", "1x48x48x3", "--output", "m.tflite"}).errors,
              HasSubstr("is the source model"));
  EXPECT_TRUE(std::ranges::equal(read_file(folder / "m.tflite"), read_file(classifier)));
  EXPECT_EQ(cli({"edit", "m.tflite", "--output", "n.tflite"}).status, 2);
  EXPECT_EQ(cli({"edit", "m.tflite", "--input-shape", "big", "--output", "n.tflite"}).status, 2);
  EXPECT_EQ(cli({"edit", "m.tflite", "--cut-decoding", "--output", "n.tflite"}).status, 1);
  EXPECT_FALSE(std::filesystem::exists(folder / "n.tflite"));
  EXPECT_EQ(cli({"edit", "m.tflite", "--input-shape", "1x48x48x3", "--then", "--input-shape", "1x64x64x3", "--output",
                 "m.tflite", "--replace", "--json"})
                .json()["inputs"]
                .at(0)["shape"]
                .at(1),
            64);
}

TEST_F(WorkbenchCommands, AStandInIsCheckedButNeverWritten) {
  EXPECT_EQ(cli({"check", classifier, "--stand-in-channels", "0=24", "--no-advice"}).status, 0);
  for (const char* command : {"compile", "export", "edit"}) {
    const Outcome outcome = cli(
        {command, classifier, "--stand-in-channels", "0=24", command[1] == 'd' ? "--output" : "--output-dir", "made"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("stand-in"));
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "made"));
}

TEST_F(WorkbenchCommands, RunVerifyAndExportTakeTheSamePictures) {
  write_file(folder / "photos/dark.png", samples::write_png(samples::Picture::filled(30, 40, 20)));
  write_file(folder / "photos/light.png", samples::write_png(samples::Picture::filled(50, 20, 220)));
  ASSERT_EQ(cli({"export", classifier, "--input", "photos/dark.png", "--fit", "crop", "--no-advice"}).status, 0);
  const std::string compiled = "output/classifier_int8_vela.tflite";
  EXPECT_EQ(cli({"verify", classifier, compiled, "--input", "photos", "--json"}).json()["inferences"], 2);
  const nlohmann::json on_npu = cli({"run", compiled, "--input", "photos", "--json"}).json();
  EXPECT_EQ(on_npu["outputs"].at(0)["shape"].at(0), 2);
  const nlohmann::json alone =
      cli({"run", classifier, "--input", "photos/light.png", "--tensor", "0", "--json"}).json();
  EXPECT_EQ(alone["answers"].at(0)["kind"], "classes");
  EXPECT_EQ(on_npu["answers"].at(1), alone["answers"].at(0));
  EXPECT_EQ(alone["tensors"].at(0)["histogram"].size(), 64U);
}

}  // namespace
}  // namespace telltale::test
