#pragma once

#include "engine/schedule/workload.hpp"

namespace telltale::schedule {

/// Each subgraph has a stretch of the workload to itself, so subgraphs that never run together share their memory. This
/// makes state live throughout, and whatever is live at a call live in every subgraph that the call may run.
void extend_lives(Workload& workload, const std::vector<Graph>& graphs);

}  // namespace telltale::schedule
