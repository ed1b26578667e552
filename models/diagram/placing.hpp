#pragma once

#include "models/diagram/diagram.hpp"

namespace telltale::desktop {

/// Orders the nodes, and gives them, the edges and the groups their positions.
void place_afresh(Diagram& diagram, const Job& job);

/// Puts each node where its ancestor is in the source's diagram, and leads each edge along the source's. False, with
/// nothing changed, if a node has no ancestor to itself.
bool place_like(Diagram& diagram, const Diagram& source, const std::unordered_map<OpId, OpId>& ancestors);

}  // namespace telltale::desktop
