#pragma once

#include "engine/schedule/sram_need.hpp"

namespace telltale::schedule {

/// One way to run some ops, with estimates that take no more than a few sums to make.
struct CascadeOption {
  Cascade cascade;
  SramNeed maps;
  /// The SRAM that its time counts on for weights.
  int64_t weight_bytes = 0;
  double cycles = 0;

  int64_t bytes() const { return maps.bytes() + weight_bytes; }
};

/// The ways to run the op whole.
std::vector<CascadeOption> whole_options(const Problem& problem, const FastBuffers& fast, int32_t index);

/// Adds the cascades that end with the op, at several stripe heights. Of those that start at the same op, it keeps only
/// the ones that buy time with their memory.
void add_cascade_options(const Problem& problem, const FastBuffers& fast, int32_t last,
                         std::vector<CascadeOption>& options);

}  // namespace telltale::schedule
