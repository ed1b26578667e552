#include <set>

#include <gmock/gmock.h>

#include "engine/base/files.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/ir/operands.hpp"
#include "engine/ir/shape_check.hpp"
#include "engine/ir/shape_inference.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

using testing::ElementsAre;

TEST(OperatorTable, NamesOperandsByTheirPlaceInTheFile) {
  EXPECT_EQ(position_of(OpKind::TransposeConv, Operand::Data), 2U);
  EXPECT_EQ(position_of(OpKind::SequenceLstm, Operand::GateBias), 12U);
  EXPECT_EQ(position_of(OpKind::SequenceLstm, Operand::CellState), 19U);
  EXPECT_EQ(position_of(OpKind::Add, Operand::Weights), std::nullopt);
  EXPECT_EQ(operand_at(OpKind::Concatenation, 99), Operand::Data);
  EXPECT_EQ(operand_at(OpKind::Conv2d, 3), std::nullopt);
  EXPECT_EQ(input_count(OpKind::Conv2d).least, 2U);
  EXPECT_EQ(input_count(OpKind::Svdf).least, 3U);
  EXPECT_EQ(input_count(OpKind::SequenceLstm).most, 24U);
}

TEST(OperatorTable, SpellsEachNameAsTheFormatDoes) {
  for (size_t index = 0; index < static_cast<size_t>(OpKind::Other); ++index) {
    const auto kind = static_cast<OpKind>(index);
    const bool in_tflite = op_kind_named(name_of(kind)) == kind && is_builtin_name(name_of(kind));
    EXPECT_TRUE(in_tflite || name_of(kind) == tosa_name_of(kind)) << name_of(kind);
  }
}

TEST(ShapeInference, NeedsNoShapeFromTheOutput) {
  GraphBuilder builder;
  const TensorId image = builder.input({2, 6, 4, 3});
  const auto inferred = [&](OpKind kind, std::vector<TensorId> inputs, Attributes attributes = {}) {
    GraphBuilder copy = builder;
    const Graph graph =
        copy.finish({copy.op(kind, std::move(inputs), {.shape = {7}}, std::move(attributes))}).graphs[0];
    const OpView op(graph, *graph.operators[0]);
    EXPECT_TRUE(shape_fault(op)) << name_of(kind);
    return infer_shapes(op).shapes.at(0);
  };
  EXPECT_THAT(inferred(OpKind::Reshape, {image, builder.indices({-1, 12})}), ElementsAre(12, 12));
  EXPECT_THAT(inferred(OpKind::Mean, {image, builder.indices({1, -2})}, Reduce{true}), ElementsAre(2, 1, 1, 3));
  EXPECT_THAT(inferred(OpKind::Pack, {image, image, image}, Axis{-1}), ElementsAre(2, 6, 4, 3, 3));
  EXPECT_THAT(inferred(OpKind::SpaceToDepth, {image}, BlockSize{2}), ElementsAre(2, 3, 2, 12));
  EXPECT_THAT(inferred(OpKind::Gather, {image, builder.constant({2, 1}, DataType::Int32, {0, 3})}, Axis{2}),
              ElementsAre(2, 6, 2, 1, 3));
  // image[1, ..., newaxis, 0:2]
  const std::vector slice{image, builder.indices({1, 0, 0, 0}), builder.indices({2, 0, 0, 2}),
                          builder.indices({1, 1, 1, 1})};
  EXPECT_THAT(inferred(OpKind::StridedSlice, slice,
                       StridedSlice{.ellipsis_mask = 2, .new_axis_mask = 4, .shrink_axis_mask = 1}),
              ElementsAre(6, 4, 1, 2));
}

/// Where a size is free or a parameter is computed, the file's shapes are only placeholders.
bool has_fixed_shapes(OpView op) {
  const auto is_fixed = [&](TensorId id) {
    return id == TensorId::None ||
           (op.graph()[id].elements() > 0 && std::ranges::count(op.graph()[id].signature, -1) == 0);
  };
  const auto is_constant = [&](TensorId id) { return op.graph()[id].constant(); };
  return std::ranges::all_of(op->inputs, is_fixed) && std::ranges::all_of(op->outputs, is_fixed) &&
         (op->is(Trait::SizedByShapes) || std::ranges::all_of(parameter_inputs(*op), is_constant));
}

TEST(ShapeInference, GivesTheShapesOfTheCorpus) {
  REQUIRE_CORPUS();
  std::set<OpKind> kinds;
  for (const char* set : {"models", "ops", "networks", "layers"}) {
    for (const CorpusCase& sample : corpus_cases(set)) {
      for (const Graph& graph : read_tflite(read_file(sample.model_path())).graphs) {
        for (const OperatorPtr& record : graph.operators) {
          const OpView op(graph, *record);
          if (!has_fixed_shapes(op)) continue;
          SCOPED_TRACE(sample.name + ' ' + std::string(op->type()) + ' ' + op.name());
          const Result<InferredShapes> inferred = attempt([&] { return infer_shapes(op); });
          EXPECT_EQ(inferred.error.str(), "");
          for (size_t output = 0; inferred && output < inferred->shapes.size(); ++output) {
            EXPECT_EQ(inferred->shapes[output], op.output(output).shape);
            kinds.insert(op->kind);
          }
        }
      }
    }
  }
  EXPECT_GT(kinds.size(), 70U);
}

}  // namespace
}  // namespace telltale::test
