#pragma once

#include <array>
#include <variant>

#include "engine/npu/arithmetic.hpp"
#include "engine/target/accelerator.hpp"

// Hardware work with its addresses, as the scheduler makes it and as the decoder reads it from a command stream.
namespace telltale::npu {

enum class Layout : uint8_t { Nhwc, Nhcwb16 };

/// The U85 can also hand a map to the next operation through a chain buffer, or not store it at all.
enum class Storage : uint8_t { Memory, Chained, None };

/// Up to four tiles: 0 top left, 1 top right, 2 bottom left, 3 bottom right. The base of an unused tile is 0.
struct FeatureMap {
  DataType type = DataType::Int8;
  Layout layout = Layout::Nhwc;
  int32_t zero_point = 0;
  int region = 0;
  std::array<int64_t, 4> bases{};
  /// The width of the left tiles, and the heights of the two top ones.
  int32_t width0 = 1;
  int32_t height0 = 1;
  int32_t height1 = 1;
  /// In bytes. `stride_c` leads from one group of 16 channels to the next.
  int64_t stride_y = 0;
  int64_t stride_x = 0;
  int64_t stride_c = 0;
  /// If chained, `region` is the number of the buffer.
  Storage storage = Storage::Memory;

  bool in_memory() const { return storage == Storage::Memory; }
  bool chained() const { return storage == Storage::Chained; }

  bool operator==(const FeatureMap&) const = default;
};

enum class WeightOrder : uint8_t { DepthFirst, PartKernelFirst };

/// How an operation is cut into blocks and staged through the NPU's internal memory.
struct BlockConfig {
  Extent block;
  WeightOrder order = WeightOrder::DepthFirst;
  int accumulator_bits = 32;
  /// Banks of the U55 family's shared RAM. `ifm2_start` is 0 unless there is a second map.
  int ifm_end = 0;
  int ifm2_start = 0;
  int accumulators_start = 0;
  /// The U85's: its choice of micro-block, and the format of its weights.
  Extent micro_block;
  bool sparse = false;
  bool fast = false;

  bool operator==(const BlockConfig&) const = default;
};

struct ByteRange {
  int64_t offset = 0;
  int64_t length = 0;

  int64_t end() const { return offset + length; }
  bool operator==(const ByteRange&) const = default;
};

/// One range for each core or weight decoder.
struct Streams {
  int region = 0;
  std::array<ByteRange, 4> ranges{};

  int64_t total_length() const { return ranges[0].length + ranges[1].length + ranges[2].length + ranges[3].length; }
  bool operator==(const Streams&) const = default;
};

/// Fields that the kernel does not use keep their defaults, so that decoding what was emitted gives an equal value.
struct KernelOperation {
  Arithmetic arithmetic;
  /// The output's. The input's height and width follow from it and the window.
  Extent shape;
  int32_t ifm_depth = 1;
  FeatureMap ifm;
  /// For a scalar, only the type and zero point are used.
  FeatureMap ifm2;
  FeatureMap ofm;
  BlockConfig blocks;
  Streams weights;
  Streams scales;
  int table_slot = 0;
  /// How many of the previous operation's last blocks may be unwritten when this one starts.
  int block_dependency = 0;

  bool operator==(const KernelOperation&) const = default;
};

/// An indexed DMA takes the row number on one side from an array of int32.
struct DmaIndices {
  bool of_source = true;
  int region = 0;
  int64_t address = 0;
  int64_t highest = 0;
  /// Bytes between the last index of one plane and the first of the next.
  int64_t plane_gap = 0;

  bool operator==(const DmaIndices&) const = default;
};

struct DmaTransfer {
  int source_region = 0;
  int64_t source = 0;
  /// Absent for the NPU's table memory, in which case `destination` is an address in its internal RAM.
  std::optional<int> destination_region;
  int64_t destination = 0;
  /// Of one row. The U85 can copy several, in several planes.
  int64_t length = 0;
  int32_t dimensions = 1;
  int32_t rows = 1;
  int32_t planes = 1;
  /// From one row to the next, and from one plane to the next.
  std::array<int64_t, 2> source_strides{};
  std::array<int64_t, 2> destination_strides{};
  std::optional<DmaIndices> indices;

  double bytes() const { return static_cast<double>(length) * rows * planes; }
  bool operator==(const DmaTransfer&) const = default;
};

struct Wait {
  enum class Queue : uint8_t { Dma, Kernel };
  Queue queue = Queue::Dma;
  /// Waits until no more than this many are unfinished.
  int unfinished = 0;

  bool operator==(const Wait&) const = default;
};

struct Branch {
  /// The index of the command to go on with, or the number of commands for the end.
  size_t target = 0;
  /// Taken only if bit 0 of the latest operation's one output is set.
  bool conditional = false;

  bool operator==(const Branch&) const = default;
};

using Command = std::variant<KernelOperation, DmaTransfer, Wait, Branch>;

}  // namespace telltale::npu
