#include "tests/support/corpus.hpp"

#include <random>

#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/container/raw_output.hpp"
#include "engine/verify/run.hpp"
#include "engine/verify/verify.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;

std::string path_of(const std::string& name) { return corpus_path("tosa/" + name + '/' + name + ".tosa"); }

CompileOptions options_of_target(const std::string& name) {
  const CorpusTarget target = corpus_target(name);
  return {.target = target.choice, .goal = target.optimise_for_size ? Goal::Size : Goal::Performance};
}

std::string difference_from_expected(const Model& model, const CorpusCase& entry) {
  return difference(Runner(model).run(read_arrays(entry.folder, "in")), read_arrays(entry.folder, "out"), 0);
}

TEST(TosaCorpus, TheReferenceKernelsGiveTheExpectedOutputs) {
  for (const CorpusCase& entry : corpus_cases("tosa")) {
    if (!entry.must_refuse.empty()) continue;
    EXPECT_EQ(difference_from_expected(**load_model(path_of(entry.name)), entry), "") << entry.name;
  }
}

class TosaTarget : public testing::TestWithParam<std::string> {};

TEST_P(TosaTarget, EachCaseIsExactOrIsRefusedWithItsOperatorAndRule) {
  for (const CorpusCase& entry : corpus_cases("tosa")) {
    if (!entry.must_refuse.empty()) continue;
    SCOPED_TRACE(entry.name);
    const Compilation compilation = compile(*load_model(path_of(entry.name)), options_of_target(GetParam()));
    if (compilation.compiled) {
      EXPECT_EQ(fault_of(compilation, 4), "");
      const Bytes raw = write_raw_output(**load_model(compilation.compiled->file, "compiled"));
      EXPECT_EQ(difference_from_expected(**load_model(raw, "raw"), entry), "");
      continue;
    }
    ASSERT_FALSE(GetParam().starts_with("u85")) << compilation.error.str();
    EXPECT_NE(entry.vela.at("u55-128").verdict, "right") << compilation.error.str();
    const Analysis& analysis = compilation.analysis.value();
    const auto blocked = std::ranges::find(analysis.operators, Placement::Cpu, &OperatorResult::placement);
    ASSERT_NE(blocked, analysis.operators.end());
    EXPECT_THAT(compilation.error.str(), HasSubstr(std::string(analysis.source_of(*blocked)->type())));
    EXPECT_THAT(compilation.error.str(), HasSubstr(std::string(blocked->reasons.at(0).id)));
  }
}

TEST_P(TosaTarget, ANetworkCostsWhatItDoesFromTflite) {
  REQUIRE_CORPUS();
  for (const auto& [tosa, tflite] : {std::pair{"net_ad01_int8", "mlperf-ad"},
                                     {"net_kws_ref_model", "mlperf-kws"},
                                     {"net_pretrainedResnet_quant", "mlperf-resnet8"},
                                     {"net_vww_96_int8", "mlperf-vww"}}) {
    // The translations leave the final SOFTMAX out.
    Model original = **load_model(corpus_case("models", tflite).model_path());
    Graph& graph = original.graphs[0];
    if (graph.operators.back()->kind == OpKind::Softmax) {
      graph.outputs = graph.operators.back()->inputs;
      graph.operators.pop_back();
      original.signatures.clear();
    }
    const auto summary_of = [](const ModelPtr& model) {
      return must_compile(model, options_of_target(GetParam())).compiled.value().summary;
    };
    const Summary expected = summary_of(through_file(original));
    const Summary actual = summary_of(*load_model(path_of(tosa)));
    RecordProperty(tosa, std::to_string(actual.cycles) + '/' + std::to_string(expected.cycles) + " cycles, " +
                             std::to_string(actual.sram_bytes) + '/' + std::to_string(expected.sram_bytes) + " bytes");
    EXPECT_LE(actual.cycles * 100, expected.cycles * 105) << tosa;
    EXPECT_LE(actual.sram_bytes * 100, expected.sram_bytes * 105) << tosa;
  }
}

INSTANTIATE_TEST_SUITE_P(All, TosaTarget,
                         testing::Values("u55-32", "u55-64", "u55-128", "u55-256-size", "u65-256", "u65-512", "u85-128",
                                         "u85-256", "u85-512", "u85-1024", "u85-2048"));

TEST(TosaCorpus, AFloatGraphOpensAndAnOldVersionDoesNot) {
  REQUIRE_CORPUS();
  const Compilation floats = compile(*load_model(path_of("real_float_add")), {});
  EXPECT_THAT(floats.error.str(), HasSubstr("Quantise the model"));
  EXPECT_EQ(floats.analysis.value().operators.at(0).reasons.at(0).id, "type.float");
  EXPECT_THAT(load_model(path_of("real_version_0_80")).error.str(),
              HasSubstr("TOSA 0.80, and Telltale reads TOSA 1.x"));
}

TEST(TosaCorpus, DamagedFilesAreRefusedOrStillCompileRight) {
  REQUIRE_CORPUS();
  std::mt19937 random(1);
  int refused = 0;
  int compiled = 0;
  for (const char* name : {"add", "avg_pool_padded", "cond_if", "conv3d", "pad", "resize_nearest_3_2", "scatter",
                           "transpose_conv_cropped"}) {
    const Bytes file = read_file(path_of(name));
    for (int trial = 0; trial < 100; ++trial) {
      std::vector<uint8_t> bytes(file.begin(), file.end());
      bytes[random() % bytes.size()] ^= 1U << random() % 8;
      const Result<ModelPtr> model = load_model(Bytes(std::move(bytes)), name);
      const Compilation compilation =
          model ? compile(*model, options_for("ethos-u85-256")) : Compilation{.error = model.error};
      ++(compilation.compiled ? compiled : refused);
      if (!compilation.compiled || name == std::string("add")) continue;
      EXPECT_EQ(fault_of(compilation, 1), "") << name << ", trial " << trial;
    }
  }
  EXPECT_GT(refused, 100);
  EXPECT_GT(compiled, 100);
}

TEST(RawOutput, VelasArchiveVerifiesAgainstItsSource) {
  REQUIRE_CORPUS();
  const ModelPtr raw = *load_model(source_path("../shared/formats/samples/vela-5.1.0/kws_ref_model_vela.npz"));
  const Verification result = *verify(**load_model(corpus_case("models", "mlperf-kws").model_path()), *raw, {});
  EXPECT_TRUE(result.passed()) << result.summary().str();
}

TEST(RawOutput, KeepsTheInterfaceOfATfliteModelAndNoticesDamage) {
  const ModelPtr source = *load_model(example_path("classifier_int8"));
  for (const auto payload : {OutputOptions::Payload::Cop1, OutputOptions::Payload::Cop2WithSeparateIo}) {
    const Bytes file =
        write_raw_output(**load_model(must_compile(source, {.output = {payload}}).compiled.value().file, "compiled"));
    const ModelPtr raw = *load_model(file, "raw");
    const Graph& before = source->graphs[0];
    const Graph& after = raw->graphs[0];
    EXPECT_EQ(after[after.inputs.at(0)].shape, before[before.inputs[0]].shape);
    EXPECT_EQ(after[after.outputs.at(0)].quantisation, before[before.outputs[0]].quantisation);
    EXPECT_TRUE(verify(*source, *raw, {})->passed());
    std::vector<uint8_t> damaged(file.begin(), file.end());
    damaged[damaged.size() / 2] ^= 1U;
    EXPECT_THAT(load_model(Bytes(damaged), "raw").error.str(), HasSubstr("damaged"));
  }
}

}  // namespace
}  // namespace telltale::test
