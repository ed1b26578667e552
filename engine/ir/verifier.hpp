#pragma once

#include <optional>

#include "engine/base/message.hpp"
#include "engine/ir/graph.hpp"

namespace telltale {

/// The first way in which the graph cannot run in its order: a tensor with two producers or none, or a cycle.
std::optional<Message> structural_fault(const Graph& graph);

}  // namespace telltale
