#pragma once

#include "engine/container/placed_model.hpp"

namespace telltale {

/// Joins the partitions of a TOSA model's blocks into one command stream, in which COND_IF and WHILE_LOOP are copies
/// and branches. Returns the one partition that is left.
Partition link_blocks(const PlacedModel& placed, Program& program);

}  // namespace telltale
