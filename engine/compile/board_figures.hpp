#pragma once

#include <span>

#include "engine/compile/summary.hpp"

// What a model file asks of the whole board, whoever made it.
namespace telltale {

/// The file's parts, the whole arena with its limit, and what the runtime or the driver would fail on. The faults name
/// the file's own operators.
void add_file_figures(const Model& file, const Target& target, Summary& summary);

/// The time of the operators that are placed on the CPU, and the total. `npu_cycles` has one run of each subgraph.
void add_time(std::span<const Graph> graphs, const cpu::RunCounts& counts, std::span<const int64_t> npu_cycles,
              const Target& target, Summary& summary);

}  // namespace telltale
