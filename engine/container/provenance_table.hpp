#pragma once

#include <vector>

#include "engine/container/probe.hpp"
#include "engine/ir/model.hpp"

// A compiled file records which part of which source tensor each command writes, in a few bytes a command. With it,
// `verify` can name the first operator that goes wrong from the two files alone.
namespace telltale {

/// The probes must be in the order of their partitions and commands.
Metadata provenance_table(const Model& source, const std::vector<Probe>& probes);

/// None if the file has no table, or one that is damaged, newer, or made for a source with other tensors.
std::vector<Probe> recorded_probes(const Model& source, const Model& compiled);

}  // namespace telltale
