#pragma once

#include "engine/schedule/allocator.hpp"
#include "engine/schedule/cascades.hpp"

namespace telltale::schedule {

/// One NPU operation, or one op on the CPU. Its index in the sequence is the scheduler's measure of time.
struct Task {
  Stripe stripe;
  /// Null without weights.
  const WeightSlice* slice = nullptr;
};

/// A plan worked out in full, apart from the weight buffers: the order of the operations and the place of each buffer.
struct Sequence {
  std::vector<Task> tasks;
  /// By op: the height that its blocks are chosen for.
  std::vector<int32_t> stripe_rows;
  /// By buffer.
  std::vector<Address> addresses;
  /// By buffer: its life in tasks, and its bytes. A buffer that needs no memory has size 0.
  std::vector<LiveRange> live_ranges;
  /// By buffer: the earliest buffer whose bytes it takes over by writing in place, or itself.
  std::vector<size_t> owners;
  /// What the buffers take up in SRAM, with those that overwrite each other as one range.
  std::vector<LiveRange> sram_ranges;
  int64_t sram_bytes = 0;
  int64_t arena_bytes = 0;
};

/// Puts the tasks in order, and gives each buffer its region, size and live range.
Sequence make_sequence(const Problem& problem, const Plan& plan);

/// Gives the buffers their offsets.
/// An allocation that needs no more than `budget` bytes of SRAM is taken without a search for a tighter one.
/// An arena outside the SRAM does not affect the time, so it is only packed tightly in the `final` sequence.
void allocate(const Problem& problem, Sequence& sequence, int64_t budget, bool final = false);

}  // namespace telltale::schedule
