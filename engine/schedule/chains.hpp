#pragma once

#include "engine/schedule/workload.hpp"

// The U85 can hand a result, block by block, to the elementwise operation after it, so that it never reaches memory.
namespace telltale::schedule {

/// For each step, the number of steps in the op that it starts, or 0 if it continues a chain.
std::vector<size_t> chain_lengths(const lower::LoweredGraph& graph, const Capabilities& can);

/// Moves one step, or the members of a chain, into the op.
ScheduledOp with_steps(ScheduledOp op, std::span<lower::Step> steps);

}  // namespace telltale::schedule
