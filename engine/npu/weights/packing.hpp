#pragma once

#include "engine/npu/operation.hpp"
#include "engine/npu/weights/filter.hpp"

namespace telltale::npu {

/// All that the order of an operation's weights depends on.
struct Traversal {
  bool depthwise = false;
  WeightOrder order = WeightOrder::DepthFirst;
  int32_t block_depth = 16;
  DataType ifm_type = DataType::Int8;
  Size dilation;
};

/// The scale records and then the weight streams of some output channels, in one piece so that one DMA can fetch them.
struct PackedWeights {
  std::vector<uint8_t> bytes;
  /// For each core, from the start of the bytes.
  std::array<ByteRange, 4> scales{};
  std::array<ByteRange, 4> weights{};
};

/// The weights of one core's filter as the NPU takes them, with the zeros that pad them.
std::vector<int16_t> order_weights(const Accelerator& accelerator, const Filter& filter, const Traversal& traversal);

PackedWeights pack_weights(const Accelerator& accelerator, const Parameters& parameters, int32_t first_channel,
                           int32_t channels, const Traversal& traversal);

}  // namespace telltale::npu
