#pragma once

#include "engine/report/compilation.hpp"

namespace telltale {

/// Joins the partitions of a TOSA model's blocks into one command stream, in which COND_IF and WHILE_LOOP are copies
/// and branches. The analysis is left with that one partition.
void link_blocks(Analysis& analysis, Program& program);

}  // namespace telltale
