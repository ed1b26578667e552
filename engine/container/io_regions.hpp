#pragma once

#include <span>
#include <vector>

#include "engine/ir/graph.hpp"
#include "engine/lower/step.hpp"

// With separate I/O regions, a partition's inputs lie one after another in one region and its outputs in another.
namespace telltale {

constexpr int input_region = 3;
constexpr int output_region = 4;

/// Where each of the operands starts in their region, and then where the last one ends.
std::vector<int64_t> packed_offsets(const Graph& graph, std::span<const TensorId> operands);

/// Before scheduling, takes the tensors that the CPU sees out of the arena, and points each partition's steps at its
/// two regions. Returns the offsets to put in the memory plan. Throws an Error if a partition keeps state.
std::vector<std::vector<int32_t>> separate_io_regions(const std::vector<Graph>& graphs,
                                                      std::vector<lower::LoweredGraph>& lowered);

}  // namespace telltale
