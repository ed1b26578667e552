#pragma once

#include <string>

#include "engine/compile/compilation.hpp"

namespace telltale {

/// One source subgraph as an SVG element for the HTML report, whose styles it uses. The node `n<uid>` links to the
/// row `r<uid>`. The layout is plain layers, so that the command line needs no Graphviz.
std::string draw_graph(const Analysis& analysis, size_t subgraph);

}  // namespace telltale
