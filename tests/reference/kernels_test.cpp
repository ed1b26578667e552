#include "engine/reference/kernels.hpp"

#include <numeric>

#include <gmock/gmock.h>

#include "engine/reference/interpreter.hpp"
#include "engine/reference/values.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

using namespace reference;
using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;
using testing::ThrowsMessage;

Tensor tensor_of(DataType type, Quantisation quantisation = {}, Shape shape = {}) {
  return {.name = "result", .type = type, .shape = std::move(shape), .quantisation = std::move(quantisation)};
}

/// Operators on constants, whose results need no inputs.
class Kernels : public testing::Test, protected GraphBuilder {
 protected:
  GraphBuilder snapshot() const { return static_cast<const GraphBuilder&>(*this); }
  Array value_of(TensorId output) {
    const Model model = snapshot().finish({output});
    return Interpreter(model).run({}).at(0);
  }
  Integers ints(OpKind kind, std::vector<TensorId> inputs, Attributes attributes = {}) {
    return integers_in(value_of(op(kind, std::move(inputs), tensor_of(DataType::Int32), std::move(attributes))));
  }
  TensorId counting(Shape shape) {
    Integers values(element_count(shape));
    std::iota(values.begin(), values.end(), 0);
    return constant(std::move(shape), DataType::Int32, values);
  }
  TensorId codes(Shape shape, const Integers& values, float scale = 1, int64_t zero = 0) {
    return constant(std::move(shape), DataType::Int8, values, quantised(scale, zero));
  }
  void expect_refusal(OpKind kind, std::vector<TensorId> inputs, const char* cause, Attributes attributes = {}) {
    GraphBuilder copy = snapshot();
    const Model model =
        copy.finish({copy.op(kind, std::move(inputs), tensor_of(DataType::Int32), std::move(attributes))});
    EXPECT_THAT([&] { Interpreter(model).run({}); }, ThrowsMessage<Error>(HasSubstr(cause))) << name_of(kind);
  }
};

TEST_F(Kernels, ABorderIsRealZerosRoundTheInput) {
  const TensorId image = codes({1, 1, 2, 1}, {12, 13}, 1, 10);
  const TensorId weights = codes({1, 1, 2, 1}, {1, 10});
  const Array result = value_of(op(OpKind::Conv2d, {image, weights}, tensor_of(DataType::Int8, quantised(1)),
                                   Convolution{.padding = Padding::Valid, .border = {.left = 1, .right = 1}}));
  EXPECT_THAT(integers_in(result), ElementsAre(20, 32, 3));
}

TEST_F(Kernels, ARunningSumGoesEitherWayWithOrWithoutItsOwnTerm) {
  const std::vector inputs{counting({2, 3}), constant({}, DataType::Int32, {-1})};
  EXPECT_THAT(ints(OpKind::CumSum, inputs), ElementsAre(0, 1, 3, 3, 7, 12));
  EXPECT_THAT(ints(OpKind::CumSum, inputs, RunningSum{.exclusive = true}), ElementsAre(0, 0, 1, 0, 3, 7));
  EXPECT_THAT(ints(OpKind::CumSum, inputs, RunningSum{true, true}), ElementsAre(3, 2, 0, 9, 5, 0));
  const TensorId down =
      op(OpKind::CumSum, {floats({2, 2}, {0.5F, 1, 2, 4}), indices({0})}, tensor_of(DataType::Float32));
  EXPECT_THAT(floats_in(value_of(down)), ElementsAre(0.5F, 1, 2.5F, 5));
  expect_refusal(OpKind::CumSum, {inputs[0], indices({2})}, "no axis 2");
}

TEST_F(Kernels, SumsOfInt8TakeTheZeroPointOffOnceMoreAsTfliteMicroDoes) {
  const TensorId terms = codes({3}, {12, 14, 16}, 1, 10);
  const Tensor result = tensor_of(DataType::Int8, quantised(2, 1));
  EXPECT_THAT(integers_in(value_of(op(OpKind::CumSum, {terms, indices({0})}, result))), ElementsAre(-3, -1, 2));
  EXPECT_THAT(integers_in(value_of(op(OpKind::AddN, {terms, terms}, result))), ElementsAre(-2, 0, 2));
}

TEST_F(Kernels, AnUpdatedSliceIsMovedUntilItFits) {
  const TensorId whole = counting({3, 3});
  const TensorId update = constant({2, 1}, DataType::Int32, {-1, -2});
  EXPECT_THAT(ints(OpKind::DynamicUpdateSlice, {whole, update, indices({0, 1})}),
              ElementsAre(0, -1, 2, 3, -2, 5, 6, 7, 8));
  EXPECT_THAT(ints(OpKind::DynamicUpdateSlice, {whole, update, indices({9, -9})}),
              ElementsAre(0, 1, 2, -1, 4, 5, -2, 7, 8));
  expect_refusal(OpKind::DynamicUpdateSlice, {update, whole, indices({0, 0})}, "does not fit");
}

TEST_F(Kernels, AnEmbeddingGivesRowsAsTheyAreOrAsFloats) {
  EXPECT_THAT(ints(OpKind::EmbeddingLookup, {indices({2, 0}), counting({3, 2})}), ElementsAre(4, 5, 0, 1));
  const TensorId table = constant({2, 2}, DataType::Int8, {1, 2, 3, -4}, {{0.5F, 2}, {0, 0}});
  EXPECT_THAT(floats_in(value_of(op(OpKind::EmbeddingLookup, {indices({1, 0}), table}, tensor_of(DataType::Float32)))),
              ElementsAre(6, -8, 0.5F, 1));
  expect_refusal(OpKind::EmbeddingLookup, {indices({3}), counting({3, 2})}, "Index 3 lies outside");
}

TEST_F(Kernels, AnL2PoolIsTheRootOfTheMeanSquareWithoutThePadding) {
  const TensorId pooled =
      op(OpKind::L2Pool2d, {floats({1, 1, 3, 1}, {1, -7, 17})}, tensor_of(DataType::Float32), Pool{.kernel = {1, 2}});
  EXPECT_THAT(floats_in(value_of(pooled)), ElementsAre(5, 13, 17));
}

TEST_F(Kernels, A3dConvolutionPadsStridesAndDilatesItsFrames) {
  const std::vector inputs{floats({1, 3, 2, 1, 1}, {1, 2, 3, 4, 5, 6}), floats({2, 2, 1, 1, 1}, {1, 10, 100, 1000}),
                           floats({1}, {0.5F})};
  const auto convolved = [&](const Convolution& options) {
    return floats_in(value_of(op(OpKind::Conv3d, inputs, tensor_of(DataType::Float32), options)));
  };
  EXPECT_THAT(convolved({.padding = Padding::Valid}), ElementsAre(4321.5F, 6543.5F));
  EXPECT_THAT(convolved({.padding = Padding::Valid, .frames = {.dilation = 2}}), ElementsAre(6521.5F));
  EXPECT_THAT(convolved({.frames = {.stride = 2}}), ElementsAre(4321.5F, 402.5F, 65.5F, 6.5F));
}

TEST_F(Kernels, AnSvdfRemembersWhatEachFilterSaw) {
  const auto outputs_of = [&](const std::vector<TensorId>& inputs, const Tensor& result) {
    const TensorId output = op(OpKind::Svdf, inputs, result, Svdf{2}, Activation::Relu);
    const Model model = snapshot().finish({output});
    Interpreter interpreter(model);
    Floats steps;
    while (steps.size() < 3) steps.push_back(reals_in(interpreter.run({}).at(0), result).at(0));
    return steps;
  };
  const auto state = [&](DataType type, const Quantisation& quantisation) {
    return tensor({.type = type, .shape = {1, 4}, .quantisation = quantisation, .variable = true});
  };
  // The two filters see 5 and 1 each time. The newest value is weighed by -1 and 2, the one before by 3 and 4.
  EXPECT_THAT(outputs_of({floats({1, 2}, {2, 1}), floats({2, 2}, {2, 1, 1, -1}), floats({2, 2}, {3, -1, 4, 2}),
                          floats({1}, {1}), state(DataType::Float32, {})},
                         tensor_of(DataType::Float32)),
              ElementsAre(0, 17, 17));
  for (const DataType type : {DataType::Int8, DataType::Int16}) {
    EXPECT_THAT(outputs_of({codes({1, 2}, {5, 4}, 1, 3), codes({2, 2}, {2, 1, 1, -1}),
                            constant({2, 2}, type, {3, -1, 4, 2}, quantised(1)), constant({1}, DataType::Int32, {2}),
                            state(type, quantised(0.5F, type == DataType::Int8 ? 7 : 0))},
                           tensor_of(DataType::Int8, quantised(0.25F, -9))),
                ElementsAre(-2, 17, 17));
  }
}

TEST_F(Kernels, AnLstmOf16BitsStaysCloseToTheFloatOne) {
  const auto sequence_in = [&](bool real) {
    const auto values = [&](Shape shape, DataType type, const Integers& whole, float scale) {
      Floats reals;
      for (const int64_t code : whole) reals.push_back(static_cast<float>(code) * scale);
      return real ? floats(std::move(shape), reals) : constant(std::move(shape), type, whole, quantised(scale));
    };
    const auto wide = [&](float scale, const Shape& shape, bool variable) {
      Tensor result =
          real ? tensor_of(DataType::Float32, {}, shape) : tensor_of(DataType::Int16, quantised(scale), shape);
      result.variable = variable;
      return result;
    };
    std::vector inputs(input_count(OpKind::SequenceLstm).most, TensorId::None);
    const auto operand = [&](Operand name) { return &inputs[position_of(OpKind::SequenceLstm, name).value()]; };
    *operand(Operand::Data) = values({1, 3, 2}, DataType::Int16, {30000, -9000, -25000, 400, 12345, 32000}, 0x1p-15F);
    for (int64_t gate = 0; gate < 4; ++gate) {
      operand(Operand::GateWeights)[gate] =
          values({2, 2}, DataType::Int8, {90 - 50 * gate, 30, -70, 25 * gate}, 0x1p-6F);
      operand(Operand::RecurrentWeights)[gate] = values({2, 2}, DataType::Int8, {-40, 35 * gate, 110, -60}, 0x1p-6F);
      operand(Operand::GateBias)[gate] = values({2}, DataType::Int64, {gate << 19, -900000}, 0x1p-21F);
    }
    *operand(Operand::HiddenState) = tensor(wide(0x1p-15F, {1, 2}, true));
    *operand(Operand::CellState) = tensor(wide(0x1p-13F, {1, 2}, true));
    const Tensor result = wide(0x1p-15F, {1, 3, 2}, false);
    return reals_in(value_of(op(OpKind::SequenceLstm, inputs, result, Lstm{})), result);
  };
  const Floats expected = sequence_in(true);
  EXPECT_GT(std::ranges::max(expected) - std::ranges::min(expected), 0.2F);
  EXPECT_THAT(sequence_in(false), testing::Pointwise(FloatNear(5e-4F), expected));
}

/// Rows of blocks are dense and their columns compressed, as TensorFlow's converter stores pruned weights.
Tensor sparse_blocks(std::vector<uint8_t> columns) {
  const Sparsity::Level compressed{
      true, 0, {DataType::UInt8, std::vector<uint8_t>{0, 1, 1, 3}}, {DataType::UInt8, std::move(columns)}};
  return {.name = "pruned",
          .type = DataType::Int8,
          .shape = {3, 4},
          .quantisation = quantised(1),
          .data = std::vector<uint8_t>{1, 2, 3, 4, 5, 6},
          .encoded = true,
          .sparsity = std::make_shared<Sparsity>(Sparsity{{{.size = 3}, compressed, {.size = 2}}, {0, 1, 2}, {1}})};
}

TEST_F(Kernels, SparseWeightsAreReadAsDenseOnes) {
  const TensorId weights = tensor(sparse_blocks({1, 0, 1}));
  const Tensor result = tensor_of(DataType::Int8, quantised(1));
  EXPECT_THAT(integers_in(value_of(op(OpKind::Densify, {weights}, result))),
              ElementsAre(0, 0, 1, 2, 0, 0, 0, 0, 3, 4, 5, 6));
  EXPECT_THAT(integers_in(value_of(op(OpKind::FullyConnected, {codes({1, 4}, {1, 1, 1, 10}), weights}, result))),
              ElementsAre(21, 0, 72));
  expect_refusal(OpKind::Densify, {tensor(sparse_blocks({1, 0, 2}))}, "damaged indices");
  expect_refusal(OpKind::Densify, {tensor(sparse_blocks({1, 0}))}, "damaged indices");
}

TEST_F(Kernels, ASparseTensorsShapeAsksForNoMoreThanItStores) {
  Tensor weights = sparse_blocks({1, 0, 1});
  weights.shape = {100'000'000, 0};
  EXPECT_EQ(value_of(op(OpKind::Densify, {tensor(weights)}, tensor_of(DataType::Int8, quantised(1)))).elements(), 0);
  weights.shape = {1'000'000, 4};
  expect_refusal(OpKind::Densify, {tensor(weights)}, "damaged indices");
}

TEST_F(Kernels, RescalingRoundsTwice) {
  // 5 * 0.25 is halved to 2.5, rounded to 3, halved to 1.5 and rounded to 2.
  const TensorId result = op(OpKind::Quantize, {codes({3}, {5, -6, 4})}, tensor_of(DataType::Int8, quantised(4)));
  EXPECT_THAT(integers_in(value_of(result)), ElementsAre(2, -2, 1));
}

TEST_F(Kernels, AFusedTableFollowsTheClampOfItsArgument) {
  auto lookup = std::make_shared<Lookup>(Lookup{.argument = tensor(tensor_of(DataType::Int8, quantised(0.25F, -8)))});
  std::iota(lookup->entries.begin(), lookup->entries.end(), 0);
  const TensorId result = tensor(tensor_of(DataType::UInt8, quantised(9)));
  add({.kind = OpKind::Quantize,
       .inputs = {codes({3}, {-1, 1, 9}, 0.5F)},
       .outputs = {result},
       .activation = Activation::Relu0To1,
       .lookup = lookup});
  EXPECT_THAT(integers_in(value_of(result)), ElementsAre(120, 122, 124));
}

TEST_F(Kernels, FunctionsSaturateOutsideTheirDomain) {
  const TensorId input = codes({3}, {-4, 0, 4});
  const auto results = [&](OpKind kind) {
    return integers_in(value_of(op(kind, {input}, tensor_of(DataType::Int8, quantised(0.125F)))));
  };
  EXPECT_THAT(results(OpKind::Rsqrt), ElementsAre(127, 127, 4));
  EXPECT_THAT(results(OpKind::Log), ElementsAre(-128, -128, 11));
  EXPECT_THAT(results(OpKind::Sqrt), ElementsAre(-128, 0, 16));
}

TEST_F(Kernels, ReadsHalvesAndPerAxisScalesAndPackedWeights) {
  const auto dequantised = [&](TensorId input) {
    return floats_in(value_of(op(OpKind::Dequantize, {input}, tensor_of(DataType::Float32))));
  };
  const std::vector<uint8_t> halves{0x00, 0x3c, 0x00, 0xc1, 0x01, 0x00};
  EXPECT_THAT(dequantised(tensor({.type = DataType::Float16, .shape = {3}, .data = halves})),
              ElementsAre(1, -2.5, 0x1p-24));
  EXPECT_THAT(dequantised(constant({2, 2}, DataType::Int8, {1, 2, 3, 4}, {{1, 10}, {0, 1}, 0})),
              ElementsAre(1, 2, 20, 30));

  const TensorId weights = tensor({.type = DataType::Int4,
                                   .shape = {1, 3},
                                   .quantisation = quantised(1),
                                   .data = std::vector<uint8_t>{0xf2, 0x07}});
  const TensorId result =
      op(OpKind::FullyConnected, {codes({1, 3}, {1, 2, 3}), weights}, tensor_of(DataType::Int8, quantised(1)));
  EXPECT_THAT(integers_in(value_of(result)), ElementsAre(2 - 2 + 21));
}

TEST_F(Kernels, IntegerOperatorsThatTheCorpusLacks) {
  const TensorId left = indices({7, -7, 2});
  const TensorId right = indices({2, 2, 5});
  EXPECT_THAT(ints(OpKind::FloorDiv, {left, right}), ElementsAre(3, -4, 0));
  EXPECT_THAT(ints(OpKind::FloorMod, {left, right}), ElementsAre(1, 1, 2));
  EXPECT_THAT(ints(OpKind::Pow, {left, right}), ElementsAre(49, 49, 32));
  EXPECT_THAT(ints(OpKind::AddN, {left, right, right}), ElementsAre(11, -3, 12));
  EXPECT_THAT(ints(OpKind::Sign, {left}), ElementsAre(1, -1, 1));
  EXPECT_THAT(ints(OpKind::ReduceProd, {left, indices({0})}), ElementsAre(-98));
  EXPECT_THAT(ints(OpKind::ArgMin, {left, indices({-1})}), ElementsAre(1));
  EXPECT_THAT(ints(OpKind::Range, {indices({5}), indices({0}), indices({-2})}), ElementsAre(5, 3, 1));
  EXPECT_THAT(ints(OpKind::Rank, {counting({1, 2, 3})}), ElementsAre(3));
  EXPECT_THAT(ints(OpKind::ZerosLike, {left}), ElementsAre(0, 0, 0));
  EXPECT_THAT(ints(OpKind::Gather, {counting({2, 3}), constant({2, 1}, DataType::Int32, {2, 0})}, Axis{1, 1}),
              ElementsAre(2, 3));
  EXPECT_THAT(ints(OpKind::StridedSlice, {counting({2, 3}), indices({0, -1}), indices({0, 0}), indices({1, -2})},
                   StridedSlice{.end_mask = 2, .ellipsis_mask = 1}),
              ElementsAre(2, 0, 5, 3));
}

TEST_F(Kernels, BatchToSpaceUndoesSpaceToBatch) {
  const TensorId block = indices({2, 2});
  const TensorId margins = constant({2, 2}, DataType::Int32, {0, 0, 1, 0});
  const TensorId batches =
      op(OpKind::SpaceToBatch, {counting({1, 2, 3, 1}), block, margins}, tensor_of(DataType::Int32));
  EXPECT_THAT(integers_in(value_of(batches)), ElementsAre(0, 1, 0, 2, 0, 4, 3, 5));
  EXPECT_THAT(ints(OpKind::BatchToSpace, {batches, block, margins}), ElementsAre(0, 1, 2, 3, 4, 5));
}

TEST_F(Kernels, FloatOperatorsThatTheCorpusLacks) {
  const auto reals = [&](OpKind kind, const Floats& values) {
    return floats_in(value_of(op(kind, {floats({2}, values)}, tensor_of(DataType::Float32))));
  };
  EXPECT_THAT(reals(OpKind::Round, {2.5, 3.5}), ElementsAre(2, 4));
  EXPECT_THAT(reals(OpKind::Ceil, {-1.5, 1.5}), ElementsAre(-1, 2));
  EXPECT_THAT(reals(OpKind::L2Normalization, {3, 4}), ElementsAre(0.6F, 0.8F));
  EXPECT_THAT(reals(OpKind::LogSoftmax, {7, 7}), testing::Each(FloatNear(-0.693147, 1e-6)));
}

TEST_F(Kernels, AFloatLstmKeepsItsStateUntilReset) {
  // With no weights every gate is a half, and the candidate is tanh(20) = 1. So the cell holds 1/2, then 3/4.
  std::vector<TensorId> inputs(20, TensorId::None);
  inputs[0] = floats({1, 1, 1}, {1});
  for (const size_t position : {1, 2, 3, 4, 5, 6, 7, 8}) inputs[position] = floats({1, 1}, {0});
  for (const size_t position : {12, 13, 14, 15}) inputs[position] = floats({1}, {position == 14 ? 20.F : 0});
  for (const size_t position : {18, 19}) inputs[position] = tensor({.shape = {1, 1}, .variable = true});
  const Model model = finish({op(OpKind::SequenceLstm, inputs, tensor_of(DataType::Float32))});

  Interpreter interpreter(model);
  const auto next = [&] { return floats_in(interpreter.run({}).at(0)).at(0); };
  EXPECT_NEAR(next(), 0.231059, 1e-6);
  EXPECT_NEAR(next(), 0.317574, 1e-6);
  interpreter.reset();
  EXPECT_NEAR(next(), 0.231059, 1e-6);
}

TEST_F(Kernels, BadArgumentsAreNamed) {
  const TensorId data = counting({2, 3});
  expect_refusal(OpKind::Gather, {data, indices({2})}, "Index 2 lies outside an axis of size 2");
  expect_refusal(OpKind::Div, {data, data}, "divides by zero");
  expect_refusal(OpKind::Add, {data, indices({1, 2})}, "2x3 and 2 do not broadcast");
  expect_refusal(OpKind::Add, {data}, "input 1 is missing");
  expect_refusal(OpKind::Sum, {data, indices({2})}, "has no axis 2");
  expect_refusal(OpKind::Transpose, {data, indices({1, 1})}, "each axis once");
  expect_refusal(OpKind::Slice, {data, indices({1, 0}), indices({2, 1})}, "Index 2 lies outside");
  expect_refusal(OpKind::Reshape, {data, indices({4, -1})}, "cannot take the shape 4x1");
  expect_refusal(OpKind::Fill, {indices({1 << 20, 1 << 20}), indices({0})}, "more than");
  expect_refusal(OpKind::Range, {indices({0}), indices({5}), indices({0})}, "does not lead");
  expect_refusal(OpKind::MaxPool2d, {codes({1, 1, 1, 1}, {0})}, "must be positive", Pool{.stride = {0, 1}});
  expect_refusal(OpKind::Other, {data}, "no reference kernel");
}

/// A subgraph that combines its int32 input with a constant.
Graph step_graph(OpKind kind, int64_t operand, DataType result) {
  GraphBuilder builder;
  const TensorId input = builder.input({1}, DataType::Int32, {});
  return builder.finish({builder.op(kind, {input, builder.indices({operand})}, tensor_of(result, {}, {1}))}).graphs[0];
}

/// Adds `step` to its input while that is below 10.
Model counting_loop(int64_t step) {
  GraphBuilder builder;
  const TensorId start = builder.input({1}, DataType::Int32, {});
  Model model = builder.finish({builder.op(OpKind::While, {start}, builder.like(start, "end"), Subgraphs{{1, 2}})});
  model.graphs.push_back(step_graph(OpKind::Less, 10, DataType::Bool));
  model.graphs.push_back(step_graph(OpKind::Add, step, DataType::Int32));
  return model;
}

std::vector<Array> one_integer(int64_t value) { return {wrapped(DataType::Int32, {1}, {value})}; }

TEST(Interpreter, LoopsUntilTheConditionFails) {
  const Model model = counting_loop(4);
  EXPECT_EQ(Interpreter(model).run(one_integer(1)), one_integer(13));
  EXPECT_EQ(Interpreter(model).run(one_integer(10)), one_integer(10));
}

TEST(Interpreter, AnEndlessLoopIsBoundedAndCanBeCancelled) {
  const Model model = counting_loop(0);
  EXPECT_THAT([&] { Interpreter(model).run(one_integer(1)); }, ThrowsMessage<Error>(HasSubstr("has not ended")));

  std::stop_source stop;
  Interpreter interpreter(model, {.observe = [&](OpView, Frame&) { stop.request_stop(); }});
  EXPECT_THROW(interpreter.run(one_integer(1), {.stop = stop.get_token()}), Cancelled);
}

TEST(Interpreter, BranchesAndRefusesRecursion) {
  GraphBuilder builder;
  const TensorId condition = builder.input({1}, DataType::Bool, {});
  Model model = builder.finish(
      {builder.op(OpKind::If, {condition, builder.indices({6})}, tensor_of(DataType::Int32), Subgraphs{{1, 0}})});
  model.graphs.push_back(step_graph(OpKind::Mul, 7, DataType::Int32));
  const auto run = [&](bool value) {
    return Interpreter(model).run(std::vector{wrapped(DataType::Bool, {1}, {value})});
  };

  EXPECT_EQ(run(true), one_integer(42));
  EXPECT_THAT([&] { run(false); }, ThrowsMessage<Error>(HasSubstr("call themselves")));
}

TEST(Interpreter, AHookCanRunAnOperatorInTheCallersStorage) {
  GraphBuilder builder;
  const TensorId input = builder.input({1}, DataType::Int32, {});
  const Model model = builder.finish({builder.op(OpKind::Custom, {input}, builder.like(input, "doubled"))});
  EXPECT_EQ(Interpreter(model).missing_kernels().size(), 1);

  std::array<uint8_t, 4> arena{};
  Interpreter interpreter(model, {.claims = [](OpView op) { return op->kind == OpKind::Custom; },
                                  .run = [&](OpView, Frame&) { arena[0] *= 2; },
                                  .storage = [&](size_t, TensorId) { return std::span<uint8_t>(arena); }});
  EXPECT_TRUE(interpreter.missing_kernels().empty());
  EXPECT_EQ(interpreter.run(one_integer(21)), one_integer(42));
  EXPECT_THAT([&] { interpreter.run(std::vector{array_of({1}, {1})}); },
              ThrowsMessage<Error>(HasSubstr("is 1 int32, but was given 1 float32")));
}

}  // namespace
}  // namespace telltale::test
