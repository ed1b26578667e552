#include "engine/advice/size_price.hpp"

#include <gmock/gmock.h>

#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;

/// Narrow and deep, so that stripes of one row spend their time reading the weights again.
ModelPtr deep_layer() {
  GraphBuilder builder;
  return through_file(builder.finish({builder.conv2d("conv", builder.input({1, 32, 4, 64}), 64, {3, 3})}));
}

TEST(SizePrice, NamesALimitThatWinsTheTimeBack) {
  const AnalysisPtr model = must_analyse(deep_layer(), {.goal = Goal::Size});
  const Job job;
  advice::Findings findings;
  advice::advise_on_size({*model, {}, Gains::Measured, job}, findings);
  ASSERT_EQ(findings.size(), 1U);
  const Gain& gain = findings.front().gain.value();
  EXPECT_LT(gain.after.cycles * 3, gain.before.cycles);
  EXPECT_EQ(gain.after.sram_bytes, findings.front().setting.value().target.arena_cache_size);
  EXPECT_THAT(size_warning(*model).str(), HasSubstr(std::to_string(gain.after.sram_bytes) + " bytes"));
}

TEST(SizePrice, IsNotMentionedIfItIsFairOrTheGoalIsPerformance) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 1, 64, 16});
  const ModelPtr one_row =
      through_file(builder.finish({builder.op(OpKind::Add, {input, input}, builder.like(input, "sum"), Addition{})}));
  EXPECT_TRUE(size_warning(*must_analyse(one_row, {.goal = Goal::Size})).empty());
  EXPECT_TRUE(size_warning(*must_analyse(deep_layer())).empty());
}

}  // namespace
}  // namespace telltale::test
