#include "models/layout/ranks.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <string>

#include <gvc.h>

extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace telltale::desktop {
namespace {

constexpr int slot_gap = 14;
constexpr double points_per_inch = 72;
/// `dot` cannot be cancelled, so it only gets pieces that it finishes in a moment.
constexpr size_t most_links_for_dot = 1500;
constexpr size_t most_links_for_full_effort = 250;
constexpr size_t most_remembered = 2000;

std::vector<std::vector<int>> rows_of(const Ranks& ranks) {
  std::vector<std::vector<int>> rows;
  for (int slot = 0; slot < std::ssize(ranks.slots); ++slot) {
    rows.resize(std::max<size_t>(rows.size(), ranks.slots[slot].rank + 1));
    rows[ranks.slots[slot].rank].push_back(slot);
  }
  return rows;
}

/// Centred rows, each sorted by where its slots' parents are.
std::vector<double> arrange_plainly(const Ranks& ranks, std::vector<std::vector<int>> rows) {
  std::vector<std::vector<int>> parents(ranks.slots.size());
  for (const Ranks::Link link : ranks.links) parents[link.to].push_back(link.from);
  std::vector<double> centres(ranks.slots.size());
  for (std::vector<int>& row : rows) {
    double total = 0;
    for (const int slot : row) {
      for (const int parent : parents[slot])
        centres[slot] += centres[parent] / static_cast<double>(parents[slot].size());
      total += ranks.slots[slot].width + slot_gap;
    }
    std::ranges::stable_sort(row, {}, [&](int slot) { return centres[slot]; });
    double left = -total / 2;
    for (const int slot : row) {
      centres[slot] = left + (ranks.slots[slot].width + slot_gap) / 2.0;
      left += ranks.slots[slot].width + slot_gap;
    }
  }
  return centres;
}

/// Graphviz keeps its state in globals, so there is one of these and it has a lock.
class Dot {
 public:
  Dot() : context_(gvContextPlugins(plugins_, 0)) { agseterr(AGMAX); }
  Dot(const Dot&) = delete;
  Dot& operator=(const Dot&) = delete;
  ~Dot() { gvFreeContext(context_); }

  /// Empty if it fails.
  std::vector<double> arrange(const Ranks& ranks, const std::vector<std::vector<int>>& rows) {
    const std::scoped_lock lock(mutex_);
    if (remembered_.size() > most_remembered) remembered_.clear();
    const auto [entry, is_new] = remembered_.try_emplace(ranks);
    if (is_new) entry->second = run(ranks, rows);
    return entry->second;
  }

 private:
  /// Its functions take strings that they could change.
  static void declare(Agraph_t* graph, int kind, std::string name, std::string value) {
    agattr(graph, kind, name.data(), value.data());
  }
  static void set(void* object, std::string name, std::string value) { agset(object, name.data(), value.data()); }
  static std::string inches(int points) {
    return std::to_string(static_cast<int>(points * 1000 / points_per_inch)) + "e-3";
  }

  std::vector<double> run(const Ranks& ranks, const std::vector<std::vector<int>>& rows) {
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
    for (size_t entry = 1; entry < rows[0].size(); ++entry)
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
    if (gvLayout(context_, graph, "dot") == 0) {
      for (Agnode_t* node : nodes) centres.push_back(ND_coord(node).x);
      gvFreeLayout(context_, graph);
    }
    agclose(graph);
    return centres;
  }

  lt_symlist_t plugins_[2] = {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library},
                              {nullptr, nullptr}};
  GVC_t* context_;
  std::mutex mutex_;
  std::map<Ranks, std::vector<double>> remembered_;
};

}  // namespace

std::vector<double> arrange(const Ranks& ranks) {
  std::vector<std::vector<int>> rows = rows_of(ranks);
  if (ranks.slots.size() > rows.size() && std::max(ranks.links.size(), ranks.slots.size()) <= most_links_for_dot) {
    static Dot dot;
    if (std::vector<double> centres = dot.arrange(ranks, rows); !centres.empty()) return centres;
  }
  return arrange_plainly(ranks, std::move(rows));
}

}  // namespace telltale::desktop
