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
  /// The U85's order depends on these too. Of the micro-block, only the depth counts.
  Size stride;
  Extent micro_block;
  bool sparse = false;
  bool fast = false;

  BlockConfig blocks() const {
    return {.block = {1, 1, block_depth}, .order = order, .micro_block = micro_block, .sparse = sparse, .fast = fast};
  }
  bool operator==(const Traversal&) const = default;
};

/// The scale records and then the weight streams of some output channels, in one piece so that one DMA can fetch them.
struct PackedWeights {
  std::vector<uint8_t> bytes;
  /// For each core or decoder, from the start of the bytes.
  std::array<ByteRange, 4> scales{};
  std::array<ByteRange, 4> weights{};
};

/// The weights as one decoder takes them, with the zeros that pad them. On the U65 the filter is that core's share.
std::vector<int16_t> order_weights(const Accelerator& accelerator, const Filter& filter, const Traversal& traversal,
                                   int decoder = 0);

/// Whether each aligned group of four input channels has two zeros, and no weight is beyond 127.
bool is_two_of_four(const Filter& filter);
/// Whether the weights, and the zeros that pad them, fit the fast format's bytes.
bool fits_fast_format(const Filter& filter);

PackedWeights pack_weights(const Accelerator& accelerator, const Parameters& parameters, int32_t first_channel,
                           int32_t channels, const Traversal& traversal);

}  // namespace telltale::npu
