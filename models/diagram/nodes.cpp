#include "models/diagram/nodes.hpp"

#include <algorithm>
#include <map>

#include "engine/ir/describe.hpp"
#include "engine/ir/operands.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

using Node = Diagram::Node;
using Edge = Diagram::Edge;

constexpr QSizeF port_size(Diagram::node_width, 24);
constexpr size_t most_operations_listed = 200;
/// A layer's time counts as changed from the baseline's beyond this share.
constexpr double least_change = 0.02;

QSizeF size_for(size_t lines) {
  return {Diagram::node_width,
          Diagram::header_height + static_cast<double>(std::max<size_t>(lines, 1)) * Diagram::line_height + 9};
}

class NodeMaker {
 public:
  explicit NodeMaker(const DiagramRequest& request)
      : request_(request),
        outcome_(*request.outcome),
        is_result_(request.step.kind == Step::Kind::Result),
        graph_(graphs_at(outcome_, request.step)[request.subgraph]),
        effect_(effect_of(outcome_, request.step)),
        diagram_{request.outcome, request.subgraph, request.style.left_to_right} {
    if (is_result_) find_groups();
  }

  Diagram make() {
    add_nodes();
    for (const auto figure : {&Node::time, &Node::macs, &Node::memory}) normalise(figure);
    label_results();
    return std::move(diagram_);
  }

 private:
  struct Carried {
    const Tensor* tensor = nullptr;
    bool crosses = false;
  };
  struct Groups {
    Fold part;
    Fold cascade;
  };

  /// A cascade takes in the views that lie among its operators, so that it can be folded without making a cycle.
  void find_groups() {
    std::unordered_map<OpId, size_t> positions;
    for (const OperatorPtr& op : graph_.operators) positions.emplace(op->uid, positions.size());
    groups_.resize(positions.size());
    for (int part = 0; part < std::ssize(outcome_.partitions); ++part) {
      if (outcome_.partitions[part].subgraph != request_.subgraph) continue;
      for (const OpId uid : outcome_.partitions[part].operators)
        groups_[positions.at(uid)].part = {Fold::Kind::Part, part};
    }
    if (outcome_.compiled() == nullptr) return;
    for (const std::vector<OpId>& cascade : outcome_.compiled()->program.cascades) {
      if (cascade.size() < 2 || !positions.contains(cascade.front())) continue;
      const auto [first, last] = std::ranges::minmax(cascade, {}, [&](OpId uid) { return positions.at(uid); });
      for (size_t position = positions.at(first); position <= positions.at(last); ++position)
        groups_[position].cascade = {Fold::Kind::Cascade, static_cast<int>(outcome_.source_of(first))};
    }
  }

  int add(Node node) {
    diagram_.nodes.push_back(std::move(node));
    return static_cast<int>(diagram_.nodes.size()) - 1;
  }

  int add_port(TensorId id, const QString& unnamed) {
    const std::string& name = graph_[id].name;
    return add({.pick = {.side = request_.side, .subgraph = request_.subgraph, .graph = &graph_, .tensor = id},
                .title = name.empty() ? unnamed : short_name(outcome_, name),
                .box = {{}, port_size}});
  }

  Mark mark_against_baseline(const SourceLayer& layer) const {
    if (!request_.baseline || request_.side != Side::Source || outcome_.compiled() == nullptr) return Mark::None;
    const Baseline::Figures* before = request_.baseline->figures_of(layer);
    if (before == nullptr) return Mark::Added;
    const double change = std::abs(layer.cost.seconds - before->seconds);
    return before->placement != layer.placement || change > least_change * before->seconds ? Mark::Changed : Mark::None;
  }

  /// With its figures, but without its words.
  Node bare_node(OpView op) const {
    const OpId source = outcome_.main_origin(*op);
    Node node{.pick = {request_.side, request_.subgraph, &op.graph(), &*op, TensorId::None, source},
              .placement = op->placement,
              .mark = effect_.mark_of(op->uid),
              .macs = static_cast<double>(macs_of(op))};
    if (is_result_) {
      const Layer& final = outcome_.optimised.at(op->uid);
      node.time = final.seconds;
      node.memory = static_cast<double>(final.sram_bytes);
      if (outcome_.decoded) node.macs = static_cast<double>(final.macs);
    } else if (request_.side == Side::Source) {
      const SourceLayer& layer = outcome_.layer(op->uid);
      node.placement = layer.placement;
      node.mark = mark_against_baseline(layer);
      node.time = layer.cost.seconds;
      node.memory = static_cast<double>(layer.sram_bytes);
    }
    node.blocked = node.placement == Placement::Cpu && source != OpId::None && outcome_.layer(source).blocked;
    return node;
  }

  void list_operations(Node& node) const {
    const std::span<const int> operations = outcome_.operations_of(node.pick.op->uid);
    if (operations.size() < 2) return;
    const OpId key = node.pick.source != OpId::None ? node.pick.source : node.pick.op->uid;
    node.fold = {Fold::Kind::Operations, static_cast<int>(key)};
    node.count = static_cast<int>(operations.size());
    node.unfolded = request_.toggled.contains(node.fold);
    // The count goes at the end of the first line.
    if (node.lines.empty() || !node.lines.front().note.isEmpty())
      node.lines.insert(node.lines.begin(), Diagram::Line());
    if (!node.unfolded) return;
    for (const int index : std::span(operations).first(std::min(operations.size(), most_operations_listed))) {
      const npu::OperationRow row = outcome_.commands[index].row();
      const QString shape = to_qt(row.summary).section(' ', 0, 0).replace('x', "×");
      node.lines.push_back({to_qt(row.name) + ' ' + shape, offset_text(outcome_.commands[index].offset), false, index});
    }
    if (operations.size() > most_operations_listed)
      node.lines.push_back({Ui::tr("and %1 more").arg(operations.size() - most_operations_listed)});
  }

  int add_operator(OpView op) {
    const DiagramStyle& style = request_.style;
    Node node = bare_node(op);
    node.title = type_text(*op);
    const OpView named = node.pick.source != OpId::None ? outcome_.layer(node.pick.source).op : op;
    if (style.names) node.lines.push_back({.words = short_name(outcome_, named.name()), .muted = false});
    if (const Diagram::Line line{detail_text(op), fused_text(*op)};
        style.attributes && !(line.words.isEmpty() && line.note.isEmpty()))
      node.lines.push_back(line);
    if (const TensorId id = weights_of(*op); style.weights && id != TensorId::None && op.graph()[id].constant())
      node.lines.push_back({shape_text(op.graph()[id].shape), bytes_text(std::ssize(op.graph()[id].data))});
    if (is_result_) list_operations(node);
    // A pass may give a node another line, so there is room for all from the start.
    const bool in_passes = request_.side == Side::Optimised && !is_result_;
    node.box.setSize(size_for(in_passes ? style.names + style.attributes + style.weights : node.lines.size()));
    return add(std::move(node));
  }

  static QString title_of(Fold group) {
    return group.kind == Fold::Kind::Part ? Ui::tr("NPU part %1").arg(group.key + 1) : Ui::tr("Cascade");
  }

  /// Starts the group's node, or goes on with it.
  int add_to_folded(OpView op, Fold group) {
    const Node member = bare_node(op);
    if (diagram_.nodes.empty() || diagram_.nodes.back().fold != group) {
      add({.pick = member.pick,
           .title = title_of(group),
           .placement = Placement::Npu,
           .fold = group,
           .box = {{}, size_for(2)}});
    }
    Node& node = diagram_.nodes.back();
    ++node.count;
    node.time += member.time;
    node.macs += member.macs;
    node.memory = std::max(node.memory, member.memory);
    node.members.insert(node.members.end(), op->origins.begin(), op->origins.end());
    return static_cast<int>(diagram_.nodes.size()) - 1;
  }

  void describe_folded(Node& node) const {
    std::ranges::sort(node.members);
    node.lines = {{.words = Ui::tr("%n operator(s)", nullptr, node.count), .muted = false}};
    if (node.time > 0) node.lines.push_back({time_text(node.time)});
  }

  static int open_group(std::vector<Diagram::Group>& groups, Fold fold) {
    if (!fold) return -1;
    if (groups.empty() || groups.back().fold != fold) groups.push_back({fold, title_of(fold)});
    return static_cast<int>(groups.size()) - 1;
  }

  int add_at(size_t position) {
    const OpView op(graph_, *graph_.operators[position]);
    const auto [part, cascade] = is_result_ ? groups_[position] : Groups();
    if (request_.toggled.contains(part)) return add_to_folded(op, part);
    const bool folded = request_.toggled.contains(cascade);
    const int index = folded ? add_to_folded(op, cascade) : add_operator(op);
    diagram_.nodes[index].frame = open_group(diagram_.frames, part);
    if (!folded) diagram_.nodes[index].bracket = open_group(diagram_.brackets, cascade);
    return index;
  }

  void link_from(TensorId tensor, int to) {
    const auto found = producers_.find(tensor);
    if (found == producers_.end()) return;
    for (const int from : found->second) link(from, to, &graph_[tensor]);
  }

  void link(int from, int to, const Tensor* tensor) {
    if (from == to) return;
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
    const Graph& before = (*effect_.before)[request_.subgraph];
    std::set<OpId> survivors;
    for (const OperatorPtr& op : graph_.operators) survivors.insert(op->uid);
    OpId next = OpId::None;
    for (const OperatorPtr& op : std::vector(before.operators.rbegin(), before.operators.rend())) {
      if (effect_.mark_of(op->uid) != Mark::Removed) {
        if (survivors.contains(op->uid)) next = op->uid;
        continue;
      }
      const OpId place = effect_.heirs.contains(op->uid) ? effect_.heirs.at(op->uid) : next;
      removed.emplace_hint(removed.lower_bound(place), place, OpView(before, *op));
    }
    return removed;
  }

  void add_nodes() {
    const std::multimap<OpId, OpView> removed = removed_operators();
    const auto add_removed = [&](OpId before) {
      std::vector<int> bequeathing;
      for (auto [entry, end] = removed.equal_range(before); entry != end; ++entry) {
        const int index = add_operator(entry->second);
        for (const TensorId input : entry->second->inputs) link_from(input, index);
        if (effect_.heirs.contains(entry->second->uid)) bequeathing.push_back(index);
      }
      return bequeathing;
    };
    for (const TensorId input : graph_.inputs) producers_[input] = {add_port(input, Ui::tr("input"))};
    for (size_t position = 0; position < graph_.operators.size(); ++position) {
      const Operator& op = *graph_.operators[position];
      const std::vector<int> absorbed = add_removed(op.uid);
      const int index = add_at(position);
      for (const TensorId input : op.inputs) link_from(input, index);
      for (const int from : absorbed) link(from, index, nullptr);
      for (const TensorId output : op.outputs) producers_[output].push_back(index);
    }
    add_removed(OpId::None);
    for (Node& node : diagram_.nodes) {
      if (node.count > 0 && node.fold.kind != Fold::Kind::Operations) describe_folded(node);
    }
    for (const TensorId output : graph_.outputs) link_from(output, add_port(output, Ui::tr("output")));
  }

  void normalise(double Node::* figure) {
    double greatest = 0;
    for (const Node& node : diagram_.nodes) greatest = std::max(greatest, node.*figure);
    for (Node& node : diagram_.nodes) node.*figure = greatest > 0 ? node.*figure / greatest : 0;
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

  const DiagramRequest& request_;
  const ModelAnalysis& outcome_;
  bool is_result_;
  const Graph& graph_;
  PassEffect effect_;
  Diagram diagram_;
  /// By position in the graph.
  std::vector<Groups> groups_;
  /// Several decoded layers may each write part of one tensor.
  std::unordered_map<TensorId, std::vector<int>> producers_;
  std::set<std::pair<int, int>> linked_;
  /// By node, the tensor that labels its edges.
  std::unordered_map<int, Carried> carried_;
};

}  // namespace

Diagram connect_nodes(const DiagramRequest& request) { return NodeMaker(request).make(); }

}  // namespace telltale::desktop
