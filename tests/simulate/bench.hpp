#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "engine/npu/emitter.hpp"
#include "engine/npu/weights/encoder.hpp"
#include "engine/simulate/simulator.hpp"
#include "tests/support/npu_commands.hpp"

namespace telltale::simulate {

using Ids = std::set<std::string_view>;
using test::dense_map;
using test::make_nhcwb16;
using test::plain_operation;

/// Memory for a hand-written stream to run on.
struct Bench {
  const Accelerator* accelerator = accelerator_named("ethos-u55-128");
  std::vector<uint8_t> constants = std::vector<uint8_t>(8192);
  std::vector<uint8_t> arena = std::vector<uint8_t>(4096);
  uint64_t seed = 1;
  Ids unproven;

  /// Region 2 is the arena too, from byte 2048 on.
  Regions regions() {
    return {Region::constant(constants), Region::writable(arena), Region::writable(std::span(arena).subspan(2048))};
  }

  /// Returns the rules that were broken.
  Ids run(const std::vector<npu::Command>& commands) { return run_words(npu::emit(*accelerator, commands).words); }

  Ids run_words(const std::vector<uint32_t>& words) {
    Simulator simulator(npu::decode(*accelerator, words), regions());
    simulator.run(seed);
    Ids broken;
    unproven.clear();
    for (const npu::Violation& violation : simulator.violations()) broken.insert(violation.rule);
    for (const npu::Violation& mode : simulator.unproven()) unproven.insert(mode.rule);
    return broken;
  }

  template <typename Element>
  void fill(size_t offset, size_t count, Element value) {
    for (size_t index = 0; index < count; ++index) store(&arena[offset + index * sizeof value], value);
  }

  /// A 1x1 convolution whose stream holds these weights, with one bias and scale 1 for each channel.
  KernelOperation convolution(const std::vector<int16_t>& weights, DataType type = DataType::Int8,
                              Extent shape = {4, 4, 16}, int64_t bias = 0) {
    KernelOperation op = plain_operation(Kernel::Convolution, type, shape);
    op.blocks.order = npu::WeightOrder::PartKernelFirst;
    for (size_t channel = 0; channel < 16; ++channel) {
      store(&constants[10 * channel], bias);
      store<uint32_t>(&constants[10 * channel + 5], 1);
      constants[10 * channel + 9] = 0;
    }
    const std::vector<uint8_t> stream = npu::encode_weights(weights);
    constants.resize(std::max(constants.size(), 160 + stream.size()));
    std::copy(stream.begin(), stream.end(), constants.begin() + 160);
    op.scales.ranges[0] = {0, 160};
    op.weights.ranges[0] = {160, std::ssize(stream)};
    return op;
  }

  /// The same with 16 input channels and weights of 0. Its one tap is padded to four.
  KernelOperation convolution() { return convolution(std::vector<int16_t>(size_t{16} * 16 * 4)); }

  npu::DmaTransfer load_table(int slot = 0, int64_t length = 256) const {
    return {0, 0, std::nullopt, (accelerator->shared_ram.banks - 2) * int64_t{1024} + slot * int64_t{256}, length};
  }
};

constexpr npu::Wait wait_for_dma{npu::Wait::Queue::Dma, 0};
constexpr npu::Wait wait_for_kernels{npu::Wait::Queue::Kernel, 0};

inline KernelOperation with_table(KernelOperation op, int slot = 0) {
  op.arithmetic.output.function = npu::Function::Table;
  op.table_slot = slot;
  return op;
}

inline KernelOperation with_banks(KernelOperation op, int ifm_end, int accumulators_start) {
  op.blocks.ifm_end = ifm_end;
  op.blocks.accumulators_start = accumulators_start;
  return op;
}

}  // namespace telltale::simulate
