#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "engine/base/error.hpp"
#include "engine/base/files.hpp"
#include "engine/decode/estimate.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/timing/timeline.hpp"
#include "tests/support/npu_commands.hpp"
#include "tests/support/vela_files.hpp"

namespace telltale::timing {
namespace {

using npu::Kernel;
using npu::KernelOperation;
using test::plain_operation;

/// SRAM moves 8 bytes a cycle and flash 1.
Target board() {
  return resolve_target(
      {.accelerator = "ethos-u55-128", .system = "Ethos_U55_High_End_Embedded", .memory_mode = "Shared_Sram"});
}

KernelOperation convolution(Extent shape, Extent block, int64_t weight_bytes, Region weights) {
  KernelOperation op = plain_operation(Kernel::Convolution, DataType::Int8, shape);
  op.blocks.block = block;
  op.weights = {static_cast<int>(weights), {{{0, weight_bytes}}}};
  return op;
}

TEST(Cost, CountsCyclesAndBytesOfAConvolution) {
  KernelOperation op = convolution({16, 16, 32}, {8, 8, 32}, 9216, Region::Constants);
  op.arithmetic.window = {.taps = {3, 3}, .padding = {1, 1, 1, 1}};
  const OperationCost cost = cost_of(op, board());
  EXPECT_EQ(cost.macs, 16 * 16 * 32 * 9 * 32);
  EXPECT_EQ(cost.mac_cycles, cost.macs / 128);
  EXPECT_EQ(cost.output_cycles, 16 * 16 * 32 * 0.5);
  // Four blocks each read 9x9 real pixels, and all of the weights.
  EXPECT_EQ(cost.traffic[0].read, 4 * 9 * 9 * 32);
  EXPECT_EQ(cost.traffic[0].written, 16 * 16 * 32);
  EXPECT_EQ(cost.traffic[1].read, 4 * 9216);
}

TEST(Cost, FollowsTheU85sWeightFormats) {
  const Target target = resolve_target({.accelerator = "ethos-u85-256"});
  KernelOperation op = convolution({1, 1, 256}, {1, 4, 64}, 1024, Region::Cache);
  op.arithmetic.family = Family::U85;
  op.blocks.micro_block = {1, 4, 8};
  EXPECT_EQ(cost_of(op, target).mac_cycles, 256 * 256 / 8);
  op.blocks.fast = true;
  EXPECT_EQ(cost_of(op, target).mac_cycles, 256 * 256 / 32);
  op.shape = op.blocks.block = {8, 8, 32};
  const double dense = cost_of(op, target).mac_cycles;
  op.blocks.sparse = true;
  EXPECT_EQ(dense, 8 * 8 * 32 * 256 / 256);
  EXPECT_EQ(cost_of(op, target).mac_cycles, dense / 2);
}

TEST(Estimate, NamesWhatLimitsAnOperation) {
  const auto limit = [](const KernelOperation& op) {
    return name_of(estimate(std::vector<npu::Command>{op}, board()).commands[0].limit, board());
  };
  EXPECT_EQ(limit(convolution({32, 32, 256}, {8, 8, 128}, 1024, Region::Arena)), "mac-array");
  EXPECT_EQ(limit(convolution({1, 1, 1024}, {1, 2, 128}, 200000, Region::Arena)), "weight-decoder");
  EXPECT_EQ(limit(convolution({1, 1, 1024}, {1, 2, 128}, 200000, Region::Constants)), "OffChipFlash");
  EXPECT_EQ(limit(plain_operation(Kernel::Add, DataType::Int8, {32, 32, 16})), "output-stage");
  EXPECT_EQ(limit(plain_operation(Kernel::Add, DataType::Int8, {1, 1, 8})), "latency");
}

TEST(Estimate, ChargesATransferOnlyWhileItHoldsTheStreamUp) {
  const KernelOperation work = plain_operation(Kernel::Add, DataType::Int8, {64, 64, 16});
  const npu::DmaTransfer fetch{0, 0, 1, 0, 4096};
  const npu::Wait wait{npu::Wait::Queue::Dma, 0};
  const Estimate hidden = estimate(std::vector<npu::Command>{work, fetch, wait, work}, board(), Terms::Rates);
  const Estimate exposed = estimate(std::vector<npu::Command>{fetch, wait, work, work}, board(), Terms::Rates);
  EXPECT_EQ(hidden.commands[1].cycles, 0);
  EXPECT_EQ(exposed.commands[0].cycles, 4096 + 64);
  EXPECT_EQ(exposed.commands[1].cycles, 0);
  EXPECT_EQ(exposed.cycles, hidden.cycles + 4096 + 64);
}

TEST(Timeline, CanBeCopiedToTryAlternatives) {
  const Target target = board();
  const OperationCost cost = cost_of(plain_operation(Kernel::MaxPool, DataType::Int8, {16, 16, 16}), target);
  Timeline drained(target);
  drained.add(cost, 0);
  Timeline overlapped = drained;
  drained.add(cost, 0);
  overlapped.add(cost, 3);
  EXPECT_LT(overlapped.end(), drained.end());
  EXPECT_GT(overlapped.end(), 2 * cost.bound(target));
}

TEST(Timeline, ChargesNoLatencyForChainBuffersOrScalars) {
  // Regions 0 and 1 are in DRAM here, and region 2 in SRAM.
  const Target target = resolve_target(
      {.accelerator = "ethos-u85-256", .system = "Ethos_U85_SYS_DRAM_Mid", .memory_mode = "Dedicated_Sram"});
  const auto cycles_with = [&](int number) {
    KernelOperation first = plain_operation(Kernel::Add);
    first.arithmetic.family = Family::U85;
    first.blocks.micro_block = {1, 2, 16};
    first.ifm2.region = first.ofm.region = static_cast<int>(Region::Cache);
    KernelOperation second = first;
    first.arithmetic.first.scalar = 1;
    first.ifm = {.region = number, .storage = npu::Storage::None};
    first.ofm = second.ifm = {.region = number, .storage = npu::Storage::Chained};
    return estimate(std::vector<npu::Command>{first, second}, target, Terms::Rates).cycles;
  };
  EXPECT_EQ(cycles_with(0), cycles_with(2));
  EXPECT_LT(cycles_with(0), target.memory_of(Region::Constants).write_latency);
}

TEST(Timeline, ReadsNoMoreThanAQueueOfCommandsInEachLatency) {
  const Target target = board();
  Timeline timeline(target, Terms::All);
  timeline.fetch(640);
  EXPECT_EQ(timeline.now(), 64 + 640);
  // While the stream waits, only the queue fills.
  timeline.add(npu::DmaTransfer{0, 0, 1, 0, 10000});
  timeline.add(npu::Wait{npu::Wait::Queue::Dma, 0});
  const double waited = timeline.now();
  timeline.fetch(64 + 32);
  EXPECT_EQ(timeline.now(), waited + 32);
}

TEST(Cost, AU85HasNoMoreBurstsInFlightThanItsMemoryAccepts) {
  // Eight bursts of 64 bytes in each 32 cycles are a quarter of this SRAM's bandwidth.
  Target target = resolve_target(
      {.accelerator = "ethos-u85-2048", .system = "Ethos_U85_SYS_DRAM_High", .memory_mode = "Shared_Sram"});
  KernelOperation op = plain_operation(Kernel::MaxPool, DataType::Int8, {16, 16, 16});
  op.blocks.micro_block = {4, 4, 16};
  op.ifm.region = op.ofm.region = static_cast<int>(Region::Arena);
  EXPECT_EQ(cost_of(op, target).burst_cycles, 16 * 16 * 16 / 16);
  target.system.memories[0].max_reads = target.system.memories[0].max_writes = 1;
  EXPECT_EQ(cost_of(op, target).burst_cycles, 0);
}

/// The error against the corpus's figure, which counts the rates alone, as a share of it.
double error_on(const test::VelaFile& file) {
  const ModelEstimate model = estimate_model(read_tflite(read_file(file.result.file)),
                                             resolve_target(test::corpus_target(file.target).choice), Terms::Rates);
  int64_t sum = 0;
  for (const PartitionEstimate& partition : model.partitions) {
    for (const CommandEstimate& command : partition.estimate.commands) {
      sum += command.cycles;
      EXPECT_LE(command.mac_use, 1) << file.label();
    }
  }
  EXPECT_EQ(sum, model.cycles) << file.label();
  return std::abs(static_cast<double>(model.cycles) / static_cast<double>(file.result.stream_cycles) - 1);
}

TEST(Estimate, IsWithinFivePercentOnEveryNetwork) {
  REQUIRE_CORPUS();
  int count = 0;
  for (const char* set : {"models", "examples"}) {
    for (const test::VelaFile& file : test::vela_files(set)) {
      if (file.result.stream_cycles == 0) continue;
      EXPECT_LE(error_on(file), 0.05) << file.label();
      ++count;
    }
  }
  EXPECT_GT(count, 100);
}

TEST(Estimate, IsWithinFivePercentOnEverySingleOperatorOfTheU55Family) {
  int count = 0;
  for (const test::VelaFile& file : test::vela_files("ops")) {
    if (file.result.stream_cycles == 0 || file.target.starts_with("u85")) continue;
    EXPECT_LE(error_on(file), 0.05) << file.label();
    ++count;
  }
  EXPECT_GT(count, test::corpus_present() ? 900 : 100);
}

// docs/performance-model.md lists where the two implementations part.
TEST(Estimate, IsWithinFivePercentOnMostSingleOperatorsOfTheU85) {
  REQUIRE_CORPUS();
  std::vector<double> errors;
  for (const test::VelaFile& file : test::vela_files("ops")) {
    // One wrong stream names scale records that it does not use, and the corpus's figure counts them.
    if (file.result.stream_cycles != 0 && file.target.starts_with("u85") && file.result.verdict != "wrong")
      errors.push_back(error_on(file));
  }
  ASSERT_GT(errors.size(), 800U);
  std::ranges::sort(errors);
  EXPECT_LE(errors[errors.size() * 97 / 100], 0.05);
  EXPECT_LE(errors.back(), 0.22);
}

TEST(Estimate, GivesTheCheckValues) {
  REQUIRE_CORPUS();
  const std::array targets{"u55-128", "u55-256-size", "u65-512"};
  const std::map<std::string, std::array<double, 3>> values{{"mlperf-ad", {202084, 201794, 58770}},
                                                            {"mlperf-kws", {80678, 87480, 30845}},
                                                            {"mlperf-resnet8", {190060, 302982, 60977}},
                                                            {"mlperf-vww", {199350, 170389, 79612}}};
  const auto cycles = [](const std::string& name, const char* target) {
    const Model model = read_tflite(read_file(test::corpus_case("models", name).vela.at(target).file));
    return static_cast<double>(
        estimate_model(model, resolve_target(test::corpus_target(target).choice), Terms::Rates).cycles);
  };
  for (const auto& [name, expected] : values) {
    for (size_t index = 0; index < targets.size(); ++index) {
      EXPECT_NEAR(cycles(name, targets[index]), expected[index], expected[index] * 0.01)
          << name << ' ' << targets[index];
    }
  }
  EXPECT_NEAR(cycles("mobilenet-v2-int8", "u55-256-size"), 6237915, 62379);
  for (const auto& [name, expected] : std::map<std::string, double>{{"mlperf-ad", 48585},
                                                                    {"mlperf-kws", 51904},
                                                                    {"mlperf-resnet8", 76781},
                                                                    {"mlperf-vww", 117649},
                                                                    {"mobilenet-v2-int8", 3625348}}) {
    EXPECT_NEAR(cycles(name, "u85-256"), expected, expected * 0.02) << name;
  }
}

}  // namespace
}  // namespace telltale::timing
