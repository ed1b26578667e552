#include <gtest/gtest.h>

#include "engine/base/files.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/verify/run.hpp"
#include "engine/verify/verify.hpp"
#include "tests/support/vela_files.hpp"

// The simulator earns its trust here, by running what Arm's own compiler wrote.
namespace telltale::test {
namespace {

std::string words_for(const std::vector<ModelViolation>& violations) {
  return violations.empty() ? "" : violations.front().located().str();
}

/// Empty if the runner gives the case's outputs, in every step that it has.
std::string difference_from(const CorpusCase& source, Runner& runner) {
  std::string found =
      difference(runner.run(read_arrays(source.folder, "in")), read_arrays(source.folder, "out"), source.tolerance);
  if (!source.steps) return found;
  runner.reset();
  const std::vector<Array> inputs = read_arrays(source.folder, "steps_in");
  const std::vector<Array> outputs = read_arrays(source.folder, "steps_out");
  for (int step = 0; step < inputs.at(0).shape.at(0) && found.empty(); ++step) {
    found = difference(runner.run(arrays_at_step(inputs, step)), arrays_at_step(outputs, step), source.tolerance);
  }
  return found;
}

/// The corpus's verdicts leave out the CPU kernels' scratch buffers.
bool loses_state(const VelaFile& file) { return file.source.name == "lstm-then-float-mean"; }

void expect_reproduced(const VelaFile& file) {
  const Model model = read_tflite(read_file(file.result.file));
  Runner runner(model);
  if (loses_state(file)) {
    EXPECT_NE(difference_from(file.source, runner), "");
    EXPECT_TRUE(words_for(runner.violations()).ends_with("[plan.state]"));
    return;
  }
  if (!file.source.no_reference) {
    EXPECT_EQ(difference_from(file.source, runner), "");
  }
  EXPECT_EQ(words_for(runner.violations()), "");
  for (const ModelViolation& note : runner.unproven())
    EXPECT_FALSE(note.rule.starts_with("precedent.")) << note.located().str();
  // The corpus doubts some files for going against Arm's documents, and so should we.
  if (file.result.doubt) {
    EXPECT_NE(words_for(runner.unproven()), "");
  }
}

class VelasFiles : public testing::TestWithParam<const char*> {};

TEST_P(VelasFiles, AreReproducedIfRight) {
  REQUIRE_CASES(GetParam());
  int count = 0;
  for (const VelaFile& file : vela_files(GetParam())) {
    if (file.result.verdict != "right") continue;
    SCOPED_TRACE(file.label());
    EXPECT_NO_THROW(expect_reproduced(file));
    ++count;
  }
  EXPECT_GT(count, 0);
}

INSTANTIATE_TEST_SUITE_P(Corpus, VelasFiles, testing::Values("models", "ops", "examples", "tosa", "state"),
                         [](const auto& set) { return std::string(set.param); });

TEST(VelasFaultyFiles, AreCaught) {
  std::map<std::string, int> counts;
  for (const char* set : {"models", "ops"}) {
    for (const VelaFile& file : vela_files(set)) {
      // Where Vela damages only a CPU operator, no stream is at fault.
      if (file.result.verdict == "right" || (file.result.verdict == "illegal" && !file.result.cpu_ops.empty()))
        continue;
      SCOPED_TRACE(file.label());
      const Model model = read_tflite(read_file(file.result.file));
      Runner runner(model);
      const std::string found = difference_from(file.source, runner);
      EXPECT_NE(file.result.verdict == "wrong" ? found : words_for(runner.violations()), "");
      ++counts[file.result.verdict];
    }
  }
  EXPECT_EQ(counts.size(), 3U);
}

TEST(VelasModels, PassVerification) {
  REQUIRE_CORPUS();
  int count = 0;
  for (const VelaFile& file : vela_files("models")) {
    if (file.target != "u55-128" || file.result.verdict != "right" || file.source.tolerance != 0) continue;
    SCOPED_TRACE(file.label());
    const Result<Verification> result =
        verify(read_tflite(read_file(file.source.model_path())), read_tflite(read_file(file.result.file)));
    ASSERT_TRUE(result) << result.error.str();
    // Its squeeze-and-excite layers give one result whatever they are given, so they cannot be put to the test.
    EXPECT_EQ(name_of(result->verdict), file.source.name == "fomo-efficientnet" ? "incomplete" : "match")
        << result->summary().str() << words_for(result->violations)
        << (result->first_difference ? result->first_difference->describe().str() : "");
    ++count;
  }
  EXPECT_GT(count, 30);
}

Model field_model(const std::string& name) {
  return read_tflite(read_file(corpus_path("field/" + name + '/' + name + "_vela.tflite")));
}

TEST(VendorsFiles, AreReproduced) {
  REQUIRE_CORPUS();
  for (const std::string name : {"himax-person-detect", "alif-zephyr-kws", "tflm-person-detect", "nuvoton-rnnoise",
                                 "arm-yolo-face-u65", "arm-kws-u85"}) {
    const Model model = field_model(name);
    Runner runner(model);
    EXPECT_EQ(difference_from({.folder = corpus_path("field/" + name)}, runner), "") << name;
    EXPECT_EQ(words_for(runner.violations()), "") << name;
  }
}

TEST(VendorsFiles, FromOlderVersionsOfVelaAreReproduced) {
  for (const std::string name : {"old-softmax-a", "old-banks-a"}) {
    const std::string folder = corpus_path("reported/" + name);
    const Model model = read_tflite(read_file(folder + '/' + name + "_vela.tflite"));
    Runner runner(model);
    EXPECT_EQ(difference_from({.folder = folder}, runner), "") << name;
    EXPECT_EQ(words_for(runner.violations()), "") << name;
  }
}

TEST(VendorsFiles, WithoutASourceDoNotDependOnJunk) {
  REQUIRE_CORPUS();
  for (const std::string name : {"grove-face-mesh", "grove-kwt1", "grove-mobilenet-v2"}) {
    const Model model = field_model(name);
    const Tensor& tensor = model.graphs[0][model.graphs[0].inputs.at(0)];
    std::vector<Array> inputs{Array::of(tensor.type, tensor.shape)};
    simulate::fill_with_junk(inputs[0].bytes, 3);
    Runner first(model, {.seed = 1});
    Runner second(model, {.seed = 2});
    EXPECT_EQ(difference(first.run(inputs), second.run(inputs, {.threads = 1}), 0), "") << name;
    EXPECT_EQ(words_for(first.violations()), "") << name;
  }
}

TEST(VendorsFiles, WithChainsThatKeepOldRegistersAreReportedButReproduced) {
  REQUIRE_CORPUS();
  const Model model = field_model("arm-yolo-face-u85");
  Runner runner(model);
  EXPECT_EQ(difference_from({.folder = corpus_path("field/arm-yolo-face-u85")}, runner), "");
  const std::vector<ModelViolation> violations = runner.violations();
  EXPECT_EQ(violations.size(), 18U);
  for (const ModelViolation& found : violations) EXPECT_EQ(found.rule, "chain.registers");
}

}  // namespace
}  // namespace telltale::test
