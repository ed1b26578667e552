#pragma once

#include "engine/schedule/constants.hpp"

namespace telltale::schedule {

struct Format {
  npu::Traversal traversal;
  /// The output channels of one operation and one DMA.
  int32_t slice_channels = 0;
};

/// The block depth and order fix the weight stream, so they must suit the ways in which the op is likely to run:
/// whole or in thin stripes, and with its weights in SRAM or not. A slice should have at most `budget` bytes.
Format choose_format(const Workload& workload, int32_t op, const Target& target, Goal goal, int64_t budget);

}  // namespace telltale::schedule
