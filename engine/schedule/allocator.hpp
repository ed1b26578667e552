#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace telltale::schedule {

/// Some bytes that are needed from one time to another, both included.
struct LiveRange {
  int32_t first = 0;
  int32_t last = 0;
  int64_t size = 0;
  int64_t address = 0;

  int64_t end() const { return address + size; }
};

/// The most bytes that are live at one time, which no allocation can beat.
int64_t peak_of(std::span<const LiveRange> ranges);

/// Sets each address so that no two ranges that are live together overlap, and returns the bytes needed. It searches
/// until that is the peak, or no more than `good_enough`, or until a bounded effort is spent.
int64_t allocate(std::vector<LiveRange>& ranges, int64_t good_enough = 0);

}  // namespace telltale::schedule
