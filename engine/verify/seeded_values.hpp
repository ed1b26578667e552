#pragma once

#include <vector>

#include "engine/ir/array.hpp"
#include "engine/ir/graph.hpp"

namespace telltale {

/// How much of its range a tensor takes. The narrower ones start at zero, for an input that turns out to be an index.
enum class Spread : uint8_t {
  Whole,
  /// Integers of 32 bits or more are 0, and other tensors take their whole range.
  ZeroIndices,
  Small,
  Least,
};

/// Values for a tensor that suit its type and the operators that read it. Plain noise drives many networks to one
/// answer whatever their layers compute, so `pattern` cycles through noise, slow waves, values near zero and extremes.
/// Each cycle comes nearer to zero than the last.
Array seeded_values(const Graph& graph, const GraphIndex& uses, TensorId tensor, uint64_t seed, int pattern,
                    Spread spread = Spread::Whole);

/// An array for each of the graph's inputs.
std::vector<Array> seeded_inputs(const Graph& graph, uint64_t seed, int inference, Spread spread = Spread::Whole);

}  // namespace telltale
