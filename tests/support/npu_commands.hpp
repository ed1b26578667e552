#pragma once

#include <vector>

#include "engine/ir/model.hpp"
#include "engine/npu/operation.hpp"

// Small command streams written out by hand, so that the simulator's tests do not lean on the compiler.
namespace telltale::test {

/// Dense NHWC, in the arena.
npu::FeatureMap dense_map(int64_t base, Extent extent, DataType type = DataType::Int8);

/// Calls the map NHCWB16, which leaves the bytes of one with 16 channels where they are.
inline void make_nhcwb16(npu::FeatureMap& map) {
  map.layout = npu::Layout::Nhcwb16;
  map.stride_c = map.stride_y;
}

/// A legal operation for the Ethos-U55-128 with a 1x1 window, scale 1 and blocks of 2x2x16. It reads the arena at 0
/// and any second input at 1024, and writes at 2048.
npu::KernelOperation plain_operation(npu::Kernel kernel, DataType type = DataType::Int8, Extent shape = {4, 4, 16});

/// An `ethos-u` operator that runs the commands on the Ethos-U55-128. Adds its four fixed operands to the graph; the
/// third, the scratch tensor, has 4096 bytes.
Operator npu_operator(Graph& graph, const std::vector<npu::Command>& commands, std::vector<TensorId> inputs,
                      std::vector<TensorId> outputs);

}  // namespace telltale::test
