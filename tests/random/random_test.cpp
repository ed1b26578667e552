#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>

#include <gtest/gtest.h>

#include "engine/base/job.hpp"
#include "engine/constraints/rule.hpp"
#include "engine/passes/pass_manager.hpp"
#include "tests/random/random_graph.hpp"
#include "tests/random/shrink.hpp"
#include "tests/random/trial.hpp"
#include "tests/support/compile_check.hpp"

namespace telltale::test {
namespace {

unsigned setting(const char* variable, unsigned usual) {
  const char* value = std::getenv(variable);
  return value != nullptr ? static_cast<unsigned>(std::stoul(value)) : usual;
}

void expect_coverage(std::map<std::string, unsigned>& graphs_with, unsigned graphs, Family family) {
  const auto expect_one_in = [&](std::string_view feature, unsigned rarity) {
    EXPECT_GE(graphs_with[std::string(feature)], graphs / rarity) << "Too few graphs have: " << feature;
  };
  for (const OpKind kind : supported_kinds(ModelFormat::Tflite, family)) expect_one_in(name_of(kind), 500);
  for (const char* feature : {"chain", "sparse weights", "fast weights", "rearranged output"}) {
    if (family == Family::U85) expect_one_in(feature, 200);
  }
  expect_one_in(family == Family::U85 ? "transposing convolution" : "precedent.live-weights", 500);
  expect_one_in("recomputation", 500);
  for (const Pass& pass : all_passes()) expect_one_in(pass.name, 1000);
  for (const char* feature :
       {"cascade", "rolling buffer", "weight buffer", "cache", "several partitions", "several subgraphs"})
    expect_one_in(feature, 50);
  EXPECT_GT(graphs_with["varied"], 2 * graphs_with["flat"]);
  for (const std::string type : {" int8", " uint8", " int16"}) {
    for (const char* kind : {"ADD", "BATCH_MATMUL", "CONV_2D", "FULLY_CONNECTED", "MEAN", "SOFTMAX", "TRANSPOSE"})
      expect_one_in(kind + type, 500);
  }
}

TEST(Shrink, LeavesOnlyTheOperatorsThatTheFailureNeeds) {
  const auto has_depthwise = [](const Model& model) {
    return std::ranges::count(model.graphs.front().operators, OpKind::DepthwiseConv2d, &Operator::kind) > 0;
  };
  unsigned seed = 1;
  while (random_graph(seed).operator_count() < 10 || !has_depthwise(random_graph(seed))) ++seed;
  const Model small = shrink(random_graph(seed), has_depthwise);
  ASSERT_EQ(small.graphs.front().operators.size(), 1U);
  EXPECT_EQ(fault_of(must_compile(through_file(small), {})), "");
}

class RandomGraphs : public testing::TestWithParam<Family> {};

// TELLTALE_FIRST_SEED and TELLTALE_SEEDS choose other graphs, or repeat a single one.
TEST_P(RandomGraphs, CompileToExactAndLegalStreams) {
  const unsigned first = setting("TELLTALE_FIRST_SEED", 1);
  const unsigned count = setting("TELLTALE_SEEDS", 20'000);
  std::map<std::string, unsigned> graphs_with;
  std::mutex mutex;
  parallel_for({}, count, [&](size_t index) {
    const Trial trial = run_trial(first + static_cast<unsigned>(index), GetParam());
    const std::scoped_lock lock(mutex);
    if (!trial.fault.empty()) ADD_FAILURE() << trial.fault;
    for (const std::string& feature : trial.features) ++graphs_with[feature];
  });
  for (const auto& [feature, graphs] : graphs_with) RecordProperty(feature, static_cast<int>(graphs));
  // Shares mean little in a short run.
  if (count >= 5000) expect_coverage(graphs_with, count, GetParam());
}

INSTANTIATE_TEST_SUITE_P(Families, RandomGraphs, testing::Values(Family::U55, Family::U85),
                         [](const auto& instance) { return instance.param == Family::U85 ? "U85" : "U55"; });

}  // namespace
}  // namespace telltale::test
