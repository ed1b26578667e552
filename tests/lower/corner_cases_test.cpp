#include <algorithm>
#include <utility>

#include <gtest/gtest.h>

#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

// Small forms of the graphs on which tests/random has found faults.
namespace telltale::test {
namespace {

/// Checks the results too. Empty if the last operator runs on the NPU.
std::string rule_against_last(const Model& model) {
  const Compilation compilation = must_compile(through_file(model), options_for("ethos-u55-128"));
  EXPECT_EQ(fault_of(compilation), "");
  const std::vector<Reason>& reasons = compilation.analysis->operators.back().reasons;
  return reasons.empty() ? "" : std::string(reasons.front().id);
}

Model bilinear_row(DataType type, int32_t rows) {
  GraphBuilder graph;
  const TensorId row = graph.input({1, 1, 12, 16}, type);
  return graph.finish({graph.op(OpKind::ResizeBilinear, {row, graph.indices({rows, 24})},
                                graph.like(row, "resized", Shape{1, rows, 24, 16}), Resize{})});
}

TEST(CornerCases, AFunctionOfAConstantThatIsNotFoldedIsLookedUp) {
  GraphBuilder graph;
  const TensorId values = graph.noise({4, 8}, DataType::Int8, quantised(0.02F));
  const TensorId result = graph.op(OpKind::Tanh, {values}, graph.like(values, "tanh", {}, quantised(0x1p-7F)));
  EXPECT_EQ(rule_against_last(graph.finish({result})), "");
}

TEST(CornerCases, AnInt16SigmoidIsOneAtTheLastLevelOfItsTable) {
  GraphBuilder graph;
  // The clamp makes many values -21760, which is exactly 255 levels below 0.
  const Quantisation steps = quantised(0x1p-11F);
  const TensorId input = graph.input({64}, DataType::Int16, steps);
  const TensorId clamped = graph.op(OpKind::Maximum, {input, graph.constant({}, DataType::Int16, {-21760}, steps)},
                                    graph.like(input, "clamped"));
  const TensorId result = graph.op(OpKind::Logistic, {clamped}, graph.like(input, "result", {}, quantised(0x1p-15F)));
  EXPECT_EQ(fault_on_any_npu(through_file(graph.finish({result}))), "");
}

TEST(CornerCases, Uint8BilinearWithInexactFloatWeightsStaysOnTheCpu) {
  EXPECT_EQ(rule_against_last(bilinear_row(DataType::UInt8, 3)), "resize.bilinear-factor");
  EXPECT_EQ(rule_against_last(bilinear_row(DataType::UInt8, 16)), "");
  EXPECT_EQ(rule_against_last(bilinear_row(DataType::Int8, 3)), "");
}

TEST(CornerCases, MeansThatNoSinglePoolCanSumStayOnTheNpuAndWithinPrecedent) {
  const std::vector<std::pair<Shape, std::vector<int64_t>>> cases{
      {{1, 300, 3, 4}, {1, 2}}, {{1, 9, 5, 4}, {1, 2, 3}}, {{3, 9, 5, 4}, {0, 1, 2}}, {{1, 2, 3, 10}, {3}}};
  for (const DataType type : {DataType::Int8, DataType::Int16}) {
    for (auto [shape, axes] : cases) {
      GraphBuilder graph;
      const TensorId input = graph.input(shape, type, quantised(0.05F, type == DataType::Int8 ? 7 : 0));
      for (const int64_t axis : axes) shape[axis] = 1;
      const Model model = graph.finish(
          {graph.op(OpKind::Mean, {input, graph.indices(axes)}, graph.like(input, "mean", shape), Reduce{true})});
      EXPECT_EQ(rule_against_last(model), "");
      EXPECT_EQ(fault_on_any_npu(through_file(model)), "");
    }
  }
}

TEST(CornerCases, APoolDeeperThanTheRegistersIsCut) {
  GraphBuilder graph;
  const TensorId image = graph.input({1, 1, 2, 65540});
  const TensorId result = graph.op(OpKind::AveragePool2d, {image}, graph.like(image, "pooled", Shape{1, 1, 1, 65540}),
                                   Pool{.padding = Padding::Valid, .kernel = {1, 2}});
  EXPECT_EQ(rule_against_last(graph.finish({result})), "");
}

TEST(CornerCases, AReductionDeeperThanTheRegistersIsCut) {
  GraphBuilder graph;
  const TensorId rows = graph.input({2, 65540});
  const TensorId result =
      graph.op(OpKind::Mean, {rows, graph.indices({0})}, graph.like(rows, "mean", Shape{65540}), Reduce{});
  EXPECT_EQ(rule_against_last(graph.finish({result})), "");
}

TEST(CornerCases, AnInputThatNoStepReadsLivesUntilItsPartitionStarts) {
  GraphBuilder graph;
  const TensorId image = graph.input({1, 4, 4, 1});
  const TensorId sizes =
      graph.op(OpKind::Shape, {graph.input({2, 8})}, {.name = "sizes", .type = DataType::Int32, .shape = {2}});
  const TensorId first = graph.op(OpKind::Neg, {image}, graph.like(image, "first"));
  const TensorId second = graph.op(OpKind::Neg, {first}, graph.like(image, "second"));
  const TensorId rows = graph.op(OpKind::Reshape, {second, sizes}, graph.like(image, "rows", Shape{2, 8}));
  CompileOptions options = options_for("ethos-u55-128", Goal::Size);
  options.ignored_types = {"SHAPE", "NEG"};
  const Compilation compilation = must_compile(through_file(graph.finish({rows})), options);
  EXPECT_EQ(fault_of(compilation), "");
  const std::vector<Allocation>& allocations = compilation.compiled->program.allocations;
  const auto found = std::ranges::find(allocations, "sizes", &Allocation::name);
  ASSERT_NE(found, allocations.end());
  EXPECT_GE(found->last, 2) << "It must outlive the CPU's three operators.";
}

TEST(CornerCases, ALargerCacheIsNoSlowerWhereEstimatesMislead) {
  GraphBuilder graph;
  const Shape shape{17, 1, 1, 33};
  const TensorId input = graph.input({1, 17, 1, 33}, DataType::Int32, quantised(0.01F));
  const TensorId negated = graph.op(OpKind::Neg, {input}, graph.like(input, "negated"));
  const TensorId moved =
      graph.op(OpKind::Transpose, {negated, graph.indices({1, 0, 2, 3})}, graph.like(input, "moved", shape));
  const TensorId other = graph.input(shape, DataType::Int16, quantised(0.02F));
  const TensorId narrow = graph.op(OpKind::Quantize, {moved}, graph.like(other, "narrow"));
  const ModelPtr model =
      through_file(graph.finish({graph.op(OpKind::Sub, {narrow, other}, graph.like(other, "difference"))}));
  CompileOptions options{{.accelerator = "ethos-u65-256", .system = "Ethos_U65_High_End"}};
  int64_t cycles = INT64_MAX;
  for (int64_t limit = 256; limit <= 6144; limit += 256) {
    options.target.arena_cache_size = limit;
    const int64_t before = std::exchange(cycles, must_compile(model, options).compiled->summary.cycles);
    EXPECT_LE(cycles, before) << limit;
  }
}

TEST(CornerCases, ABorderOf32BitsIsZeroWhateverTheZeroPoint) {
  GraphBuilder graph;
  const TensorId input = graph.input({1, 3, 4, 8}, DataType::Int32, quantised(0.5F, 7));
  EXPECT_EQ(rule_against_last(graph.finish({graph.pad("padded", input, {1, 1, 1, 1})})), "");
}

TEST(CornerCases, ADequantizeThatGivesIntegersIsNotForTheNpu) {
  GraphBuilder graph;
  const TensorId input = graph.input({4, 8}, DataType::Int16, quantised(0.5F));
  const Model model = graph.finish({graph.op(OpKind::Dequantize, {input}, graph.like(input, "result"))});
  const Compilation compilation = must_compile(through_file(model), options_for("ethos-u55-128"));
  EXPECT_EQ(compilation.analysis->operators.back().reasons.at(0).id, "operator.supported");
}

TEST(Softmax, Of16BitsWithACoarseScaleNeverOverflowsAProduct) {
  for (const float scale : {4.9F, 5.1F, 9.0F, 300.0F}) {
    GraphBuilder builder;
    const TensorId input = builder.input({40, 9}, DataType::Int16, quantised(scale));
    const ModelPtr model = through_file(builder.finish(
        {builder.op(OpKind::Softmax, {input}, builder.like(input, "softmax", {}, quantised(0x1p-15F)), Softmax{})}));
    EXPECT_EQ(fault_on_any_npu(model), "") << scale;
  }
}

}  // namespace
}  // namespace telltale::test
