#pragma once

#include <map>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/ir/graph.hpp"
#include "engine/lower/step.hpp"

namespace telltale::lower {

/// A run of NPU operators, as positions in Graph::operators, with the tensors that cross its edge.
struct Run {
  size_t begin = 0;
  size_t end = 0;
  std::vector<TensorId> inputs;
  std::vector<TensorId> outputs;
};

std::vector<Run> npu_runs(const Graph& graph);

/// Why operators could not be lowered, by their UIDs in the optimised graph.
using Failures = std::map<OpId, Message>;

/// Turns the NPU's operators into steps. The result is only of use if no failure was added.
LoweredGraph lower_graph(const Graph& graph, const Accelerator& accelerator, bool is_entry_point, Failures& failures,
                         const Job& job, bool live_weights = false, bool frugal = false);

}  // namespace telltale::lower
