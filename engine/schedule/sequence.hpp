#pragma once

#include "engine/schedule/allocator.hpp"
#include "engine/schedule/cascades.hpp"

namespace telltale::schedule {

/// One NPU operation, or one unit on the CPU. Its index in the sequence is the scheduler's measure of time.
struct Task {
  Stripe stripe;
  /// Null without weights.
  const WeightSlice* slice = nullptr;
};

/// A plan worked out in full, apart from the weight buffers: the order of the operations and the place of each store.
struct Sequence {
  std::vector<Task> tasks;
  /// By unit: the height that its blocks are chosen for.
  std::vector<int32_t> stripe_rows;
  /// By store.
  std::vector<Home> homes;
  /// By store: its life in tasks, and its bytes. A store that needs no memory has size 0.
  std::vector<Box> lives;
  /// What the stores take up in SRAM, with those that overwrite each other as one box.
  std::vector<Box> sram_boxes;
  int64_t sram_bytes = 0;
  int64_t arena_bytes = 0;
};

/// An allocation that needs no more than `room` bytes of SRAM is taken without a search for a tighter one.
/// An arena outside the SRAM does not affect the time, so it is only packed tightly in the `final` sequence.
Sequence make_sequence(const Problem& problem, const Plan& plan, int64_t room, bool final = false);

}  // namespace telltale::schedule
