#pragma once

#include "models/diagram/diagram.hpp"

namespace telltale::desktop {

/// Orders the nodes, and gives them, the edges and the groups their positions.
void place_nodes(Diagram& diagram, const Job& job);

}  // namespace telltale::desktop
