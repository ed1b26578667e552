#include "engine/export/report/graph_drawing.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/export/report/report_content.hpp"
#include "engine/formats/escape.hpp"

namespace telltale {
namespace {

constexpr double node_width = 184;
constexpr double node_height = 36;
constexpr double column_pitch = 200;
constexpr double row_pitch = 58;
constexpr double margin = 8;
constexpr double skip_room = 64;

/// The graph's inputs, then its operators, then its outputs.
struct Node {
  std::vector<size_t> feeders;
  size_t row = 0;
  /// Of the centre.
  double x = 0;

  double top() const { return margin + static_cast<double>(row) * row_pitch; }
};

std::vector<Node> connect(const Graph& graph) {
  std::vector<Node> nodes;
  std::vector<std::optional<size_t>> writers(graph.tensors.size());
  const auto add = [&](const std::vector<TensorId>& reads, const std::vector<TensorId>& writes) {
    Node node;
    for (const TensorId id : reads) {
      if (id == TensorId::None || !writers[index_of(id)]) continue;
      node.feeders.push_back(*writers[index_of(id)]);
      node.row = std::max(node.row, nodes[node.feeders.back()].row + 1);
    }
    for (const TensorId id : writes) {
      if (id != TensorId::None) writers[index_of(id)] = nodes.size();
    }
    nodes.push_back(std::move(node));
  };
  for (const TensorId input : graph.inputs) add({}, {input});
  for (const OperatorPtr& op : graph.operators) add(op->inputs, op->outputs);
  for (const TensorId output : graph.outputs) add({output}, {});
  return nodes;
}

/// A node that nothing feeds, such as a late input or an expanded constant, goes just above its first reader.
void sink_sources(std::vector<Node>& nodes) {
  std::vector<size_t> first_reader(nodes.size(), SIZE_MAX);
  for (const Node& node : nodes) {
    for (const size_t feeder : node.feeders) first_reader[feeder] = std::min(first_reader[feeder], node.row);
  }
  for (size_t index = 0; index < nodes.size(); ++index) {
    if (nodes[index].feeders.empty() && first_reader[index] != SIZE_MAX) nodes[index].row = first_reader[index] - 1;
  }
}

/// Each row starts at the left, so that a wide graph opens on its input, and has its nodes in the order of those that
/// feed them. Returns the right edge of each row.
std::vector<double> place(std::vector<Node>& nodes) {
  std::vector<std::vector<Node*>> rows;
  for (Node& node : nodes) {
    rows.resize(std::max(rows.size(), node.row + 1));
    rows[node.row].push_back(&node);
  }
  std::vector<double> right_edges;
  for (std::vector<Node*>& row : rows) {
    for (Node* node : row) {
      node->x = node->feeders.empty() ? HUGE_VAL : 0;
      for (const size_t feeder : node->feeders) node->x += nodes[feeder].x / static_cast<double>(node->feeders.size());
    }
    std::ranges::stable_sort(row, {}, &Node::x);
    double x = margin + node_width / 2 - column_pitch;
    for (Node* node : row) node->x = x += column_pitch;
    right_edges.push_back(x + node_width / 2);
  }
  return right_edges;
}

std::string draw_edge(const Node& from, const Node& to, std::span<const double> right_edges) {
  const double start = from.top() + node_height;
  const auto bend = [](double from_x, double to_x, double top) {
    constexpr double gap = row_pitch - node_height;
    return fmt::format("C{0} {2} {1} {2} {1} {3}", from_x, to_x, top + gap / 2, top + gap);
  };
  if (to.row == from.row + 1) return fmt::format("<path d=\"M{} {}{}\"/>\n", from.x, start, bend(from.x, to.x, start));
  // An edge that skips rows runs down beside the widest of them, further out the longer it is.
  const std::span<const double> skipped = right_edges.subspan(from.row + 1, to.row - from.row - 1);
  const double clearance =
      std::min(skip_room - margin, 8 + std::floor(6 * std::log2(static_cast<double>(skipped.size()))));
  const double lane = std::ranges::max(skipped) + clearance;
  const double end = to.top() - row_pitch + node_height;
  return fmt::format("<path d=\"M{} {}{}V{}{}\"/>\n", from.x, start, bend(from.x, lane, start), end,
                     bend(lane, to.x, end));
}

std::string draw_box(const Node& node, int corner, const std::string& name, std::string_view first,
                     std::string_view second) {
  return fmt::format(
      "<title>{0}</title><rect x=\"{1}\" y=\"{2}\" width=\"{3}\" height=\"{4}\" rx=\"{5}\"/>"
      "<text x=\"{6}\" y=\"{7}\">{8}</text><text class=\"small\" x=\"{6}\" y=\"{9}\">{10}</text>",
      escape_html(name), node.x - node_width / 2, node.top(), node_width, node_height, corner, node.x, node.top() + 15,
      escape_html(shorten_name(first, 23)), node.top() + 29, escape_html(second));
}

std::string draw_end(const Node& node, const Tensor& tensor) {
  const std::string figures = shorten_name(fmt::format("{} {}", to_string(tensor.shape), name_of(tensor.type)), 28);
  return fmt::format("<g class=\"end\">{}</g>\n", draw_box(node, 18, tensor.name, tensor.name, figures));
}

std::string draw_operator(const Node& node, OpView op, const OperatorResult& result) {
  const bool has_output = !op->outputs.empty() && op->outputs.front() != TensorId::None;
  const std::string figures = fmt::format("#{} {} {}", number_of(result), place_of(result),
                                          has_output ? shorten_name(to_string(op.output().shape), 16) : "");
  return fmt::format(
      "<a id=\"n{0}\" href=\"#r{0}\" class=\"{1}\">{2}</a>\n", static_cast<int>(result.uid), name_of(result.placement),
      draw_box(node, result.placement == Placement::Npu ? 8 : 0, op.name(), kernel_name_of(*op), figures));
}

}  // namespace

std::string draw_graph(const Analysis& analysis, size_t subgraph) {
  const Graph& graph = analysis.source->graphs[subgraph];
  std::vector<Node> nodes = connect(graph);
  sink_sources(nodes);
  const std::vector<double> right_edges = place(nodes);
  double width = 0;
  double height = 0;
  std::string drawing;
  for (const Node& node : nodes) {
    width = std::max(width, node.x + node_width / 2 + skip_room);
    height = std::max(height, node.top() + node_height + margin);
    for (const size_t feeder : node.feeders) drawing += draw_edge(nodes[feeder], node, right_edges);
  }
  auto node = nodes.begin();
  for (const TensorId input : graph.inputs) drawing += draw_end(*node++, graph[input]);
  for (const OperatorPtr& op : graph.operators)
    drawing += draw_operator(*node++, {graph, *op}, analysis.result_of(op->uid));
  for (const TensorId output : graph.outputs) drawing += draw_end(*node++, graph[output]);
  return fmt::format("<svg class=\"graph\" width=\"{}\" height=\"{}\">\n{}</svg>\n", width, height, drawing);
}

}  // namespace telltale
