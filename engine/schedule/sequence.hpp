#pragma once

#include "engine/schedule/live_range.hpp"
#include "engine/schedule/planner.hpp"

namespace telltale::schedule {

/// A plan worked out in full, apart from the weight buffers: the order of the operations and the place of each buffer.
struct Sequence {
  std::vector<Task> tasks;
  /// By op: the tasks of its cascade.
  std::vector<Range> spans;
  /// By buffer.
  std::vector<Address> addresses;
  /// By buffer: the earliest buffer whose bytes it takes over by writing in place, or itself.
  std::vector<size_t> owners;
  /// By buffer: the life of its bytes, in tasks, if it is their owner. Otherwise, or if it needs no memory, the size is
  /// 0.
  std::vector<LiveRange> live_ranges;
  int64_t sram_bytes = 0;
  int64_t arena_bytes = 0;

  const LiveRange& life_of(size_t buffer) const { return live_ranges[owners[buffer]]; }
  bool owns_bytes_in(size_t buffer, Region region) const {
    return live_ranges[buffer].size > 0 && addresses[buffer].region == region;
  }
};

/// Puts the tasks in order, and gives each buffer its region, size and live range.
Sequence make_sequence(const Problem& problem, const Plan& plan);

/// Gives the buffers their offsets.
/// An allocation that needs no more than `budget` bytes of SRAM is taken without a search for a tighter one.
/// An arena outside the SRAM does not affect the time, so it is only packed tightly in the `final` sequence.
void allocate(const Problem& problem, Sequence& sequence, int64_t budget, bool final = false);

}  // namespace telltale::schedule
