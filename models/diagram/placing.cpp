#include "models/diagram/placing.hpp"

#include <QTransform>
#include <algorithm>
#include <numeric>

#include "models/layout/layout.hpp"

namespace telltale::desktop {
namespace {

using Node = Diagram::Node;
using Edge = Diagram::Edge;

/// Between columns there must be room for the edges' labels.
constexpr double column_gap = 132;

/// Layouts run downwards. This turns one on its side, and back again.
QTransform turn_of(const Diagram& diagram) {
  return diagram.left_to_right ? QTransform(0, 1, 1, 0, 0, 0) : QTransform();
}

QPainterPath path_along(const Layout::Route& route) {
  const QPolygonF& points = route.points;
  QPainterPath path(points.front());
  for (qsizetype index = 1; index < points.size(); ++index) {
    const QPointF from = points[index - 1];
    const QPointF to = points[index];
    if (route.in_lane || from.x() == to.x()) {
      path.lineTo(to);
      continue;
    }
    // The last stretch is straight, for the arrowhead.
    const QPointF end = index + 1 == points.size() ? to - QPointF(0, 4) : to;
    const double middle = (from.y() + end.y()) / 2;
    path.cubicTo({from.x(), middle + 3}, {to.x(), middle - 3}, end);
    path.lineTo(to);
  }
  return path;
}

void set_route(Edge& edge, const QPainterPath& path, const QPolygonF& outline) {
  edge.path = path;
  edge.outline = outline;
  edge.bounds = path.controlPointRect().adjusted(-6, -6, 6, 6);
}

void sort_by(Diagram& diagram, const std::vector<double>& places) {
  const int count = static_cast<int>(diagram.nodes.size());
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int node) { return places[node]; });
  std::vector<int> new_index(count);
  std::vector<Node> sorted;
  for (const int node : order) {
    new_index[node] = static_cast<int>(sorted.size());
    sorted.push_back(std::move(diagram.nodes[node]));
  }
  diagram.nodes = std::move(sorted);
  for (Edge& edge : diagram.edges) {
    edge.from = new_index[edge.from];
    edge.to = new_index[edge.to];
  }
  for (const Edge& edge : diagram.edges) {
    diagram.nodes[edge.from].consumers.push_back(edge.to);
    diagram.nodes[edge.to].producers.push_back(edge.from);
  }
}

/// Moves what nothing feeds down to its first reader, and outputs up to their producers, but never into a frame.
std::vector<double> tidy_places(const Diagram& diagram) {
  const auto part_of = [&](int node) { return diagram.nodes[node].frame; };
  const int count = static_cast<int>(diagram.nodes.size());
  std::vector<int> run_start(count);
  std::vector<int> run_end(count);
  const auto continues = [&](int node) {
    return node > 0 && node < count && part_of(node) >= 0 && part_of(node) == part_of(node - 1);
  };
  for (int node = 0; node < count; ++node) run_start[node] = continues(node) ? run_start[node - 1] : node;
  for (int node = count - 1; node >= 0; --node) run_end[node] = continues(node + 1) ? run_end[node + 1] : node;

  std::vector<int> first_reader(count, count);
  std::vector<int> feeder(count, -1);
  for (const Edge& edge : diagram.edges) {
    first_reader[edge.from] = std::min(first_reader[edge.from], edge.to);
    feeder[edge.to] = edge.from;
  }
  const auto is_port = [&](int node) { return diagram.nodes[node].pick.op == nullptr; };
  std::vector<double> places(count);
  for (int node = 0; node < count; ++node) {
    const int reader = first_reader[node];
    places[node] = node;
    if (feeder[node] < 0 && reader < count && !is_port(reader)) {
      if (part_of(node) == part_of(reader)) places[node] = reader - 0.25;
      if (is_port(node)) places[node] = run_start[reader] - 0.5;
    }
    if (feeder[node] >= 0 && is_port(node) && !is_port(feeder[node])) places[node] = run_end[feeder[node]] + 0.25;
  }
  // An operator that was moved must not overtake the output that hangs from it.
  for (const Edge& edge : diagram.edges) places[edge.to] = std::max(places[edge.to], places[edge.from]);

  return places;
}

}  // namespace

void place_nodes(Diagram& diagram, const Job& job) {
  sort_by(diagram, tidy_places(diagram));
  const QTransform turn = turn_of(diagram);
  LayoutRequest request;
  if (diagram.left_to_right) request.row_gap = column_gap;
  // Collapsed groups are drawn as piles.
  if (diagram.overview) request.row_gap += 3;
  for (const Node& node : diagram.nodes) request.nodes.push_back({turn.mapRect(node.box).size(), node.frame});
  for (const Edge& edge : diagram.edges) request.edges.push_back({edge.from, edge.to});
  const Layout layout = lay_out(request, job);

  for (size_t index = 0; index < layout.nodes.size(); ++index) {
    Node& node = diagram.nodes[index];
    node.box = turn.mapRect(layout.nodes[index]);
    if (node.bracket >= 0) diagram.brackets[node.bracket].box |= node.box;
  }
  for (size_t index = 0; index < layout.routes.size(); ++index) {
    const Layout::Route& route = layout.routes[index];
    set_route(diagram.edges[index], turn.map(path_along(route)), turn.map(route.points));
    diagram.edges[index].in_lane = route.in_lane;
  }
  diagram.bounds = turn.mapRect(layout.bounds);
  for (const Layout::Band& band : layout.bands) {
    // The title is on top, whichever way the graph runs.
    const QRectF box = turn.mapRect(band.box).adjusted(0, diagram.left_to_right ? -16 : 0, 0, 0);
    diagram.bounds |= diagram.frames[band.group].box |= box;
  }
}

}  // namespace telltale::desktop
