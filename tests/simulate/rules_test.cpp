#include <gtest/gtest.h>

#include "engine/simulate/unproven.hpp"
#include "tests/simulate/bench.hpp"

namespace telltale::simulate {
namespace {

using Op = KernelOperation;
using npu::DmaTransfer;
using npu::Wait;
using enum DataType;

/// The operation is legal as it is, and after the change breaks this rule and no other.
void expect_breach(std::string_view rule, Op op, void (*change)(Op&), Bench bench = {}) {
  EXPECT_EQ(bench.run({op}), Ids{}) << "before breaking " << rule;
  change(op);
  EXPECT_EQ(bench.run({op}), Ids{rule});
}

/// The same for a stream that loses one command.
void expect_breach_without(std::string_view rule, std::vector<npu::Command> commands, int dropped, Bench bench = {}) {
  EXPECT_EQ(bench.run(commands), Ids{}) << "before breaking " << rule;
  commands.erase(commands.begin() + dropped);
  EXPECT_EQ(bench.run(commands), Ids{rule});
}

Op copy(int64_t from = 0, int64_t to = 2048) {
  Op op = plain_operation(Kernel::AveragePool);
  op.ifm.bases[0] = from;
  op.ofm.bases[0] = to;
  return op;
}

Bench bench_for(std::string_view accelerator) { return {.accelerator = accelerator_named(accelerator)}; }

TEST(Rules, Types) {
  const Op add = plain_operation(Kernel::Add);
  expect_breach("type.combination", plain_operation(Kernel::MaxPool),
                [](Op& op) { op.ofm = dense_map(2048, op.shape, Int16); });
  expect_breach("type.combination", plain_operation(Kernel::Minimum),
                [](Op& op) { op.arithmetic.kernel = Kernel::ShiftLeft; });
  expect_breach("type.second-input", add, [](Op& op) { op.ifm2.type = UInt8; });
  expect_breach("type.scalar", plain_operation(Kernel::Add, Int32), [](Op& op) { op.arithmetic.second.scalar = 1; });
  expect_breach("type.scalar", add, [](Op& op) { op.arithmetic.second.scalar = 128; });
  expect_breach("type.zero-point", add, [](Op& op) { op.ofm.zero_point = 128; });
  expect_breach("type.zero-point", plain_operation(Kernel::Add, Int32), [](Op& op) { op.ifm2.zero_point = 1; });
  expect_breach("type.accumulators", copy(), [](Op& op) {
    op.blocks.accumulator_bits = 40;
    op.blocks.accumulators_start = 10;
  });
  expect_breach("type.reduce-sum-layout", plain_operation(Kernel::ReduceSum, Int32),
                [](Op& op) { make_nhcwb16(op.ifm); });
}

TEST(Rules, ScalesAndTheOutputStage) {
  expect_breach("scale.undefined", plain_operation(Kernel::MaxPool), [](Op& op) { op.arithmetic.scale = {2, 1}; });
  expect_breach("scale.missing", plain_operation(Kernel::Multiply), [](Op& op) { op.arithmetic.scale.reset(); });
  expect_breach("scale.wide-operands", plain_operation(Kernel::Add, Int32),
                [](Op& op) { op.arithmetic.operands.b = 2; });
  expect_breach("output.function", copy(), [](Op& op) { op.arithmetic.output.function = npu::Function::Tanh; });
  expect_breach("output.function", copy(), [](Op& op) { op.arithmetic.output.index_type = Int8; });
  expect_breach("output.limits", copy(), [](Op& op) { op.arithmetic.output.highest = 128; });
  expect_breach("table.types", plain_operation(Kernel::AveragePool, Int16), [](Op& op) { op = with_table(op, 1); });
}

TEST(Rules, Windows) {
  const Op one_output = plain_operation(Kernel::AveragePool, Int8, {1, 1, 16});
  expect_breach("window.stride", one_output, [](Op& op) { op.arithmetic.window.stride.width = 4; });
  expect_breach("window.dilation", copy(), [](Op& op) { op.arithmetic.window.dilation.height = 2; });
  expect_breach("window.empty", copy(), [](Op& op) { op.arithmetic.window.padding.left = 1; });
  expect_breach("window.size", one_output,
                [](Op& op) { op.arithmetic.window = {.taps = {1, 9}, .padding = {.left = 4}}; });
  expect_breach("window.padding", plain_operation(Kernel::MaxPool),
                [](Op& op) { op.arithmetic.window = {.taps = {1, 130}, .padding = {.right = 129}}; });
  expect_breach("window.upscale", plain_operation(Kernel::MaxPool),
                [](Op& op) { op.arithmetic.window.upscale = npu::Upscale::Zeros; });
  expect_breach("window.depth", copy(), [](Op& op) { op.ifm_depth = 8; });
}

TEST(Rules, Blocks) {
  expect_breach("block.shape", copy(), [](Op& op) { op.blocks.block.width = 3; });
  expect_breach("block.depth", copy(), [](Op& op) { op.blocks.block.depth = 8; });
  expect_breach("block.too-large", copy(), [](Op& op) { op.blocks.block = {16, 16, 16}; });
  expect_breach("block.layout", plain_operation(Kernel::MaxPool), [](Op& op) { op.blocks.ifm_end = 10; });
  expect_breach("block.layout", copy(), [](Op& op) { op.blocks.accumulators_start = 12; });
}

TEST(Rules, Addresses) {
  expect_breach("memory.bounds", copy(0, 3840), [](Op& op) { ++op.ofm.bases[0]; });
  expect_breach("memory.bounds", copy(), [](Op& op) { op.ifm.stride_y = -64; });
  expect_breach("memory.bounds", copy(), [](Op& op) { op.ifm.region = 5; });
  expect_breach("memory.bounds", copy(), [](Op& op) {
    op.ifm.height0 = op.ifm.height1 = 3;
    op.ifm.bases[2] = 4090;
  });
  expect_breach("memory.read-only", copy(), [](Op& op) { op.ofm.region = 0; });
  expect_breach("memory.alignment", plain_operation(Kernel::AveragePool, Int16), [](Op& op) { op.ifm.bases[0] = 1; });
  expect_breach("memory.alignment", copy(8), [](Op& op) { make_nhcwb16(op.ifm); });
}

TEST(Rules, Overlap) {
  expect_breach("overlap.output", copy(), [](Op& op) { op.ofm.stride_x = 15; });
  expect_breach("overlap.input", copy(1024, 1024), [](Op& op) { op.ofm.bases[0] += 64; });
  expect_breach("overlap.input", copy(2048, 64), [](Op& op) { op.ofm.region = 2; });
  expect_breach("overlap.input", plain_operation(Kernel::Add), [](Op& op) {
    op.ifm2.bases[0] = op.ofm.bases[0];
    op.arithmetic.second.broadcast_height = true;
  });
}

TEST(Rules, WeightsAndRecords) {
  Bench bench;
  const Op convolution = bench.convolution();
  expect_breach("weights.count", convolution, [](Op& op) { op.blocks.order = npu::WeightOrder::DepthFirst; }, bench);
  expect_breach("weights.stream", convolution, [](Op& op) { op.weights.ranges[0].length += 16; }, bench);
  expect_breach("memory.bounds", convolution, [](Op& op) { op.weights.ranges[0].offset = 8192; }, bench);
  expect_breach("scale.record-count", convolution, [](Op& op) { op.scales.ranges[0].length = 144; }, bench);
  expect_breach("overlap.parameters", convolution, [](Op& op) { op.scales.region = 2; }, bench);
  bench.constants[9] = 64;
  EXPECT_EQ(bench.run({convolution}), Ids{"scale.record-shift"});
  EXPECT_EQ(bench.run({bench.convolution(std::vector<int16_t>(1024, 1))}), Ids{"weights.padding"});
}

/// One output pixel, from `depth` input channels with the same weight.
Op deep_convolution(Bench& bench, DataType type, int32_t depth, int16_t weight) {
  Op op = bench.convolution(std::vector<int16_t>(size_t{16} * depth, weight), type, {1, 1, 16});
  op.blocks.order = npu::WeightOrder::DepthFirst;
  op.ifm_depth = depth;
  op.ifm.bases[0] = 4096;
  bench.arena.resize(4096 + size_t{2} * depth);
  return op;
}

TEST(Rules, SumsMustFit) {
  Bench bench;
  EXPECT_EQ(bench.run({deep_convolution(bench, Int8, 32768, 254)}), Ids{});
  EXPECT_EQ(bench.run({deep_convolution(bench, Int8, 32768, 255)}), Ids{"weights.sum"});

  Op wide = with_banks(deep_convolution(bench, Int16, 512, 255), 6, 10);
  wide.blocks.accumulator_bits = 40;
  bench.fill<int16_t>(4096, 512, 32767);
  expect_breach(
      "overflow.accumulator", wide,
      [](Op& op) {
        op.blocks.accumulator_bits = 32;
        op.blocks.accumulators_start = 14;
      },
      bench);
  store(bench.constants.data(), (int64_t{1} << 39) - 1);
  EXPECT_EQ(bench.run({wide}), Ids{});
  EXPECT_EQ(bench.unproven, (Ids{"unproven.biased-sum", "unproven.wide-bias"}));
}

TEST(Rules, ValuesMustFit) {
  Bench bench;
  bench.fill<int32_t>(0, 512, 1 << 30);
  const Op subtract = plain_operation(Kernel::Subtract, Int32);
  expect_breach("overflow.output", subtract, [](Op& op) { op.arithmetic.kernel = Kernel::Add; }, bench);
  expect_breach("overflow.shift", subtract, [](Op& op) { op.arithmetic.kernel = Kernel::ShiftRight; }, bench);

  bench.fill<int16_t>(0, 1024, -32768 + 127);
  expect_breach(
      "overflow.sum", plain_operation(Kernel::Add, Int16),
      [](Op& op) { op.arithmetic.operands = {.a = {65535, 0}, .b = 65535}; }, bench);
  const std::vector<npu::Command> lookup{bench.load_table(0, 2048), wait_for_dma,
                                         with_table(plain_operation(Kernel::AveragePool, Int16))};
  store<int16_t>(bench.constants.data(), 32767);
  EXPECT_EQ(bench.run(lookup), Ids{});
  store<int16_t>(&bench.constants[2], 1);
  EXPECT_EQ(bench.run(lookup), Ids{"overflow.table"});
}

TEST(Rules, AProductSaturatesAndIsOnlyNoted) {
  for (const int32_t factor : {2, -3}) {
    Bench bench;
    bench.fill<int32_t>(0, 256, 1 << 30);
    bench.fill<int32_t>(1024, 256, factor);
    EXPECT_EQ(bench.run({plain_operation(Kernel::Multiply, Int32)}), Ids{});
    EXPECT_EQ(bench.unproven, Ids{"unproven.saturated-product"});
    EXPECT_EQ(load<int32_t>(&bench.arena[2048]), factor > 0 ? INT32_MAX : INT32_MIN);
  }
}

TEST(Rules, TheSecondInputMayStartAtAnyBankThatLeavesRoomForBoth) {
  // Each input takes 4 of the banks from 2 to 22.
  Op add = plain_operation(Kernel::Add);
  for (add.blocks.ifm2_start = 5; add.blocks.ifm2_start <= 19; ++add.blocks.ifm2_start) {
    const bool fits = add.blocks.ifm2_start >= 6 && add.blocks.ifm2_start <= 18;
    EXPECT_EQ(Bench().run({add}), fits ? Ids{} : Ids{"block.layout"}) << add.blocks.ifm2_start;
  }
}

TEST(Rules, Transfers) {
  Bench bench;
  EXPECT_EQ(bench.run({DmaTransfer{1, 0, 1, 32, 32}}), Ids{});
  EXPECT_EQ(bench.run({DmaTransfer{1, 0, 1, 32, 0}}), Ids{"dma.empty"});
  EXPECT_EQ(bench.run({DmaTransfer{1, 2048, 2, 16, 32}}), Ids{"dma.overlap"});
  EXPECT_EQ(bench.run({DmaTransfer{0, 0, 1, 4080, 32}}), Ids{"memory.bounds"});
  EXPECT_EQ(bench.run({DmaTransfer{1, 0, 0, 0, 32}}), Ids{"memory.read-only"});
  EXPECT_EQ(bench.run({DmaTransfer{0, 8, 1, 0, 32}}), Ids{"memory.alignment"});
  EXPECT_EQ(bench.run({bench.load_table(-1)}), Ids{"dma.outside-tables"});
  EXPECT_EQ(bench.run({bench.load_table(7, 272)}), Ids{"dma.outside-tables"});
  EXPECT_EQ(bench.run({Wait{Wait::Queue::Dma, 1}}), Ids{"dma.wait-count"});
  EXPECT_EQ(bench_for("ethos-u65-256").run({DmaTransfer{0, 8, 1, 0, 32}, Wait{Wait::Queue::Dma, 1}}), Ids{});
}

TEST(Races, EachWaitIsNeeded) {
  const DmaTransfer fill_input{0, 0, 1, 240, 16};
  expect_breach_without("race.dma-wait", {fill_input, wait_for_dma, copy()}, 1);
  expect_breach_without("race.dma-wait", {DmaTransfer{2, 0, 1, 1024, 16}, wait_for_dma, copy()}, 1);
  expect_breach_without("race.kernel-wait", {copy(), wait_for_kernels, fill_input}, 1);
  expect_breach_without("race.kernel-wait", {copy(), copy(1024, 3072), Wait{Wait::Queue::Kernel, 1}, fill_input}, 2);
  expect_breach_without("race.dma-order", {fill_input, wait_for_dma, DmaTransfer{1, 240, 1, 512, 16}}, 1,
                        bench_for("ethos-u65-256"));

  Bench bench;
  expect_breach_without("race.dma-wait", {bench.load_table(), wait_for_dma, with_table(copy())}, 1);
  expect_breach_without("race.kernel-wait",
                        {bench.load_table(), wait_for_dma, with_table(copy()), wait_for_kernels, bench.load_table()},
                        3);
  Op convolution = bench.convolution();
  convolution.scales = {1, {{{1024, 160}}}};
  expect_breach_without("race.parameters", {copy(512, 1024), wait_for_kernels, convolution}, 1, bench);
}

TEST(Races, AFullQueueStandsForAWait) {
  const DmaTransfer fill_input{0, 0, 1, 0, 16};
  const DmaTransfer elsewhere{0, 0, 1, 512, 16};
  expect_breach_without("race.dma-wait", {fill_input, elsewhere, copy()}, 1);
  expect_breach_without("race.kernel-wait", {copy(), copy(1024, 3072), copy(1024, 3072), fill_input}, 1);
  EXPECT_EQ(bench_for("ethos-u65-256").run({fill_input, elsewhere, with_banks(copy(), 10, 30)}), Ids{"race.dma-wait"});
}

TEST(Races, BlockDependencyIsJudgedOnAddresses) {
  const auto largest_safe = [](const Op& first, Op second) {
    for (second.block_dependency = 3; Bench().run({first, second}) == Ids{"race.block-dependency"};)
      --second.block_dependency;
    EXPECT_EQ(Bench().run({first, second}), Ids{});
    return second.block_dependency;
  };
  Op reader = copy(2048, 3072);
  EXPECT_EQ(largest_safe(copy(), reader), 3);
  Op upside_down = copy(0, 2048 + 192);
  upside_down.ofm.stride_y = -64;
  EXPECT_EQ(largest_safe(upside_down, reader), 1);
  Op one_block = copy();
  one_block.blocks.block = {4, 4, 16};
  EXPECT_EQ(largest_safe(one_block, reader), 0);

  Op through_alias = plain_operation(Kernel::Add);
  through_alias.ifm2.region = 2;
  through_alias.ifm2.bases[0] = 0;
  through_alias.ofm.bases[0] = 3072;
  EXPECT_EQ(largest_safe(one_block, through_alias), 0);
  EXPECT_EQ(largest_safe(one_block, copy(1024, 3072)), 3);
}

TEST(Races, TablesMustBeLoadedAndLeftAlone) {
  Bench bench;
  EXPECT_EQ(bench.run({bench.load_table(1), wait_for_dma, copy(), with_table(copy(), 1)}), Ids{});
  EXPECT_EQ(bench.run({bench.load_table(1), wait_for_dma, with_table(copy(), 2)}), Ids{"table.not-loaded"});

  Bench small = bench_for("ethos-u55-64");
  const Op lookup = with_banks(with_table(copy()), 4, 10);
  Op plain = with_banks(copy(512, 1024), 4, 12);
  EXPECT_EQ(small.run({small.load_table(), wait_for_dma, lookup, plain}), Ids{});
  EXPECT_EQ(small.run({small.load_table(), wait_for_dma, plain, lookup}), Ids{"table.destroyed"});
  EXPECT_EQ(small.run({plain, small.load_table()}), Ids{"race.kernel-wait"});
  plain.block_dependency = 1;
  EXPECT_EQ(small.run({small.load_table(), wait_for_dma, lookup, plain}), Ids{"race.block-dependency"});
}

/// The operation uses only proven features, and after the change is still legal but uses this one.
void expect_unproven(std::string_view id, Op op, void (*change)(Op&), Bench bench = {}) {
  EXPECT_EQ(bench.run({op}), Ids{});
  EXPECT_EQ(bench.unproven, Ids{}) << "before adding " << id;
  change(op);
  EXPECT_EQ(bench.run({op}), Ids{}) << id;
  EXPECT_EQ(bench.unproven, Ids{id});
}

TEST(Unproven, Addressing) {
  expect_unproven("unproven.uint16", plain_operation(Kernel::AveragePool, Int16), [](Op& op) { op.ifm.type = UInt16; });
  expect_unproven("unproven.brick-stride", copy(), [](Op& op) {
    make_nhcwb16(op.ifm);
    op.ifm.stride_x = 0;
  });
  expect_unproven("unproven.tile-heights", copy(), [](Op& op) { op.ifm.height1 = 2; });
  expect_unproven("unproven.negative-stride", copy(512), [](Op& op) { op.ifm.stride_y = -64; });
  expect_unproven("unproven.overlap", copy(1024, 1024), [](Op& op) { op.ofm.bases[0] -= 128; });
  expect_unproven("unproven.padding", plain_operation(Kernel::MaxPool),
                  [](Op& op) { op.arithmetic.window = {.taps = {3, 1}, .padding = {.top = 2}}; });

  Bench bench = bench_for("ethos-u65-512");
  expect_unproven(
      "unproven.reduce-sum-layout", with_banks(plain_operation(Kernel::ReduceSum), 10, 30),
      [](Op& op) { make_nhcwb16(op.ifm); }, bench);
  bench.run({DmaTransfer{0, 0, 1, 0, 5}});
  EXPECT_EQ(bench.unproven, Ids{"unproven.dma-alignment"});
}

TEST(Unproven, KernelsBeyondTheDocumentedLimit) {
  const auto unproven_with = [](int32_t height) {
    Bench bench;
    Op op = bench.convolution(std::vector<int16_t>(size_t{16} * 32 * height), Int8, {1, 1, 16});
    op.blocks.order = npu::WeightOrder::DepthFirst;
    op.arithmetic.window.taps.height = op.ifm.height0 = op.ifm.height1 = height;
    EXPECT_EQ(bench.run({op}), Ids{});
    return bench.unproven;
  };
  EXPECT_EQ(unproven_with(64), Ids{});
  EXPECT_EQ(unproven_with(65), Ids{"unproven.kernel-size"});
}

TEST(Precedent, SingleOperations) {
  expect_unproven("precedent.nhwc-stride-c", copy(), [](Op& op) { op.ofm.stride_c = 0; });
  expect_unproven("precedent.nhwc-stride-c", plain_operation(Kernel::Add, Int16), [](Op& op) { op.ifm2.stride_c = 1; });
  expect_unproven("precedent.elementwise-accumulator", plain_operation(Kernel::Add, Int16),
                  [](Op& op) { op.blocks.accumulator_bits = 32; });
  expect_unproven("precedent.average-int16-to-int32", plain_operation(Kernel::AveragePool, Int16),
                  [](Op& op) { op.ofm = dense_map(2048, op.shape, Int32); });
  expect_unproven(
      "precedent.reduce-sum-block-depth", with_banks(plain_operation(Kernel::ReduceSum), 10, 30),
      [](Op& op) { op.blocks.block.depth = 16; }, bench_for("ethos-u65-512"));
}

TEST(Precedent, ATableIsCopiedThroughWithAnAverage) {
  Bench bench;
  EXPECT_EQ(bench.run({bench.load_table(), wait_for_dma, with_table(copy())}), Ids{});
  EXPECT_EQ(bench.unproven, Ids{});
  EXPECT_EQ(bench.run({bench.load_table(), wait_for_dma, with_table(plain_operation(Kernel::MaxPool))}), Ids{});
  EXPECT_EQ(bench.unproven, Ids{"precedent.max-pool-as-table-copy"});
}

TEST(Precedent, AFullQueueDoesNotStandForAWait) {
  const DmaTransfer fill_input{0, 0, 1, 0, 16};
  const DmaTransfer elsewhere{0, 0, 1, 512, 16};
  Bench bench;
  EXPECT_EQ(bench.run({fill_input, wait_for_dma, elsewhere, copy()}), Ids{});
  EXPECT_EQ(bench.unproven, Ids{});
  EXPECT_EQ(bench.run({fill_input, elsewhere, copy()}), Ids{});
  EXPECT_EQ(bench.unproven, Ids{"precedent.dma-wait"});
}

TEST(Precedent, LaterBlocksInDepthMayMakeNoJobs) {
  // The convolution reads the last block written in its third job, or in its second by the other count.
  Op writer = plain_operation(Kernel::AveragePool, Int8, {2, 8, 16});
  writer.ofm.bases[0] = 1024;
  Bench bench;
  Op reader = bench.convolution(std::vector<int16_t>(size_t{32} * 16 * 4), Int8, {2, 8, 32});
  reader.ifm = writer.ofm;
  reader.ifm_depth = 16;
  reader.blocks.block.width = 4;
  reader.scales.ranges[0] = {4096, 320};
  for (const auto& [dependency, notes] : {std::pair{1, Ids{}}, {2, Ids{"precedent.job-counting"}}}) {
    reader.block_dependency = dependency;
    EXPECT_EQ(bench.run({writer, reader}), Ids{});
    EXPECT_EQ(bench.unproven, notes);
  }
}

TEST(Unproven, Counters) {
  const std::vector<uint32_t> words{0x00010013, 0xFFFF0000};
  EXPECT_EQ(unproven_modes(npu::decode(*Bench().accelerator, words)).at(0).rule, "unproven.counters");
}

TEST(Unproven, Arithmetic) {
  expect_unproven("unproven.truncation", copy(), [](Op& op) { op.arithmetic.rounding = npu::Rounding::Truncate; });
  expect_unproven("unproven.wide-multiplier", plain_operation(Kernel::Multiply), [](Op& op) {
    op.ofm = dense_map(2048, op.shape, Int32);
    op.arithmetic.scale = {3, 0};
  });
  expect_unproven("unproven.abs-type", plain_operation(Kernel::Absolute), [](Op& op) { op.ifm.type = UInt8; });
  expect_unproven("unproven.leaky-relu-type", plain_operation(Kernel::LeakyRelu, Int16),
                  [](Op& op) { op.ifm = dense_map(0, op.shape); });
  expect_unproven("unproven.min-max-zero-points", plain_operation(Kernel::Maximum),
                  [](Op& op) { op.ofm.zero_point = 1; });
  expect_unproven("unproven.operand-multipliers", plain_operation(Kernel::Add),
                  [](Op& op) { op.arithmetic.operands.b = 2; });
  expect_unproven("unproven.reduce-sum-records", plain_operation(Kernel::ReduceSum), [](Op& op) {
    op.arithmetic.scale.reset();
    op.scales.ranges[0] = {0, 16};
  });

  Bench bench;
  Op convolution = bench.convolution();
  expect_unproven("unproven.global-scale", convolution, [](Op& op) { op.arithmetic.scale = npu::Scale{}; }, bench);
  convolution.scales = {1, {{{1024, 160}}}};
  bench.run({copy(512, 1024), wait_for_kernels, convolution});
  EXPECT_EQ(bench.unproven, (Ids{"precedent.live-weights", "unproven.computed-weights"}));
  bench.run({copy(512, 1024), copy(512, 2048), convolution});
  EXPECT_EQ(bench.unproven, Ids{"precedent.live-weights"});
  bench.run({bench.convolution(std::vector<int16_t>(1024), Int8, {4, 4, 16}, int64_t{1} << 31)});
  EXPECT_EQ(bench.unproven, Ids{"unproven.wide-bias"});

  Op narrow = with_table(copy());
  narrow.arithmetic.output.lowest = 0;
  bench.run({bench.load_table(), wait_for_dma, narrow});
  EXPECT_EQ(bench.unproven, Ids{"unproven.table-limits"});
  bench.fill<int32_t>(1024, 256, 32);
  bench.run({plain_operation(Kernel::ShiftRight, Int32)});
  EXPECT_EQ(bench.unproven, Ids{"unproven.long-shift"});
}

}  // namespace
}  // namespace telltale::simulate
