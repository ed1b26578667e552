#pragma once

#include <span>
#include <vector>

#include "engine/ir/model.hpp"
#include "engine/lower/step.hpp"

// With separate I/O regions, a partition's inputs lie one after another in one region and its outputs in another.
// With a persistent region, so does its state.
namespace telltale {

constexpr int input_region = 3;
constexpr int output_region = 4;
constexpr int persistent_region = 5;

/// Where each of the operands starts in their region, and then where the last one ends.
std::vector<int64_t> packed_offsets(const Graph& graph, std::span<const TensorId> operands);

/// Before scheduling, takes the tensors that the CPU sees out of the arena, and points each partition's steps at its
/// two regions. Returns the offsets to put in the memory plan. Throws an Error if a partition keeps state.
std::vector<std::vector<int32_t>> separate_io_regions(const std::vector<Graph>& graphs,
                                                      std::vector<lower::LoweredGraph>& lowered);

/// Before scheduling, takes the state of the only partition out of the arena.
void separate_persistent_region(const Graph& graph, lower::LoweredGraph& lowered);
/// The state among an operator's operands, in the order in which it lies in the persistent region.
std::vector<TensorId> state_among(const Graph& graph, std::span<const TensorId> operands);
/// Says that the streams find their state there. TFLite Micro has no such region.
void mark_persistent_region(Model& model);
bool has_persistent_region(const Model& model);

}  // namespace telltale
