#include "models/tables.hpp"

#include <algorithm>

#include "models/words.hpp"

namespace telltale::desktop {
namespace {

using LayerOf = std::function<const Layer&(int row)>;

/// The columns that say which operator a row is about.
std::vector<Table::Column> naming_columns(const OutcomePtr& outcome, const LayerOf& layer, int name_width) {
  return {{"#", 6,
           [=](int row) {
             return Cell{layer(row).number(), static_cast<double>(static_cast<int>(layer(row).op->uid) - 1)};
           }},
          {Ui::tr("Operator"), 22, [=](int row) { return Cell{type_text(*layer(row).op)}; }},
          {Ui::tr("Name"), name_width, [=](int row) {
             const std::string name = layer(row).op.name();
             return Cell{.text = outcome->short_name(name), .tooltip = one_line(name)};
           }}};
}

Cell figure(int64_t value, const QString& words, int64_t greatest, Placement placement) {
  if (value == 0) return {};
  return {words, static_cast<double>(value), static_cast<double>(value) / static_cast<double>(greatest), placement};
}

Cell time_cell(const Outcome& outcome, const Layer& layer, int64_t slowest) {
  if (layer.placement == Placement::Cpu)
    return {.text = Ui::tr("not counted"), .tooltip = Ui::tr("Time on the CPU is not estimated.")};
  if (layer.cost.cycles == 0) return {};
  const double share = static_cast<double>(layer.cost.cycles) / static_cast<double>(outcome.compiled()->summary.cycles);
  Cell cell = figure(layer.cost.cycles, time_text(outcome.seconds_for(layer.cost.cycles)), slowest, layer.placement);
  cell.number = outcome.seconds_for(layer.cost.cycles);
  cell.tooltip = Ui::tr("%1 cycles, %2 of the NPU's time").arg(count_text(layer.cost.cycles), share_text(share));
  return cell;
}

Cell use_cell(const Outcome& outcome, const OperatorCost& cost) {
  if (cost.cycles == 0 || cost.macs == 0) return {};
  const double use =
      static_cast<double>(cost.macs) / static_cast<double>(cost.cycles) / outcome.analysis()->target.accelerator->macs;
  return {share_text(use), use};
}

}  // namespace

QString not_compiled_text(const Outcome& outcome) {
  if (outcome.precompiled) return Ui::tr("This file is already compiled. Open its source model to see this.");
  if (!outcome.options) return Ui::tr("Not compiled yet.");
  return translated(outcome.compilation.error);
}

Table layer_table(const OutcomePtr& outcome) {
  const LayerOf layer = [outcome](int row) -> const Layer& { return outcome->layers[row]; };
  int64_t most_macs = 1;
  int64_t slowest = 1;
  for (const Layer& each : outcome->layers) {
    most_macs = std::max(most_macs, each.macs);
    slowest = std::max(slowest, each.cost.cycles);
  }
  std::vector<Table::Column> columns = naming_columns(outcome, layer, 0);
  columns.insert(
      columns.end(),
      {{Ui::tr("Where"), 8,
        [=](int row) { return Cell{.text = placement_text(layer(row).placement), .placement = layer(row).placement}; }},
       {Ui::tr("MACs"), 11,
        [=](int row) { return figure(layer(row).macs, count_text(layer(row).macs), most_macs, layer(row).placement); }},
       {Ui::tr("Time (est.)"), 13, [=](int row) { return time_cell(*outcome, layer(row), slowest); }},
       {Ui::tr("Limited by"), 11, [=](int row) { return Cell{translated(layer(row).cost.limited_by)}; }},
       {Ui::tr("MAC use"), 10, [=](int row) { return use_cell(*outcome, layer(row).cost); }}});
  return {std::move(columns), static_cast<int>(outcome->layers.size()), [=](int row) { return layer(row).op->uid; },
          Ui::tr("The model has no operators.")};
}

Table constraint_table(const OutcomePtr& outcome) {
  auto failures = std::make_shared<std::vector<std::pair<const Layer*, const Reason*>>>();
  for (const Layer& layer : outcome->layers) {
    for (const Reason& reason : layer.reasons) failures->emplace_back(&layer, &reason);
  }
  const LayerOf layer = [failures](int row) -> const Layer& { return *(*failures)[row].first; };
  const auto reason = [failures](int row) -> const Reason& { return *(*failures)[row].second; };
  std::vector<Table::Column> columns = naming_columns(outcome, layer, 16);
  columns.insert(columns.end(), {{Ui::tr("Rule"), 18, [=](int row) { return Cell{to_qt(reason(row).id)}; }},
                                 {Ui::tr("Reason"), 0, [=](int row) { return Cell{translated(reason(row).message)}; }},
                                 {Ui::tr("Remedy"), 0, [=](int row) { return Cell{translated(reason(row).remedy)}; }}});
  return {std::move(columns), static_cast<int>(failures->size()), [=](int row) { return layer(row).op->uid; },
          outcome->analysis() != nullptr ? Ui::tr("Every operator meets every rule.") : not_compiled_text(*outcome)};
}

Table command_table(const OutcomePtr& outcome) {
  const auto entry = [outcome](int row) -> const CommandEntry& { return outcome->commands[row]; };
  const auto summary = [=](int row) {
    QStringList details;
    for (const npu::Detail& detail : entry(row).row.details) details << to_qt(detail.name + ": " + detail.value);
    return Cell{.text = to_qt(entry(row).row.summary), .tooltip = details.join('\n')};
  };
  const auto origin = [=](int row) {
    if (entry(row).source == OpId::None) return Cell{};
    const Layer& layer = outcome->layer(entry(row).source);
    return Cell{QString("#%1 %2").arg(layer.number(), outcome->short_name(layer.op.name()))};
  };
  return {
      {{Ui::tr("Part"), 6, [=](int row) { return Cell{QString::number(entry(row).part + 1), entry(row).part + 1}; }},
       {Ui::tr("Offset"), 10,
        [=](int row) { return Cell{offset_text(entry(row).begin), static_cast<double>(entry(row).begin)}; }},
       {Ui::tr("Command"), 16, [=](int row) { return Cell{to_qt(entry(row).row.name)}; }},
       {Ui::tr("What it does"), 0, summary},
       {Ui::tr("Layer"), 26, origin}},
      static_cast<int>(outcome->commands.size()),
      [=](int row) { return entry(row).source; },
      outcome->compiled() != nullptr ? Ui::tr("Nothing runs on the NPU, so there are no commands.")
      : outcome->precompiled         ? translated(outcome->compilation.error)
                                     : not_compiled_text(*outcome)};
}

Table operator_table(const OutcomePtr& outcome, const std::vector<OpId>& uids) {
  const LayerOf layer = [outcome, uids = std::make_shared<const std::vector<OpId>>(uids)](int row) -> const Layer& {
    return outcome->layer((*uids)[row]);
  };
  std::vector<Table::Column> columns = naming_columns(outcome, layer, 0);
  columns[1].width = 0;
  return {std::move(columns), static_cast<int>(uids.size()), [=](int row) { return layer(row).op->uid; },
          Ui::tr("No operator matches.")};
}

}  // namespace telltale::desktop
