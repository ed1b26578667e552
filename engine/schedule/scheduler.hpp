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

namespace schedule {
class WeightCache;
}

/// Decides stripes, blocks, buffers and addresses. Making one encodes the weights and prices the choices, none of which
/// depends on the SRAM limit. Safe to use from several threads.
class Scheduler {
 public:
  Scheduler(const std::vector<Graph>& graphs, std::vector<lower::LoweredGraph> lowered, const Target& target, Goal goal,
            int64_t arena_alignment, schedule::WeightCache* cache, const Job& job);
  ~Scheduler();

  /// Emits each partition's commands. If nothing fits the limit, the result is the schedule that needs the least.
  Program program(std::optional<int64_t> limit, const Job& job) const;
  /// Every schedule that is faster than all that need less SRAM, the smallest first. The goal must be Performance.
  std::vector<CurvePoint> curve(const Job& job) const;

 private:
  struct State;
  std::unique_ptr<const State> state_;
};

}  // namespace telltale
