#pragma once

#include "engine/schedule/schedule.hpp"

namespace telltale::schedule {

/// Encodes each partition's commands, and lists what the schedule put where. Throws an Error if the arena is too large
/// for a memory plan.
Program emit_program(const std::vector<Graph>& graphs, const Schedule& schedule, std::vector<PartitionCode> code);

}  // namespace telltale::schedule
