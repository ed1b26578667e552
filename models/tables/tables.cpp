#include "models/tables/tables.hpp"

#include <algorithm>
#include <limits>

#include "engine/analysis/back_end.hpp"
#include "engine/analysis/figure_words.hpp"
#include "engine/analysis/stages.hpp"
#include "engine/analysis/time_by_type.hpp"
#include "models/diagram/patterns.hpp"
#include "models/text/formatting.hpp"
#include "models/text/units.hpp"

namespace telltale::desktop {
namespace {

using Kind = Table::Column::Kind;
using LayerOf = std::function<const SourceLayer&(int row)>;

/// The columns that say which operator a row is about.
std::vector<Table::Column> naming_columns(const AnalysisPtr& outcome, const LayerOf& layer, int name_width) {
  return {{"#", outcome->layers.size() > 999 || outcome->model->graphs.size() > 1 ? 8 : 6,
           [=](int row) {
             return Cell{number_text(layer(row)), static_cast<double>(static_cast<int>(layer(row).op->uid) - 1)};
           }},
          {Ui::tr("Operator"), 22, [=](int row) { return Cell{type_text(*layer(row).op)}; }},
          {Ui::tr("Name"), name_width,
           [=](int row) {
             const std::string name = layer(row).op.name();
             return Cell{.text = short_name(*outcome, name), .tooltip = one_line(name)};
           },
           Kind::Names}};
}

Cell figure(int64_t value, Unit (*unit_for)(double), int64_t greatest, Placement placement) {
  if (value == 0) return {};
  return {unit_for(static_cast<double>(greatest)).text(static_cast<double>(value)), static_cast<double>(value),
          static_cast<double>(value) / static_cast<double>(greatest), placement};
}

Cell time_cell(const ModelAnalysis& outcome, const Work& cost, Placement placement, double slowest) {
  if (cost.seconds == 0) return {placement == Placement::Cpu ? Ui::tr("not counted") : QString()};
  const QString share = share_text(outcome.share_of(cost));
  Cell cell{time_unit(slowest).text(cost.seconds), cost.seconds, cost.seconds / slowest, placement};
  cell.tooltip = cost.cycles > 0
                     ? Ui::tr("%1 cycles, %2 of the time").arg(count_text(cost.cycles), share)
                     : Ui::tr("About %1 instructions, %2 of the time").arg(count_text(cost.cpu.instructions), share);
  return cell;
}

Cell use_cell(const ModelAnalysis& outcome, const Work& cost) {
  if (cost.cycles == 0 || cost.macs == 0) return {};
  const double use =
      static_cast<double>(cost.macs) / static_cast<double>(cost.cycles) / outcome.timed_on->accelerator->macs;
  return {share_text(use), use};
}

Cell change_cell(const SourceLayer& layer, const Baseline& baseline) {
  const DiffSide* before = baseline.figures_of(layer);
  const double seconds = layer.cost.seconds;
  if (before == nullptr) return {Ui::tr("new"), seconds};
  if (before->placement != layer.placement)
    return {Ui::tr("was %1").arg(placement_text(before->placement)), seconds - before->seconds};
  return {.text = change_text(before->seconds, seconds),
          .number = seconds - before->seconds,
          .tooltip = Ui::tr("%1 in the baseline").arg(time_text(before->seconds))};
}

/// Layers that are summed in one row.
struct Group {
  QString title;
  /// How often its pattern occurs.
  int count = 0;
  const SourceLayer* slowest = nullptr;
  int64_t macs = 0;
  Work cost;

  void add(const SourceLayer& layer) {
    if (slowest == nullptr || layer.cost.seconds > slowest->cost.seconds) slowest = &layer;
    macs += std::min(layer.macs, std::numeric_limits<int64_t>::max() - macs);
    cost += layer.cost;
  }
};

Table group_table(const AnalysisPtr& outcome, std::vector<Group> rows, const QString& heading) {
  Group greatest{.macs = 1};
  for (const Group& row : rows) {
    greatest.macs = std::max(greatest.macs, row.macs);
    greatest.cost.seconds = std::max(greatest.cost.seconds, row.cost.seconds);
  }
  const auto groups = std::make_shared<const std::vector<Group>>(std::move(rows));
  const auto group = [groups](int row) -> const Group& { return (*groups)[row]; };
  const auto where = [=](int row) { return group(row).slowest->placement; };
  const auto share = [=](int row) {
    const double part = outcome->share_of(group(row).cost);
    return part > 0 ? Cell{share_text(part), part} : Cell{};
  };
  return {
      {{Ui::tr("Count"), 7, [=](int row) { return Cell{QString::number(group(row).count), group(row).count}; }},
       {heading, 0, [=](int row) { return Cell{group(row).title}; }},
       {Ui::tr("Where"), 9, [=](int row) { return Cell{.text = placement_text(where(row)), .placement = where(row)}; }},
       {Ui::tr("MACs"), 16, [=](int row) { return figure(group(row).macs, count_unit, greatest.macs, where(row)); }},
       {Ui::tr("MAC use"), 10, [=](int row) { return use_cell(*outcome, group(row).cost); }},
       {Ui::tr("Time (est.)"), 24,
        [=](int row) { return time_cell(*outcome, group(row).cost, where(row), greatest.cost.seconds); }},
       {Ui::tr("Share"), 8, share}},
      static_cast<int>(groups->size()),
      [=](int row) { return group(row).slowest->op->uid; },
      Ui::tr("The model has no operators.")};
}

}  // namespace

QString not_compiled_text(const ModelAnalysis& outcome) {
  if (outcome.precompiled) return Ui::tr("This file is already compiled. Open its source model to see this.");
  if (!outcome.options) return Ui::tr("Not compiled yet.");
  if (!outcome.has_cpu() && outcome.headline.counts.cpu > 0)
    return Ui::tr("The model does not compile. Findings says why.");
  return translated(outcome.compilation.error);
}

Table layer_table(const AnalysisPtr& outcome, const BaselinePtr& baseline) {
  const LayerOf layer = [outcome](int row) -> const SourceLayer& { return outcome->layers[row]; };
  int64_t most_macs = 1;
  double slowest = 0;
  int64_t most_sram = 1;
  for (const SourceLayer& each : outcome->layers) {
    most_macs = std::max(most_macs, each.macs);
    slowest = std::max(slowest, each.cost.seconds);
    most_sram = std::max(most_sram, each.sram_bytes);
  }
  std::vector<Table::Column> columns = naming_columns(outcome, layer, 0);
  columns.insert(columns.end(),
                 {{Ui::tr("Where"), outcome->has_cpu() ? 9 : 14,
                   [=](int row) {
                     if (layer(row).blocked && !outcome->has_cpu())
                       return Cell{.text = placement_text(Placement::Cpu, true), .severity = Severity::Bad};
                     return Cell{.text = placement_text(layer(row).placement), .placement = layer(row).placement};
                   }},
                  {Ui::tr("MACs"), 12,
                   [=](int row) { return figure(layer(row).macs, count_unit, most_macs, layer(row).placement); }},
                  {Ui::tr("Time (est.)"), 18,
                   [=](int row) { return time_cell(*outcome, layer(row).cost, layer(row).placement, slowest); }},
                  {Ui::tr("Bottleneck"), 21,
                   [=](int row) { return Cell{translated(describe_bound(layer(row).cost.limited_by))}; }},
                  {Ui::tr("MAC use"), 8, [=](int row) { return use_cell(*outcome, layer(row).cost); }},
                  {Ui::tr("SRAM"), 15, [=](int row) {
                     return figure(layer(row).sram_bytes, byte_unit, most_sram, layer(row).placement);
                   }}});
  if (baseline && &baseline->present() == outcome.get()) {
    columns.insert(columns.begin() + layer_time_column + 1,
                   {Ui::tr("Change"), 10, [=](int row) { return change_cell(layer(row), *baseline); }});
  }
  return {std::move(columns), static_cast<int>(outcome->layers.size()), [=](int row) { return layer(row).op->uid; },
          Ui::tr("The model has no operators.")};
}

Table type_table(const AnalysisPtr& outcome) {
  std::vector<Group> groups;
  for (const TypeTime& type : time_by_type(*outcome)) {
    const SourceLayer& slowest = outcome->layer(type.slowest);
    groups.push_back({type_text(*slowest.op), static_cast<int>(type.operators.size()), &slowest, type.macs, type.cost});
  }
  return group_table(outcome, std::move(groups), Ui::tr("Operator"));
}

Table pattern_table(const AnalysisPtr& outcome) {
  std::vector<Group> groups;
  for (const Pattern& pattern : repeated_patterns(outcome->layers)) {
    Group& group = groups.emplace_back(Group{.count = static_cast<int>(pattern.starts.size())});
    QStringList types;
    for (size_t step = 0; step < pattern.length; ++step) {
      types << type_text(*outcome->layers[pattern.starts.front() + step].op);
      for (const size_t start : pattern.starts) group.add(outcome->layers[start + step]);
    }
    group.title = types.join(" → ");
  }
  return group_table(outcome, std::move(groups), Ui::tr("Pattern"));
}

Table error_table(const AnalysisPtr& outcome) {
  const auto error = [outcome](int row) -> const quantise::LayerError& { return outcome->accuracy->layers[row]; };
  const LayerOf layer = [=](int row) -> const SourceLayer& { return outcome->layer(error(row).op); };
  const auto ratio = [](std::optional<double> db) {
    // An int8 tensor cannot do much better than this.
    constexpr double clean_db = 50;
    if (!db) return Cell{};
    return Cell{translated(quantise::describe_db(*db)), *db, std::clamp(1 - *db / clean_db, 0.0, 1.0), Placement::Cpu};
  };
  std::vector<Table::Column> columns = naming_columns(outcome, layer, 0);
  columns.push_back({Ui::tr("SNR, accumulated"), 24, [=](int row) { return ratio(error(row).accumulated_db); }});
  columns.push_back({Ui::tr("SNR, own"), 24, [=](int row) { return ratio(error(row).own_db); }});
  return {std::move(columns), outcome->accuracy ? static_cast<int>(outcome->accuracy->layers.size()) : 0,
          [=](int row) { return error(row).op; },
          Ui::tr("No error has been measured. In the Edit menu, quantise a float model, or measure a quantised one "
                 "against its float model.")};
}

Table constraint_table(const AnalysisPtr& outcome) {
  auto failures = std::make_shared<std::vector<std::pair<const SourceLayer*, const Reason*>>>();
  for (const SourceLayer& layer : outcome->layers) {
    for (const Reason& reason : layer.reasons) failures->emplace_back(&layer, &reason);
  }
  const LayerOf layer = [failures](int row) -> const SourceLayer& { return *(*failures)[row].first; };
  const auto reason = [failures](int row) -> const Reason& { return *(*failures)[row].second; };
  std::vector<Table::Column> columns = naming_columns(outcome, layer, 16);
  columns.insert(
      columns.end(),
      {{Ui::tr("Reason"), 0, [=](int row) { return Cell{translated(reason(row).message)}; }, Kind::Sentences},
       {Ui::tr("Remedy"), 0, [=](int row) { return Cell{translated(reason(row).remedy)}; }, Kind::Sentences},
       {Ui::tr("Rule"), 22, [=](int row) { return Cell{to_qt(reason(row).id)}; }, Kind::Detail}});
  return {std::move(columns), static_cast<int>(failures->size()), [=](int row) { return layer(row).op->uid; },
          outcome->analysis() != nullptr ? Ui::tr("Every operator meets every rule.") : not_compiled_text(*outcome)};
}

Table command_table(const AnalysisPtr& outcome, const std::shared_ptr<const std::vector<int>>& only) {
  const auto entry = [outcome, only](int row) -> const CommandEntry& {
    return outcome->commands[only ? only->at(row) : row];
  };
  const auto summary = [=](int row) {
    QStringList details;
    const npu::OperationRow described = entry(row).row();
    for (const npu::Detail& detail : described.details) details << to_qt(detail.name + ": " + detail.value);
    return Cell{.text = to_qt(described.summary), .tooltip = details.join('\n')};
  };
  const auto origin = [=](int row) {
    if (entry(row).source == OpId::None) return Cell{};
    const SourceLayer& layer = outcome->layer(entry(row).source);
    return Cell{.text = QString("#%1 %2").arg(number_text(layer), type_text(*layer.op)),
                .tooltip = one_line(layer.op.name())};
  };
  Table table{{{Ui::tr("Offset"), 10,
                [=](int row) { return Cell{offset_text(entry(row).offset), static_cast<double>(entry(row).offset)}; }},
               {Ui::tr("Command"), 15, [=](int row) { return Cell{to_qt(entry(row).row().name)}; }},
               {Ui::tr("What it does"), 0, summary}},
              static_cast<int>(only ? only->size() : outcome->commands.size()),
              [=](int row) { return entry(row).source; },
              outcome->options && outcome->compilation.error.empty()
                  ? Ui::tr("Nothing runs on the NPU, so there are no commands.")
                  : translated(outcome->compilation.error)};
  if (only) return table;
  table.columns.push_back({Ui::tr("Layer"), 25, origin, Kind::Names});
  if (outcome->partitions.size() > 1) {
    table.columns.insert(table.columns.begin(),
                         {Ui::tr("Stream"), 6,
                          [=](int row) { return Cell{QString::number(entry(row).part + 1), entry(row).part + 1}; }});
  }
  return table;
}

Table register_table(const ModelAnalysis& outcome, int command) {
  const auto rows = std::make_shared<const std::vector<npu::RegisterRow>>(
      command >= 0 ? registers_of(outcome, command) : std::vector<npu::RegisterRow>());
  const auto name = [rows](int row) {
    QStringList words;
    for (const uint32_t word : (*rows)[row].words) words << QString("%1").arg(word, 8, 16, QChar('0'));
    return Cell{.text = to_qt((*rows)[row].name), .tooltip = words.join(' ')};
  };
  return {.columns = {{Ui::tr("Offset"), 10,
                       [rows](int row) {
                         return Cell{offset_text((*rows)[row].offset), static_cast<double>((*rows)[row].offset)};
                       }},
                      {Ui::tr("Register"), 24, name},
                      {Ui::tr("Value"), 0, [rows](int row) { return Cell{to_qt((*rows)[row].operands)}; }}},
          .rows = static_cast<int>(rows->size()),
          .empty_text =
              outcome.commands.empty() ? QString() : Ui::tr("Choose a command to see the registers that it sets.")};
}

Table cascade_table(const AnalysisPtr& outcome, const CascadeFacts& cascade) {
  int64_t largest = 1;
  for (const CascadeMember& each : cascade.members) largest = std::max(largest, each.bytes);
  const auto member = [shared = std::make_shared<const CascadeFacts>(cascade)](int row) {
    return shared->members[row];
  };
  const auto stripes = [=](int row) {
    const CascadeMember each = member(row);
    if (each.operations == 0) return Cell{};
    return Cell{Ui::tr("%1 × %n row(s)", nullptr, each.stripe_rows).arg(each.operations), each.operations};
  };
  const auto rows = [=](int row) {
    const CascadeMember each = member(row);
    if (each.stored_rows == each.rows) return Cell{};
    return Cell{Ui::tr("%1 of %2 rows").arg(each.stored_rows).arg(each.rows), each.stored_rows,
                static_cast<double>(each.stored_rows) / static_cast<double>(each.rows), Placement::Npu};
  };
  return {{{Ui::tr("Operator"), 0,
            [=](int row) { return Cell{one_line(label_of(*outcome, *outcome->optimised.at(member(row).op).op))}; },
            Kind::Names},
           {Ui::tr("Stripes"), 15, stripes},
           {Ui::tr("Rolling buffer"), 18, rows},
           {Ui::tr("Stored"), 13,
            [=](int row) { return figure(member(row).stored_bytes, byte_unit, largest, Placement::Npu); }},
           {Ui::tr("Whole output"), 13,
            [=](int row) { return figure(member(row).bytes, byte_unit, largest, Placement::Undecided); }}},
          static_cast<int>(cascade.members.size()),
          [=](int row) { return outcome->source_of(member(row).op); }};
}

Table slice_table(const std::vector<WeightSlice>& slices) {
  int64_t largest = 1;
  for (const WeightSlice& slice : slices) largest = std::max(largest, slice.weight_bytes);
  const auto slice = [shared = std::make_shared<const std::vector<WeightSlice>>(slices)](int row) {
    return (*shared)[row];
  };
  const auto whole = [](int64_t number) { return Cell{QString::number(number), static_cast<double>(number)}; };
  return {
      .columns = {{Ui::tr("Offset"), 11,
                   [=](int row) {
                     return Cell{offset_text(slice(row).offset), static_cast<double>(slice(row).offset)};
                   }},
                  {Ui::tr("Channels"), 10, [=](int row) { return whole(slice(row).channels); }},
                  {Ui::tr("Weights"), 16,
                   [=](int row) { return figure(slice(row).weight_bytes, byte_unit, largest, Placement::Npu); }},
                  {Ui::tr("Scales"), 12,
                   [=](int row) { return figure(slice(row).scale_bytes, byte_unit, largest, Placement::Undecided); }},
                  {Ui::tr("Reads"), 8, [=](int row) { return whole(slice(row).uses); }},
                  {Ui::tr("Read from"), 0,
                   [=](int row) {
                     return Cell{slice(row).buffered ? Ui::tr("a buffer in SRAM, filled by DMA") : Ui::tr("the model")};
                   }}},
      .rows = static_cast<int>(slices.size())};
}

Table operator_table(const AnalysisPtr& outcome, const std::vector<OpId>& uids) {
  const LayerOf layer = [outcome, uids = std::make_shared<const std::vector<OpId>>(uids)](
                            int row) -> const SourceLayer& { return outcome->layer((*uids)[row]); };
  std::vector<Table::Column> columns = naming_columns(outcome, layer, 0);
  columns[1].width = 0;
  columns[1].kind = Kind::Names;
  return {std::move(columns), static_cast<int>(uids.size()), [=](int row) { return layer(row).op->uid; },
          Ui::tr("No operator matches.")};
}

}  // namespace telltale::desktop
