#pragma once

#include "engine/ir/graph.hpp"
#include "engine/lower/step.hpp"

// Lowerings that take more operations and less memory. The driver tries them when SRAM is short.
namespace telltale::lower {

/// A concatenation whose parts are written in place is live, whole, from its first part on. This gives the same graph,
/// but one with a part that is made well before it copies its parts when they are all there.
Graph with_late_concatenations(Graph graph);

/// Its temporaries shrink if it is lowered frugally.
bool is_large_softmax(OpView op);

/// The U85's own resize runs whole. This one takes only a few copies or depthwise convolutions instead, which can join
/// a cascade.
bool is_small_enlargement(OpView op);

/// Stripes are rows, and the maps of a one-dimensional network have only one. If the graph has such a convolution, this
/// turns every step on maps of one row into the same step on maps of one column.
void turn_rows_into_columns(LoweredGraph& graph);

/// Replaces each average over a whole map by a running sum of its rows, so that the map need not be kept whole.
void sum_by_rows(LoweredGraph& graph, const Accelerator& accelerator);

}  // namespace telltale::lower
