#pragma once

#include <vector>

#include "engine/ir/array.hpp"
#include "engine/ir/graph.hpp"

namespace telltale {

/// Values for a tensor that suit its type and the operators that read it. Plain noise drives many networks to one
/// answer whatever their layers compute, so `pattern` cycles through noise, slow waves, values near zero and extremes.
Array seeded_values(const Graph& graph, TensorId tensor, uint64_t seed, int pattern);

/// An array for each of the graph's inputs.
std::vector<Array> seeded_inputs(const Graph& graph, uint64_t seed, int inference);

}  // namespace telltale
