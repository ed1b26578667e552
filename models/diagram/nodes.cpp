#include "models/diagram/nodes.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ir/describe.hpp"
#include "models/diagram/blocks.hpp"
#include "models/diagram/node_words.hpp"
#include "models/text/formatting.hpp"
#include "models/text/units.hpp"

namespace telltale::desktop {
namespace {

using Node = Diagram::Node;
using Content = DiagramRequest::Content;

constexpr QSizeF port_size(180, 18);

class NodeMaker {
 public:
  explicit NodeMaker(const DiagramRequest& request)
      : request_(request),
        outcome_(*request.outcome),
        graph_(request.graph()),
        diagram_{request.outcome, request.subgraph, request.style.left_to_right, request.folding.overview} {
    for (const OperatorPtr& op : graph_.operators) entries_.push_back({{graph_, *op}});
    if (request.content == Content::Result) find_groups();
    if (request.content != Content::Snapshot) find_blocks();
  }

  Diagram make() {
    for (const TensorId input : graph_.inputs) producers_[input] = {add_port(input, Ui::tr("input"))};
    for (const Entry& entry : entries_) {
      const int index = add(entry);
      for (const TensorId input : entry.op->inputs) link_from(input, index);
      for (const TensorId output : entry.op->outputs) producers_[output].push_back(index);
    }
    double slowest = 0;
    for (const Node& node : diagram_.nodes) slowest = std::max(slowest, node.time);
    const Unit unit = time_unit(slowest);
    for (Node& node : diagram_.nodes) {
      if (node.time > 0) node.duration = unit.text(node.time);
      if (node.pick.op != nullptr) finish(node);
    }
    for (const TensorId output : graph_.outputs) link_from(output, add_port(output, Ui::tr("output")));
    for (const auto figure : {&Node::time, &Node::macs, &Node::memory, &Node::noise}) normalise(figure);
    label_results();
    return std::move(diagram_);
  }

 private:
  /// An operator, and the groups that it lies in.
  struct Entry {
    OpView op;
    Fold part;
    Fold cascade;
    Fold block;
  };
  struct Carried {
    const Tensor* tensor = nullptr;
    bool crosses = false;
  };

  /// A cascade takes in the views that lie among its operators, so that it can be collapsed without making a cycle.
  void find_groups() {
    std::unordered_map<OpId, size_t> positions;
    for (const OperatorPtr& op : graph_.operators) positions.emplace(op->uid, positions.size());
    for (int part = 0; part < std::ssize(outcome_.partitions); ++part) {
      if (outcome_.partitions[part].subgraph != request_.subgraph) continue;
      for (const OpId uid : outcome_.partitions[part].operators)
        entries_[positions.at(uid)].part = {Fold::Kind::Part, part};
    }
    if (outcome_.compiled() == nullptr || request_.folding.overview) return;
    for (const std::vector<OpId>& cascade : outcome_.compiled()->program.cascades) {
      if (cascade.size() < 2 || !positions.contains(cascade.front())) continue;
      const auto [first, last] = std::ranges::minmax(cascade, {}, [&](OpId uid) { return positions.at(uid); });
      for (size_t position = positions.at(first); position <= positions.at(last); ++position)
        entries_[position].cascade = {Fold::Kind::Cascade, static_cast<int>(outcome_.source_of(first))};
    }
  }

  void find_blocks() {
    const std::vector<Block> blocks = blocks_of(outcome_, request_.subgraph);
    for (const Block& block : blocks) block_titles_[static_cast<int>(block.first)] = block.title;
    std::unordered_map<TensorId, int> producing_blocks;
    for (Entry& entry : entries_) {
      const auto block = std::ranges::lower_bound(blocks, outcome_.main_origin(*entry.op), {}, &Block::last);
      int key = block != blocks.end() ? static_cast<int>(block->first) : 0;
      // No operator may lie in an earlier block than one that it reads.
      for (const TensorId input : entry.op->inputs) key = std::max(key, producing_blocks[input]);
      for (const TensorId output : entry.op->outputs)
        producing_blocks[output] = std::max(producing_blocks[output], key);
      entry.block = {Fold::Kind::Block, key};
    }
    if (request_.folding.overview) gather_blocks();
  }

  /// The compiler may have interleaved the blocks, which would then fall into many nodes.
  void gather_blocks() {
    for (auto run = entries_.begin(); run != entries_.end();) {
      const auto end = std::find_if(run, entries_.end(), [&](const Entry& entry) { return entry.part != run->part; });
      std::ranges::stable_sort(run, end, {}, &Entry::block);
      run = end;
    }
  }

  int push(Node node) {
    diagram_.nodes.push_back(std::move(node));
    return static_cast<int>(diagram_.nodes.size()) - 1;
  }

  int add_port(TensorId id, const QString& unnamed) {
    const std::string& name = graph_[id].name;
    return push({.pick = {.side = request_.side, .subgraph = request_.subgraph, .graph = &graph_, .tensor = id},
                 .title = name.empty() ? unnamed : short_name(outcome_, name),
                 .box = {{}, port_size}});
  }

  Mark mark_against_baseline(const SourceLayer& layer) const {
    if (!request_.baseline || &request_.baseline->present() != &outcome_) return Mark::None;
    const DiffSide* before = request_.baseline->figures_of(layer);
    if (before == nullptr) return Mark::Added;
    constexpr double least_change = 0.02;
    const double change = std::abs(layer.cost.seconds - before->seconds);
    return before->placement != layer.placement || change > least_change * before->seconds ? Mark::Changed : Mark::None;
  }

  /// With its figures, but without its words.
  Node bare_node(OpView op) const {
    const OpId source = outcome_.main_origin(*op);
    Node node{.pick = {request_.side, request_.subgraph, &op.graph(), &*op, TensorId::None, source},
              .placement = op->placement,
              .macs = static_cast<double>(macs_of(op))};
    if (source != OpId::None) node.number = QString::number(outcome_.layer(source).index);
    if (const quantise::LayerError* error = source != OpId::None ? outcome_.layer(source).error : nullptr)
      node.noise = std::pow(10, -error->own_db.value_or(error->accumulated_db) / 20);
    if (request_.content == Content::Result) {
      const Layer& final = outcome_.optimised.at(op->uid);
      node.time = final.seconds;
      node.memory = static_cast<double>(final.sram_bytes);
      if (outcome_.decoded) node.macs = static_cast<double>(final.macs);
    } else if (request_.content == Content::Source) {
      const SourceLayer& layer = outcome_.layer(op->uid);
      node.placement = layer.placement;
      node.mark = mark_against_baseline(layer);
      node.time = layer.cost.seconds;
      node.memory = static_cast<double>(layer.sram_bytes);
    } else if (const auto mark = request_.marks.find(op->uid); mark != request_.marks.end()) {
      node.mark = mark->second;
    }
    node.blocked = node.placement == Placement::Cpu && source != OpId::None && outcome_.layer(source).blocked;
    return node;
  }

  QString title_of(Fold group) const {
    if (group.kind == Fold::Kind::Block) return block_titles_.contains(group.key) ? block_titles_.at(group.key) : "";
    return group.kind == Fold::Kind::Part ? Ui::tr("NPU subgraph %1").arg(group.key + 1) : Ui::tr("Cascade");
  }

  /// Starts the group's node, or goes on with it.
  int add_to_collapsed(const Entry& entry, Fold group) {
    const Node member = bare_node(entry.op);
    if (diagram_.nodes.empty() || diagram_.nodes.back().fold != group || entry.part != last_part_)
      push({.pick = member.pick, .number = member.number, .placement = member.placement, .fold = group});
    Node& node = diagram_.nodes.back();
    ++node.count;
    node.time += member.time;
    node.macs += member.macs;
    node.memory = std::max(node.memory, member.memory);
    node.noise = std::max(node.noise, member.noise);
    node.blocked = node.blocked || member.blocked;
    if (member.mark != Mark::None) node.mark = Mark::Changed;
    // One operator on the CPU is enough to make the group stand out.
    if (member.placement == Placement::Cpu || node.placement == Placement::Folded) node.placement = member.placement;
    node.members.insert(node.members.end(), entry.op->origins.begin(), entry.op->origins.end());
    return static_cast<int>(diagram_.nodes.size()) - 1;
  }

  int open_group(std::vector<Diagram::Group>& groups, Fold fold) const {
    if (!fold) return -1;
    if (groups.empty() || groups.back().fold != fold) groups.push_back({fold, title_of(fold)});
    return static_cast<int>(groups.size()) - 1;
  }

  int add(const Entry& entry) {
    const Folding& folding = request_.folding;
    const bool block_collapsed = entry.block && folding.overview != folding.toggled.contains(entry.block);
    const Fold collapsed = folding.toggled.contains(entry.part)      ? entry.part
                           : folding.toggled.contains(entry.cascade) ? entry.cascade
                           : block_collapsed                         ? entry.block
                                                                     : Fold();
    const int index = collapsed ? add_to_collapsed(entry, collapsed) : push(bare_node(entry.op));
    last_part_ = entry.part;
    Node& node = diagram_.nodes[index];
    if (collapsed.kind != Fold::Kind::Part) node.frame = open_group(diagram_.frames, entry.part);
    if (!collapsed) {
      node.bracket = open_group(diagram_.brackets, entry.cascade);
      node.block = entry.block;
    }
    return index;
  }

  void finish(Node& node) const {
    // A block of one operator is that operator.
    if (node.count == 1 && node.fold.kind == Fold::Kind::Block) {
      node.members.clear();
      node.fold = {};
      node.count = 0;
    }
    if (node.count == 0) {
      describe_operator(node, request_);
    } else {
      std::ranges::sort(node.members);
      node.title = title_of(node.fold);
      node.detail = Ui::tr("%n operator(s)", nullptr, node.count);
    }
    const bool timed = request_.content != Content::Snapshot && outcome_.timed_on;
    node.quiet =
        node.placement == Placement::Folded ||
        (node.placement == Placement::Npu && (timed ? node.time == 0 : node.pick.op->view && node.mark == Mark::None));
    fit_to_words(node);
  }

  void link_from(TensorId tensor, int to) {
    const auto found = producers_.find(tensor);
    if (found == producers_.end()) return;
    for (const int from : found->second) {
      if (from < to) link(from, to, graph_[tensor]);
    }
  }

  void link(int from, int to, const Tensor& tensor) {
    const Node& source = diagram_.nodes[from];
    const Node& target = diagram_.nodes[to];
    const auto runs = [](const Node& node) {
      return node.placement == Placement::Npu || node.placement == Placement::Cpu;
    };
    const bool crossing = runs(source) && runs(target) && source.placement != target.placement;
    if (!carried_.contains(from) || crossing) carried_[from] = {&tensor, crossing};
    if (linked_.emplace(from, to).second) diagram_.edges.push_back({from, to, crossing});
  }

  void normalise(double Node::* figure) {
    double greatest = 0;
    for (const Node& node : diagram_.nodes) greatest = std::max(greatest, node.*figure);
    for (Node& node : diagram_.nodes) node.*figure = greatest > 0 ? node.*figure / greatest : 0;
  }

  void label_results() {
    for (const auto& [index, carried] : carried_) {
      Node& node = diagram_.nodes[index];
      const Tensor& result = *carried.tensor;
      const auto reads_one_with = [&](auto Tensor::* property) {
        return node.pick.op != nullptr && std::ranges::any_of(node.pick.op->inputs, [&](TensorId input) {
                 return producers_.contains(input) && graph_[input].*property == result.*property;
               });
      };
      const bool same_type = reads_one_with(&Tensor::type);
      if (same_type && reads_one_with(&Tensor::shape) && !carried.crosses) continue;
      node.result = shape_text(result.shape);
      if (!same_type) node.result += ' ' + to_qt(name_of(result.type));
      if (carried.crosses) node.result += " · " + bytes_text(result.byte_size());
    }
  }

  const DiagramRequest& request_;
  const ModelAnalysis& outcome_;
  const Graph& graph_;
  Diagram diagram_;
  std::vector<Entry> entries_;
  std::map<int, QString> block_titles_;
  Fold last_part_;
  /// Several decoded layers may each write part of one tensor.
  std::unordered_map<TensorId, std::vector<int>> producers_;
  std::set<std::pair<int, int>> linked_;
  /// By node, the tensor that labels its edges.
  std::unordered_map<int, Carried> carried_;
};

}  // namespace

Diagram connect_nodes(const DiagramRequest& request) { return NodeMaker(request).make(); }

}  // namespace telltale::desktop
