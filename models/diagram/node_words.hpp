#pragma once

#include "models/diagram/diagram.hpp"

namespace telltale::desktop {

/// Gives an operator's node its one line, and the lines under it that the style and the folding ask for.
void describe_operator(Diagram::Node& node, const DiagramRequest& request);

/// Sizes the node to its words. There are only a few widths, so that a chain of nodes looks even.
void fit_to_words(Diagram::Node& node);

}  // namespace telltale::desktop
