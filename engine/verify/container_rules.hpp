#pragma once

#include <span>
#include <vector>

#include "engine/simulate/simulator.hpp"
#include "engine/verify/arena.hpp"

namespace telltale {

/// Checks what the runtime and the driver ask of a compiled file, and what they take on trust: that its memory plan
/// lets nothing overwrite a tensor that is still needed. There is a simulator for each partition.
std::vector<ModelViolation> check_container(const Model& model, Arena& arena, std::span<const NpuPartition> partitions,
                                            std::span<const simulate::Simulator> simulators);

}  // namespace telltale
