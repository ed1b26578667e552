#pragma once

#include <vector>

#include "engine/ir/model.hpp"

namespace telltale {

/// For each subgraph and TensorId, the offset in the arena, or -1 for a constant or a tensor left to the runtime.
using ArenaOffsets = std::vector<std::vector<int32_t>>;

/// Writes the tensors that are in use, as the model has them now, and every operator. An operator that was read from
/// `model.file` is copied from there; any other is written from its attributes. With offsets, the file gets a fresh
/// offline memory plan.
std::vector<uint8_t> write_tflite(const Model& model, const ArenaOffsets* offsets = nullptr);

/// The offline memory plan of a model that has just been read, if it has one. Throws an Error if it is malformed.
std::optional<ArenaOffsets> read_memory_plan(const Model& model);

}  // namespace telltale
