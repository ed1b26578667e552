#pragma once

#include <vector>

#include "engine/analysis/model_analysis.hpp"

namespace telltale {

enum class MemoryUse : uint8_t { InputOrOutput, FeatureMap, RollingBuffer, WeightBuffer, State, Runtime };

Text name_of(MemoryUse use);

/// One for each of the plan's allocations.
std::vector<MemoryUse> memory_uses(const ModelAnalysis& model);

/// What an allocation holds when: its outline, or else one slab.
std::vector<Slab> slabs_of(const Allocation& allocation);

struct LiveBuffer {
  /// An index into the plan's allocations.
  size_t allocation = 0;
  int64_t bytes = 0;
};

/// The largest first. Time is in positions of the subgraph's operators, as in a Slab.
std::vector<LiveBuffer> live_at(const MemoryPlan& plan, int32_t subgraph, double time);

/// When the subgraph has the most bytes live in SRAM, or in any memory if it uses no SRAM.
double peak_time(const ModelAnalysis& model, int32_t subgraph);

/// A schedule as the verdict would give it: with the whole arena, and with the CPU's time.
struct BoardCurvePoint {
  int64_t sram_bytes = 0;
  double seconds = 0;
};

/// The runtime's share of the arena and the CPU's time are taken from the present schedule, as they hardly vary.
BoardCurvePoint on_board(const ModelAnalysis& model, CurvePoint point);

}  // namespace telltale
