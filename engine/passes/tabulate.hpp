#pragma once

#include <optional>
#include <vector>

#include "engine/ir/array.hpp"
#include "engine/ir/graph.hpp"

namespace telltale {

/// The inputs of a pointwise operator that are not scalar constants, each once. Nothing if the operator cannot be
/// part of a table: it is not pointwise, has no kernel, broadcasts, or has a constant with several values.
std::optional<std::vector<TensorId>> table_arguments(OpView op);

/// Runs such operators, in order, on a list of values of `argument`. Nothing if a kernel refuses.
std::optional<Array> evaluate_chain(const std::vector<OpView>& chain, TensorId argument, const Array& list);

/// Runs the operators, in order, on all 256 codes of `argument`, with every rounding between them. The last one's
/// output must have 8 bits. Nothing if a kernel refuses.
std::optional<Lookup> tabulate(const std::vector<OpView>& chain, TensorId argument);

/// The table of one operator that maps one 8-bit tensor to another, if it is such an operator.
std::optional<Lookup> table_of(OpView op);

}  // namespace telltale
