#include <random>

#include <gtest/gtest.h>

#include "engine/simulate/scaler.hpp"
#include "tests/simulate/bench.hpp"

// Vela's files check nearly all of the arithmetic. These are the parts that they do not reach.
namespace telltale::simulate {
namespace {

using npu::Rounding;

TEST(Scaler, RoundsInEachOfTheThreeWays) {
  EXPECT_EQ(Scaler({1, 1}, Rounding::Natural)(-3), -1);
  EXPECT_EQ(Scaler({1, 1}, Rounding::Natural)(3), 2);
  EXPECT_EQ(Scaler({1, 2}, Rounding::Truncate)(-7), -1);
  EXPECT_EQ(Scaler({1, 2}, Rounding::Truncate)(7), 1);
  // A quarter: rounded to a half, and that to one.
  EXPECT_EQ(Scaler({1U << 30, 32}, Rounding::Double)(1), 1);
  EXPECT_EQ(Scaler({1U << 30, 32}, Rounding::Natural)(1), 0);
  EXPECT_EQ(Scaler({1U << 30, 32}, Rounding::Double)(-2), -1);
}

TEST(Scaler, KeepsAProductOf72Bits) {
  EXPECT_EQ(Scaler({0x80000000, 63}, Rounding::Natural)((int64_t{1} << 39) - 1), 128);
  EXPECT_EQ(Scaler({0xFFFFFFFF, 0}, Rounding::Natural)(-(int64_t{1} << 39)), -(int64_t{1} << 62));
}

TEST(Simulator, ReadsFourTiles) {
  Bench bench;
  KernelOperation op = plain_operation(Kernel::MaxPool, DataType::Int8, {3, 2, 1});
  op.ifm = {.region = 1, .bases = {10, 20, 30, 40}, .width0 = 1, .height0 = 1, .height1 = 2, .stride_y = 1};
  for (uint8_t offset = 0; offset < 50; ++offset) bench.arena[offset] = offset;
  EXPECT_EQ(bench.run({op}), Ids{});
  EXPECT_EQ(std::vector(&bench.arena[2048], &bench.arena[2054]), (std::vector<uint8_t>{10, 20, 30, 21, 31, 40}));
}

TEST(Simulator, PutsSeededJunkInTheUnusedChannelsOfBricks) {
  KernelOperation op = plain_operation(Kernel::MaxPool, DataType::Int8, {1, 1, 3});
  op.ofm = dense_map(2048, {1, 1, 16});
  make_nhcwb16(op.ofm);
  const auto brick = [&op](uint64_t seed) {
    Bench bench{.seed = seed};
    bench.fill<int8_t>(0, 3, 7);
    EXPECT_EQ(bench.run({op}), Ids{});
    EXPECT_EQ(std::vector(&bench.arena[2048], &bench.arena[2051]), std::vector<uint8_t>(3, 7));
    EXPECT_EQ(bench.arena[2064], 0);
    return std::vector(&bench.arena[2051], &bench.arena[2064]);
  };
  EXPECT_EQ(brick(1), brick(1));
  EXPECT_NE(brick(1), brick(2));
}

TEST(Simulator, ReadsWeightsAsTheyAreWhenTheOperationRuns) {
  Bench bench;
  KernelOperation op = bench.convolution(std::vector<int16_t>(size_t{16} * 32, 1), DataType::Int8, {1, 1, 16});
  op.blocks.order = npu::WeightOrder::DepthFirst;
  op.ifm_depth = 32;
  bench.fill<int8_t>(0, 32, 1);
  Simulator simulator(
      npu::decode(*bench.accelerator, npu::emit(*bench.accelerator, std::vector<npu::Command>{op}).words),
      bench.regions());
  simulator.run(1);
  EXPECT_EQ(bench.arena[2048], 32);
  ASSERT_EQ(bench.convolution(std::vector<int16_t>(size_t{16} * 32, 2)).weights, op.weights);
  simulator.run(1);
  EXPECT_EQ(bench.arena[2048], 64);
}

TEST(Simulator, RefusesYearsOfWork) {
  KernelOperation op = plain_operation(Kernel::MaxPool, DataType::Int8, {65536, 65536, 16});
  op.ifm.stride_y = op.ifm.stride_x = op.ofm.stride_y = op.ofm.stride_x = 0;
  EXPECT_THROW(Bench().run({op}), Error);
}

TEST(Simulator, SurvivesDamagedStreams) {
  Bench bench;
  KernelOperation pool = plain_operation(Kernel::AveragePool);
  pool.arithmetic.window = {.taps = {3, 3}, .padding = {1, 1, 1, 1}};
  const std::vector<npu::Command> commands{bench.load_table(),
                                           wait_for_dma,
                                           bench.convolution(),
                                           with_table(pool),
                                           plain_operation(Kernel::Add),
                                           plain_operation(Kernel::ShiftRight, DataType::Int32),
                                           plain_operation(Kernel::ReduceSum, DataType::Int16)};
  ASSERT_EQ(bench.run(commands), Ids{});
  const std::vector<uint32_t> intact = npu::emit(*bench.accelerator, commands).words;

  std::mt19937 random(1);
  Ids seen;
  for (int trial = 0; trial < 20000; ++trial) {
    std::vector<uint32_t> words = intact;
    for (unsigned flips = 1 + random() % 6; flips > 0; --flips) {
      words[random() % words.size()] ^= 1U << (random() % 3 == 0 ? random() % 32 : 16 + random() % 6);
    }
    fill_with_junk(bench.arena, trial);
    try {
      Simulator simulator(npu::decode(*bench.accelerator, words), bench.regions());
      simulator.run(trial);
      for (const npu::Violation& violation : simulator.violations()) seen.insert(violation.rule);
    } catch (const Error& error) {
      EXPECT_STREQ(error.what(), "The command stream asks for more work than the simulator takes on.");
    }
  }
  EXPECT_GT(seen.size(), 30U);
}

}  // namespace
}  // namespace telltale::simulate
