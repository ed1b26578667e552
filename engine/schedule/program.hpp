#pragma once

#include <string>
#include <vector>

#include "engine/ir/operator.hpp"
#include "engine/npu/operation.hpp"
#include "engine/target/target.hpp"

namespace telltale {

enum class Goal : uint8_t {
  /// The fastest schedule within the SRAM limit. Without a limit, the least SRAM within 3% of the best time.
  Performance,
  /// The least SRAM.
  Size,
};

/// One choice between SRAM and time.
struct CurvePoint {
  int64_t sram_bytes = 0;
  int64_t cycles = 0;
};

/// Where a command came from.
struct CommandOrigin {
  /// The operator of the optimised graph that it works for.
  OpId op = OpId::None;
  /// Its place in the partition's command stream, from its first register write.
  npu::ByteRange bytes;
  /// If it writes part of a tensor of the graph: which, and where that part lies in the dense tensor, in elements.
  TensorId tensor = TensorId::None;
  int64_t offset = 0;
  int64_t stride_y = 0;
  int64_t stride_x = 0;
};

/// A run of NPU operators, which becomes one `ethos-u` operator.
struct Partition {
  int32_t subgraph = 0;
  /// The operators of the optimised graph, in order.
  std::vector<OpId> operators;
  std::vector<TensorId> inputs;
  std::vector<TensorId> outputs;
};

struct PartitionCode {
  std::vector<npu::Command> commands;
  /// One for each command.
  std::vector<CommandOrigin> origins;
  std::vector<uint32_t> words;
};

/// Part of a block of the memory map. Time is in positions of operators, and the operators of a cascade share theirs.
struct Slab {
  double from = 0;
  double to = 0;
  int64_t address = 0;
  int64_t size = 0;
};

/// One block of the memory map.
struct Allocation {
  /// A tensor's name, or for a temporary or a weight buffer the name of its operator.
  std::string name;
  enum class Kind : uint8_t { Tensor, Temporary, RollingBuffer, Weights };
  Kind kind = Kind::Tensor;
  int32_t subgraph = 0;
  /// The operator of the optimised graph that writes it, if one does.
  OpId op = OpId::None;
  Region region = Region::Arena;
  int64_t address = 0;
  int64_t size = 0;
  /// The first and last position in the optimised subgraph's operators at which it is live.
  int32_t first = 0;
  int32_t last = 0;
  /// If it grows as it is written or shrinks as it is read, or holds its bytes for only part of a cascade: what it
  /// holds when, from `first` to `last + 1`. Other blocks may lie in the rest.
  std::vector<Slab> outline;
};

/// What the scheduler decided for the whole model.
struct Program {
  /// One for each Partition.
  std::vector<PartitionCode> code;
  /// Region 0: weights, scale records, tables and constant feature maps.
  Bytes constants;
  int64_t arena_bytes = 0;
  int64_t cache_bytes = 0;
  std::vector<Allocation> allocations;
  /// Operators of the optimised graph that run interleaved, in stripes.
  std::vector<std::vector<OpId>> cascades;
  /// For each subgraph and TensorId, its offset in the arena, or -1.
  std::vector<std::vector<int32_t>> offsets;
  /// The most bytes of feature maps that are in SRAM at one time, and the operator of the optimised graph at which.
  int64_t peak_bytes = 0;
  OpId peak_operator = OpId::None;
};

}  // namespace telltale
