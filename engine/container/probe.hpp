#pragma once

#include "engine/ir/tensor.hpp"
#include "engine/npu/operation.hpp"

namespace telltale {

/// Says where part of a source tensor can be seen inside a command stream. With probes, `verify` names the first
/// operator that goes wrong, and fails a wrong value even if these inputs do not carry it through to an output.
struct Probe {
  int32_t subgraph = 0;
  /// Counts the subgraph's `ethos-u` operators from 0.
  int32_t partition = 0;
  /// The index of the npu::Command after which to look.
  size_t command = 0;
  /// In the source model's subgraph of the same number.
  TensorId tensor = TensorId::None;

  /// What the command wrote.
  npu::FeatureMap map;
  Extent extent;

  /// Element (y, x, c) of the map is element `first_element + y * stride_y + x * stride_x + c` of the dense tensor.
  int64_t first_element = 0;
  int64_t stride_y = 0;
  int64_t stride_x = 0;
};

}  // namespace telltale
