#include "engine/timing/cost.hpp"

#include <algorithm>
#include <bit>

#include "engine/base/numeric.hpp"
#include "engine/timing/traffic.hpp"

namespace telltale::timing {
namespace {

using npu::Kernel;
using npu::KernelOperation;

/// Each output of a micro-block takes this many products a cycle, and each decoder gives this many weights.
constexpr double products_per_cycle = 8;
constexpr double weights_per_cycle = 8;

/// The work on one micro-block, summed over the sub-kernels.
struct MicroBlockWork {
  double cycles = 0;
  double decode_cycles = 0;
};

MicroBlockWork u85_work_for_sub_kernel(const KernelOperation& op, const Accelerator& accelerator, int64_t taps) {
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
    const int64_t weights = taps * round_up(op.ifm_depth, slab_depth(op));
    return {multiplying(weights), decoding(weights)};
  }
  // Taps go in groups, and a last, short group has a least cost.
  const int64_t rest = taps % (5 * sparsity);
  const int64_t charged = taps - rest + (rest == 0 ? 0 : std::max(rest, 2 * sparsity));
  const bool dense_words = size == 2 && !op.blocks.sparse;
  return {multiplying(charged * round_up(op.ifm_depth, 16)),
          decoding(round_up(taps, dense_words ? 10 : 5 * sparsity) * round_up(op.ifm_depth, dense_words ? 8 : 16))};
}

MicroBlockWork work_for_sub_kernel(const KernelOperation& op, const Accelerator& accelerator, int64_t taps) {
  if (is_u85(op) && (has_weights(op.arithmetic.kernel) || mixes_channels(op.arithmetic.kernel)))
    return u85_work_for_sub_kernel(op, accelerator, taps);
  const int64_t size = bytes_of(op.ifm.type);
  const Kernel kernel = op.arithmetic.kernel;
  if (kernel == Kernel::Depthwise) {
    const auto weights = static_cast<double>(round_up(taps, 4));
    return {weights * static_cast<double>(size), weights * weights_per_cycle};
  }
  if (!mixes_channels(kernel)) return {static_cast<double>(std::max<int64_t>(4, taps) * (size == 2 ? 2 : 1))};

  const auto weights = static_cast<double>(is_part_kernel(op) ? round_up(taps, 4 / std::min<int64_t>(size, 4)) *
                                                                    round_up(op.ifm_depth, 8)
                                                              : taps * round_up(op.ifm_depth, slab_depth(op)));
  const double depth_per_decoder = accelerator.micro_block.depth;
  return {weights * static_cast<double>(size) / products_per_cycle,
          kernel == Kernel::Convolution ? weights * depth_per_decoder / weights_per_cycle : 0};
}

void add_mac_cycles(const KernelOperation& op, const Accelerator& accelerator, OperationCost& cost) {
  const npu::Window& window = op.arithmetic.window;
  MicroBlockWork work;
  for (const Pieces rows : cut(window.taps.height, sub_kernel_span / window.dilation.height)) {
    for (const Pieces columns : cut(window.taps.width, sub_kernel_span / window.dilation.width)) {
      const MicroBlockWork part = work_for_sub_kernel(op, accelerator, int64_t{rows.size} * columns.size);
      work.cycles += part.cycles * rows.count * columns.count;
      work.decode_cycles += part.decode_cycles * rows.count * columns.count;
    }
  }

  Extent micro = accelerator.micro_block;
  micro.depth *= accelerator.cores;
  if (is_u85(op)) {
    micro = op.blocks.micro_block;
  } else if (micro.height == 2 && op.arithmetic.kernel == Kernel::Convolution && op.shape.height == 1 &&
             op.shape.width % 2 == 0 && window.taps.height == 1) {
    micro = {1, 4, micro.depth};
  }
  double depth_steps = 0;
  for (const Pieces channels : cut(op.shape.depth, op.blocks.block.depth)) {
    depth_steps += channels.count * divide_up(channels.size, micro.depth);
  }
  for (const Pieces rows : cut(op.shape.height, op.blocks.block.height)) {
    for (const Pieces columns : cut(op.shape.width, op.blocks.block.width)) {
      const double busy = work.cycles * divide_up(rows.size, micro.height) * divide_up(columns.size, micro.width);
      const double steps = depth_steps * rows.count * columns.count;
      cost.mac_cycles += steps * std::max(busy, work.decode_cycles);
      cost.decoder_stall_cycles += steps * std::max(0.0, work.decode_cycles - busy);
    }
  }
}

/// Cycles for each element, on NPUs of 32, 64, 128, 256 and 512 MACs.
using OutputRates = std::array<double, 5>;

OutputRates output_rates(const KernelOperation& op) {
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

double output_cycles(const KernelOperation& op, const Accelerator& accelerator) {
  if (is_u85(op)) return u85_output_cycles(op, accelerator);
  constexpr OutputRates function_rates{1, 1, 1, 1, 0.5};
  size_t column = 0;
  while (32 << column < accelerator.macs) ++column;
  double rate = output_rates(op)[column];
  if (op.arithmetic.output.function != npu::Function::None) rate = std::max(rate, function_rates[column]);
  const int32_t group = is_elementwise(op.arithmetic.kernel) && op.ofm.layout == npu::Layout::Nhcwb16 ? 16 : 8;
  return rate * op.shape.height * op.shape.width * round_up(op.shape.depth, group);
}

}  // namespace

double channel_rate(const Target& target, Channel channel, int port) {
  // Each channel's buffer in words of 16 bytes, for 128 to 2048 MACs.
  static constexpr std::array<std::array<double, 5>, 4> words{
      {{64, 104, 128, 256, 256}, {128, 128, 256, 416, 512}, {128, 128, 256, 208, 256}, {104, 128, 128, 256, 256}}};
  const Memory& memory = target.system.memories[port];
  if (target.accelerator->family() == Family::U55 || memory.read_latency <= 0) return target.bytes_per_cycle(memory);
  return std::min(target.bytes_per_cycle(memory),
                  16 * words[static_cast<size_t>(channel)][u85_column(*target.accelerator)] / memory.read_latency);
}

double OperationCost::bound(const Target& target) const {
  double cycles = std::max({mac_cycles, output_cycles, channel_cycles});
  for (size_t port = 0; port < traffic.size(); ++port) {
    cycles = std::max(cycles, traffic[port].total() / target.bytes_per_cycle(target.system.memories[port]));
  }
  return cycles;
}

OperationCost cost_of(const KernelOperation& op, const Target& target) {
  const Accelerator& accelerator = *target.accelerator;
  const Kernel kernel = op.arithmetic.kernel;
  const Extent& block = op.blocks.block;
  const bool loads_first = op.arithmetic.reads_first_map() && op.ifm.in_memory();
  const bool loads_second = op.arithmetic.reads_second_map() && op.ifm2.in_memory();
  // Scalars and chain buffers are in no memory, whatever their REGION register holds.
  OperationCost cost{.output_cycles = output_cycles(op, accelerator),
                     .ifm_bytes = loads_first ? ifm_traffic(op, accelerator) : 0,
                     .ifm_port = port_of(target, (loads_first ? op.ifm : op.ifm2).region),
                     .feeds_chain = op.ofm.chained()};
  if (has_window(kernel)) {
    add_mac_cycles(op, accelerator, cost);
    cost.macs = static_cast<double>(op.shape.volume()) * static_cast<double>(op.arithmetic.window.taps.area()) *
                (mixes_channels(kernel) ? op.ifm_depth : 1);
  }

  const double positions =
      static_cast<double>(divide_up(op.shape.height, block.height)) * divide_up(op.shape.width, block.width);
  cost.blocks = positions * divide_up(op.shape.depth, block.depth);
  cost.jobs = cost.blocks * (kernel == Kernel::Convolution || kernel == Kernel::MatMul
                                 ? divide_up(op.ifm_depth, is_part_kernel(op) ? 16 : 32)
                                 : 1);

  // Returns how long the bytes keep their channel busy.
  const auto read = [&](int region, double bytes, Channel channel) {
    const int port = port_of(target, region);
    cost.traffic[port].read += bytes;
    return is_u85(op) && bytes > 0 ? bytes / channel_rate(target, channel, port) : 0;
  };
  const Channel maps = is_elementwise(kernel) ? Channel::Copy : Channel::Input;
  cost.channel_cycles = std::max(read(op.ifm.region, cost.ifm_bytes, maps) +
                                     read(op.ifm2.region, loads_second ? ifm2_traffic(op, accelerator) : 0, maps),
                                 read(op.weights.region, positions * static_cast<double>(op.weights.total_length()),
                                      op.blocks.fast ? Channel::FastWeights : Channel::Weights));
  cost.traffic[port_of(target, op.scales.region)].read += positions * static_cast<double>(op.scales.total_length());
  if (loads_first || loads_second) {
    const Memory& memory = target.system.memories[cost.ifm_port];
    cost.fill_cycles = memory.read_latency + cost.ifm_bytes / cost.jobs / target.bytes_per_cycle(memory);
  }
  if (op.ofm.in_memory()) {
    const int port = port_of(target, op.ofm.region);
    cost.traffic[port].written += ofm_traffic(op, accelerator);
    cost.drain_cycles = target.system.memories[port].write_latency;
  }
  return cost;
}

}  // namespace telltale::timing
