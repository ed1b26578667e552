#include "engine/schedule/stream.hpp"

#include <algorithm>

namespace telltale::schedule {

bool Footprint::meets(const Footprint& other) const {
  for (const npu::ByteRange& own : sram) {
    if (own.length == 0) continue;
    for (const npu::ByteRange& theirs : other.sram) {
      if (std::max(own.offset, theirs.offset) < std::min(own.end(), theirs.end())) return true;
    }
  }
  return (table_slots & other.table_slots) != 0;
}

void Stream::Queue::push(const Footprint& footprint, int capacity) {
  size = std::min(size + 1, capacity);
  std::shift_right(entries.begin(), entries.begin() + size, 1);
  entries.front() = footprint;
}

std::optional<int> Stream::Queue::clash(const Footprint& footprint) const {
  for (int later = 0; later < size; ++later) {
    if (entries[later].meets(footprint)) return later;
  }
  return std::nullopt;
}

Stream::Stream(const Target& target, PartitionCode* code)
    : target_(&target), code_(code), timeline_(target), full_timeline_(target, timing::Terms::All) {}

template <typename Command>
void Stream::issue(const Command& command, const CommandOrigin& origin) {
  timeline_.add(command);
  full_timeline_.fetch(std::is_same_v<Command, npu::Wait> ? timing::wait_bytes : timing::transfer_bytes);
  full_timeline_.add(command);
  if (code_ == nullptr) return;
  code_->commands.emplace_back(command);
  code_->origins.push_back(origin);
}

void Stream::wait_for(npu::Wait::Queue queue, const Footprint& footprint, const CommandOrigin& origin) {
  Queue& unfinished = queue == npu::Wait::Queue::Dma ? transfers_ : kernels_;
  const std::optional<int> later = unfinished.clash(footprint);
  if (!later) return;
  issue(npu::Wait{queue, *later}, {.op = origin.op});
  unfinished.size = *later;
}

void Stream::add(std::span<const TimedOperation> members, int block_dependency, const Footprint& footprint,
                 const CommandOrigin& origin) {
  wait_for(npu::Wait::Queue::Dma, footprint, origin);
  for (const auto& [cost, registers] : members) {
    timeline_.add(cost, block_dependency);
    full_timeline_.fetch(meter_.bytes_of(registers));
    full_timeline_.add(cost, block_dependency);
  }
  kernels_.push(footprint, 2);
}

void Stream::finish_kernels(const CommandOrigin& origin) {
  if (kernels_.size > 0) issue(npu::Wait{npu::Wait::Queue::Kernel, 0}, origin);
  kernels_.size = 0;
}

void Stream::add_alone(const npu::DmaTransfer& transfer, const CommandOrigin& origin) {
  finish_kernels(origin);
  issue(transfer, origin);
  issue(npu::Wait{npu::Wait::Queue::Dma, 0}, origin);
  transfers_.size = 0;
}

void Stream::add(const npu::DmaTransfer& transfer, const Footprint& footprint, const CommandOrigin& origin) {
  const int capacity = target_->accelerator->dmas_in_flight();
  wait_for(npu::Wait::Queue::Kernel, footprint, origin);
  wait_for(npu::Wait::Queue::Dma, footprint, origin);
  // A full queue would hold the transfer up just as long, but no stream of Arm's compiler relies on that.
  if (transfers_.size == capacity) issue(npu::Wait{npu::Wait::Queue::Dma, capacity - 1}, {.op = origin.op});
  issue(transfer, origin);
  transfers_.push(footprint, capacity);
}

double Stream::time_after(const npu::DmaTransfer& transfer, const Footprint& footprint) const {
  timing::Timeline trial = timeline_;
  if (const std::optional<int> later = kernels_.clash(footprint))
    trial.add(npu::Wait{npu::Wait::Queue::Kernel, *later});
  trial.add(transfer);
  return trial.now();
}

double Stream::arrival_of(const Footprint& footprint) const {
  timing::Timeline trial = timeline_;
  if (const std::optional<int> later = transfers_.clash(footprint)) trial.add(npu::Wait{npu::Wait::Queue::Dma, *later});
  return trial.now();
}

}  // namespace telltale::schedule
