#pragma once

#include <bitset>
#include <deque>

#include "engine/simulate/accesses.hpp"
#include "engine/simulate/memory.hpp"

namespace telltale::simulate {

/// The hardware detects no hazard, and a simulator that runs one command after another hides them all. This follows
/// what may still be unfinished as each command is issued, and reports those that could then collide.
class RaceDetector {
 public:
  RaceDetector(const Accelerator& accelerator, const RegionBases& bases) : accelerator_(accelerator), bases_(bases) {}

  /// One operation, or the members of a chain. They must outlive the detector. `notes` takes what is safe by the
  /// hardware's description, but has no precedent.
  void issue(std::span<const KernelOperation* const> members, int64_t offset, Accesses accesses, Findings& findings,
             Findings& notes);
  void issue_transfer(int64_t offset, Accesses accesses, Findings& findings);
  void wait(const npu::Wait& wait, Findings& findings);
  void branch(Findings& findings) const;
  /// A branch may lead here, so what the table slots hold is no longer known.
  void reach_target() { loaded_ = ever_loaded_ = {}; }

 private:
  struct Unfinished {
    /// Null for a DMA.
    const KernelOperation* op;
    int64_t offset;
    Accesses accesses;
  };

  void check_against_previous(std::span<const KernelOperation* const> members, const Accesses& accesses,
                              Findings& findings, Findings& notes) const;
  void check_table(const KernelOperation& op, Findings& findings);

  const Accelerator& accelerator_;
  RegionBases bases_;
  /// Oldest first.
  std::deque<Unfinished> kernels_;
  std::deque<Unfinished> transfers_;
  /// DMAs that are finished only because the queue was full, with no DMA_WAIT since.
  std::deque<Unfinished> pushed_out_;
  std::bitset<table_memory_bytes> loaded_;
  std::bitset<table_memory_bytes> ever_loaded_;
};

}  // namespace telltale::simulate
