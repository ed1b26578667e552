#include <gmock/gmock.h>

#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

int64_t least_sram(const ModelPtr& model, const char* accelerator = "ethos-u55-256", const char* disabled = nullptr) {
  CompileOptions options = options_for(accelerator, Goal::Size);
  options.target.memory_mode = "Shared_Sram";
  if (disabled != nullptr) options.disabled_passes = {disabled};
  const Compilation compilation = must_compile(model, options);
  EXPECT_EQ(fault_of(compilation), "");
  return compilation.compiled.value().summary.sram_bytes;
}

TEST(Rivals, AGlobalAverageAddsUpItsRowsWhenSramIsShort) {
  for (const bool mean : {true, false}) {
    GraphBuilder builder;
    const TensorId wide = builder.conv2d("wide", builder.input({1, 25, 10, 1}), 70, {3, 3});
    const TensorId result =
        mean ? builder.op(OpKind::Mean, {wide, builder.indices({1, 2})}, builder.like(wide, "mean", Shape{1, 70}),
                          Reduce{})
             : builder.op(OpKind::AveragePool2d, {wide}, builder.like(wide, "pool", Shape{1, 1, 1, 70}),
                          Pool{.padding = Padding::Valid, .kernel = {25, 10}});
    const ModelPtr model = through_file(builder.finish({result}));
    for (const char* accelerator : {"ethos-u55-32", "ethos-u65-512", "ethos-u85-256"})
      EXPECT_LT(least_sram(model, accelerator), 25 * 10 * 70 / 6) << accelerator;
  }
}

TEST(Rivals, AOneDimensionalNetworkRunsInCascadesWhenSramIsShort) {
  for (const int32_t length : {96, 1000}) {
    GraphBuilder builder;
    const TensorId input = builder.input({1, 1, length, 4});
    const TensorId wide = builder.conv2d("wide", input, 48, {1, 5}, {.dilation = {1, 2}});
    const TensorId shifted = builder.op(OpKind::Add, {wide, builder.noise({48}, DataType::Int8, quantised(0.02F))},
                                        builder.like(wide, "shifted"));
    const TensorId pooled =
        builder.op(OpKind::AveragePool2d, {shifted}, builder.like(shifted, "pooled", Shape{1, 1, length / 2, 48}),
                   Pool{.stride = {1, 2}, .kernel = {1, 3}});
    const ModelPtr model = through_file(builder.finish({builder.conv2d("narrow", pooled, 4, {1, 3})}));
    for (const char* accelerator : {"ethos-u55-32", "ethos-u65-512", "ethos-u85-256"})
      EXPECT_LT(least_sram(model, accelerator), length * 48 / 2) << accelerator;
  }
}

TEST(Rivals, ALargeSoftmaxGoesInPartsWhenSramIsShort) {
  GraphBuilder builder;
  const TensorId input = builder.input({5001, 8});
  const ModelPtr model = through_file(builder.finish({builder.op(
      OpKind::Softmax, {input}, builder.like(input, "softmax", {}, quantised(1.0F / 256, -128)), Softmax{})}));
  CompileOptions options = options_for("ethos-u55-256");
  options.target.memory_mode = "Shared_Sram";
  EXPECT_LT(least_sram(model), must_compile(model, options).compiled.value().summary.sram_bytes);
}

TEST(Rivals, TheU85sResizeJoinsACascadeWhenSramIsShort) {
  for (const OpKind kind : {OpKind::ResizeNearest, OpKind::ResizeBilinear}) {
    for (const bool centred : {false, true}) {
      GraphBuilder builder;
      const TensorId wide = builder.conv2d("wide", builder.input({1, 32, 8, 2}), 32, {3, 3});
      const TensorId large = builder.op(kind, {wide, builder.indices({64, 16})},
                                        builder.like(wide, "large", Shape{1, 64, 16, 32}), Resize{false, centred});
      const ModelPtr model = through_file(builder.finish({builder.conv2d("narrow", large, 2, {3, 3})}));
      EXPECT_LT(least_sram(model, "ethos-u85-256"), 64 * 16 * 32 / 2);
    }
  }
}

TEST(Rivals, WhatAModelIsSaidToNeedIsTheLeastAndFits) {
  REQUIRE_CORPUS();
  for (const auto& [set, name] :
       {std::pair("reported", "concat-early-a"), {"networks", "unet-a"}, {"networks", "gru-unrolled-a"}}) {
    const ModelPtr model = *load_model(corpus_case(set, name).model_path());
    const int64_t least = least_sram(model);
    for (const char* pass : {"use-views", "order-operators"})
      EXPECT_LE(least, least_sram(model, "ethos-u55-256", pass)) << name;
    CompileOptions options = options_for("ethos-u55-256");
    options.target.arena_cache_size = 16;
    const int64_t said = must_compile(model, options).compiled.value().summary.sram_bytes;
    EXPECT_LE(said, least) << name;
    options.target.arena_cache_size = said;
    EXPECT_TRUE(must_compile(model, options).compiled.value().summary.fits()) << name;
  }
}

TEST(Subgraphs, ThatNeverRunTogetherShareTheirMemory) {
  REQUIRE_CORPUS();
  EXPECT_EQ(least_sram(*load_model(corpus_path("awkward/four-ifs.tflite"))),
            least_sram(*load_model(corpus_path("awkward/one-if.tflite"))));
}

}  // namespace
}  // namespace telltale::test
