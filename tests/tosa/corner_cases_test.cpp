#include <gmock/gmock.h>

#include "engine/advice/advice.hpp"
#include "engine/reference/kernels.hpp"
#include "engine/verify/run.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/tosa_builder.hpp"

namespace telltale::test {
namespace {

using enum DataType;
using Ids = std::vector<TensorId>;

void expect_exact(const ModelPtr& model,
                  std::initializer_list<const char*> accelerators = {"ethos-u55-128", "ethos-u85-256"}) {
  for (const char* accelerator : accelerators) {
    const Compilation compilation = compile(model, options_for(accelerator));
    EXPECT_EQ(compilation.compiled ? fault_of(compilation, 4) : compilation.error.str(), "")
        << accelerator << ' ' << model->graphs[0].operators[0]->type();
  }
}

TEST(TosaCorners, AKernelRefusesAnArrayOfAnotherShapeThanDeclared) {
  TosaBuilder block;
  const Ids factors{block.input({1, 2, 3}), block.input({1, 3, 2})};
  const Graph graph = block.graph({block.op(OpKind::BatchMatMul, factors, {1, 2, 2}, Int32, {}, MatMul{})});
  const Array right = Array::of(Int8, {1, 3, 2});
  const auto multiply = [&](const Array& left) {
    return reference::evaluate({graph, *graph.operators.front()}, std::array{&left, &right});
  };
  EXPECT_NO_THROW(multiply(Array::of(Int8, {1, 2, 3})));
  EXPECT_THROW(multiply(Array::of(Int8, {})), Error);
}

TEST(TosaCorners, RescaledElementwiseOperatorsAreExact) {
  TosaBuilder block;
  for (int trial = 0; trial < 150; ++trial) {
    SCOPED_TRACE(trial);
    const OpKind kind = std::array{OpKind::Add, OpKind::Sub, OpKind::Mul, OpKind::Maximum, OpKind::Minimum}[trial % 5];
    const DataType type = block.between(0, 2) == 0 ? Int16 : Int8;
    const int32_t room = kind == OpKind::Mul ? 0 : type == Int8 ? 20 : block.between(12, 15) - 1;
    Ids sides;
    for (int side = 0; side < 2; ++side) {
      const Shape shape = side == trial % 3 ? Shape{1, block.between(0, 1) * 4 + 1, 1} : Shape{3, 5, 20};
      const TensorId from = side == trial % 7 ? block.constant(shape, type) : block.input(shape, type);
      const int form = kind == OpKind::Mul ? 0 : block.between(0, 3);
      const TensorId wide = block.rescale(
          from, Int32, {form == 2 ? block.scale(32 - room) : IntegerScale{1 << 30, 30 - room + form % 2}});
      sides.push_back(form == 0 && room > 0 ? block.rescale(wide, Int32, {block.scale(block.between(32, 34))}) : wide);
    }
    const TensorId result = block.op(kind, sides, {3, 5, 20}, Int32);
    const int32_t shift = 31 + (kind == OpKind::Mul ? bits_of(type) : room - 1);
    const TensorId narrow = block.rescale(result, trial % 11 == 0 ? Int32 : type, {block.scale(shift)});
    expect_exact(block.finish(
        trial % 11 == 0 ? narrow : block.op(OpKind::Clamp, {narrow}, {3, 5, 20}, type, {.limits = {{-100, 90}}})));
  }
}

TEST(TosaCorners, WindowsWithAnyPaddingAreExact) {
  TosaBuilder block;
  for (int trial = 0; trial < 200; ++trial) {
    SCOPED_TRACE(trial);
    const OpKind kind = std::array{OpKind::Conv2d, OpKind::DepthwiseConv2d, OpKind::TransposeConv,
                                   OpKind::AveragePool2d, OpKind::MaxPool2d}[trial % 5];
    const bool pools = trial % 5 > 2;
    const bool transposed = kind == OpKind::TransposeConv;
    const Size taps{block.between(1, 4), block.between(1, pools ? 10 : 4)};
    const Size stride{block.between(1, 4), block.between(1, 4)};
    const Size dilation = pools || transposed ? Size{} : Size{block.between(1, 3), block.between(1, 3)};
    const auto pad = [&](int32_t size) { return block.between(transposed ? 1 - size : 0, pools ? size - 1 : 5); };
    const Border border{pad(taps.height), pad(taps.width), pad(taps.height), pad(taps.width)};
    const auto extent = [&](int32_t size, int32_t step, int32_t gap, int32_t padding) {
      return transposed ? 10 * step + size + padding : (10 + padding - (size - 1) * gap) / step + 1;
    };
    const Shape shape{1, extent(taps.height, stride.height, dilation.height, border.top + border.bottom),
                      extent(taps.width, stride.width, dilation.width, border.left + border.right), pools ? 3 : 6};
    const TensorId data = block.input({1, 11, 11, 3});
    if (pools) {
      const IntegerForm form =
          kind == OpKind::MaxPool2d ? IntegerForm{} : IntegerForm{.operands = {{{-7}}}, .output_zero_point = 12};
      expect_exact(block.finish(block.op(kind, {data}, shape, Int8, form, Pool{Padding::Valid, stride, taps, border})));
      continue;
    }
    TensorId weights = block.constant(
        kind == OpKind::DepthwiseConv2d ? Shape{taps.height, taps.width, 3, 2} : Shape{6, taps.height, taps.width, 3},
        Int8);
    const TensorId bias = block.constant({trial % 2 == 0 ? 1 : 6}, Int32);
    if (!transposed && trial % 3 == 0) weights = block.input(block.shape(weights));
    const TensorId sums =
        block.op(kind, transposed ? Ids{block.constant({4}, Int32), weights, data, bias} : Ids{data, weights, bias},
                 shape, Int32, {.operands = {{{9}, {-5}}}}, Convolution{Padding::Valid, stride, dilation, border});
    expect_exact(block.finish(block.rescale(sums, Int8, {block.scale(40)})));
  }
}

TEST(TosaCorners, ResizesAreExact) {
  TosaBuilder block;
  for (int trial = 0; trial < 60; ++trial) {
    SCOPED_TRACE(trial);
    Resampling resampling{trial % 2 == 0};
    Shape shape{1, 5, 5, 9};
    for (size_t axis = 0; axis < 2; ++axis) {
      const int32_t numerator = block.between(1, 6);
      const Resampling::Along along{numerator, block.between(1, 5), block.between(-numerator, numerator),
                                    block.between(0, numerator - 1)};
      resampling.axes[axis] = along;
      shape[axis + 1] = (4 * numerator - along.offset + along.border) / along.denominator + 1;
    }
    const TensorId result = block.op(OpKind::Resample, {block.input({1, 5, 5, 9})}, shape,
                                     resampling.bilinear ? Int32 : Int8, {}, resampling);
    expect_exact(block.finish(
        trial % 3 == 0 ? result
                       : block.rescale(result, Int8, {trial % 3 == 1 ? block.scale(34) : IntegerScale{1 << 30, 33}})));
  }
}

TEST(TosaCorners, WideValuesReduceAndRescaleExactly) {
  TosaBuilder block;
  for (const OpKind kind : {OpKind::Sum, OpKind::ReduceMax, OpKind::ReduceMin}) {
    for (int64_t axis = 0; axis < 3; ++axis) {
      Shape shape{5, 7, 4};
      const TensorId from = block.input(shape, Int32);
      shape[axis] = 1;
      expect_exact(
          block.finish(block.op(kind, {from, block.constant({1}, Int32, {axis})}, shape, Int32, {}, Reduce{true})));
    }
  }
  for (const DataType type : {Int8, Int16, Int32}) {
    expect_exact(block.finish(
        block.rescale(block.input({4, 3}, type), Int16, {{1234567890, 33}, {1987654321, 33}, {1111111111, 35}})));
    expect_exact(block.finish(block.op(OpKind::Neg, {block.input({4, 3}, type)}, {4, 3}, type)));
  }
}

TEST(TosaCorners, NarrowValuesAreWidenedAndSummedWithinPrecedent) {
  TosaBuilder block;
  for (const DataType type : {Int8, Int16}) {
    expect_exact(block.finish(block.rescale(block.input({4, 3}, type), Int32, {block.scale(20)})));
    expect_exact(block.finish(block.rescale(block.input({4, 3}, type), Int32, {block.scale(35)})));
    for (int64_t axis = 0; axis < 3; ++axis) {
      Shape shape{5, 7, 4};
      const TensorId from = block.rescale(block.input(shape, type), Int32, {{1 << 30, 30}});
      shape[axis] = 1;
      expect_exact(block.finish(
          block.op(OpKind::Sum, {from, block.constant({1}, Int32, {axis})}, shape, Int32, {}, Reduce{true})));
    }
  }
}

TEST(TosaCorners, Int48ResultsAreStoredAndRescaledOnTheU85) {
  TosaBuilder block;
  for (int form = 0; form < 6; ++form) {
    SCOPED_TRACE(form);
    const TensorId data = block.input({1, 4, 4, 3}, Int16);
    const TensorId sums =
        form < 3
            ? block.op(OpKind::Conv2d,
                       {data, block.constant({2, 1, 1, 3}, Int8), block.constant({2}, Int64, {int64_t{1} << 33, -5})},
                       {1, 4, 4, 2}, Int64, {}, Convolution{Padding::Valid})
            : block.op(OpKind::Resample, {data}, {1, 10, 4, 3}, Int64, {}, Resampling{true, {{{3, 1}, {1, 1}}}});
    const TensorId moved = block.op(OpKind::Reshape, {sums}, {form < 3 ? 16 : 60, 2}, Int64);
    const std::vector<IntegerScale> scales{{20000, 18}, {30000, 22}};
    expect_exact(
        block.finish(form % 3 == 0 ? moved : block.rescale(moved, Int32, {scales.begin(), scales.begin() + form % 3})),
        {"ethos-u85-256"});
  }
}

TEST(TosaCorners, Conv3dIsExactWithAnyFrames) {
  TosaBuilder block;
  for (int trial = 0; trial < 20; ++trial) {
    SCOPED_TRACE(trial);
    const Frames frames{block.between(1, 3), block.between(1, 2), block.between(0, 4), block.between(0, 4)};
    const int32_t taps = block.between(1, 3);
    const int32_t count = (4 + frames.before + frames.after - (taps - 1) * frames.dilation) / frames.stride + 1;
    const TensorId sums =
        block.op(OpKind::Conv3d,
                 {block.input({2, 5, 4, 6, 3}), block.constant({4, taps, 2, 3, 3}, Int8), block.constant({4}, Int32)},
                 {2, count, 4, 2, 4}, Int32, {.operands = {{{3}, {-8}}}},
                 Convolution{Padding::Valid, {1, 2}, {}, {.top = 1}, frames});
    expect_exact(block.finish(block.rescale(sums, Int8, {block.scale(41)})));
  }
}

TEST(TosaCorners, MatricesAndScalarsAreExact) {
  TosaBuilder block;
  for (const int32_t batches : {1, 2}) {
    const TensorId product =
        block.op(OpKind::BatchMatMul, {block.input({batches, 3, 7}), block.constant({batches, 7, 5}, Int8)},
                 {batches, 3, 5}, Int32, {.operands = {{{3}, {-8}}}});
    expect_exact(block.finish(block.rescale(product, Int8, {{1234567890, 38, batches == 1}})));
  }
  for (const OpKind kind : {OpKind::Sub, OpKind::Mul, OpKind::Maximum}) {
    const TensorId result = block.op(kind, {block.constant({}, Int32), block.input({}, Int32)}, {}, Int32);
    expect_exact(block.finish(block.rescale(result, Int16, {block.scale(36)})));
  }
}

TEST(TosaCorners, ABranchInsideALoopTakesBothWays) {
  TosaBuilder block;
  const auto number = [&](int64_t value) { return block.constant({1}, Int32, {value}); };
  const auto compute = [&](OpKind kind, TensorId a, TensorId b) {
    return block.op(kind, {a, b}, block.shape(a), kind == OpKind::Greater ? Bool : Int32);
  };
  // Counts up to a constant; adds 7 while the value is below 20, and otherwise takes 100 off.
  Model model{.format = ModelFormat::Tosa};
  const TensorId start = block.input({1}, Int32);
  const Ids state = block.call(OpKind::While, {number(0), start}, 2, {{1, 2}});
  model.graphs.push_back(block.graph({compute(OpKind::Add, state[1], start)}));
  const TensorId count = block.input({1}, Int32);
  block.input({1}, Int32);
  model.graphs.push_back(block.graph({compute(OpKind::Greater, number(5), count)}));
  const Ids carried{block.input({1}, Int32), block.input({1}, Int32)};
  const TensorId next = compute(OpKind::Add, carried[0], number(1));
  model.graphs.push_back(block.graph(
      {next, block.call(OpKind::If, {compute(OpKind::Greater, number(20), carried[1]), carried[1]}, 1, {{3, 4}})[0]}));
  for (const int64_t step : {7, -100}) {
    const TensorId value = block.input({1}, Int32);
    model.graphs.push_back(block.graph({compute(OpKind::Add, value, number(step))}));
  }
  ASSERT_TRUE(semantic_faults(model).empty());
  const Compilation compilation = must_compile(std::make_shared<const Model>(model), options_for("ethos-u85-512"));
  EXPECT_EQ(fault_of(compilation), "");
  const ModelPtr compiled = *load_model(compilation.compiled.value().file, "compiled");
  EXPECT_EQ(Runner(*compiled).run(std::vector{Array{Int32, {1}, {1, 0, 0, 0}}}).at(0).as<int32_t>()[0],
            1 + 4 * 7 - 100 + 1);
}

TEST(TosaCorners, UnsignedInt16IsExactBothWays) {
  TosaBuilder block;
  for (const int32_t point : {0, 32768}) {
    for (const DataType other : {Int8, Int16}) {
      const std::vector<IntegerScale> scales(point == 0 ? 3 : 1, block.scale(other == Int8 ? 39 : 31));
      expect_exact(block.finish(block.op(OpKind::Rescale, {block.input({9, 3}, Int16)}, {9, 3}, other,
                                         {.operands = {{{point, true}}}, .scales = scales})));
      expect_exact(block.finish(block.op(
          OpKind::Rescale, {block.input({9, 3}, other)}, {9, 3}, Int16,
          {.scales = {block.scale(other == Int8 ? 21 : 29)}, .output_zero_point = point, .unsigned_output = true})));
    }
  }
}

TEST(TosaCorners, ProductsAndLeftShiftsWrap) {
  TosaBuilder block;
  const std::vector<int64_t> values{INT32_MIN, INT32_MAX, -1, 0x7FFF8000, -0x7FFF8000, 123456789};
  const std::vector<int64_t> counts{1, 31, 31, 15, 16, 7};
  for (const OpKind kind : {OpKind::Mul, OpKind::ShiftLeft}) {
    const ModelPtr model = block.finish(block.op(
        kind, {block.input({6, 1}, Int32), block.constant({1, 6}, Int32, kind == OpKind::Mul ? values : counts)},
        {6, 6}, Int32));
    Array input = Array::of(Int32, {6, 1});
    std::ranges::copy(values, input.as<int32_t>().begin());
    Array expected = Array::of(Int32, {6, 6});
    for (size_t index = 0; index < 36; ++index)
      expected.as<int32_t>()[index] = static_cast<int32_t>(
          values[index / 6] * (kind == OpKind::Mul ? values[index % 6] : int64_t{1} << counts[index % 6]));
    for (const char* accelerator : {"ethos-u55-128", "ethos-u85-256"}) {
      const ModelPtr compiled =
          *load_model(must_compile(model, options_for(accelerator)).compiled.value().file, "compiled");
      Runner runner(*compiled);
      EXPECT_EQ(runner.run(std::vector{input}).at(0).bytes, expected.bytes) << accelerator;
      EXPECT_EQ(describe(runner.violations()), "");
    }
  }
}

TEST(TosaCorners, LayoutTransposesCancelAcrossElementwiseOperators) {
  TosaBuilder block;
  const auto convolve = [&](TensorId from) {
    const TensorId sums =
        block.op(OpKind::Conv2d, {from, block.constant({8, 1, 1, 8}, Int8), block.constant({8}, Int32)}, {1, 5, 6, 8},
                 Int32, {}, Convolution{Padding::Valid});
    return block.rescale(sums, Int8, {block.scale(39)});
  };
  const Shape planes{1, 8, 5, 6};
  const TensorId first = block.transpose(convolve(block.input({1, 5, 6, 8})), {0, 3, 1, 2});
  const TensorId clamped = block.op(OpKind::Clamp, {first}, planes, Int8, {.limits = {{-50, 100}}});
  const TensorId offsets = block.rescale(block.constant({1, 8, 1, 6}, Int8), Int32, {block.scale(12)});
  const TensorId sum = block.op(OpKind::Add, {block.rescale(clamped, Int32, {{1 << 30, 11}}), offsets}, planes, Int32);
  const ModelPtr model =
      block.finish(convolve(block.transpose(block.rescale(sum, Int8, {block.scale(51)}), {0, 2, 3, 1})));
  expect_exact(model);
  const Compilation compilation = analyse(model, {});
  std::vector<OpKind> kinds;
  for (const OperatorPtr& op : compilation.analysis.value().optimised()[0].operators) {
    if (!op->view) kinds.push_back(op->kind);
  }
  EXPECT_THAT(kinds, testing::ElementsAre(OpKind::Conv2d, OpKind::Add, OpKind::Conv2d));
}

TEST(TosaCorners, EveryBlockingOperatorIsMarked) {
  TosaBuilder block;
  const TensorId words = block.input({4}, Int16);
  const TensorId looked_up = block.op(OpKind::Interpolate, {words, block.constant({513}, Int16)}, {4}, Int32);
  const ModelPtr model =
      block.finish(block.op(OpKind::BitwiseNot, {block.op(OpKind::Abs, {looked_up}, {4}, Int32)}, {4}, Int32));
  const Compilation compilation = compile(model, options_for("ethos-u55-128"));
  EXPECT_FALSE(compilation.compiled);
  const std::vector<OperatorResult>& results = compilation.analysis.value().operators;
  EXPECT_EQ(results[0].reasons.at(0).id, "table.int16");
  EXPECT_EQ(results[1].placement, Placement::Npu);
  EXPECT_EQ(results[2].reasons.at(0).id, "operator.supported");
  const std::vector<Finding> findings =
      *advise(*analyse_model(loaded_alone("m.tosa", model), options_for("ethos-u55-128")));
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_THAT(findings[0].operators, testing::ElementsAre(OpId{1}, OpId{3}));
  expect_exact(model, {"ethos-u85-256"});
}

}  // namespace
}  // namespace telltale::test
