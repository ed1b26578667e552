#include "models/diagram.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "engine/ir/describe.hpp"
#include "models/layout/layout.hpp"
#include "models/words.hpp"

namespace telltale::desktop {
namespace {

using Node = Diagram::Node;
using Edge = Diagram::Edge;

constexpr QSizeF port_size(Diagram::node_width, 24);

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

class DiagramBuilder {
 public:
  DiagramBuilder(const OutcomePtr& outcome, int32_t subgraph, Side side, Step step)
      : outcome_(*outcome),
        side_(side),
        step_(step),
        graph_(graphs_at(*outcome, step).at(subgraph)),
        effect_(effect_of(*outcome, step)),
        diagram_{outcome, subgraph} {
    if (step.kind != Step::Kind::Result) return;
    number_groups(parts_, outcome->analysis()->partitions, [](const Partition& part) { return part.operators; });
    if (outcome->compiled() != nullptr)
      number_groups(cascades_, outcome->compiled()->program.cascades, std::identity());
  }

  DiagramPtr build(const Job& job) {
    add_nodes();
    normalise(&Node::time);
    normalise(&Node::macs);
    label_results();
    job.checkpoint();
    sort_nodes();
    place(job);
    choose_label_sides();
    return std::make_shared<const Diagram>(std::move(diagram_));
  }

 private:
  template <typename Groups, typename Members>
  static void number_groups(std::unordered_map<OpId, int>& numbers, const Groups& groups, Members members) {
    for (int number = 0; number < std::ssize(groups); ++number) {
      for (const OpId uid : members(groups[number])) numbers[uid] = number;
    }
  }
  static int number_in(const std::unordered_map<OpId, int>& numbers, const Operator* op) {
    const auto found = op != nullptr ? numbers.find(op->uid) : numbers.end();
    return found != numbers.end() ? found->second : -1;
  }
  int part_of(int node) const { return number_in(parts_, diagram_.nodes[node].pick.op); }

  int add(Node node) {
    diagram_.nodes.push_back(std::move(node));
    return static_cast<int>(diagram_.nodes.size()) - 1;
  }

  int add_port(TensorId id, const QString& unnamed) {
    const std::string& name = graph_[id].name;
    return add({.pick = {.side = side_, .subgraph = diagram_.subgraph, .graph = &graph_, .tensor = id},
                .title = name.empty() ? unnamed : outcome_.short_name(name),
                .box = {{}, port_size}});
  }

  int64_t cycles_of(const Operator& op) const {
    if (side_ == Side::Source) return outcome_.layer(op.uid).cost.cycles;
    if (step_.kind != Step::Kind::Result || outcome_.compiled() == nullptr) return 0;
    const auto found = outcome_.compiled()->costs.find(op.uid);
    return found != outcome_.compiled()->costs.end() ? found->second.cycles : 0;
  }

  int add_operator(OpView op) {
    const OpId source = outcome_.main_origin(*op);
    Node node{.pick = {side_, diagram_.subgraph, &op.graph(), &*op, TensorId::None, source},
              .title = type_text(*op),
              .name = outcome_.short_name(source != OpId::None ? outcome_.layer(source).op.name() : op.name()),
              .detail = detail_text(op),
              .footer = fused_text(*op),
              .placement = side_ == Side::Source ? outcome_.layer(op->uid).placement : op->placement,
              .mark = effect_.mark_of(op->uid),
              .time = static_cast<double>(cycles_of(*op)),
              .macs = static_cast<double>(macs_of(op)),
              .cascade = number_in(cascades_, &*op)};
    const int lines = 1 + (node.detail.isEmpty() && node.footer.isEmpty() ? 0 : 1);
    node.box.setSize({Diagram::node_width, Diagram::header_height + lines * Diagram::line_height + 9});
    const int index = add(std::move(node));
    for (const TensorId input : op->inputs) link_from(input, index);
    return index;
  }

  void link_from(TensorId tensor, int to) {
    const auto found = producers_.find(tensor);
    if (found != producers_.end()) link(found->second, to, &graph_[tensor]);
  }

  void link(int from, int to, const Tensor* tensor) {
    const Node& source = diagram_.nodes[from];
    const Node& target = diagram_.nodes[to];
    const auto runs = [](const Node& node) {
      return node.placement == Placement::Npu || node.placement == Placement::Cpu;
    };
    Edge::Kind kind =
        runs(source) && runs(target) && source.placement != target.placement ? Edge::Kind::Crossing : Edge::Kind::Data;
    if (source.mark == Mark::Removed || target.mark == Mark::Removed) kind = Edge::Kind::Former;
    if (tensor != nullptr && (!carried_.contains(from) || kind == Edge::Kind::Crossing))
      carried_[from] = {tensor, kind == Edge::Kind::Crossing};
    if (linked_.emplace(from, to).second) diagram_.edges.push_back({from, to, kind});
  }

  /// The operators that the pass removed, each under the operator that it is drawn in front of.
  std::multimap<OpId, OpView> removed_operators() const {
    std::multimap<OpId, OpView> removed;
    if (effect_.before == nullptr) return removed;
    const Graph& before = (*effect_.before)[diagram_.subgraph];
    OpId next = OpId::None;
    for (const OperatorPtr& op : std::vector(before.operators.rbegin(), before.operators.rend())) {
      if (effect_.mark_of(op->uid) != Mark::Removed) {
        if (survivors_.contains(op->uid)) next = op->uid;
        continue;
      }
      const OpId place = effect_.heirs.contains(op->uid) ? effect_.heirs.at(op->uid) : next;
      removed.emplace_hint(removed.lower_bound(place), place, OpView(before, *op));
    }
    return removed;
  }

  void add_nodes() {
    for (const OperatorPtr& op : graph_.operators) survivors_.insert(op->uid);
    const std::multimap<OpId, OpView> removed = removed_operators();
    const auto add_removed = [&](OpId before) {
      std::vector<int> bequeathing;
      for (auto [entry, end] = removed.equal_range(before); entry != end; ++entry) {
        const int index = add_operator(entry->second);
        if (effect_.heirs.contains(entry->second->uid)) bequeathing.push_back(index);
      }
      return bequeathing;
    };
    for (const TensorId input : graph_.inputs) producers_[input] = add_port(input, Ui::tr("input"));
    for (const OperatorPtr& op : graph_.operators) {
      const std::vector<int> absorbed = add_removed(op->uid);
      const int index = add_operator({graph_, *op});
      for (const int from : absorbed) link(from, index, nullptr);
      for (const TensorId output : op->outputs) producers_[output] = index;
    }
    add_removed(OpId::None);
    for (const TensorId output : graph_.outputs) link_from(output, add_port(output, Ui::tr("output")));
  }

  void normalise(double Node::* figure) {
    double greatest = 1;
    for (const Node& node : diagram_.nodes) greatest = std::max(greatest, node.*figure);
    for (Node& node : diagram_.nodes) node.*figure /= greatest;
  }

  void label_results() {
    for (const auto& [index, carried] : carried_) {
      Node& node = diagram_.nodes[index];
      const Operator* op = node.pick.op;
      node.result = shape_text(carried.tensor->shape);
      const bool same_type =
          op != nullptr && std::ranges::any_of(op->inputs, [&, type = carried.tensor->type](TensorId input) {
            return producers_.contains(input) && graph_[input].type == type;
          });
      if (!same_type) node.result += ' ' + to_qt(name_of(carried.tensor->type));
      if (carried.crosses) node.result += " · " + bytes_text(carried.tensor->byte_size());
    }
  }

  /// Moves what nothing feeds down to its first reader, and outputs up to their producers, but never into a frame.
  void sort_nodes() {
    const int count = static_cast<int>(diagram_.nodes.size());
    std::vector<int> run_start(count);
    std::vector<int> run_end(count);
    const auto continues = [&](int node) {
      return node > 0 && node < count && part_of(node) >= 0 && part_of(node) == part_of(node - 1);
    };
    for (int node = 0; node < count; ++node) run_start[node] = continues(node) ? run_start[node - 1] : node;
    for (int node = count - 1; node >= 0; --node) run_end[node] = continues(node + 1) ? run_end[node + 1] : node;

    std::vector<int> first_reader(count, count);
    std::vector<int> feeder(count, -1);
    for (const Edge& edge : diagram_.edges) {
      first_reader[edge.from] = std::min(first_reader[edge.from], edge.to);
      feeder[edge.to] = edge.from;
    }
    const auto is_port = [&](int node) { return diagram_.nodes[node].pick.op == nullptr; };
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
    for (const Edge& edge : diagram_.edges) places[edge.to] = std::max(places[edge.to], places[edge.from]);

    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int node) { return places[node]; });
    std::vector<int> new_index(count);
    std::vector<Node> sorted;
    for (const int node : order) {
      new_index[node] = static_cast<int>(sorted.size());
      sorted.push_back(std::move(diagram_.nodes[node]));
    }
    diagram_.nodes = std::move(sorted);
    for (Edge& edge : diagram_.edges) {
      edge.from = new_index[edge.from];
      edge.to = new_index[edge.to];
      diagram_.nodes[edge.from].consumers.push_back(edge.to);
      diagram_.nodes[edge.to].producers.push_back(edge.from);
    }
  }

  void place(const Job& job) {
    LayoutRequest request;
    for (int node = 0; node < std::ssize(diagram_.nodes); ++node)
      request.nodes.push_back({diagram_.nodes[node].box.size(), part_of(node)});
    for (const Edge& edge : diagram_.edges) request.edges.push_back({edge.from, edge.to});
    const Layout layout = lay_out(request, job);

    for (size_t index = 0; index < layout.nodes.size(); ++index) diagram_.nodes[index].box = layout.nodes[index];
    for (size_t index = 0; index < layout.routes.size(); ++index) {
      Edge& edge = diagram_.edges[index];
      edge.path = path_along(layout.routes[index]);
      edge.outline = layout.routes[index].points;
      edge.bounds = edge.outline.boundingRect().adjusted(-6, -6, 6, 6);
    }
    for (const Layout::Band& band : layout.bands)
      diagram_.frames.push_back({Ui::tr("NPU part %1").arg(band.group + 1), band.box});
    diagram_.bounds = layout.bounds;
  }

  /// Puts each label on the side of its node where fewer edges would cross it.
  void choose_label_sides() {
    std::vector<int> lean(diagram_.nodes.size());
    for (const Edge& edge : diagram_.edges) {
      const std::vector<int>& siblings = diagram_.nodes[edge.to].producers;
      for (const int index : siblings.size() <= 8 ? siblings : std::vector{edge.from}) {
        const QRectF& box = diagram_.nodes[index].box;
        const auto below =
            std::ranges::find_if(edge.outline, [&](QPointF point) { return point.y() > box.bottom() + 20; });
        if (below == edge.outline.begin() || below == edge.outline.end()) continue;
        for (const QPointF point : {*std::prev(below), *below}) {
          const double distance = point.x() - box.center().x();
          if (std::abs(distance) > 8 && std::abs(distance) < 2 * box.width()) lean[index] += distance > 0 ? 1 : -1;
        }
      }
    }
    for (size_t index = 0; index < lean.size(); ++index) diagram_.nodes[index].result_on_left = lean[index] > 0;
  }

  struct Carried {
    const Tensor* tensor = nullptr;
    bool crosses = false;
  };

  const Outcome& outcome_;
  Side side_;
  Step step_;
  const Graph& graph_;
  PassEffect effect_;
  Diagram diagram_;
  std::unordered_map<OpId, int> parts_;
  std::unordered_map<OpId, int> cascades_;
  std::set<OpId> survivors_;
  std::unordered_map<TensorId, int> producers_;
  std::set<std::pair<int, int>> linked_;
  /// By node, the tensor that labels its edges.
  std::unordered_map<int, Carried> carried_;
};

}  // namespace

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
  if (found == nodes.end())
    found = std::ranges::find_if(nodes, [&](const Node& node) { return node.pick.linked_to(pick); });
  return found != nodes.end() ? static_cast<int>(found - nodes.begin()) : -1;
}

DiagramPtr make_diagram(const OutcomePtr& outcome, int32_t subgraph, Side side, Step step, const Job& job) {
  return DiagramBuilder(outcome, subgraph, side, step).build(job);
}

}  // namespace telltale::desktop
