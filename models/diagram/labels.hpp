#pragma once

#include "models/diagram/diagram.hpp"

namespace telltale::desktop {

/// Puts each node's result where the fewest edges, nodes and other labels cross it.
void place_labels(Diagram& diagram);

}  // namespace telltale::desktop
