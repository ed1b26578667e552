#include "engine/edit/axis_factors.hpp"
#include "tests/edit/edited.hpp"
#include "tests/support/corpus.hpp"

namespace telltale::test {
namespace {

using namespace edit;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

TEST(AxisFactors, SplitWhatWasMergedAndKeepInnerAxes) {
  AxisFactors factors;
  EXPECT_THAT(factors.reshape({1, 40, 40, 64}, {1, 1600, 64}, {1, 28, 20, 64}), Optional(Shape{1, 560, 64}));
  EXPECT_THAT(factors.reshape({1, 1600, 32}, {1, 40, 40, 32}, {1, 560, 32}), Optional(Shape{1, 28, 20, 32}));
  EXPECT_THAT(factors.reshape({1, 10, 10, 18}, {1, 300, 6}, {1, 7, 7, 18}), Optional(Shape{1, 147, 6}));
  EXPECT_THAT(factors.reshape({1, 1, 1, 24}, {1, 6, 4}, {1, 2, 2, 24}), Optional(Shape{1, 24, 4}));
  EXPECT_THAT(factors.reshape({1, 8, 8, 3}, {1, 2, 4, 2, 4, 3}, {1, 12, 8, 3}), Optional(Shape{1, 3, 4, 2, 4, 3}));
  EXPECT_THAT(factors.reshape({1, 4, 4, 2}, {1, 32}, {5, 4, 4, 2}), Optional(Shape{5, 32}));
  EXPECT_EQ(factors.reshape({1, 8, 8, 3}, {1, 2, 4, 2, 4, 3}, {1, 10, 8, 3}), std::nullopt);
}

/// A network whose every parameter that holds a size follows from `height` and `width`. The weights do not.
ModelPtr network_for(int32_t height, int32_t width) {
  GraphBuilder builder;
  const TensorId full = builder.conv2d("full", builder.input({1, height, width, 3}), 4, {3, 3});
  const TensorId half = builder.conv2d("half", full, 4, {3, 3}, {.stride = {2, 2}});
  const TensorId up = builder.op(OpKind::ResizeNearest, {half, builder.indices({height, width})},
                                 builder.like(half, "up", builder[full].shape));
  const TensorId pooled = builder.op(OpKind::AveragePool2d, {full}, builder.like(full, "pooled", Shape{1, 1, 1, 4}),
                                     Pool{Padding::Valid, {height, width}, {height, width}});
  const TensorId spread =
      builder.op(OpKind::Tile, {pooled, builder.indices({1, height, width, 1})}, builder.like(full, "spread"));
  const TensorId sum = builder.op(OpKind::Add, {up, spread}, builder.like(full, "sum"));
  const Shape inner{1, height - 2, width - 2, 4};
  const TensorId cropped =
      builder.op(OpKind::Slice, {sum, builder.indices({0, 1, 1, 0}), builder.indices({1, height - 2, width - 2, 4})},
                 builder.like(sum, "cropped", inner));
  const int32_t cells = inner[1] * inner[2];
  const TensorId flat = builder.op(OpKind::Reshape, {cropped, builder.indices({1, cells, 4})},
                                   builder.like(sum, "flat", Shape{1, cells, 4}));
  const TensorId tail =
      builder.op(OpKind::StridedSlice,
                 {flat, builder.indices({0, cells - 3, 0}), builder.indices({1, cells, 4}), builder.indices({1, 1, 1})},
                 builder.like(sum, "tail", Shape{1, 3, 4}), StridedSlice{});
  const TensorId again = builder.op(OpKind::Reshape, {flat, builder.indices({1, inner[1], inner[2], 4})},
                                    builder.like(sum, "again", inner));
  return through_file(builder.finish({again, tail}));
}

TEST(InputShape, GivesTheNetworkThatWouldHaveBeenExportedAtThatSize) {
  for (const auto& [height, width] : {std::pair(16, 16), {9, 14}, {24, 7}}) {
    const ModelPtr wanted = network_for(height, width);
    const ModelPtr resized = edited(network_for(12, 12), {InputShape{{{1, height, width, 3}}}})->model;
    const std::vector<Array> inputs = patterned_inputs(*wanted);
    EXPECT_EQ(results_of(*resized, inputs), results_of(*wanted, inputs)) << height << 'x' << width;
    EXPECT_EQ(fault_of(must_compile(resized, {})), "");
  }
}

TEST(InputShape, NamesADenseLayerAfterAFlattenAndOffersTheCutBeforeIt) {
  GraphBuilder builder;
  const TensorId map = builder.conv2d("map", builder.input({1, 4, 4, 3}), 2, {3, 3});
  const TensorId flat =
      builder.op(OpKind::Reshape, {map, builder.indices({-1, 32})}, builder.like(map, "flat", Shape{1, 32}));
  const TensorId weights = builder.noise({5, 32}, DataType::Int8, quantised(0.01F));
  const ModelPtr model = through_file(
      builder.finish({builder.op(OpKind::FullyConnected, {flat, weights}, builder.like(map, "scores", Shape{1, 5}))}));
  // Four times the elements would pass for a batch of four.
  const InputShape larger{{{1, 8, 8, 3}}};
  const Refusal refusal = edited(model, {larger}).refusal;
  EXPECT_THAT(refusal.message.str(),
              AllOf(HasSubstr("#2 FULLY_CONNECTED"), HasSubstr("32 inputs"), HasSubstr("--outputs map")));
  EXPECT_EQ(refusal.op, OpId{3});
  EXPECT_THAT(output_of(*edited(model, {refusal.help.value(), larger})->model).shape, ElementsAre(1, 8, 8, 2));
  EXPECT_THAT(output_of(*edited(model, {InputShape{{{3, 4, 4, 3}}}})->model).shape, ElementsAre(3, 5));
  EXPECT_THAT(edited(model, {InputShape{{{1, 4, 4, 2}}}}).refusal.message.str(), HasSubstr("#0 CONV_2D"));
  EXPECT_THAT(edited(model, {InputShape{{{4, 4}}}}).refusal.message.str(), HasSubstr("the inputs are 1x4x4x3"));
  EXPECT_FALSE(edited(model, {InputShape{{{1, 1 << 30, 1 << 30, 3}}}}));
}

TEST(InputShape, FixesAFreeSizeAndTheSumsThatDependOnIt) {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 1, 1, 4}, DataType::Int8, quantised(0.1F), {1, -1, -1, 4});
  const TensorId sizes = builder.op(OpKind::Shape, {input}, {"sizes", DataType::Int32, {4}});
  const TensorId plane =
      builder.op(OpKind::Slice, {sizes, builder.indices({1}), builder.indices({2})}, {"plane", DataType::Int32, {2}});
  const TensorId doubled = builder.op(OpKind::Add, {plane, plane}, {"doubled", DataType::Int32, {2}});
  Tensor output = builder.like(input, "up");
  output.signature = {1, -1, -1, 4};
  const ModelPtr fixed =
      edited(through_file(builder.finish({builder.op(OpKind::ResizeNearest, {input, doubled}, output)})),
             {InputShape{{{1, 3, 5, 4}}}})
          ->model;
  EXPECT_THAT(types_of(*fixed), ElementsAre("RESIZE_NEAREST_NEIGHBOR"));
  EXPECT_THAT(output_of(*fixed).shape, ElementsAre(1, 6, 10, 4));
  EXPECT_TRUE(must_compile(fixed, {}).compiled->summary.cpu_ops.empty());
}

TEST(InputShape, EveryConvolutionalModelTakesAnotherSizeOrNamesTheOperator) {
  REQUIRE_CORPUS();
  int resized = 0;
  for (const char* set : {"models", "networks"}) {
    for (const CorpusCase& sample : corpus_cases(set)) {
      const ModelPtr model = *load_model(sample.model_path());
      const Graph& graph = model->graphs.front();
      if (std::ranges::none_of(graph.operators, [](const OperatorPtr& op) { return op->is(Trait::Convolves); }))
        continue;
      Shape shape = graph[graph.inputs.front()].shape;
      for (size_t axis = 1; axis + 1 < shape.size(); ++axis) shape[axis] *= shape[axis] > 1 ? 2 : 1;
      if (shape.size() < 3) shape.back() *= 2;
      const InputShape larger{{shape}};
      const EditResult result = edited(model, {larger});
      resized += result ? 1 : 0;
      if (result) continue;
      EXPECT_NE(result.refusal.op, OpId::None) << sample.name << ": " << result.refusal.message.str();
      if (!result.refusal.help) continue;
      EXPECT_EQ(edited(model, {*result.refusal.help, larger}).refusal.message.str(), "") << sample.name;
    }
  }
  EXPECT_GE(resized, 40);
}

}  // namespace
}  // namespace telltale::test
