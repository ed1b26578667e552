#include "engine/timing/cost.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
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

MicroBlockWork work_for_sub_kernel(const KernelOperation& op, const Accelerator& accelerator, int64_t taps) {
  const int64_t size = bytes_of(op.ifm.type);
  const Kernel kernel = op.arithmetic.kernel;
  if (kernel == Kernel::Depthwise) {
    const auto weights = static_cast<double>(round_up(taps, 4));
    return {weights * static_cast<double>(size), weights * weights_per_cycle};
  }
  if (!mixes_channels(kernel)) return {static_cast<double>(std::max<int64_t>(4, taps) * size)};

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
  if (micro.height == 2 && op.arithmetic.kernel == Kernel::Convolution && op.shape.height == 1 &&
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

double output_cycles(const KernelOperation& op, const Accelerator& accelerator) {
  constexpr OutputRates function_rates{1, 1, 1, 1, 0.5};
  size_t column = 0;
  while (32 << column < accelerator.macs) ++column;
  double rate = output_rates(op)[column];
  if (op.arithmetic.output.function != npu::Function::None) rate = std::max(rate, function_rates[column]);
  const int32_t group = is_elementwise(op.arithmetic.kernel) && op.ofm.layout == npu::Layout::Nhcwb16 ? 16 : 8;
  return rate * op.shape.height * op.shape.width * round_up(op.shape.depth, group);
}

}  // namespace

double OperationCost::bound(const Target& target) const {
  double cycles = std::max(mac_cycles, output_cycles);
  for (size_t port = 0; port < traffic.size(); ++port) {
    cycles = std::max(cycles, traffic[port].total() / target.bytes_per_cycle(target.system.memories[port]));
  }
  return cycles;
}

OperationCost cost_of(const KernelOperation& op, const Target& target) {
  const Accelerator& accelerator = *target.accelerator;
  if (accelerator.family() != Family::U55) {
    throw Error(text("engine", "Cycle estimates for the {accelerator} are not supported yet.")(accelerator.title));
  }
  const Kernel kernel = op.arithmetic.kernel;
  const Extent& block = op.blocks.block;
  OperationCost cost{.output_cycles = output_cycles(op, accelerator),
                     .ifm_bytes = ifm_traffic(op, accelerator),
                     .ifm_port = port_of(target, op.ifm.region),
                     .ofm_port = port_of(target, op.ofm.region)};
  if (!is_elementwise(kernel)) {
    add_mac_cycles(op, accelerator, cost);
    cost.macs = static_cast<double>(op.shape.volume()) * static_cast<double>(op.arithmetic.window.taps.area()) *
                (mixes_channels(kernel) ? op.ifm_depth : 1);
  }

  const double positions =
      static_cast<double>(divide_up(op.shape.height, block.height)) * divide_up(op.shape.width, block.width);
  cost.blocks = positions * divide_up(op.shape.depth, block.depth);
  cost.jobs = cost.blocks * (kernel == Kernel::Convolution ? divide_up(op.ifm_depth, is_part_kernel(op) ? 16 : 32) : 1);

  cost.traffic[cost.ifm_port].read += cost.ifm_bytes;
  cost.traffic[cost.ofm_port].written += ofm_traffic(op, accelerator);
  if (op.arithmetic.reads_second_map())
    cost.traffic[port_of(target, op.ifm2.region)].read += ifm2_traffic(op, accelerator);
  for (const npu::Streams* streams : {&op.weights, &op.scales}) {
    cost.traffic[port_of(target, streams->region)].read += positions * static_cast<double>(streams->total_length());
  }
  return cost;
}

}  // namespace telltale::timing
