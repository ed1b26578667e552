// Graphviz runs in this program of its own. Its licence cannot be combined with the GPL of Qt Charts, it cannot be
// interrupted, and a crash in it should not take the window along.
#include <algorithm>
#include <iostream>
#include <string>

#include <gvc.h>

#include "app/layout/ranks.hpp"

extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace {

using telltale::layout::Ranks;
using telltale::layout::slot_gap;

constexpr double points_per_inch = 72;
constexpr size_t most_links_for_full_effort = 250;

/// Graphviz's functions take strings that they could change.
void declare(Agraph_t* graph, int kind, std::string name, std::string value) {
  agattr(graph, kind, name.data(), value.data());
}
void set(void* object, std::string name, std::string value) { agset(object, name.data(), value.data()); }
std::string inches(int points) { return std::to_string(static_cast<int>(points * 1000 / points_per_inch)) + "e-3"; }

/// Empty if it fails.
std::vector<double> arrange(GVC_t* context, const Ranks& ranks) {
  const std::vector<std::vector<int>> rows = ranks.rows();
  Agraph_t* graph = agopen(std::string("piece").data(), Agdirected, nullptr);
  declare(graph, AGRAPH, "nodesep", inches(slot_gap));
  declare(graph, AGRAPH, "splines", "none");
  declare(graph, AGRAPH, "rank", "");
  if (ranks.links.size() > most_links_for_full_effort) {
    declare(graph, AGRAPH, "nslimit", "1");
    declare(graph, AGRAPH, "mclimit", "0.3");
  }
  declare(graph, AGNODE, "shape", "box");
  declare(graph, AGNODE, "label", "");
  declare(graph, AGNODE, "fixedsize", "true");
  declare(graph, AGNODE, "width", "1");
  declare(graph, AGEDGE, "weight", "1");

  std::vector<Agnode_t*> nodes;
  for (const Ranks::Slot slot : ranks.slots) {
    nodes.push_back(agnode(graph, std::to_string(nodes.size()).data(), 1));
    set(nodes.back(), "width", inches(std::max(slot.width, 1)));
  }
  for (size_t rank = 0; rank < rows.size(); ++rank) {
    Agraph_t* row = agsubg(graph, ("row" + std::to_string(rank)).data(), 1);
    set(row, "rank", "same");
    for (const int slot : rows[rank]) agsubnode(row, nodes[slot], 1);
  }
  for (size_t entry = 1; !rows.empty() && entry < rows[0].size(); ++entry)
    set(agedge(graph, nodes[rows[0][entry - 1]], nodes[rows[0][entry]], nullptr, 1), "weight", "1");
  // Neighbouring rows draw each other into one column, even where no edge joins them.
  for (size_t rank = 2; rank < rows.size(); ++rank) {
    const auto is_node = [&](int slot) { return ranks.slots[slot].width > 0; };
    if (std::ranges::count_if(rows[rank - 1], is_node) != 1 || std::ranges::count_if(rows[rank], is_node) != 1)
      continue;
    set(agedge(graph, nodes[*std::ranges::find_if(rows[rank - 1], is_node)],
               nodes[*std::ranges::find_if(rows[rank], is_node)], nullptr, 1),
        "weight", "8");
  }
  for (const Ranks::Link link : ranks.links) {
    // Chains of operators should run straight, and edges on their way past bend around them.
    const Ranks::Slot from = ranks.slots[link.from];
    const bool from_passes = from.width == 0 && from.rank > 0;
    const bool to_passes = ranks.slots[link.to].width == 0;
    const char* weight = from_passes != to_passes ? "1" : to_passes ? "3" : "8";
    set(agedge(graph, nodes[link.from], nodes[link.to], nullptr, 1), "weight", weight);
  }

  std::vector<double> centres;
  if (gvLayout(context, graph, "dot") == 0) {
    for (Agnode_t* node : nodes) centres.push_back(ND_coord(node).x);
    gvFreeLayout(context, graph);
  }
  agclose(graph);
  return centres;
}

}  // namespace

int main() {
  lt_symlist_t plugins[] = {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library}, {nullptr, nullptr}};
  GVC_t* context = gvContextPlugins(plugins, 0);
  agseterr(AGMAX);
  std::ios::sync_with_stdio(false);
  std::cout.precision(10);
  for (Ranks ranks; std::cin >> ranks;) {
    for (const double centre : arrange(context, ranks)) std::cout << centre << ' ';
    std::cout << '\n' << std::flush;
  }
  gvFreeContext(context);
  return std::cin.eof() ? 0 : 1;
}
