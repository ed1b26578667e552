#pragma once

#include <span>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/ir/array.hpp"
#include "engine/ir/graph.hpp"

namespace telltale::reference {

/// Whether `evaluate` knows the TFLite form of this kind, with any types.
bool has_kernels(OpKind kind);

/// Whether `evaluate` knows this operator with these types. False for operators with resource variables or subgraphs,
/// which only the interpreter can run.
bool can_evaluate(OpView op);

/// What the operator means, with any fused activation and table. There is an array for each input, constants too, and
/// null for an omitted one. Output shapes follow from the arrays given, not from the graph. The new values of
/// any state follow the outputs. Throws an Error that names
/// the operator if there is no kernel or the arguments are wrong.
std::vector<Array> evaluate(OpView op, std::span<const Array* const> inputs, const Job& job = {});

}  // namespace telltale::reference
