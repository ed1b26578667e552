#pragma once

#include "engine/ir/graph.hpp"
#include "engine/lower/step.hpp"

// Lowerings that take more operations and less memory. The driver tries them when SRAM is short.
namespace telltale::lower {

/// A concatenation whose parts are written in place is live, whole, from its first part on. This gives the same graph,
/// but one with a part that is made well before it copies its parts when they are all there.
Graph with_late_concatenations(Graph graph);

/// Replaces each average over a whole map by a running sum of its rows, so that the map need not be kept whole.
void sum_by_rows(LoweredGraph& graph, const Accelerator& accelerator);

}  // namespace telltale::lower
