#include "engine/timing/estimate.hpp"

#include <algorithm>
#include <cmath>

#include "engine/base/error.hpp"
#include "engine/timing/command_size.hpp"

namespace telltale::timing {
namespace {

int64_t whole(double count) {
  if (!(count < 0x1p50)) throw Error(text("engine", "The command stream asks for too much work to estimate."));
  return std::llround(count);
}

Limit limit_of(const OperationCost& cost, const Target& target, int64_t cycles) {
  const double bound = std::max(cost.bound(target), cost.burst_cycles);
  if (cycles == 0) return Limit::None;
  if (2 * bound < static_cast<double>(cycles)) return Limit::Latency;
  if (bound == cost.mac_cycles) return cost.decoder_stall_cycles * 4 > bound ? Limit::WeightDecoder : Limit::MacArray;
  if (bound == cost.output_cycles) return Limit::OutputStage;
  if (bound == cost.channel_cycles || bound == cost.burst_cycles)
    return cost.traffic[1].read > 0 ? Limit::Axi1 : Limit::Axi0;
  return bound == cost.traffic[0].total() / target.bytes_per_cycle(target.system.memories[0]) ? Limit::Axi0
                                                                                              : Limit::Axi1;
}

OperationCost cost_of(const npu::DmaTransfer& transfer, const Target& target) {
  OperationCost cost;
  const double bytes = transfer.bytes();
  cost.traffic[port_of(target, transfer.source_region)].read = bytes;
  if (transfer.destination_region) cost.traffic[port_of(target, *transfer.destination_region)].written = bytes;
  return cost;
}

}  // namespace

std::string_view name_of(Limit limit, const Target& target) {
  switch (limit) {
    case Limit::MacArray: return "mac-array";
    case Limit::WeightDecoder: return "weight-decoder";
    case Limit::OutputStage: return "output-stage";
    case Limit::Axi0: return name_of(target.system.memories[0].kind);
    case Limit::Axi1: return name_of(target.system.memories[1].kind);
    case Limit::Latency: return "latency";
    case Limit::None: break;
  }
  return "none";
}

Estimate estimate(std::span<const npu::Command> commands, const Target& target, Terms terms) {
  Estimate result{.commands = std::vector<CommandEstimate>(commands.size())};
  std::vector<OperationCost> costs(commands.size());
  std::vector<size_t> transfers;

  Timeline timeline(target, terms);
  CommandMeter meter;
  const auto charge = [&result](size_t command, double until) {
    const int64_t cycles = std::max<int64_t>(0, whole(until) - result.cycles);
    result.commands[command].cycles += cycles;
    result.cycles += cycles;
  };
  const auto charge_transfer = [&](size_t newer, double until) {
    if (newer < transfers.size()) charge(transfers[transfers.size() - 1 - newer], until);
  };

  for (size_t index = 0; index < commands.size(); ++index) {
    if (const auto* op = std::get_if<npu::KernelOperation>(&commands[index])) {
      costs[index] = cost_of(*op, target);
      timeline.fetch(meter.bytes_of(register_values(*op)));
      timeline.add(costs[index], op->block_dependency);
      charge(index, timeline.kernels_end());
      result.commands[index].done = timeline.kernels_end();
    } else if (const auto* transfer = std::get_if<npu::DmaTransfer>(&commands[index])) {
      costs[index] = cost_of(*transfer, target);
      timeline.fetch(transfer_bytes);
      timeline.add(*transfer);
      charge_transfer(target.accelerator->dmas_in_flight() - 1, timeline.now());
      transfers.push_back(index);
      result.commands[index].done = timeline.transfers_end();
    } else if (const auto* wait = std::get_if<npu::Wait>(&commands[index])) {
      timeline.fetch(wait_bytes);
      timeline.add(*wait);
      charge_transfer(wait->unfinished, timeline.now());
      result.commands[index].done = timeline.now();
    }
    result.commands[index].issued = timeline.now();
  }
  charge_transfer(0, timeline.end());

  double macs = 0;
  for (size_t index = 0; index < commands.size(); ++index) {
    const OperationCost& cost = costs[index];
    CommandEstimate& command = result.commands[index];
    command.macs = whole(cost.macs);
    command.traffic = cost.traffic;
    command.limit = limit_of(cost, target, command.cycles);
    // An operation that starts under the end of the one before is charged less than its array is busy.
    const double cycles = std::max({1.0, static_cast<double>(command.cycles), cost.mac_cycles});
    // Skipping the zeros of sparse weights doubles the peak.
    const auto* op = std::get_if<npu::KernelOperation>(&commands[index]);
    command.mac_use = cost.macs / cycles / target.accelerator->macs / (op != nullptr && op->blocks.sparse ? 2 : 1);
    macs += cost.macs;
    for (size_t port = 0; port < cost.traffic.size(); ++port) {
      result.traffic[port].read += cost.traffic[port].read;
      result.traffic[port].written += cost.traffic[port].written;
    }
  }
  result.macs = whole(macs);
  return result;
}

}  // namespace telltale::timing
