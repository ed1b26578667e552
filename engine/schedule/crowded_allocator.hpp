#pragma once

#include "engine/schedule/live_range.hpp"

namespace telltale::schedule {

/// A stretch of time in which one range is live without a break.
struct Stay {
  int32_t first = 0;
  int32_t last = 0;
  size_t range = 0;
};

/// In the order of their beginnings.
std::vector<Stay> stays_of(std::span<const LiveRange> ranges);

/// So many ranges are live together that to keep all their pairs would take too long.
bool is_crowded(std::span<const Stay> stays);

/// Gives each range at its birth the smallest gap that holds it, whatever its phases. Returns the bytes needed.
int64_t allocate_crowded(std::vector<LiveRange>& ranges);

}  // namespace telltale::schedule
