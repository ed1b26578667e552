#include "tests/support/corpus.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "engine/advice/advice.hpp"
#include "tests/support/compile_check.hpp"

namespace telltale::test {
namespace {

void expect_costly_types_named(const ModelAnalysis& model, const std::vector<Finding>& findings) {
  std::map<std::string, double> shares;
  for (const SourceLayer& layer : model.layers) shares[kernel_name_of(*layer.op)] += model.share_of(layer.cost);
  for (const auto& entry : shares) {
    const auto names_it = [&](const Finding& finding) {
      return finding.title.str().find(entry.first) != std::string::npos &&
             std::ranges::any_of(finding.operators,
                                 [&](OpId uid) { return kernel_name_of(*model.layer(uid).op) == entry.first; });
    };
    EXPECT_TRUE(entry.second <= 0.15 || std::ranges::any_of(findings, names_it)) << entry.first;
  }
}

/// A setting may ask the scheduler to use less of the board, and nothing else about it.
void expect_the_same_board(const ModelAnalysis& model, const Finding& finding) {
  if (!finding.setting) return;
  TargetChoice tried = finding.setting->target;
  const TargetChoice& own = model.options.value().target;
  const int64_t room = model.headline.summary.value().whole_sram_limit().value_or(INT64_MAX);
  EXPECT_LE(tried.arena_cache_size.value_or(0), room) << finding.id;
  EXPECT_LE(tried.arena_size.value_or(0), room) << finding.id;
  tried.arena_cache_size = own.arena_cache_size;
  tried.arena_size = own.arena_size;
  tried.reference_kernels = own.reference_kernels;
  EXPECT_TRUE(tried == own) << finding.id;
}

class AdviceOnTheCorpus : public testing::TestWithParam<const char*> {};

TEST_P(AdviceOnTheCorpus, NamesEveryCostlyTypeOnceAndKeepsTheBoard) {
  REQUIRE_CASES(GetParam());
  // Measuring compiles a model several times, so the large ones get only the advice that comes first.
  constexpr size_t largest_measured = 100 << 10;
  for (const CorpusCase& sample : corpus_cases(GetParam())) {
    SCOPED_TRACE(sample.name);
    const ModelPtr source = *load_model(sample.model_path());
    const AnalysisPtr model =
        must_analyse(source, {.target = {.accelerator = "ethos-u55-128", .arena_size = 64 << 10}});
    const std::vector<Finding> findings =
        *advise(*model, {}, {}, source->file.size() > largest_measured ? Gains::Skipped : Gains::Measured);
    expect_costly_types_named(*model, findings);
    std::set<std::string> titles;
    for (const Finding& finding : findings) {
      expect_the_same_board(*model, finding);
      EXPECT_TRUE(titles.insert(finding.title.str()).second) << finding.title.str();
      EXPECT_FALSE(finding.title.empty() || finding.remedy.empty() || finding.cause.empty()) << finding.id;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Sets, AdviceOnTheCorpus, testing::Values("models", "networks"));

}  // namespace
}  // namespace telltale::test
