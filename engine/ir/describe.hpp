#pragma once

#include <string>
#include <vector>

#include "engine/ir/graph.hpp"

namespace telltale {

/// The file's options for a source operator, and the typed attributes for one that a pass made.
std::vector<Option> options_of(OpView op);

/// One line for each operator, for people and tests.
std::string to_text(const Graph& graph);

/// For Graphviz.
std::string to_dot(const Graph& graph);

/// Multiply-accumulates by the operator's definition. 0 for operators without weights, and for malformed ones.
int64_t macs_of(OpView op);

}  // namespace telltale
