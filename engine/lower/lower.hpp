#pragma once

#include <map>
#include <span>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/ir/graph.hpp"
#include "engine/lower/builder.hpp"

namespace telltale::lower {

/// A run of NPU operators, as positions in Graph::operators, with the tensors that cross its edge.
struct Run {
  size_t begin = 0;
  size_t end = 0;
  std::vector<TensorId> inputs;
  std::vector<TensorId> outputs;
};

/// A run also ends before an operator whose first origin is among the `cuts`, which ascend.
std::vector<Run> npu_runs(const Graph& graph, std::span<const OpId> cuts);

/// Why operators could not be lowered, by their UIDs in the optimised graph.
using Failures = std::map<OpId, Message>;

/// Turns the NPU's operators into steps. The result is only of use if no failure was added.
LoweredGraph lower_graph(const Graph& graph, const Accelerator& accelerator, bool is_entry_point, Failures& failures,
                         const Job& job, Preferences preferences = {}, std::span<const OpId> cuts = {});

}  // namespace telltale::lower
