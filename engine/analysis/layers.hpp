#pragma once

#include <array>
#include <map>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/compile/compilation.hpp"
#include "engine/timing/estimate.hpp"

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
  /// The NPU's, for one run.
  int64_t cycles = 0;
  cpu::CpuCost cpu;
  /// On the NPU or the CPU, as often as it runs in one inference.
  double seconds = 0;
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
  /// What holds it up for longest, in a word such as "compute" or "flash".
  Text limited_by;

  int64_t sram_traffic_bytes() const;
  int64_t external_traffic_bytes() const;
  Work& operator+=(const Work& other);
};

/// One operator of the optimised or the decoded graph.
struct Layer : Work {
  OpView op;
  int32_t subgraph = 0;
  /// The one of its origins that the others were merged into.
  OpId source = OpId::None;
  /// Live in SRAM while it runs, weight buffers included.
  int64_t sram_bytes = 0;
};

/// What Work::limited_by says for it.
Text name_of_bound(timing::Limit limit, const Target& target);

/// Adds up what the commands of each operator ask of the NPU and the memories.
class WorkMeter {
 public:
  explicit WorkMeter(const Target& target) : target_(target) {}

  /// `owners` has, for each command, the operator that it works for.
  void add(std::span<const npu::Command> commands, std::span<const OpId> owners, const timing::Estimate& estimate);
  /// Gives each layer its work and the SRAM that is live while it runs.
  void fill_in(std::vector<Layer>& layers, std::span<const Allocation> allocations);

 private:
  void add(OpId op, const npu::KernelOperation& kernel, const timing::CommandEstimate& command);
  void add(OpId op, const npu::DmaTransfer& transfer, const timing::CommandEstimate& command);
  MemoryTraffic& use(Work& work, int port, const timing::Traffic& bus) const;
  void count_constant(OpId op, int64_t offset, int64_t length);

  const Target& target_;
  std::map<OpId, Work> work_;
  std::map<OpId, std::map<timing::Limit, int64_t>> cycles_by_limit_;
  std::set<std::pair<OpId, int64_t>> counted_;
};

/// In the order in which they run, with no figures yet. They point into the graphs.
std::vector<Layer> layers_of(std::span<const Graph> graphs, const std::unordered_map<OpId, OpId>& origins);
/// With their figures.
std::vector<Layer> layers_of(const Analysis& analysis, const CompiledModel& compiled);

/// Gives each layer its time, and each of the CPU's its cost.
void add_time(std::vector<Layer>& layers, const cpu::RunCounts& counts, const Target& target);

/// Weights that layers share count once for each.
Work total_of(const std::vector<Layer>& layers);

/// For every UID that any pass has seen, the source operator that it grew from.
std::unordered_map<OpId, OpId> main_origins(const Analysis& analysis);

/// Of the word that starts a command, as in a disassembly.
int64_t offset_of(const PartitionCode& code, size_t command);

}  // namespace telltale
