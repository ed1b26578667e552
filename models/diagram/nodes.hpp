#pragma once

#include "models/diagram/diagram.hpp"

namespace telltale::desktop {

/// The nodes with their words and sizes, the edges and the groups, none of which has a position yet.
Diagram connect_nodes(const DiagramRequest& request);

}  // namespace telltale::desktop
