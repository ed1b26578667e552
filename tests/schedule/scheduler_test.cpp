#include <random>

#include <gmock/gmock.h>

#include "engine/schedule/allocator.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/vela_comparison.hpp"

namespace telltale::test {
namespace {

using schedule::LiveRange;
using testing::HasSubstr;

ModelPtr classifier() { return *load_model(example_path("classifier_int8")); }

Summary summary_within(const ModelPtr& model, CompileOptions options, std::optional<int64_t> limit) {
  options.target.arena_cache_size = limit;
  return must_compile(model, options).compiled->summary;
}

TEST(Allocator, KeepsLiveRangesApartAndNearlyAlwaysReachesThePeak) {
  std::mt19937 random(1);
  int at_peak = 0;
  for (int trial = 0; trial < 100; ++trial) {
    std::vector<LiveRange> ranges;
    for (int32_t time = 0; time < 40; ++time) {
      ranges.push_back({time, time + static_cast<int32_t>(random() % 5 == 0 ? 2 + random() % 6 : 1),
                        static_cast<int64_t>(16 * (1 + random() % 200))});
    }
    const int64_t height = schedule::allocate(ranges);
    at_peak += height == schedule::peak_of(ranges) ? 1 : 0;
    for (const LiveRange& range : ranges) {
      EXPECT_LE(range.end(), height);
      const auto clashes = [&](const LiveRange& other) {
        return range.first <= other.last && other.first <= range.last && range.address < other.end() &&
               other.address < range.end();
      };
      EXPECT_EQ(std::ranges::count_if(ranges, clashes), 1);
    }
  }
  EXPECT_GE(at_peak, 98);
}

TEST(Scheduler, ALargerBudgetIsNeverSlowerAndALimitIsNeverPassed) {
  const ModelPtr model = classifier();
  for (const char* accelerator : {"ethos-u55-64", "ethos-u65-256"}) {
    const Summary least = summary_within(model, options_for(accelerator, Goal::Size), std::nullopt);
    int64_t cycles = INT64_MAX;
    for (int64_t limit = least.sram_bytes; limit < 200'000; limit += 1000 + limit / 7) {
      const Summary summary = summary_within(model, options_for(accelerator), limit);
      EXPECT_LE(summary.sram_bytes, limit);
      EXPECT_LE(summary.cycles, cycles) << accelerator << " in " << limit;
      cycles = summary.cycles;
    }
    EXPECT_LT(cycles, least.cycles);
  }
}

TEST(Scheduler, WithoutALimitItTakesTheLeastSramWithinThreePerCentOfTheBestTime) {
  const ModelPtr model = classifier();
  const CompileOptions options = options_for("ethos-u55-128");
  const Summary free = summary_within(model, options, std::nullopt);
  const Summary roomy = summary_within(model, options, free.sram_bytes * 9 / 8);
  const auto good_enough = 1.03 * static_cast<double>(roomy.cycles);
  EXPECT_LE(free.cycles, good_enough);
  EXPECT_GT(summary_within(model, options, free.sram_bytes * 9 / 10).cycles, good_enough);
}

TEST(Scheduler, TheCurveFallsAndEachPointCanBeCompiled) {
  const ModelPtr model = classifier();
  const std::vector<CurvePoint> curve = *sram_curve(model, options_for("ethos-u55-128"));
  ASSERT_GE(curve.size(), 4U);
  for (size_t index = 0; index < curve.size(); ++index) {
    if (index > 0) {
      EXPECT_TRUE(curve[index].sram_bytes > curve[index - 1].sram_bytes &&
                  curve[index].cycles < curve[index - 1].cycles);
    }
    const Summary summary = summary_within(model, options_for("ethos-u55-128"), curve[index].sram_bytes);
    EXPECT_TRUE(summary.fits());
    EXPECT_EQ(summary.cycles, curve[index].cycles) << "in " << curve[index].sram_bytes;
  }
}

TEST(Scheduler, WhenNothingFitsItSaysHowMuchIsNeededAndWhere) {
  CompileOptions options = options_for("ethos-u55-128");
  options.target.arena_cache_size = 4096;
  const CompiledModel compiled = *must_compile(classifier(), options).compiled;
  EXPECT_FALSE(compiled.summary.fits());
  EXPECT_THAT(compiled.overflow.str(), testing::AllOf(HasSubstr(std::to_string(compiled.summary.sram_bytes)),
                                                      HasSubstr("The peak is at "), HasSubstr("Raise the limit")));
  EXPECT_TRUE(summary_within(classifier(), options, compiled.summary.sram_bytes).fits());
}

TEST(Scheduler, ACascadeSpansAResidualBranchAndOverwritesItsInput) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 64, 16, 16});
  const TensorId narrow = builder.conv2d("narrow", builder.conv2d("wide", input, 96, {3, 3}), 16, {3, 3});
  const TensorId sum = builder.op(OpKind::Add, {narrow, input}, builder.like(narrow, "sum"), Addition{});
  const Compilation compilation =
      must_compile(through_file(builder.finish({sum})), options_for("ethos-u55-128", Goal::Size));
  EXPECT_THAT(compilation.compiled->program.cascades, testing::ElementsAre(testing::SizeIs(3)));
  // The input, three rows of the wide tensor and one of the narrow.
  EXPECT_EQ(compilation.compiled->summary.sram_bytes, 64 * 16 * 16 + 3 * 16 * 96 + 16 * 16);
  EXPECT_EQ(fault_of(compilation), "");
}

TEST(Scheduler, ALargeSoftmaxRunsInStripes) {
  GraphBuilder builder;
  const TensorId input = builder.input({2100, 64});
  const TensorId output =
      builder.op(OpKind::Softmax, {input}, builder.like(input, "softmax", {}, quantised(1.0F / 256, -128)), Softmax{});
  const Compilation compilation = must_compile(through_file(builder.finish({output})), options_for("ethos-u55-128"));
  EXPECT_LT(compilation.compiled->summary.sram_bytes, 3.1 * 2100 * 64);
  EXPECT_EQ(fault_of(compilation, 1), "");
}

TEST(Scheduler, TheCostsOfTheOperatorsAddUpAndTheBytesDoNotDependOnThreads) {
  const AnalysisPtr model = must_analyse(classifier());
  const CompiledModel& one = *model->compiled();
  EXPECT_EQ(total_of(model->ordered_layers()).cycles, one.summary.cycles);
  for (const unsigned threads : {2, 8})
    EXPECT_TRUE(std::ranges::equal(compile(classifier(), {}, {.threads = threads}).compiled->file, one.file));
}

TEST(Scheduler, ACancelledCompileKeepsTheStagesThatFinished) {
  std::stop_source stop;
  const Job job{stop.get_token(), [&](Text, double done) { done >= 0.2 && stop.request_stop(); }};
  const Compilation compilation = compile(classifier(), {}, job);
  EXPECT_TRUE(compilation.analysis && !compilation.compiled);
  EXPECT_EQ(compilation.error.str(), "Cancelled.");
}

TEST(AgainstVela, TheCorpusModelsNeedLessSramTimeAndFlash) {
  REQUIRE_CORPUS();
  std::vector<AgainstVela> headline;
  for (const CorpusCase& sample : corpus_cases("models")) {
    const AgainstVela row = compare_with_vela(sample);
    const bool is_headline = is_headline_network(sample.name);
    if (is_headline) headline.push_back(row);
    if (row.sram) {
      EXPECT_LE(row.sram->value(), is_headline ? 0.76 : 1.05) << sample.name;
    }
    for (const std::optional<Ratio>& cycles : {row.cycles_u55, row.cycles_u65}) {
      if (cycles) {
        EXPECT_TRUE(cycles->fits && cycles->value() <= (is_headline ? 1.02 : 1.1))
            << sample.name << ": " << cycles->value();
      }
    }
  }
  ASSERT_EQ(headline.size(), 9U);
  for (const AgainstVela& row : headline) EXPECT_TRUE(row.cycles_u85.value().fits && row.cycles_u85->value() <= 1.05);
  EXPECT_LE(geometric_mean(headline, &AgainstVela::cycles_u85), 0.80);
  EXPECT_LE(geometric_mean(headline, &AgainstVela::sram_u85), 0.53);
  EXPECT_LE(geometric_mean(headline, &AgainstVela::sram), 0.56);
  EXPECT_LE(geometric_mean(headline, &AgainstVela::cycles_u55), 0.80);
  EXPECT_LE(geometric_mean(headline, &AgainstVela::cycles_u65), 0.92);
  EXPECT_LE(geometric_mean(headline, &AgainstVela::constants), 0.985);
}

TEST(AgainstVela, MobileNetV2FitsWhereVelasSmallestScheduleDoesNot) {
  REQUIRE_CORPUS();
  const ModelPtr model = *load_model(corpus_case("models", "mobilenet-v2-int8").model_path());
  EXPECT_TRUE(summary_within(model, {.target = corpus_target("u55-128").choice}, 200 * 1024).fits());
}

TEST(Allocator, ComesCloseToThePeakOfTheLiveRangesOnEveryCorpusModel) {
  REQUIRE_CORPUS();
  for (const CorpusCase& sample : corpus_cases("models")) {
    const Program program =
        must_compile(*load_model(sample.model_path()), options_for("ethos-u55-256", Goal::Size)).compiled->program;
    // Rows that come free a few at a time cannot all be used, so the peak itself is out of reach.
    EXPECT_GE(program.arena_bytes, program.peak_bytes) << sample.name;
    EXPECT_LE(program.arena_bytes, program.peak_bytes * 9 / 8) << sample.name;
  }
}

}  // namespace
}  // namespace telltale::test
