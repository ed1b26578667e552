#pragma once

#include "engine/schedule/live_range.hpp"

namespace telltale::schedule {

/// Sets each address so that no two ranges need a byte at the same time, and returns the bytes needed. It searches
/// until that is the peak, or no more than `good_enough`, or until a bounded effort is spent. It does best if the
/// ranges are in the order of their births, with fillers after those that they lie between.
int64_t allocate(std::vector<LiveRange>& ranges, int64_t good_enough = 0);

}  // namespace telltale::schedule
