#include <gmock/gmock.h>

#include "tests/passes/optimised.hpp"

// The passes for what TensorFlow's converter writes of recent networks.
namespace telltale::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TensorId in_float(GraphBuilder& builder, OpKind kind, const std::vector<TensorId>& inputs, Shape shape,
                  Attributes attributes = {}) {
  return builder.op(kind, inputs, {.name = std::string(name_of(kind)), .shape = std::move(shape)},
                    std::move(attributes));
}

/// DEQUANTIZE, a function and QUANTIZE, on int16.
TensorId int16_island(GraphBuilder& builder, OpKind kind, float output_scale) {
  const TensorId codes = builder.input({256, 256}, DataType::Int16, quantised(3e-4F));
  const TensorId reals =
      in_float(builder, kind, {in_float(builder, OpKind::Dequantize, {codes}, {256, 256})}, {256, 256});
  return builder.op(OpKind::Quantize, {reals}, builder.like(codes, "result", {}, quantised(output_scale)));
}

TEST(RemoveFloatIslands, NegatesTheCodesOfLayerNormalisation) {
  GraphBuilder builder;
  const Optimised result(builder, {int16_island(builder, OpKind::Neg, 3e-4F)});
  EXPECT_THAT(result.types(), ElementsAre("NEG"));
  EXPECT_THAT(result.origin_names(0), ElementsAre("DEQUANTIZE", "NEG", "result"));
  EXPECT_THAT(result.analysis().caveats, IsEmpty());
}

TEST(RemoveFloatIslands, FollowsTheRoundingOfFloatsThroughAChangeOfScale) {
  GraphBuilder builder;
  const Optimised result(builder, {int16_island(builder, OpKind::Neg, 3.7311e-4F)});
  EXPECT_THAT(result.types(), ElementsAre("QUANTIZE", "NEG", "TABLE", "CAST", "ADD", "QUANTIZE"));
}

TEST(RemoveFloatIslands, LeavesWhatHasNoExactFormOnTheCpu) {
  GraphBuilder builder;
  const Optimised result(builder, {int16_island(builder, OpKind::HardSwish, 3e-4F)});
  EXPECT_THAT(result.types(), ElementsAre("DEQUANTIZE", "HARD_SWISH", "QUANTIZE"));
}

TEST(RemoveFloatIslands, QuantisesEachHalfOfARotationBeforeJoiningThem) {
  GraphBuilder builder;
  const auto half = [&] { return in_float(builder, OpKind::Dequantize, {builder.input({4, 8})}, {4, 8}); };
  const TensorId negated = in_float(builder, OpKind::Neg, {half()}, {4, 8});
  const TensorId joined = in_float(builder, OpKind::Concatenation, {negated, half()}, {4, 16}, Axis{1});
  const Optimised result(
      builder, {builder.op(OpKind::Quantize, {joined}, {"result", DataType::Int8, {4, 16}, {}, quantised(0.06F, -2)})});
  EXPECT_THAT(result.types(), ElementsAre("TABLE", "TABLE", "CONCATENATION"));
}

TEST(RemoveFloatIslands, SearchesTheCodesAndKeepsAFloatOutput) {
  GraphBuilder builder;
  const TensorId reals = in_float(builder, OpKind::Dequantize, {builder.input({4, 8})}, {4, 8});
  const TensorId best = builder.op(OpKind::ArgMax, {reals, builder.indices({1})}, {"best", DataType::Int32, {4}});
  const Optimised result(builder, {best, reals});
  EXPECT_EQ(result.analysis().operators[0].placement, Placement::Cpu);
  EXPECT_EQ(result.analysis().operators[1].placement, Placement::Npu);
}

TEST(MergeDilation, TakesASequenceWithItsReshapes) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 16, 4});
  const TensorId block = builder.indices({4});
  const TensorId batches =
      builder.op(OpKind::SpaceToBatch, {input, block, builder.constant({1, 2}, DataType::Int32, {4, 4})},
                 builder.like(input, "batches", Shape{4, 6, 4}));
  const TensorId image =
      builder.op(OpKind::ExpandDims, {batches, builder.indices({1})}, builder.like(input, "image", Shape{4, 1, 6, 4}));
  const TensorId conv = builder.conv2d("conv", image, 8, {1, 3}, {Padding::Valid});
  const TensorId rows =
      builder.op(OpKind::Reshape, {conv}, builder.like(conv, "rows", Shape{4, 4, 8}), Reshape{{4, 4, 8}});
  const Optimised result(
      builder, {builder.op(OpKind::BatchToSpace, {rows, block, builder.constant({1, 2}, DataType::Int32, {0, 0})},
                           builder.like(conv, "result", Shape{1, 16, 8}))});
  ASSERT_THAT(result.types(), ElementsAre("RESHAPE", "CONV_2D", "RESHAPE"));
  EXPECT_EQ(result.op(1).as<Convolution>().dilation, (Size{1, 4}));
  EXPECT_THAT(result.analysis().operators, testing::Each(testing::Field(&OperatorResult::placement, Placement::Npu)));
}

TEST(BroadcastTiles, DropsARepetitionOfSinglePixelsOnly) {
  for (const int32_t height : {1, 2}) {
    GraphBuilder builder;
    const TensorId image = builder.input({1, 4, 4, 8});
    const TensorId gate = builder.input({1, height, 1, 8});
    const TensorId tiled =
        builder.op(OpKind::Tile, {gate, builder.indices({1, 4 / height, 4, 1})}, builder.like(image, "tiled"));
    const Optimised result(
        builder, {builder.op(OpKind::Mul, {image, tiled}, builder.like(image, "result", {}, quantised(0.2F)))});
    EXPECT_EQ(result.types().size(), static_cast<size_t>(height));
  }
}

/// The depth after a layer of 32 channels, of which all but every fourth are constant or, if not, not weighed.
int32_t depth_between(bool constant, Size kernel) {
  GraphBuilder builder;
  const auto layer = [&](TensorId input, const Shape& shape, auto is_zero) {
    std::vector<int64_t> weights(element_count(shape));
    for (int64_t index = 0; index < std::ssize(weights); ++index)
      weights[index] = is_zero(index) ? 0 : index * 37 % 101 - 50;
    const TensorId bias = builder.constant({shape[0]}, DataType::Int32, std::vector<int64_t>(shape[0], 4000));
    return builder.op(OpKind::Conv2d, {input, builder.constant(shape, DataType::Int8, weights, quantised(0.01F)), bias},
                      builder.like(input, "layer", Shape{1, 6, 6, shape[0]}, quantised(builder[input].scale() * 2, 3)),
                      Convolution{});
  };
  const TensorId first =
      layer(builder.input({1, 6, 6, 4}), {32, 1, 1, 4}, [&](int64_t index) { return constant && index / 4 % 4 != 0; });
  const TensorId pooled =
      builder.op(OpKind::MaxPool2d, {first}, builder.like(first, "pooled"), Pool{Padding::Same, {}, {2, 2}});
  const TensorId last =
      layer(pooled, {8, kernel.height, kernel.width, 32}, [&](int64_t index) { return !constant && index % 4 != 0; });
  const Optimised result(builder, {last});
  return result.analysis().optimised()[0][result.op(1).outputs[0]].shape.back();
}

TEST(RemoveDeadChannels, DropsConstantAndUnweighedChannels) {
  EXPECT_EQ(depth_between(true, {1, 1}), 8);
  EXPECT_EQ(depth_between(false, {3, 3}), 8);
}

TEST(RemoveDeadChannels, KeepsAConstantThatPaddingWouldInterrupt) { EXPECT_EQ(depth_between(true, {3, 3}), 32); }

TEST(CancelRearrangements, KeepsTheSummedAxisOfAProductLast) {
  GraphBuilder builder;
  const TensorId keys = builder.input({1, 6, 8});
  const TensorId turned =
      builder.op(OpKind::Transpose, {keys, builder.indices({0, 2, 1})}, builder.like(keys, "turned", Shape{1, 8, 6}));
  const Optimised result(builder,
                         {builder.op(OpKind::BatchMatMul, {builder.input({1, 5, 8}), turned},
                                     builder.like(keys, "scores", Shape{1, 5, 6}, quantised(0.5F)), MatMul{})});
  EXPECT_FALSE(result.has_commands(0));
  EXPECT_TRUE(result.op(1).as<MatMul>().transpose_right);
}

}  // namespace
}  // namespace telltale::test
