#pragma once

#include <span>
#include <vector>

#include "engine/cpu/scratch.hpp"
#include "engine/formats/tflite/writer.hpp"

// How TFLite Micro lays out the head of its arena. State that no offline plan places is in the tail, and not here.
namespace telltale::cpu {

constexpr int64_t arena_alignment = 16;

/// Both ends are included. The first subgraph starts at 0, and each operator and each call of a subgraph adds 1.
struct LiveRange {
  /// Where a tensor that nothing produces starts, and where a subgraph that nothing calls lies.
  static constexpr int64_t before_start = -1;

  int64_t first = before_start;
  int64_t last = before_start;

  bool overlaps(const LiveRange& other) const { return first <= other.last && other.first <= last; }
};

struct ArenaBuffer {
  int32_t subgraph = 0;
  /// TensorId::None for a kernel's scratch buffer.
  TensorId tensor = TensorId::None;
  /// For a scratch buffer, the position of its operator in the subgraph.
  int32_t position = -1;
  /// A multiple of the alignment.
  int64_t bytes = 0;
  LiveRange life;
  /// The file's plan gave the offset. The runtime does not check it.
  bool offline = false;
  int64_t offset = 0;

  /// The runtime never fills in the request of an operator that it does not reach, and crashes when it places it.
  bool is_unreached_scratch() const { return tensor == TensorId::None && life.last == LiveRange::before_start; }
  int64_t end() const { return offset + bytes; }
};

struct ArenaPlan {
  /// The tensors in the file's order, and then the scratch buffers.
  std::vector<ArenaBuffer> buffers;
  int64_t head_bytes = 0;
};

/// The greedy planner. Gives each buffer that is not offline the lowest offset that is free for its life, the largest
/// first.
void place_buffers(std::span<ArenaBuffer> buffers);

/// `offline` is the file's plan, or empty. Throws an Error if the subgraphs call each other too often to follow.
ArenaPlan plan_arena(const Model& model, const ArenaOffsets& offline, KernelBuild build);

/// Whether the runtime leaves this state without any memory. It gives state a place in the tail if the plan has -1 at
/// the tensor's index, but counts that index from the start of the whole plan, whichever subgraph holds the tensor.
bool is_state_without_memory(const Model& model, const ArenaOffsets& offline, size_t subgraph, TensorId tensor);

}  // namespace telltale::cpu
