#include <algorithm>

#include <gmock/gmock.h>

#include "engine/lower/step.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

const std::vector<lower::Step>& steps_of(const Compilation& compilation) {
  return compilation.analysis.value().lowered->front().steps;
}

TEST(Concatenations, OfPartsThatLieSideBySideCopyNothing) {
  constexpr int layers = 5;
  for (const int32_t growth : {5, 16}) {
    GraphBuilder builder;
    const TensorId stem = builder.conv2d("stem", builder.input({1, 6, 6, 16}), growth, {3, 3});
    std::vector<TensorId> parts{stem};
    TensorId joined = stem;
    for (int layer = 0; layer < layers; ++layer) {
      // Every part keeps the stem's scale, as a concatenation demands.
      const TensorId weights = builder.noise({growth, 1, 1, growth * (layer + 1)}, DataType::Int8, quantised(0.002F));
      parts.push_back(builder.op(OpKind::Conv2d, {joined, weights}, builder.like(stem, "part"), Convolution{}));
      joined = builder.op(OpKind::Concatenation, parts, builder.like(stem, "all", Shape{1, 6, 6, growth * (layer + 2)}),
                          Axis{3});
    }
    const ModelPtr model = through_file(builder.finish({builder.conv2d("head", joined, 8, {1, 1})}));
    EXPECT_EQ(steps_of(must_compile(model, options_for("ethos-u55-128"))).size(), layers + 2U);
    EXPECT_EQ(fault_on_any_npu(model), "");
  }
}

TEST(OddPlanes, AreOneRowToA1x1ConvolutionUnlessSramIsShort) {
  GraphBuilder builder;
  const TensorId wide = builder.conv2d("wide", builder.input({1, 25, 5, 8}), 64, {3, 3});
  const TensorId mixed = builder.conv2d("mixed", wide, 64, {1, 1});
  const ModelPtr model = through_file(builder.finish({builder.conv2d("narrow", mixed, 8, {3, 3})}));
  const auto is_flattened = [&](const char* accelerator, Goal goal) {
    CompileOptions options = options_for(accelerator, goal);
    options.target.memory_mode = "Shared_Sram";
    const Compilation compilation = must_compile(model, options);
    return std::ranges::any_of(steps_of(compilation),
                               [](const lower::Step& step) { return step.ofm.shape.width == 125; });
  };
  EXPECT_TRUE(is_flattened("ethos-u55-128", Goal::Performance));
  EXPECT_TRUE(is_flattened("ethos-u85-256", Goal::Performance));
  EXPECT_FALSE(is_flattened("ethos-u55-128", Goal::Size));
  // Its micro-block is two rows high.
  EXPECT_FALSE(is_flattened("ethos-u55-256", Goal::Performance));
  EXPECT_EQ(fault_on_any_npu(model), "");
}

}  // namespace
}  // namespace telltale::test
