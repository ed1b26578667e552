#include "models/diagram/diagram.hpp"

#include <algorithm>

#include "models/diagram/labels.hpp"
#include "models/diagram/nodes.hpp"
#include "models/diagram/placing.hpp"

namespace telltale::desktop {

const Graph& DiagramRequest::graph() const {
  if (content == Content::Source) return outcome->model->graphs[subgraph];
  return (content == Content::Result ? outcome->final_graphs : snapshot)[subgraph];
}

std::span<const OpId> Diagram::Node::origins() const {
  if (!members.empty()) return members;
  return pick.op != nullptr ? std::span(pick.op->origins) : std::span<const OpId>();
}

bool Diagram::Node::linked_to(const Pick& other) const {
  return members.empty() ? pick.linked_to(other) : std::ranges::binary_search(members, other.source);
}

QRectF Diagram::Node::line_box(size_t line) const {
  return {box.left(), box.top() + header_height + 2 + line_height * static_cast<double>(line), box.width(),
          line_height};
}

int Diagram::node_at(QPointF point, double slack) const {
  for (const double margin : {0.0, slack}) {
    for (int index = 0; index < std::ssize(nodes); ++index) {
      if (nodes[index].box.adjusted(-margin, -margin, margin, margin).contains(point)) return index;
    }
  }
  return -1;
}

int Diagram::node_for(const Pick& pick) const {
  auto found = std::ranges::find(nodes, pick, &Node::pick);
  if (found == nodes.end() && pick.source != OpId::None)
    found = std::ranges::find(nodes, pick.source, [](const Node& node) { return node.pick.source; });
  if (found == nodes.end()) found = std::ranges::find_if(nodes, [&](const Node& node) { return node.linked_to(pick); });
  return found != nodes.end() ? static_cast<int>(found - nodes.begin()) : -1;
}

int Diagram::node_of(OpId uid) const {
  const auto found = std::ranges::find_if(
      nodes, [&](const Node& node) { return node.pick.op != nullptr && node.pick.op->uid == uid; });
  return found != nodes.end() ? static_cast<int>(found - nodes.begin()) : -1;
}

Fold Diagram::group_of(const Node& node) const {
  if (node.block && (overview || node.frame < 0)) return node.block;
  return node.bracket >= 0 ? brackets[node.bracket].fold : node.frame >= 0 ? frames[node.frame].fold : Fold();
}

DiagramPtr make_diagram(const DiagramRequest& request, const Job& job) {
  Diagram diagram = connect_nodes(request);
  job.checkpoint();
  place_nodes(diagram, job);
  place_labels(diagram);
  return std::make_shared<const Diagram>(std::move(diagram));
}

}  // namespace telltale::desktop
