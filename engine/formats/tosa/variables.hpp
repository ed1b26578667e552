#pragma once

#include "engine/ir/graph.hpp"

namespace telltale::tosa {

using ReadOperators = std::vector<std::pair<telltale::Operator, SourceRecord>>;

/// Copies one tensor to another.
ReadOperators::value_type identity_of(const Graph& graph, TensorId from, TensorId to);

/// In a file, operators read and write a variable in the order in which they stand. This makes them work on ordinary
/// tensors, and puts operators first that read each variable. It returns those that write them, which must run last.
ReadOperators separate_variables(Graph& graph, ReadOperators& operators);

}  // namespace telltale::tosa
