#include <set>

#include <gmock/gmock.h>

#include "engine/passes/pass.hpp"
#include "tests/passes/optimised.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using testing::ElementsAre;
using enum OpKind;

TensorId unary(GraphBuilder& builder, OpKind kind, TensorId input, const char* name) {
  return builder.op(kind, {input}, builder.like(input, name));
}

TEST(FoldConstants, WorksOutAShapeComputationAndMarksItFolded) {
  GraphBuilder builder;
  const TensorId input = builder.input({2, 3, 4});
  const TensorId shape = builder.op(Shape, {input}, {"shape", DataType::Int32, {3}});
  const TensorId reversed = builder.op(Reverse, {shape, builder.indices({0})}, builder.like(shape, "reversed"));
  const Optimised result(builder, {builder.op(Reshape, {input, reversed}, builder.like(input, "result", {{4, 3, 2}}))});
  EXPECT_THAT(result.types(), ElementsAre("RESHAPE"));
  EXPECT_EQ(result.analysis().operators[0].placement, Placement::Folded);
  EXPECT_EQ(result.analysis().operators[1].placement, Placement::Folded);
}

TEST(FoldConstants, FindsTheTrueSizeOfAnAxisThatTheFileLeavesFree) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 5, 8}, DataType::Int8, quantised(1), {-1, 5, 8});
  const TensorId rows =
      builder.op(Reshape, {input, builder.indices({-1, 8})}, {"rows", DataType::Int8, {1, 8}, {-1, 8}, quantised(1)});
  const TensorId relu = builder.op(Relu, {rows}, {"relu", DataType::Int8, {1, 8}, {-1, 8}, quantised(1)});
  const Optimised result(builder, {builder.op(Reshape, {relu, builder.indices({-1, 40})},
                                              {"result", DataType::Int8, {1, 40}, {-1, 40}, quantised(1)})});
  EXPECT_THAT(result.analysis().optimised()[0][result.op(1).outputs[0]].shape, ElementsAre(5, 8));
  EXPECT_TRUE(result.op(1).on_npu());
}

TEST(RemoveDeadCode, DropsAChainThatNothingReads) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 4, 4, 2});
  unary(builder, Tanh, builder.conv2d("unused", input, 2, {1, 1}), "unused too");
  EXPECT_THAT(Optimised(builder, {unary(builder, Relu, input, "relu")}).types(), ElementsAre("RELU"));
}

TEST(MergeDilation, TurnsTheBatchPatternIntoOneConvolution) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 9, 10, 3});
  const TensorId block = builder.indices({2, 2});
  const TensorId batches =
      builder.op(SpaceToBatch, {input, block, builder.constant({2, 2}, DataType::Int32, {2, 3, 2, 2})},
                 builder.like(input, "scatter", {{4, 7, 7, 3}}));
  const TensorId conv = builder.conv2d("conv", batches, 4, {3, 3}, {.padding = Padding::Valid});
  const Optimised result(
      builder, {builder.op(BatchToSpace, {conv, block, builder.constant({2, 2}, DataType::Int32, {0, 1, 0, 0})},
                           builder.like(conv, "gather", {{1, 9, 10, 4}}))});
  EXPECT_THAT(result.origin_names(0), ElementsAre("scatter", "conv", "gather"));
  EXPECT_EQ(result.op(0).as<Convolution>().dilation, (Size{2, 2}));
}

TEST(Tables, SiluBecomesOneTableInsideItsConvolution) {
  GraphBuilder builder;
  const TensorId conv = builder.conv2d("conv", builder.input({1, 6, 6, 4}, DataType::Int8, quantised(0.01F)), 8, {3, 3},
                                       {}, Activation::Relu6);
  const TensorId gate = builder.op(Logistic, {conv}, builder.like(conv, "gate", {}, quantised(1.0F / 256, -128)));
  const Optimised result(builder, {builder.op(Mul, {conv, gate}, builder.like(conv, "silu"))});
  EXPECT_THAT(result.types(), ElementsAre("CONV_2D"));
  EXPECT_THAT(result.origin_names(0), ElementsAre("conv", "gate", "silu"));
}

TEST(Tables, AFloatFunctionBetweenConversionsRunsOnTheNpuUnlessThePassIsOff) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 64});
  const TensorId real = builder.op(Dequantize, {input}, {"real", DataType::Float32, {1, 64}});
  const TensorId output =
      builder.op(Quantize, {unary(builder, Cos, real, "cos")}, builder.like(input, "result", {}, quantised(0.01F)));
  EXPECT_THAT(Optimised(builder, {output}).types(), ElementsAre("TABLE"));
  EXPECT_TRUE(Optimised(builder, {output}, {"make-tables"}).analysis().partitions.empty());
}

TEST(Tables, AreNotFusedIfTheProducersOwnResultIsNeeded) {
  GraphBuilder builder;
  const TensorId conv = builder.conv2d("conv", builder.input({1, 6, 6, 4}), 8, {1, 1});
  EXPECT_THAT(Optimised(builder, {conv, unary(builder, HardSwish, conv, "swish")}).types(),
              ElementsAre("CONV_2D", "HARD_SWISH"));
}

TEST(FoldPadding, MovesTheBorderIntoTheConvolutionUnlessItIsWiderThanSameNeeds) {
  for (const int32_t top : {1, 2}) {
    GraphBuilder builder;
    const TensorId padded = builder.pad("pad", builder.input({1, 8, 8, 4}), {.top = top, .left = 1});
    const Optimised result(builder, {builder.conv2d("conv", padded, 4, {3, 3}, {.padding = Padding::Valid})});
    EXPECT_EQ(result.origin_names(0),
              top == 1 ? (std::vector<std::string>{"pad", "conv"}) : std::vector<std::string>{"pad"});
  }
}

TEST(FuseActivations, AReluBecomesTheConvolutionsLimits) {
  GraphBuilder builder;
  const Optimised result(
      builder, {unary(builder, Relu6, builder.conv2d("conv", builder.input({1, 4, 4, 2}), 4, {1, 1}), "relu")});
  EXPECT_THAT(result.types(), ElementsAre("CONV_2D"));
  EXPECT_EQ(result.op(0).activation, Activation::Relu6);
  EXPECT_EQ(result.op(0).lookup, nullptr);
}

TEST(CancelRearrangements, OppositeTransposesLeaveNoCommands) {
  GraphBuilder builder;
  const TensorId conv = builder.conv2d("conv", builder.input({1, 4, 5, 2}), 6, {1, 1});
  const TensorId first =
      builder.op(Transpose, {conv, builder.indices({0, 3, 1, 2})}, builder.like(conv, "there", {{1, 6, 4, 5}}));
  const Optimised result(builder,
                         {builder.op(Transpose, {first, builder.indices({0, 2, 3, 1})}, builder.like(conv, "back"))});
  EXPECT_THAT(result.types(), ElementsAre("CONV_2D", "RESHAPE"));
  EXPECT_THAT(result.origin_names(1), ElementsAre("there", "back"));
  EXPECT_FALSE(result.has_commands(1));
}

TEST(OrderOperators, BringsTheCpusOperatorsTogether) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 4, 4, 2});
  std::vector<TensorId> outputs;
  for (const char* name : {"a", "b", "c"})
    outputs.push_back(builder.op(Dequantize, {builder.conv2d(name, input, 2, {1, 1})},
                                 {std::string(name) + "'", DataType::Float32, {1, 4, 4, 2}}));
  EXPECT_EQ(Optimised(builder, outputs).analysis().partitions.size(), 1U);
  EXPECT_EQ(Optimised(builder, outputs, {"order-operators"}).analysis().partitions.size(), 3U);
}

TEST(UseViews, SlicesAndConcatenationsAreCopiedOnlyIfThePassIsOff) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 6, 6, 8});
  const TensorId slice = builder.op(Slice, {input, builder.indices({0, 1, 0, 2}), builder.indices({1, 4, 6, 5})},
                                    builder.like(input, "slice", {{1, 4, 6, 5}}));
  const TensorId left = builder.conv2d("left", slice, 3, {1, 1});
  const TensorId joined = builder.op(Concatenation, {left, builder.conv2d("right", slice, 4, {1, 1})},
                                     builder.like(left, "joined", {{1, 4, 6, 7}}), Axis{3});
  const Optimised with_views(builder, {joined});
  const Optimised without(builder, {joined}, {"use-views"});
  EXPECT_FALSE(with_views.has_commands(0) || with_views.has_commands(3));
  EXPECT_TRUE(without.has_commands(0) && without.has_commands(3));
}

TEST(Provenance, TheRecordedChangesLeadFromEachSnapshotToTheNext) {
  const Analysis analysis = analyse(*load_model(example_path("detector_int8")), {}).analysis.value();
  const auto uids_of = [](const Graph& graph) {
    std::set<OpId> uids;
    for (const OperatorPtr& op : graph.operators) uids.insert(op->uid);
    return uids;
  };
  std::set<OpId> uids = uids_of(analysis.source->graphs[0]);
  ASSERT_EQ(analysis.passes.size(), all_passes().size());
  for (const PassRecord& pass : analysis.passes) {
    // An operator that does part of another's work is no change to any, and has a UID above all before it.
    std::set<OpId> added = uids_of(pass.graphs[0]);
    added.erase(added.begin(), added.upper_bound(*uids.rbegin()));
    if (pass.name == "sink-concatenations") uids.merge(added);
    for (const Change& change : pass.changes) {
      EXPECT_EQ(uids.erase(change.before), 1U);
      if (change.after != OpId::None) uids.insert(change.after);
    }
    EXPECT_EQ(uids, uids_of(pass.graphs[0])) << pass.name;
  }
  for (const OperatorResult& result : analysis.operators)
    EXPECT_EQ(result.counterparts.empty(), result.placement == Placement::Folded);
}

}  // namespace
}  // namespace telltale::test
