#include <algorithm>

#include <gmock/gmock.h>

#include "engine/lower/step.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

constexpr std::array accelerators{"ethos-u55-32", "ethos-u55-256", "ethos-u65-512", "ethos-u85-128", "ethos-u85-1024"};

Compilation compile_in_sram(const ModelPtr& model, const char* accelerator, Goal goal,
                            std::optional<int64_t> limit = {}) {
  CompileOptions options = options_for(accelerator, goal);
  options.target.memory_mode = "Shared_Sram";
  options.target.arena_cache_size = limit;
  return must_compile(model, options);
}

int64_t sram_of(const Compilation& compilation) { return compilation.compiled.value().summary.sram_bytes; }

bool recomputes(const Compilation& compilation) {
  return std::ranges::any_of(compilation.analysis.value().lowered->front().steps, [](const lower::Step& step) {
    return std::string_view(step.purpose.source).starts_with("Computed again");
  });
}

TensorId depthwise(GraphBuilder& builder, TensorId input, Size kernel, const Convolution& window) {
  const Shape shape = builder[input].shape;
  const auto outputs = [&](int32_t size, int32_t taps, int32_t stride) {
    return (size - (window.padding == Padding::Valid ? taps - 1 : 0) + stride - 1) / stride;
  };
  const TensorId weights = builder.noise({1, kernel.height, kernel.width, shape[3]}, DataType::Int8, quantised(0.004F));
  const Shape result{1, outputs(shape[1], kernel.height, window.stride.height),
                     outputs(shape[2], kernel.width, window.stride.width), shape[3]};
  return builder.op(OpKind::DepthwiseConv2d, {input, weights}, builder.like(input, "depthwise", result), window);
}

ModelPtr inverted_bottleneck(int32_t height, int32_t channels, Size kernel, const Convolution& window, DataType type) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, height, 24, 4}, type, quantised(0.05F, type == DataType::Int16 ? 0 : 3));
  const TensorId filtered = depthwise(builder, builder.conv2d("expand", input, channels, {1, 1}), kernel, window);
  return through_file(builder.finish({builder.conv2d("project", filtered, 4, {1, 1})}));
}

TEST(Recompute, AnExpansionGoesByGroupsOfChannelsExactly) {
  size_t turn = 0;
  for (const Padding padding : {Padding::Same, Padding::Valid}) {
    for (const int32_t stride : {1, 2}) {
      for (const int32_t height : {11, 12}) {
        for (const int32_t channels : {72, 96, 150}) {
          const char* accelerator = accelerators[turn % accelerators.size()];
          const DataType type = turn % 7 == 3 ? DataType::Int16 : DataType::Int8;
          const Size kernel{stride == 1 && turn % 4 == 1 ? 2 : 3, 3};
          SCOPED_TRACE(turn++);
          const Compilation compilation =
              compile_in_sram(inverted_bottleneck(height, channels, kernel, {padding, {stride, stride}}, type),
                              accelerator, Goal::Size);
          EXPECT_TRUE(recomputes(compilation));
          // The rows of one window of the whole expansion, and one row of the result, would take this much.
          EXPECT_LT(sram_of(compilation), (kernel.height * 24 + 24 / stride) * channels * bytes_of(type));
          EXPECT_EQ(fault_of(compilation), "");
        }
      }
    }
  }
}

constexpr int32_t side = 24;
constexpr int32_t wide = 64;

ModelPtr squeeze_and_excite(bool by_mean) {
  GraphBuilder builder;
  const TensorId expanded = builder.conv2d("expand", builder.input({1, side, side, 8}), wide, {1, 1});
  const TensorId map = depthwise(builder, expanded, {5, 5}, {});
  const Tensor squeezed = builder.like(map, "squeeze", Shape{1, 1, 1, wide});
  const TensorId mean = by_mean ? builder.op(OpKind::Mean, {map, builder.indices({1, 2})}, squeezed, Reduce{true})
                                : builder.op(OpKind::AveragePool2d, {map}, squeezed,
                                             Pool{.padding = Padding::Valid, .kernel = {side, side}});
  const TensorId logits = builder.conv2d("restore", builder.conv2d("reduce", mean, 8, {1, 1}), wide, {1, 1});
  const TensorId gate =
      builder.op(OpKind::Logistic, {logits}, builder.like(logits, "gate", {}, quantised(1.0F / 256, -128)));
  const TensorId excited = builder.op(OpKind::Mul, {map, gate}, builder.like(map, "excite"));
  return through_file(builder.finish({builder.conv2d("project", excited, 8, {1, 1})}));
}

TEST(Recompute, TheInputOfASqueezeAndExciteBlockIsNotKept) {
  for (const bool by_mean : {true, false}) {
    for (const char* accelerator : accelerators) {
      const Compilation compilation = compile_in_sram(squeeze_and_excite(by_mean), accelerator, Goal::Size);
      EXPECT_LT(sram_of(compilation), side * side * wide * 2 / 3) << accelerator;
      EXPECT_EQ(fault_of(compilation), "") << accelerator;
    }
  }
}

TEST(Recompute, IsChosenOnlyWhenSramIsShort) {
  const ModelPtr model = squeeze_and_excite(true);
  const auto within = [&](std::optional<int64_t> limit) {
    return compile_in_sram(model, "ethos-u55-128", Goal::Performance, limit);
  };
  EXPECT_FALSE(recomputes(within({})));
  EXPECT_FALSE(recomputes(within(2 * side * side * wide)));
  const Compilation tight = within(side * side * wide * 3 / 4);
  EXPECT_TRUE(recomputes(tight));
  EXPECT_TRUE(tight.compiled.value().summary.fits());
  EXPECT_EQ(fault_of(tight), "");
}

}  // namespace
}  // namespace telltale::test
