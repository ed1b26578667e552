#include "models/diagram/node_words.hpp"

#include <algorithm>

#include "engine/ir/describe.hpp"
#include "engine/ir/operands.hpp"
#include "models/diagram/lettering.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

using Node = Diagram::Node;

constexpr size_t most_operations_listed = 200;
constexpr size_t most_attributes_listed = 8;

void list_operations(Node& node, const DiagramRequest& request) {
  const ModelAnalysis& outcome = *request.outcome;
  const std::span<const int> operations = outcome.operations_of(node.pick.op->uid);
  if (operations.size() < 2) return;
  const OpId key = node.pick.source != OpId::None ? node.pick.source : node.pick.op->uid;
  node.fold = {Fold::Kind::Operations, static_cast<int>(key)};
  node.count = static_cast<int>(operations.size());
  node.unfolded = request.folding.toggled.contains(node.fold);
  if (!node.unfolded) return;
  for (const int index : operations.first(std::min(operations.size(), most_operations_listed))) {
    const npu::OperationRow row = outcome.commands[index].row();
    const QString shape = to_qt(row.summary).section(' ', 0, 0).replace('x', "×");
    node.lines.push_back({to_qt(row.name) + ' ' + shape, offset_text(outcome.commands[index].offset), false, index});
  }
  if (operations.size() > most_operations_listed) {
    node.lines.push_back({.words = Ui::tr("and %1 more").arg(operations.size() - most_operations_listed),
                          .command = operations[most_operations_listed]});
  }
}

}  // namespace

void describe_operator(Node& node, const DiagramRequest& request) {
  const ModelAnalysis& outcome = *request.outcome;
  const OpView op(*node.pick.graph, *node.pick.op);
  const bool has_source = node.pick.source != OpId::None;
  node.title = type_text(*op);
  node.detail = (detail_text(op) + ' ' + fused_text(*op)).trimmed();
  if (request.style.names)
    node.lines.push_back({.words = short_name(outcome, (has_source ? outcome.layer(node.pick.source).op : op).name())});
  if (request.style.attributes) {
    const std::vector<Option> options = options_of(op);
    for (const Option& option : std::span(options).first(std::min(options.size(), most_attributes_listed)))
      node.lines.push_back({one_line(option.name), one_line(option.value)});
  }
  if (const TensorId id = weights_of(*op); request.style.weights && id != TensorId::None && op.graph()[id].constant())
    node.lines.push_back({shape_text(op.graph()[id].shape), bytes_text(std::ssize(op.graph()[id].data))});
  if (request.content == DiagramRequest::Content::Result) list_operations(node, request);
}

void fit_to_words(Node& node) {
  constexpr double gap = 6;
  constexpr double fold_button = 10;
  constexpr std::array<double, 5> widths{180, 240, 300, 360, 420};
  const QString badge = node.placement == Placement::Cpu ? placement_text(node.placement, node.blocked) : QString();
  double needed = Diagram::cap_width + gap + (node.fold ? fold_button : 0);
  for (const double part :
       {width_of(node.title, node.quiet ? Face::QuietTitle : Face::Title), width_of(node.detail, Face::Small),
        width_of(badge, Face::SmallBold), width_of(node.duration, Face::Small)})
    needed += part > 0 ? part + gap : 0;
  if (!node.lines.empty() || !node.members.empty()) needed = std::max(needed, widths[2]);
  const auto* width = std::lower_bound(widths.begin(), widths.end() - 1, needed);
  const double body = node.lines.empty() ? 0 : static_cast<double>(node.lines.size()) * Diagram::line_height + 5;
  node.box.setSize({*width, Diagram::header_height + body});
}

}  // namespace telltale::desktop
