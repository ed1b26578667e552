#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "engine/container/partitions.hpp"
#include "engine/cpu/arena_plan.hpp"

namespace telltale {

/// A compiled model's tensors, laid out as TFLite Micro does it: each at the offset that the file's plan gives,
/// whether or not that is wise, and the rest and the kernels' scratch buffers where the runtime's planner puts them.
class Arena {
 public:
  /// The model must outlive the arena. Throws an Error if the plan is malformed or too large to simulate.
  Arena(const Model& model, std::span<const NpuPartition> partitions, cpu::KernelBuild kernels);

  /// Empty for a constant, and for a CPU operator's tensor that the plan leaves to the runtime, since it may grow.
  std::span<uint8_t> storage(size_t subgraph, TensorId tensor);
  /// -1 if the plan gives none.
  int64_t planned_offset(size_t subgraph, TensorId tensor) const { return plan_[subgraph][index_of(tensor)]; }

  /// The plan's offsets are then those inside each partition's own regions, so the arena ignores them and keeps all
  /// tensors apart.
  bool has_separate_io() const { return separate_io_; }

  /// Stands for the dedicated SRAM.
  std::span<uint8_t> cache() { return cache_; }

  void fill_with_junk(uint64_t seed);
  /// Fills with junk what the operator uses on a device besides `storage`: its kernel's scratch buffers, and the places
  /// of its other tensors.
  void dirty(const Operator& op, uint64_t seed);

 private:
  void place_operands(std::span<const NpuPartition> partitions, const cpu::ArenaPlan& runtime);
  void find_dirtied(const cpu::ArenaPlan& runtime);

  const Model& model_;
  ArenaOffsets plan_;
  /// The plan, with places for the NPU's operands that it leaves out.
  std::vector<std::vector<int64_t>> offsets_;
  std::unordered_map<const Operator*, std::vector<std::span<uint8_t>>> dirtied_;
  /// Above it lie the operands that the runtime keeps apart from all others.
  int64_t head_bytes_ = 0;
  bool separate_io_ = false;
  std::vector<uint8_t> bytes_;
  std::vector<uint8_t> cache_;
};

}  // namespace telltale
