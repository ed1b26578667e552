#pragma once

#include <array>

#include "engine/npu/operation.hpp"
#include "engine/target/target.hpp"

namespace telltale::timing {

/// Bytes on the bus, which moves whole beats.
struct Traffic {
  double read = 0;
  double written = 0;

  double total() const { return read + written; }
};

/// For the memories behind AXI0 and AXI1, as in System::memories.
using PortTraffic = std::array<Traffic, 2>;

/// The port that serves a region of a command stream. The regions of inputs and outputs go with the arena.
inline int port_of(const Target& target, int region) {
  return target.port_of(region <= static_cast<int>(Region::Cache) ? static_cast<Region>(region) : Region::Arena);
}

/// What one operation asks of each part of the NPU. The parts work at the same time, so the slowest sets the pace.
struct OperationCost {
  /// Of the MAC array, with the time that it waits for the weight decoder.
  double mac_cycles = 0;
  /// The share of `mac_cycles` spent in that wait.
  double decoder_stall_cycles = 0;
  double output_cycles = 0;
  /// The multiply-adds that the result needs, or for pooling the additions and comparisons. Padding is not left out.
  double macs = 0;
  PortTraffic traffic;

  double blocks = 1;
  double jobs = 1;
  double ifm_bytes = 0;
  int ifm_port = 0;
  /// From the start until the first job has its input, and from the last result until it is in memory.
  double fill_cycles = 0;
  double drain_cycles = 0;
  /// The next operation is a later member of this one's chain.
  bool feeds_chain = false;
  /// The longest that one of the U85's read channels takes, with no more than its buffer in flight.
  double channel_cycles = 0;
  /// The longest that the U85's reads or writes of one memory take, with no more bursts in flight than it accepts.
  double burst_cycles = 0;

  /// The cycles of the busiest part: what the operation takes if the pipeline never drains.
  double bound(const Target& target) const;
};

enum class Channel : uint8_t { Copy, Weights, FastWeights, Input };

/// In bytes a cycle, from the memory behind a port.
double channel_rate(const Target& target, Channel channel, int port);

/// In closed form, so cheap enough for a search. Addresses matter only through their regions and alignment, and weights
/// and scales through their regions and lengths.
OperationCost cost_of(const npu::KernelOperation& op, const Target& target);

}  // namespace telltale::timing
