#pragma once

#include "engine/base/job.hpp"
#include "engine/ir/graph.hpp"
#include "engine/lower/step.hpp"
#include "engine/schedule/program.hpp"

namespace telltale {

/// One choice between SRAM and time.
struct CurvePoint {
  int64_t sram_bytes = 0;
  int64_t cycles = 0;
};

/// Decides stripes, blocks, buffers and addresses, and emits each partition's commands. If nothing fits the target's
/// SRAM limit, the result is the schedule that needs the least.
Program schedule_model(const std::vector<Graph>& graphs, std::vector<lower::LoweredGraph> lowered, const Target& target,
                       Goal goal, const Job& job, int64_t arena_alignment = 16);

/// Every schedule that is faster than all that need less SRAM, the smallest first.
std::vector<CurvePoint> schedule_curve(const std::vector<Graph>& graphs, std::vector<lower::LoweredGraph> lowered,
                                       const Target& target, const Job& job);

}  // namespace telltale
