#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "engine/compile/compilation.hpp"
#include "engine/cpu/support.hpp"

namespace telltale {

/// Bytes on the bus to one memory. Scale records and tables count as weights.
struct MemoryTraffic {
  double feature_maps_read = 0;
  double feature_maps_written = 0;
  double weights_read = 0;
  double weights_written = 0;
  /// How long the memory is busy with them.
  double cycles = 0;

  double total() const { return feature_maps_read + feature_maps_written + weights_read + weights_written; }
};

/// Indexed by MemoryKind.
using TrafficByMemory = std::array<MemoryTraffic, 4>;

struct Work {
  int64_t cycles = 0;
  /// What the MAC array and the output stage would take if no memory held them up.
  int64_t compute_cycles = 0;
  /// Of `cycles`, those in which weights are waited for: from their memory, or from the weight decoder.
  int64_t weight_wait_cycles = 0;
  int64_t macs = 0;
  /// Kernel operations in the command stream.
  int64_t operations = 0;
  int64_t source_weight_bytes = 0;
  int64_t encoded_weight_bytes = 0;
  TrafficByMemory traffic;

  Work& operator+=(const Work& other);
};

/// One operator of the optimised graph. A CPU operator's work is unknown, and left at 0.
struct Layer : Work {
  OpView op;
  int32_t subgraph = 0;
  /// The one of its origins that the others were merged into.
  OpId source = OpId::None;
  /// Live in SRAM while it runs, weight buffers included.
  int64_t sram_bytes = 0;
};

/// In the order in which they run. They point into `analysis`.
std::vector<Layer> layers_of(const Analysis& analysis, const CompiledModel& compiled);

/// Weights that layers share count once for each.
Work total_of(const std::vector<Layer>& layers);

/// For every UID that any pass has seen, the source operator that it grew from.
std::map<OpId, OpId> main_origins(const Analysis& analysis);

/// For Cortex-M the operators left on the CPU. A Cortex-A may have no NPU beside it, so there it is all of them.
bool is_judged_for(const CpuTarget& target, const Analysis& analysis, const OperatorResult& result);

}  // namespace telltale
