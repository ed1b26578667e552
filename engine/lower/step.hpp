#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/message.hpp"
#include "engine/ir/operator.hpp"
#include "engine/npu/arithmetic.hpp"
#include "engine/npu/weights/filter.hpp"
#include "engine/target/accelerator.hpp"

// NPU operations before they have a schedule or addresses.
namespace telltale::lower {

/// A block of memory, seen as dense NHWC. The scheduler may choose another layout for it.
struct Buffer {
  enum class Role : uint8_t {
    Constant,
    /// The CPU or another partition sees it, so it stays whole and NHWC in the arena.
    Shared,
    /// Only one command stream sees it.
    Private,
    /// The application keeps it outside the arena, whole and NHWC, at `region` and `address`.
    External,
  };
  Role role = Role::Private;
  int64_t bytes = 0;
  /// Its last two axes, and the size of an element.
  int64_t width = 1;
  int64_t depth = 1;
  int element_bytes = 1;
  /// The tensor that it was made for, if any.
  TensorId tensor = TensorId::None;
  Bytes data;
  int region = 0;
  int64_t address = 0;
};

/// A feature map inside a buffer. Offset and strides are in bytes, and channels are next to each other.
struct Map {
  size_t buffer = 0;
  DataType type = DataType::Int8;
  int32_t zero_point = 0;
  Extent shape;
  int64_t offset = 0;
  int64_t stride_y = 0;
  int64_t stride_x = 0;

  bool operator==(const Map&) const = default;
};

/// Where a step's output lies in a dense tensor of the graph, in elements.
struct TensorPart {
  TensorId tensor = TensorId::None;
  int64_t offset = 0;
  int64_t stride_y = 0;
  int64_t stride_x = 0;
};

/// A convolution's weight streams that earlier steps write. They are depth-first, and cover all of its channels.
struct LiveWeights {
  int32_t block_depth = 0;
  /// Of each core's stream. The second follows the first.
  std::array<int32_t, 2> lengths{};
};

struct Step {
  /// An average always has the scale that its unpadded windows need, since a stripe of it may have no padding.
  npu::Arithmetic arithmetic;
  Map ifm;
  Map ifm2;
  /// If it is transposed, the shape is the computed one, and the strides are those of the stored rows and columns.
  Map ofm;
  std::shared_ptr<const npu::Parameters> parameters;
  Bytes table;
  OpId origin = OpId::None;
  TensorPart part;
  /// If present, `ifm2` is one pixel that holds the streams, and `parameters` has only the scales.
  std::optional<LiveWeights> live_weights;
  /// Its part in the recipe, where the kernel alone does not tell that.
  Text purpose;

  /// The Accumulators kernel takes its one input in `ifm` here, though the NPU reads it as IFM2.
  bool reads_ifm2() const {
    return live_weights || (arithmetic.reads_second_map() && arithmetic.kernel != npu::Kernel::Accumulators);
  }
};

/// One subgraph. CPU operators have no steps, but their tensors have buffers.
struct LoweredGraph {
  std::vector<Buffer> buffers;
  std::vector<Step> steps;
  /// For each operator of the graph its first step, and then the number of steps.
  std::vector<size_t> first_steps;
  /// By TensorId: the buffer of each tensor that the CPU sees and whose size is known.
  std::vector<std::optional<size_t>> shared_buffers;
  /// As they were given to `npu_runs`.
  std::vector<OpId> cuts;
};

/// The buffers, and then the steps under the UID of the operator that they work for.
std::string to_text(const LoweredGraph& graph);

/// The verifier. Nothing if every map lies inside its buffer and has the shape that its step needs, nothing private is
/// read before it is written, and each step has its weights and table. Otherwise the first fault, which is a bug in a
/// recipe.
std::optional<std::string> first_fault(const LoweredGraph& graph);

}  // namespace telltale::lower
