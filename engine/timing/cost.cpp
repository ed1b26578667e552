#include "engine/timing/cost.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/timing/rates.hpp"
#include "engine/timing/traffic.hpp"

namespace telltale::timing {
namespace {

using npu::Kernel;
using npu::KernelOperation;

void add_mac_cycles(const KernelOperation& op, const Accelerator& accelerator, OperationCost& cost) {
  const npu::Window& window = op.arithmetic.window;
  MicroBlockWork work;
  for (const Pieces rows : cut(window.taps.height, sub_kernel_span / window.dilation.height)) {
    for (const Pieces columns : cut(window.taps.width, sub_kernel_span / window.dilation.width)) {
      const MicroBlockWork part =
          rates_of(accelerator).sub_kernel_work(op, accelerator, int64_t{rows.size} * columns.size);
      work.cycles += part.cycles * rows.count * columns.count;
      work.decode_cycles += part.decode_cycles * rows.count * columns.count;
    }
  }

  Extent micro = accelerator.micro_block;
  micro.depth *= accelerator.cores;
  if (accelerator.can.choose_micro_block) {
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

/// A configuration that says nothing about the transactions in flight has a count of 1 or 0, and sets no limit.
double burst_cycles(double bytes, const Memory& memory, int latency, int in_flight) {
  return in_flight > 1 ? bytes * latency / (static_cast<double>(in_flight) * memory.burst_bytes) : 0;
}

}  // namespace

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
  OperationCost cost{.output_cycles = rates_of(accelerator).output_cycles(op, accelerator),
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
    return accelerator.can.buffer_reads && bytes > 0 ? bytes / channel_rate(target, channel, port) : 0;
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
  for (size_t port = 0; accelerator.can.buffer_reads && port < cost.traffic.size(); ++port) {
    const Memory& memory = target.system.memories[port];
    const Traffic& bytes = cost.traffic[port];
    cost.burst_cycles =
        std::max({cost.burst_cycles, burst_cycles(bytes.read, memory, memory.read_latency, memory.max_reads),
                  burst_cycles(bytes.written, memory, memory.write_latency, memory.max_writes)});
  }
  return cost;
}

}  // namespace telltale::timing
