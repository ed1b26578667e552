#include <algorithm>
#include <map>
#include <tuple>

#include <gtest/gtest.h>

#include "engine/verify/run.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::test {
namespace {

CompileOptions corpus_options(const std::string& target) {
  const CorpusTarget known = corpus_target(target);
  return {.target = known.choice, .goal = known.optimise_for_size ? Goal::Size : Goal::Performance};
}

std::string run_exported(const CorpusCase& sample, const Model& exported) {
  Runner runner(exported);
  const Job alone{.threads = 1};
  std::string fault = difference(runner.run(read_arrays(sample.folder, "in"), alone), read_arrays(sample.folder, "out"),
                                 sample.tolerance);
  if (sample.steps) {
    runner.reset();
    const std::vector<Array> inputs = read_arrays(sample.folder, "steps_in");
    const std::vector<Array> outputs = read_arrays(sample.folder, "steps_out");
    for (int step = 0; step < inputs.front().shape.front(); ++step) {
      fault +=
          difference(runner.run(arrays_at_step(inputs, step), alone), arrays_at_step(outputs, step), sample.tolerance);
    }
  }
  return fault + describe(runner.violations()) + describe(runner.unproven());
}

/// What `check` says must be what the file holds, and Vela must not place an operator that we leave.
std::string check_placement(const Compilation& compilation, const Model& exported, const VelaResult& vela) {
  std::map<std::string, int> in_file;
  for (const Graph& graph : exported.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      if (!is_npu_call(*op)) ++in_file[std::string(op->type())];
    }
  }
  if (in_file != compilation.compiled->summary.cpu_ops) return "the file's CPU operators are not those reported";
  for (const OperatorResult& result : compilation.analysis->operators) {
    if ((result.placement == Placement::Cpu) == result.reasons.empty()) return "reasons and placement disagree";
    for (const Reason& reason : result.reasons) {
      if (reason.message.empty() || reason.remedy.empty()) return "a reason lacks its words or its remedy";
    }
    const std::string type(compilation.analysis->source_of(result)->type());
    const int allowed = vela.cpu_ops.contains(type) ? vela.cpu_ops.at(type) : 0;
    if (result.placement == Placement::Cpu && vela.verdict == "right" && !vela.doubt && in_file[type] > allowed) {
      return "Vela leaves fewer " + type + " on the CPU: " + result.reasons.front().message.str();
    }
  }
  return "";
}

std::string judge(const CorpusCase& sample, const CompileOptions& options, const VelaResult& vela) {
  const Result<ModelPtr> model = load_model(sample.model_path());
  if (!model) return model.error.str();
  const Compilation compilation = must_compile(*model, options);
  const ModelPtr exported = *load_model(compilation.compiled->file, "exported");
  return check_placement(compilation, *exported, vela) + (sample.no_reference ? "" : run_exported(sample, *exported));
}

template <typename Judge>
void expect_all_pass(const std::string& set, Judge judge_one) {
  const std::vector<CorpusCase> cases = corpus_cases(set);
  ASSERT_FALSE(cases.empty());
  std::vector<std::string> faults(cases.size());
  parallel_for({}, cases.size(), [&](size_t index) {
    const Result<std::string> fault = attempt([&] { return judge_one(cases[index]); });
    faults[index] = fault ? *fault : fault.error.str();
  });
  for (size_t index = 0; index < cases.size(); ++index) {
    if (!faults[index].empty()) ADD_FAILURE() << cases[index].name << ": " << faults[index];
  }
}

class CompiledCorpus : public testing::TestWithParam<std::tuple<std::string, std::string>> {};

// Between them the targets cover both goals and all three memory modes.
TEST_P(CompiledCorpus, GivesTheExpectedOutputsWithProvenModesAndNoMoreOnTheCpuThanVela) {
  const auto& [set, target] = GetParam();
  REQUIRE_CASES(set);
  const CompileOptions options = corpus_options(target);
  expect_all_pass(set, [&](const CorpusCase& sample) {
    return judge(sample, options, sample.vela.contains(target) ? sample.vela.at(target) : VelaResult{});
  });
}

INSTANTIATE_TEST_SUITE_P(Sets, CompiledCorpus,
                         testing::Combine(testing::Values("examples", "ops", "models"),
                                          testing::Values("u55-32", "u55-64", "u55-128", "u55-256-size", "u65-256",
                                                          "u65-512", "u85-128", "u85-256", "u85-512", "u85-1024",
                                                          "u85-2048")),
                         [](const auto& instance) {
                           std::string name = std::get<0>(instance.param) + '_' + std::get<1>(instance.param);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

class LimitedCorpus : public testing::TestWithParam<std::string> {};

TEST_P(LimitedCorpus, StaysRightAndInsideALimitBetweenTheLeastAndTheFastest) {
  REQUIRE_CASES(GetParam());
  expect_all_pass(GetParam(), [&](const CorpusCase& sample) -> std::string {
    const size_t seed = std::hash<std::string>()(sample.name);
    CompileOptions options =
        corpus_options(std::array{"u55-64", "u55-128", "u65-256", "u65-512", "u85-256", "u85-512"}[seed % 6]);
    const ModelPtr model = *load_model(sample.model_path());
    const std::vector<CurvePoint> curve = *sram_curve(model, options, {.threads = 1});
    const int64_t limit = curve.front().sram_bytes +
                          static_cast<int64_t>(seed / 6 % (curve.back().sram_bytes - curve.front().sram_bytes + 1));
    options.target.arena_cache_size = limit;
    if (must_compile(model, options).compiled->summary.sram_bytes > limit)
      return "above the limit of " + std::to_string(limit);
    return judge(sample, options, {});
  });
}

INSTANTIATE_TEST_SUITE_P(Sets, LimitedCorpus, testing::Values("ops", "models"),
                         [](const auto& instance) { return instance.param; });

// Their values are compared elsewhere. What has no precedent shows in the commands alone.
TEST(CompiledNetworks, StayWithinPrecedentOnEveryNpu) {
  REQUIRE_CORPUS();
  expect_all_pass("networks", [](const CorpusCase& sample) {
    const ModelPtr model = *load_model(sample.model_path());
    std::string notes;
    for (const Accelerator& accelerator : accelerators()) {
      const Compilation compilation = must_compile(model, options_for(std::string(accelerator.name)));
      const ModelPtr exported = *load_model(compilation.compiled->file, "exported");
      const Runner runner(*exported);
      notes += describe(runner.violations()) + describe(runner.unproven());
    }
    return notes;
  });
}

TEST(CompiledNetworks, GiveTheExpectedOutputsWithNoMoreOnTheCpuThanVela) {
  REQUIRE_CORPUS();
  for (const std::string target : {"u55-128", "u85-256"}) {
    for (const char* set : {"networks", "layers"}) {
      expect_all_pass(set, [&](const CorpusCase& sample) {
        return judge(sample, corpus_options(target),
                     sample.vela.contains(target) ? sample.vela.at(target) : VelaResult{});
      });
    }
  }
}

TEST(CompiledNetworks, LeaveFewOperatorsOnTheCpu) {
  REQUIRE_CORPUS();
  for (const auto& [target, most] : {std::pair{"u55-128", 111}, {"u85-256", 96}}) {
    int64_t count = 0;
    for (const CorpusCase& sample : corpus_cases("networks")) {
      const Compilation result = analyse(*load_model(sample.model_path()), corpus_options(target));
      count += std::ranges::count(result.analysis.value().operators, Placement::Cpu, &OperatorResult::placement);
    }
    EXPECT_LE(count, most) << target;
  }
}

TEST(ReportedForms, RunWhollyOnEveryNpu) {
  REQUIRE_CORPUS();
  for (const std::string name :
       {"gather-nd-constant-a", "int48-fanout-a", "matmul-constant-a", "u85-transposed-output-a", "zero-state-a"}) {
    const CorpusCase sample = corpus_case("reported", name);
    const ModelPtr model =
        *load_model(name == "int48-fanout-a" ? sample.folder + '/' + name + ".tosa" : sample.model_path());
    for (const Accelerator& accelerator : accelerators()) {
      const Compilation compilation = must_compile(model, options_for(std::string(accelerator.name)));
      EXPECT_TRUE(compilation.compiled->summary.cpu_ops.empty()) << name << " on " << accelerator.name;
      EXPECT_EQ(run_exported(sample, **load_model(compilation.compiled->file, "exported")), "")
          << name << " on " << accelerator.name;
    }
  }
}

TEST(LiveWeights, MakeATransformerExactInUnderAThirdOfTheTime) {
  REQUIRE_CORPUS();
  const ModelPtr model = *load_model(corpus_case("models", "kwt1-transformer").model_path());
  CompileOptions options = corpus_options("u55-128");
  const int64_t usual = must_compile(model, options).compiled->summary.cycles;
  options.live_weights = true;
  const Compilation compilation = must_compile(model, options);
  EXPECT_LT(3 * compilation.compiled->summary.cycles, usual);
  EXPECT_EQ(compilation.analysis->caveats.size(), 1U);
  EXPECT_EQ(fault_of(compilation, 1), "");
}

TEST(CompiledLayers, AreExactAndWithinPrecedentOnEveryNpu) {
  REQUIRE_CORPUS();
  expect_all_pass("layers",
                  [](const CorpusCase& sample) { return fault_on_any_npu(*load_model(sample.model_path())); });
}

TEST(AwkwardModels, ThatTemptTheCompilerFromPrecedentAreExactWithinIt) {
  REQUIRE_CORPUS();
  for (const std::string name : {"conv-add", "mean10", "softmax1001"})
    EXPECT_EQ(fault_on_any_npu(*load_model(corpus_path("awkward/precedent-" + name + ".tflite"))), "") << name;
}

bool runs_wholly_on(const CorpusCase& sample, const std::string& target) {
  const Compilation result = analyse(*load_model(sample.model_path()), corpus_options(target));
  return std::ranges::count(result.analysis.value().operators, Placement::Cpu, &OperatorResult::placement) == 0;
}

TEST(CorpusPlacement, TheCommonNetworksRunWhollyOnEverySize) {
  REQUIRE_CORPUS();
  for (const char* name :
       {"mlperf-ad", "mlperf-kws", "mlperf-resnet8", "mlperf-vww", "mlperf-streaming-ww", "person-detect",
        "mobilenet-v1-uint8", "mobilenet-v2-int8", "kwt1-transformer", "fastestdet-shufflenet"}) {
    for (const char* target : {"u55-32", "u55-64", "u55-128", "u55-256-size", "u65-256", "u65-512"}) {
      EXPECT_TRUE(runs_wholly_on(corpus_case("models", name), target)) << name << " on " << target;
    }
  }
}

TEST(CorpusPlacement, NearlyAllCasesBeyondVelaRunWhollyOnTheNpu) {
  REQUIRE_CORPUS();
  const auto placed = [](const CorpusCase& sample) {
    return sample.name.starts_with("beyond-") && runs_wholly_on(sample, "u55-128");
  };
  EXPECT_GE(std::ranges::count_if(corpus_cases("ops"), placed), 13);
}

}  // namespace
}  // namespace telltale::test
