#include "models/diagram/placing.hpp"

#include <QTransform>
#include <algorithm>
#include <map>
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
    const QPointF end = index + 1 == points.size() ? to - QPointF(0, 6) : to;
    const double middle = (from.y() + end.y()) / 2;
    path.cubicTo({from.x(), middle + 4}, {to.x(), middle - 4}, end);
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
  // An operator may be taken into one above it.
  std::erase_if(diagram.edges, [](const Edge& edge) { return edge.from > edge.to; });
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

/// Finds ways through the source's diagram that pass only the places that are now empty.
class Wayfinder {
 public:
  Wayfinder(const Diagram& source, std::vector<bool> taken)
      : source_(source), taken_(std::move(taken)), leaving_(source.nodes.size()) {
    for (const Edge& edge : source.edges) leaving_[edge.from].push_back(&edge);
  }

  /// Empty if there is none.
  std::vector<const Edge*> way(int from, int to) const {
    std::map<int, const Edge*> reached_by;
    for (std::set<int> open{from}; !open.empty() && !reached_by.contains(to);) {
      for (const Edge* edge : leaving_[open.extract(open.begin()).value()]) {
        if (edge->to <= to && reached_by.emplace(edge->to, edge).second && !taken_[edge->to]) open.insert(edge->to);
      }
    }
    std::vector<const Edge*> edges;
    for (int node = to; node != from && reached_by.contains(node); node = edges.back()->from)
      edges.push_back(reached_by.at(node));
    std::ranges::reverse(edges);
    return edges;
  }

  void route(Edge& edge, int from, int to) const {
    QPainterPath path;
    QPolygonF outline;
    for (const Edge* stretch : way(from, to)) {
      path.isEmpty() ? path.addPath(stretch->path) : path.connectPath(stretch->path);
      outline << stretch->outline;
    }
    if (!outline.isEmpty()) return set_route(edge, path, outline);
    // It now passes an operator that is still there, so it goes round the side.
    const QTransform turn = turn_of(source_);
    const QRectF top = turn.mapRect(source_.nodes[from].box);
    const QRectF bottom = turn.mapRect(source_.nodes[to].box);
    const double side = std::min(top.left(), bottom.left()) - 10;
    const Layout::Route round{{{{top.center().x(), top.bottom()},
                                {side, top.bottom() + 20},
                                {side, bottom.top() - 20},
                                {bottom.left() + bottom.width() / 4, bottom.top()}}}};
    set_route(edge, turn.map(path_along(round)), turn.map(round.points));
  }

 private:
  const Diagram& source_;
  std::vector<bool> taken_;
  std::vector<std::vector<const Edge*>> leaving_;
};

/// For each node, the node of the source's diagram whose place it takes. Empty if one has none.
std::vector<int> places_in(const Diagram& source, const Diagram& diagram,
                           const std::unordered_map<OpId, OpId>& ancestors) {
  std::unordered_map<OpId, int> operators;
  std::multimap<TensorId, int> ports;
  for (int index = 0; index < std::ssize(source.nodes); ++index) {
    const Pick& pick = source.nodes[index].pick;
    if (pick.op != nullptr) operators[pick.op->uid] = index;
    if (pick.op == nullptr) ports.emplace(pick.tensor, index);
  }
  std::vector<int> places;
  for (const Node& node : diagram.nodes) {
    if (node.pick.op == nullptr) {
      const auto port = ports.lower_bound(node.pick.tensor);
      if (port == ports.end() || port->first != node.pick.tensor) return {};
      places.push_back(ports.extract(port).mapped());
      continue;
    }
    const OpId uid = node.pick.op->uid;
    const auto place = operators.find(ancestors.contains(uid) ? ancestors.at(uid) : uid);
    if (place == operators.end()) return {};
    places.push_back(place->second);
  }
  return places;
}

/// Leaves out a removed operator whose place went to the one that replaced it. False if two others share a place.
bool drop_replaced(Diagram& diagram, std::vector<int>& places) {
  std::set<int> taken;
  for (size_t index = 0; index < places.size(); ++index) {
    if (diagram.nodes[index].mark != Mark::Removed && !taken.insert(places[index]).second) return false;
  }
  std::vector<int> new_index(places.size(), -1);
  int kept = 0;
  for (size_t index = 0; index < places.size(); ++index) {
    if (diagram.nodes[index].mark == Mark::Removed && taken.contains(places[index])) continue;
    std::swap(diagram.nodes[kept], diagram.nodes[index]);
    places[kept] = places[index];
    new_index[index] = kept++;
  }
  diagram.nodes.resize(kept);
  places.resize(kept);
  for (Edge& edge : diagram.edges) edge = {new_index[edge.from], new_index[edge.to], edge.kind};
  std::erase_if(diagram.edges, [](const Edge& edge) { return edge.from < 0 || edge.to < 0; });
  return true;
}

}  // namespace

void place_afresh(Diagram& diagram, const Job& job) {
  sort_by(diagram, tidy_places(diagram));
  const QTransform turn = turn_of(diagram);
  LayoutRequest request;
  if (diagram.left_to_right) request.row_gap = column_gap;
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
  }
  diagram.bounds = turn.mapRect(layout.bounds);
  for (const Layout::Band& band : layout.bands) {
    // The title is on top, whichever way the graph runs.
    const QRectF box = turn.mapRect(band.box).adjusted(0, diagram.left_to_right ? -16 : 0, 0, 0);
    diagram.bounds |= diagram.frames[band.group].box |= box;
  }
}

bool place_like(Diagram& diagram, const Diagram& source, const std::unordered_map<OpId, OpId>& ancestors) {
  std::vector<int> places = places_in(source, diagram, ancestors);
  if (places.size() != diagram.nodes.size() || !drop_replaced(diagram, places)) return false;
  sort_by(diagram, std::vector<double>(places.begin(), places.end()));
  std::ranges::sort(places);
  std::vector<bool> taken(source.nodes.size());
  for (size_t index = 0; index < places.size(); ++index) {
    diagram.nodes[index].box = source.nodes[places[index]].box;
    taken[places[index]] = diagram.nodes[index].mark != Mark::Removed;
  }
  const Wayfinder wayfinder(source, std::move(taken));
  std::erase_if(diagram.edges, [&](const Edge& edge) {
    return edge.kind == Edge::Kind::Former && wayfinder.way(places[edge.from], places[edge.to]).size() != 1;
  });
  for (Edge& edge : diagram.edges) wayfinder.route(edge, places[edge.from], places[edge.to]);
  diagram.bounds = source.bounds;
  return true;
}

}  // namespace telltale::desktop
