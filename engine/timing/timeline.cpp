#include "engine/timing/timeline.hpp"

#include <algorithm>

namespace telltale::timing {
namespace {

/// The NPU reads commands no further ahead than this. The figure is fitted to the published counts.
constexpr double command_queue_bytes = 64;

void push_newest(std::array<double, 4>& ends, double end) {
  ends = {std::max(end, ends[0]), ends[0], ends[1], ends[2]};
}

}  // namespace

Timeline::Timeline(const Target& target, Terms terms)
    : target_(&target), terms_(terms), fetched_(target.memory_of(Region::Constants).read_latency) {
  for (size_t port = 0; port < bytes_per_cycle_.size(); ++port) {
    bytes_per_cycle_[port] = target.bytes_per_cycle(target.system.memories[port]);
  }
}

double Timeline::use(int port, double from, double bytes) {
  if (bytes == 0) return from;
  return memory_free_[port] = std::max(memory_free_[port], from) + bytes / bytes_per_cycle_[port];
}

// Each latency refills the queue once, and reading pauses while the queue is full.
void Timeline::fetch(int32_t command_bytes) {
  if (terms_ == Terms::Rates) return;
  const double latency = target_->memory_of(Region::Constants).read_latency;
  fetched_ = std::max(fetched_, now_ - latency) + command_bytes * latency / command_queue_bytes;
  now_ = std::max(now_, fetched_);
}

void Timeline::add(const OperationCost& cost, int block_dependency) {
  // Two operations may be unfinished, counting this one.
  now_ = std::max(now_, kernel_ends_[1]);
  const double previous_end = kernel_ends_[0];
  const double start = std::max(now_, previous_end - block_dependency * time_per_job_);
  // A chain fetches its inputs together, so only its first member waits for them.
  const double begin = std::max(mac_array_free_, start + (in_chain_ ? 0 : cost.fill_cycles));
  in_chain_ = cost.feeds_chain;

  // A buffer is only refilled once the array starts to empty it.
  const double read =
      terms_ == Terms::All ? begin + std::max(cost.channel_cycles, cost.burst_cycles) : start + cost.channel_cycles;
  mac_array_free_ = std::max(
      {begin + cost.mac_cycles, read, use(0, start, cost.traffic[0].total()), use(1, start, cost.traffic[1].total())});
  const double last_block_out = mac_array_free_ + cost.output_cycles / cost.blocks;
  const double all_blocks_out = std::max(previous_end, begin + cost.mac_cycles / cost.blocks) + cost.output_cycles;
  const double end = std::max(last_block_out, all_blocks_out) + cost.drain_cycles;
  // There are accumulators for two blocks, so the array cannot run further ahead of the output stage.
  if (terms_ == Terms::All)
    mac_array_free_ = std::max(mac_array_free_, end - cost.drain_cycles - 2 * cost.output_cycles / cost.blocks);
  time_per_job_ = (end - begin) / cost.jobs;
  push_newest(kernel_ends_, end);
}

void Timeline::add(const npu::DmaTransfer& transfer) {
  now_ = std::max(now_, transfer_ends_[target_->accelerator->dmas_in_flight() - 1]);
  const int source = port_of(*target_, transfer.source_region);
  const double latency = target_->system.memories[source].read_latency;
  const double start = std::max(now_, transfer_ends_[0] - latency);
  const double bytes = transfer.bytes();
  double done = std::max(use(source, start, bytes), start + bytes / channel_rate(*target_, Channel::Copy, source));
  if (transfer.destination_region)
    done = std::max(done, use(port_of(*target_, *transfer.destination_region), start, bytes));
  push_newest(transfer_ends_, done + latency);
}

void Timeline::add(const npu::Wait& wait) {
  const std::array<double, 4>& ends = wait.queue == npu::Wait::Queue::Dma ? transfer_ends_ : kernel_ends_;
  if (wait.unfinished < std::ssize(ends)) now_ = std::max(now_, ends[wait.unfinished]);
}

}  // namespace telltale::timing
