#pragma once

#include <set>
#include <span>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/ir/operator.hpp"
#include "engine/npu/operation.hpp"

// Recovers a command stream's data flow from the addresses that it reads and writes.
namespace telltale {

/// Some bytes of one region.
struct RegionRange {
  int region = 0;
  npu::ByteRange bytes;
};

/// The operations that together compute one feature map.
struct StreamLayer {
  /// Indices of kernel operations, or of one DMA that copies a feature map.
  std::vector<size_t> commands;
  /// Earlier layers, and the stream's inputs, that it reads.
  std::set<size_t> producers;
  std::set<size_t> inputs;
  /// It reads memory that neither a layer nor a known input filled.
  bool reads_unknown = false;
  /// From the lowest address that it writes to the highest.
  RegionRange written;
  Extent extent;
  OpId source = OpId::None;
};

struct StreamLayers {
  /// Producers before their consumers.
  std::vector<StreamLayer> layers;
  /// For each command, its layer, or -1 if there is none at all. A fetch or a wait goes with the layer that needs it.
  std::vector<int> owners;
  /// For each output, the layers whose results it holds at the end.
  std::vector<std::set<size_t>> writers;
};

/// `sources` has each command's source operator, or OpId::None.
StreamLayers find_layers(std::span<const npu::Command> commands, std::span<const OpId> sources,
                         std::span<const RegionRange> inputs, std::span<const RegionRange> outputs, const Job& job);

}  // namespace telltale
