#pragma once

#include <span>
#include <vector>

#include "engine/ir/graph.hpp"
#include "engine/lower/step.hpp"
#include "engine/target/target.hpp"

// The whole model as one list of work and one of memory, which is all that the scheduler looks at.
namespace telltale::schedule {

constexpr int64_t alignment = 16;

struct Range {
  int32_t begin = 0;
  int32_t end = 0;

  int32_t size() const { return end - begin; }
  bool overlaps(Range other) const { return begin < other.end && other.begin < end; }
};

/// An NPU step, a chain of them, or something that the CPU does. The scheduler's comments call it an op.
struct ScheduledOp {
  /// Its buffers are indices into Workload::buffers.
  lower::Step step;
  /// -1 on the CPU.
  int32_t partition = -1;
  int32_t subgraph = 0;
  /// Of its operator in the optimised subgraph.
  int32_t position = 0;

  bool on_npu() const { return partition >= 0; }
  /// The maps that it reads from memory: one or two.
  std::span<const lower::Map> inputs() const { return {read.data(), reads}; }
  /// Its rows do not follow those of its inputs, so it cannot be cut into stripes.
  bool runs_whole() const {
    const npu::Kernel kernel = step.arithmetic.kernel;
    return step.arithmetic.rearranges() || is_resize(kernel) || is_transfer(kernel) || kernel == npu::Kernel::MatMul;
  }
  /// All of its rows are written to one place, each from the one before, so each is an operation of its own.
  bool accumulates() const { return !runs_whole() && step.ofm.stride_y == 0 && step.ofm.shape.height > 1; }
  /// In one operation.
  int32_t most_rows() const { return accumulates() ? 1 : step.ofm.shape.height; }

  std::array<lower::Map, 2> read;
  size_t reads = 1;
  /// If it is a chain, the members as they were lowered. `step` is then the first with the last one's output, and with
  /// the table of whichever has one.
  std::vector<lower::Step> chain;
  /// On the CPU: the buffers that it uses, and those that the partitions before and after it hand over.
  std::vector<size_t> whole_buffers;
};

/// A lowered buffer, with its life and layout.
struct Buffer : lower::Buffer {
  int32_t subgraph = 0;
  /// The ops from and to which it is live. A buffer that nothing uses has first > last.
  int32_t first = INT32_MAX;
  int32_t last = -1;
  /// The NPU's ops, ascending.
  std::vector<int32_t> writers;
  std::vector<int32_t> readers;
  /// The ops of each other subgraph that may run while it is live.
  std::vector<Range> callees;
  /// It must keep all of its bytes for all of its life, whoever has read them.
  bool pinned = false;

  bool nhcwb16 = false;
  /// Only one stream sees it, and every map of it follows its rows, so a few rows at a time can stand for it.
  bool by_rows = false;

  bool constant() const { return role == Role::Constant; }
  bool is_private() const { return role == Role::Private; }
  bool external() const { return role == Role::External; }
  bool occupies_memory() const { return !constant() && !external() && first <= last; }
  int64_t dense_row_bytes() const { return width * depth * element_bytes; }
  int32_t rows() const { return static_cast<int32_t>(bytes / dense_row_bytes()); }
  int64_t row_bytes() const { return nhcwb16 ? width * ((depth + 15) / 16 * 16) * element_bytes : dense_row_bytes(); }
  int64_t stored_bytes(int32_t row_count) const {
    return (row_count * row_bytes() + alignment - 1) / alignment * alignment;
  }
  int64_t stored_bytes() const { return stored_bytes(rows()); }
};

/// For a map that follows its buffer's rows: how many of those lie between two of its own.
inline int32_t row_step(const Buffer& buffer, const lower::Map& map) {
  return map.shape.height == 1 ? 1 : static_cast<int32_t>(map.stride_y / buffer.dense_row_bytes());
}

struct Workload {
  std::vector<ScheduledOp> ops;
  std::vector<Buffer> buffers;
  int32_t partitions = 0;
  /// Of every buffer in the arena.
  int64_t arena_alignment = alignment;

  int32_t size() const { return static_cast<int32_t>(ops.size()); }
};

/// Lays the subgraphs end to end, and chooses each buffer's layout.
Workload make_workload(const std::vector<Graph>& graphs, std::vector<lower::LoweredGraph> lowered, const Target& target,
                       int64_t arena_alignment);

/// The input, if any, that this op could overwrite with its output element for element once nothing else needs it.
std::optional<size_t> overwritable_input(const Workload& workload, int32_t op, size_t input);

}  // namespace telltale::schedule
