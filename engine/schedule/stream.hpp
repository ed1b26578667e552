#pragma once

#include <span>

#include "engine/schedule/program.hpp"
#include "engine/timing/command_size.hpp"
#include "engine/timing/timeline.hpp"

namespace telltale::schedule {

/// The bytes that a command may touch, as far as a DMA could clash with them: ranges of SRAM, and table slots.
struct Footprint {
  std::array<npu::ByteRange, 4> sram{};
  unsigned table_slots = 0;

  bool meets(const Footprint& other) const;
};

struct TimedOperation {
  timing::OperationCost cost;
  timing::RegisterValues registers;
};

/// One partition's commands as they are issued. It puts in the waits that they need, and no others, and keeps the
/// time.
class Stream {
 public:
  /// The commands are kept in `code`, if there is one.
  Stream(const Target& target, PartitionCode* code);

  /// Times one operation or a chain, after any wait that it needs. The caller adds the operations to the code.
  void add(std::span<const TimedOperation> members, int block_dependency, const Footprint& footprint,
           const CommandOrigin& origin);
  /// Waits for every operation so far.
  void finish_kernels(const CommandOrigin& origin);
  /// A transfer of feature maps, which starts when all else is done and is done before anything else starts.
  void add_alone(const npu::DmaTransfer& transfer, const CommandOrigin& origin);
  void add(const npu::DmaTransfer& transfer, const Footprint& footprint, const CommandOrigin& origin);

  /// The time at which the next command could be issued if this transfer came first.
  double time_after(const npu::DmaTransfer& transfer, const Footprint& footprint) const;
  /// The time at which all that an operation with this footprint waits for has arrived.
  double arrival_of(const Footprint& footprint) const;
  /// By the rates alone, which is what decisions go by, and with all of the model's terms.
  const timing::Timeline& timeline() const { return timeline_; }
  const timing::Timeline& full_timeline() const { return full_timeline_; }

 private:
  /// What may be unfinished, the newest first.
  struct Queue {
    std::array<Footprint, 4> entries;
    int size = 0;

    void push(const Footprint& footprint, int capacity);
    /// How many were issued after the newest entry that meets the footprint.
    std::optional<int> clash(const Footprint& footprint) const;
  };

  void wait_for(npu::Wait::Queue queue, const Footprint& footprint, const CommandOrigin& origin);
  template <typename Command>
  void issue(const Command& command, const CommandOrigin& origin);

  const Target* target_;
  PartitionCode* code_;
  timing::Timeline timeline_;
  timing::Timeline full_timeline_;
  timing::CommandMeter meter_;
  Queue kernels_;
  Queue transfers_;
};

}  // namespace telltale::schedule
