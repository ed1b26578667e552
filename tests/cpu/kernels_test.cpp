#include <gmock/gmock.h>

#include "engine/compile/compile.hpp"
#include "engine/cpu/kernel_faults.hpp"
#include "engine/cpu/kernel_rules.hpp"
#include "engine/cpu/support.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

using cpu::KernelBuild;
using testing::HasSubstr;

OpView last_of(const Model& model) { return {model.graphs[0], *model.graphs[0].operators.back()}; }

Model pointwise(OpKind kind, DataType type, const Shape& shape = {1, 8, 8, 16}, size_t inputs = 1) {
  GraphBuilder builder;
  const TensorId input = builder.input(shape, type, is_float(type) ? Quantisation() : quantised(0.05F));
  return builder.finish({builder.op(kind, std::vector(inputs, input), builder.like(input, "out"))});
}

Model convolution(int32_t side) {
  GraphBuilder builder;
  return builder.finish({builder.conv2d("conv", builder.input({1, side, side, 16}), 16, {3, 3})});
}

std::string refusal(const Model& model, KernelBuild build = KernelBuild::Helium) {
  return cpu::refusal_of(last_of(model), build).str();
}

TEST(Kernels, ARefusalNamesTheTypeAndThoseThatWouldDo) {
  EXPECT_EQ(refusal(pointwise(OpKind::Neg, DataType::Int8)),
            "TFLite Micro's NEG does not support int8 data; it takes float32.");
  EXPECT_EQ(refusal(pointwise(OpKind::Neg, DataType::Float32)), "");
  EXPECT_THAT(refusal(pointwise(OpKind::Add, DataType::UInt8, {4}, 2)), HasSubstr("uint8"));
}

TEST(Kernels, TheTwoBuildsTakeDifferentRanks) {
  const Model model = pointwise(OpKind::Maximum, DataType::Int8, {2, 2, 2, 2, 2}, 2);
  EXPECT_THAT(refusal(model), HasSubstr("5 axes"));
  EXPECT_EQ(refusal(model, KernelBuild::Reference), "");
}

TEST(Kernels, AConcatenationTakesTenInputs) {
  const auto joined = [](int32_t parts) {
    GraphBuilder builder;
    const TensorId input = builder.input({1, 4});
    return builder.finish({builder.op(OpKind::Concatenation, std::vector(parts, input),
                                      builder.like(input, "out", Shape{parts, 4}), Axis{})});
  };
  EXPECT_EQ(refusal(joined(10)), "");
  EXPECT_THAT(refusal(joined(11)), HasSubstr("11 inputs"));
}

TEST(Kernels, EveryKernelThatCanBeRegisteredHasARowAndNoOtherHas) {
  for (int number = 0; number < static_cast<int>(OpKind::Table); ++number) {
    const Operator op{.kind = static_cast<OpKind>(number)};
    EXPECT_EQ(cpu::kernel_of(op) == nullptr, resolver_method_of(op).empty()) << op.type();
  }
}

TEST(Kernels, AKnownFaultIsToldOnlyWhereItApplies) {
  EXPECT_FALSE(cpu::known_fault_of(last_of(pointwise(OpKind::Rsqrt, DataType::Int16)), KernelBuild::Reference).empty());
  EXPECT_TRUE(cpu::known_fault_of(last_of(pointwise(OpKind::Rsqrt, DataType::Int8)), KernelBuild::Helium).empty());
}

TEST(Kernels, AMatrixProductIsWrongWithAScaleForEachColumn) {
  const auto fault = [](const Quantisation& scales) {
    GraphBuilder builder;
    const TensorId input = builder.input({1, 2, 2});
    const Model model =
        builder.finish({builder.op(OpKind::BatchMatMul, {input, builder.noise({2, 2}, DataType::Int8, scales)},
                                   builder.like(input, "out"), MatMul{})});
    return cpu::known_fault_of(last_of(model), KernelBuild::Helium).str();
  };
  EXPECT_THAT(fault({{0.1F, 0.2F}, {0, 0}, 1}), HasSubstr("first column"));
  EXPECT_EQ(fault(quantised(0.1F)), "");
}

TEST(CpuTime, FollowsTheWorkAndTheKernels) {
  const auto instructions = [](int32_t side, const Cpu& processor) {
    return static_cast<double>(cpu::cost_of(last_of(convolution(side)), processor).instructions);
  };
  const Cpu helium;
  const Cpu dsp{.core = &cpu_core_named("cortex-m4")};
  EXPECT_NEAR(instructions(32, helium) / instructions(16, helium), 4, 0.1);
  EXPECT_GT(instructions(16, dsp), 3 * instructions(16, helium));
  EXPECT_GT(instructions(16, {.reference_kernels = true}), 3 * instructions(16, dsp));
  EXPECT_EQ(cpu::cost_of(last_of(convolution(8)), helium).unmeasured_cycles, 0);
  EXPECT_GT(cpu::cost_of(last_of(convolution(8)), dsp).unmeasured_cycles, 0);
}

TEST(CpuTime, AnOperatorWithoutAKernelIsNotFree) {
  EXPECT_GT(cpu::cost_of(last_of(pointwise(OpKind::Gelu, DataType::Int8)), {}).instructions, 8 * 8 * 16);
}

/// Counts from 2 by 3 while it is below 20, or below an input.
std::vector<Graph> counting_loop(bool constant_end) {
  const auto counter = [](GraphBuilder& builder) { return builder.input({}, DataType::Int32, {}); };
  GraphBuilder condition;
  const TensorId tested = counter(condition);
  const TensorId end = counter(condition);
  const TensorId goes_on = condition.op(OpKind::Less, {tested, end}, {.type = DataType::Bool});
  GraphBuilder body;
  const TensorId before = counter(body);
  const TensorId kept = counter(body);
  const TensorId after =
      body.op(OpKind::Add, {before, body.constant({}, DataType::Int32, {3})}, {.type = DataType::Int32});
  GraphBuilder main;
  const TensorId last = main.op(OpKind::While,
                                {main.constant({}, DataType::Int32, {2}),
                                 constant_end ? main.constant({}, DataType::Int32, {20}) : counter(main)},
                                {.type = DataType::Int32}, Subgraphs{{1, 2}});
  return {main.finish({last}).graphs[0], condition.finish({goes_on}).graphs[0], body.finish({after, kept}).graphs[0]};
}

TEST(CpuTime, ALoopIsCountedAsOftenAsItRuns) {
  const cpu::RunCounts known = cpu::run_counts(counting_loop(true));
  EXPECT_THAT(known.runs, testing::ElementsAre(1, 6, 6));
  EXPECT_FALSE(known.has_open_loop);
  EXPECT_TRUE(cpu::run_counts(counting_loop(false)).has_open_loop);
}

TEST(CpuTime, AFallbackIsNoSaving) {
  const ModelPtr model = through_file(convolution(32));
  const Summary on_npu = must_compile(model, {}).compiled->summary;
  const Summary pinned = must_compile(model, {.pinned_to_cpu = {OpId{1}}}).compiled->summary;
  EXPECT_EQ(on_npu.cpu.instructions, 0);
  EXPECT_EQ(on_npu.total_seconds, on_npu.seconds);
  EXPECT_LT(pinned.seconds, on_npu.seconds);
  EXPECT_GT(pinned.total_seconds, 10 * on_npu.total_seconds);
}

}  // namespace
}  // namespace telltale::test
