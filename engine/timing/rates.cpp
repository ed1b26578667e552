#include "engine/timing/rates.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/base/numeric.hpp"
#include "engine/timing/cost.hpp"
#include "engine/timing/traffic.hpp"

namespace telltale::timing {
namespace {

using npu::Kernel;
using npu::KernelOperation;

/// Each output of a micro-block takes this many products a cycle, and each decoder gives this many weights.
constexpr double products_per_cycle = 8;
constexpr double weights_per_cycle = 8;

int32_t u55_slab_depth(const KernelOperation& op) { return 32 / bytes_of(op.ifm.type); }

int32_t u85_slab_depth(const KernelOperation& op) {
  if (op.blocks.sparse) return is_8_bit(op.ifm.type) ? 128 : 64;
  return op.blocks.micro_block.volume() <= 32 && op.blocks.micro_block.depth == 16 ? 32 : 64;
}

MicroBlockWork u55_work(const KernelOperation& op, const Accelerator& accelerator, int64_t taps) {
  const int64_t size = bytes_of(op.ifm.type);
  const Kernel kernel = op.arithmetic.kernel;
  if (kernel == Kernel::Depthwise) {
    const auto weights = static_cast<double>(round_up(taps, 4));
    return {weights * static_cast<double>(size), weights * weights_per_cycle};
  }
  if (!mixes_channels(kernel)) return {static_cast<double>(std::max<int64_t>(4, taps) * (size == 2 ? 2 : 1))};

  const auto weights = static_cast<double>(is_part_kernel(op) ? round_up(taps, 4 / std::min<int64_t>(size, 4)) *
                                                                    round_up(op.ifm_depth, 8)
                                                              : taps * round_up(op.ifm_depth, u55_slab_depth(op)));
  const double depth_per_decoder = accelerator.micro_block.depth;
  return {weights * static_cast<double>(size) / products_per_cycle,
          kernel == Kernel::Convolution ? weights * depth_per_decoder / weights_per_cycle : 0};
}

MicroBlockWork u85_work(const KernelOperation& op, const Accelerator& accelerator, int64_t taps) {
  // Pools run alike in both families.
  if (!has_weights(op.arithmetic.kernel) && !mixes_channels(op.arithmetic.kernel))
    return u55_work(op, accelerator, taps);
  constexpr double fast_weights_per_cycle = 32;
  const int64_t size = bytes_of(op.ifm.type);
  const int64_t sparsity = op.blocks.sparse ? 2 : 1;
  const double rate = op.blocks.fast ? fast_weights_per_cycle : weights_per_cycle * accelerator.weight_decoders;
  const auto decoding = [&](int64_t weights) {
    // A matrix product's second input reaches the MAC array at the rate of any other weights.
    const bool weighs = op.arithmetic.kernel != Kernel::ReduceSum;
    return weighs ? static_cast<double>(weights) * op.blocks.micro_block.depth / rate : 0;
  };
  if (op.arithmetic.kernel == Kernel::Depthwise)
    return {static_cast<double>(round_up(taps, 4) * size), decoding(round_up(taps, 10))};
  const auto multiplying = [&](int64_t products) {
    return static_cast<double>(products * size) / products_per_cycle / static_cast<double>(sparsity);
  };
  if (!is_part_kernel(op)) {
    const int64_t weights = taps * round_up(op.ifm_depth, u85_slab_depth(op));
    return {multiplying(weights), decoding(weights)};
  }
  // Taps go in groups, and a last, short group has a least cost.
  const int64_t rest = taps % (5 * sparsity);
  const int64_t charged = taps - rest + (rest == 0 ? 0 : std::max(rest, 2 * sparsity));
  const bool dense_words = size == 2 && !op.blocks.sparse;
  return {multiplying(charged * round_up(op.ifm_depth, 16)),
          decoding(round_up(taps, dense_words ? 10 : 5 * sparsity) * round_up(op.ifm_depth, dense_words ? 8 : 16))};
}

/// Cycles for each element, on NPUs of 32, 64, 128, 256 and 512 MACs.
using OutputRates = std::array<double, 5>;

OutputRates u55_output_rates(const KernelOperation& op) {
  const Kernel kernel = op.arithmetic.kernel;
  if (is_elementwise(kernel) && bits_of(op.ifm.type) == 32) {
    return is_binary(kernel) ? OutputRates{3, 1.5, 1.25, 1.125, 0.5625} : OutputRates{2, 1, 0.75, 0.625, 0.3125};
  }
  if (kernel == Kernel::Multiply && bits_of(op.ofm.type) == 32) return {3, 1.5, 0.75, 0.5, 0.25};
  if (kernel == Kernel::Multiply || (!is_elementwise(kernel) && op.blocks.accumulator_bits == 40)) {
    return {3, 1.5, 0.75, 0.375, 0.1875};
  }
  if (kernel == Kernel::Add || kernel == Kernel::Subtract) {
    const bool simple = op.arithmetic.operands.mode == npu::OperandScaling::Mode::Both;
    return simple ? OutputRates{4, 2, 1, 0.5, 0.25} : OutputRates{6, 3, 1.5, 0.75, 0.375};
  }
  return kernel == Kernel::MaxPool ? OutputRates{1, 0.5, 0.25, 0.125, 0.0625} : OutputRates{2, 1, 0.5, 0.25, 0.125};
}

/// 0 for the U85-128, up to 4.
size_t u85_column(const Accelerator& accelerator) {
  return std::countr_zero(static_cast<unsigned>(accelerator.macs)) - 7;
}

double u85_output_cycles(const KernelOperation& op, const Accelerator& accelerator) {
  // By the size of the output's elements, for 128 to 2048 MACs.
  static constexpr std::array<OutputRates, 4> rates{{{0.5, 0.25, 0.125, 0.0625, 0.03125},
                                                     {0.5, 0.25, 0.125, 0.125, 0.0625},
                                                     {0.5, 0.25, 0.25, 0.25, 0.125},
                                                     {1, 0.5, 0.5, 0.5, 0.25}}};

  const double rate = rates[std::countr_zero(static_cast<unsigned>(bytes_of(op.ofm.type)))][u85_column(accelerator)];
  return rate * op.shape.height * op.shape.width * round_up(op.shape.depth, op.blocks.micro_block.depth);
}

double u55_output_cycles(const KernelOperation& op, const Accelerator& accelerator) {
  constexpr OutputRates function_rates{1, 1, 1, 1, 0.5};
  size_t column = 0;
  while (32 << column < accelerator.macs) ++column;
  double rate = u55_output_rates(op)[column];
  if (op.arithmetic.output.function != npu::Function::None) rate = std::max(rate, function_rates[column]);
  const int32_t group = is_elementwise(op.arithmetic.kernel) && op.ofm.layout == npu::Layout::Nhcwb16 ? 16 : 8;
  return rate * op.shape.height * op.shape.width * round_up(op.shape.depth, group);
}

}  // namespace

const Rates& rates_of(const Accelerator& accelerator) {
  // In the order of Family.
  static constexpr std::array<Rates, 2> rates{
      {{u55_slab_depth, u55_work, u55_output_cycles, 16}, {u85_slab_depth, u85_work, u85_output_cycles, 1024}}};
  return rates[static_cast<size_t>(accelerator.family())];
}

double channel_rate(const Target& target, Channel channel, int port) {
  // Each channel's buffer in words of 16 bytes, for 128 to 2048 MACs.
  static constexpr std::array<std::array<double, 5>, 4> words{
      {{64, 104, 128, 256, 256}, {128, 128, 256, 416, 512}, {128, 128, 256, 208, 256}, {104, 128, 128, 256, 256}}};
  const Memory& memory = target.system.memories[port];
  if (!target.accelerator->can.buffer_reads || memory.read_latency <= 0) return target.bytes_per_cycle(memory);
  return std::min(target.bytes_per_cycle(memory),
                  16 * words[static_cast<size_t>(channel)][u85_column(*target.accelerator)] / memory.read_latency);
}

}  // namespace telltale::timing
