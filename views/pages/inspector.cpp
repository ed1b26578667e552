#include "views/pages/inspector.hpp"

#include <QScrollBar>
#include <algorithm>

#include "engine/analysis/figure_words.hpp"
#include "engine/analysis/history.hpp"
#include "engine/constraints/placement.hpp"
#include "engine/ir/describe.hpp"
#include "engine/ir/operands.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/pages/tensor_facts.hpp"

namespace telltale::desktop {
namespace {

using namespace html;

enum Section : uint8_t {
  PlacementSection,
  RulesSection,
  CounterpartsSection,
  CostSection,
  AttributesSection,
  TensorsSection,
  ManyTensorsSection,
  HistorySection,
  TargetSection,
  InputsSection,
  OutputsSection,
  FileSection,
  CommandSection,
  FindingsSection,
};

/// A longer list is slow to lay out, so it waits until it is asked for.
constexpr size_t most_listed = 40;

template <typename Items, typename Describe>
Html list_of(const Page& page, const Items& items, Describe describe) {
  const size_t count = std::min(items.size(), most_listed * page.list_length());
  Html list;
  for (size_t index = 0; index < count; ++index) list += describe(items[index], index);
  if (items.size() > count) list += paragraph(link(Ui::tr("and %1 more").arg(items.size() - count), "more"));
  return list;
}

Html describe_reason(const Reason& reason, size_t) {
  Html body = paragraph(translated(reason.message));
  if (!reason.remedy.empty()) body += paragraph(strong(Ui::tr("Remedy:")) + " " + translated(reason.remedy));
  return callout(body + paragraph(muted(Ui::tr("Rule %1").arg(to_qt(reason.id)))), Severity::Warning);
}

/// The rules for the operator's kind that it is not known to fail.
Html other_rules(const SourceLayer& layer, Family family) {
  Html list;
  for (const Rule& rule : placement_rules(format_of(*layer.op), family)) {
    const bool failed = std::ranges::count(layer.reasons, rule.id, &Reason::id) > 0;
    if (!failed && rule.covers(layer.op->kind))
      list += paragraph(translated(rule.statement) + " " + muted(to_qt(rule.id)));
  }
  return list;
}

Html describe_links(const Page& page, const ModelAnalysis& outcome, const Pick& pick) {
  if (pick.side == Side::Optimised)
    return list_of(page, pick.op->origins, [&](OpId uid, size_t) { return paragraph(link_to(outcome.layer(uid))); });
  const SourceLayer& layer = outcome.layer(pick.source);
  if (layer.counterparts.empty()) return paragraph(Ui::tr("It has no counterpart in the optimised graph."));
  return list_of(page, layer.counterparts, [&](OpId uid, size_t) {
    const Operator& op = *outcome.optimised.at(uid).op;
    Html words = link(type_text(op), "optimised", static_cast<int>(uid)) + " " +
                 muted(Ui::tr("UID %1").arg(static_cast<int>(uid)));
    if (op.origins.size() > 1)
      words += ", " + Ui::tr("made from %n operator(s)", nullptr, static_cast<int>(op.origins.size()));
    return paragraph(words);
  });
}

Html describe_cost(const ModelAnalysis& outcome, const SourceLayer& layer) {
  Facts facts;
  if (layer.macs > 0) facts.add(Ui::tr("MACs"), count_text(layer.macs));
  const Work& cost = layer.cost;
  if (cost.seconds > 0)
    facts.add(Ui::tr("Time (est.)"), time_text(cost.seconds) + " (" + share_text(outcome.share_of(cost)) + ')');
  if (cost.cycles > 0) {
    facts.add(Ui::tr("Cycles"), count_text(cost.cycles))
        .add(Ui::tr("Bottleneck"), translated(describe_bound(cost.limited_by)));
    facts.add(Ui::tr("SRAM traffic"), bytes_text(cost.sram_traffic_bytes()))
        .add(Ui::tr("External traffic"), bytes_text(cost.external_traffic_bytes()));
  } else if (cost.cpu.cycles > 0 && outcome.headline.summary) {
    facts.add(Ui::tr("Instructions"), count_text(cost.cpu.instructions))
        .add(Ui::tr("Assumes"), translated(describe_cpu_time(*outcome.headline.summary)));
  } else if (layer.placement == Placement::Cpu) {
    facts.add(Ui::tr("Time"), Ui::tr("not counted"));
  } else if (outcome.timed_on) {
    facts.add(Ui::tr("Time"), Ui::tr("counted in another operator, or none"));
  }
  if (layer.sram_bytes > 0) facts.add(Ui::tr("SRAM in use"), bytes_text(layer.sram_bytes));
  if (const int64_t bytes = cost.encoded_weight_bytes; bytes > 0) {
    QString size = bytes_text(bytes);
    if (const TensorId id = weights_of(*layer.op); id != TensorId::None && layer.op.graph()[id].constant())
      size +=
          " (" + share_text(static_cast<double>(bytes) / static_cast<double>(layer.op.graph()[id].data.size())) + ')';
    facts.add(Ui::tr("Encoded weights"), size);
  }
  for (const OpId uid : std::span(layer.counterparts).first(std::min<size_t>(layer.counterparts.size(), 4))) {
    const std::span<const int> operations = outcome.operations_of(uid);
    if (operations.empty()) continue;
    facts.add(Ui::tr("Commands"), link(Ui::tr("%n operation(s) from %1", nullptr, static_cast<int>(operations.size()))
                                           .arg(offset_text(outcome.commands[operations.front()].offset)),
                                       "command", operations.front()));
  }
  return facts;
}

Html describe_command(const CommandEntry& entry) {
  const npu::OperationRow row = entry.row();
  Html body = paragraph(link(strong(to_qt(row.name)), "commands") + " " + to_qt(row.summary)) +
              paragraph(muted(Ui::tr("NPU subgraph %1").arg(entry.part + 1) + ", " + offset_text(entry.offset)));
  for (const npu::Detail& detail : row.details)
    body += paragraph(muted(to_qt(detail.name)) + " " + to_qt(detail.value));
  return callout(body, Severity::Plain);
}

Html describe_attributes(const Page& page, OpView op) {
  if (op->source && op->kind == OpKind::Other && op->on_npu()) {
    // A decoded operation's fields are whole sentences.
    const Html fields = list_of(page, op->source->options, [](const Option& option, size_t) {
      return paragraph(muted(one_line(option.name)) + " " + one_line(option.value));
    });
    return fields.empty() ? paragraph(muted(Ui::tr("None."))) : fields;
  }
  Facts facts;
  for (const Option& option : options_of(op)) facts.add(one_line(option.name), one_line(option.value));
  if (op->source) facts.add(Ui::tr("version"), QString::number(op->source->version));
  if (op->source && !op->source->custom_options.empty())
    facts.add(Ui::tr("custom options"), bytes_text(std::ssize(op->source->custom_options)));
  const Html rows = facts;
  return rows.empty() ? paragraph(muted(Ui::tr("None."))) : rows;
}

Html describe_history(const Page& page, const ModelAnalysis& outcome, OpId source) {
  const std::vector<PassRecord>& passes = outcome.analysis()->passes;
  return list_of(page, history_of(outcome.compilation, source), [&](const HistoryEntry& entry, size_t) {
    const QString stage = entry.pass < passes.size() ? translated(passes[entry.pass].title) : Ui::tr("Schedule");
    // Some stories name their pass themselves.
    const QString story = translated(entry.story);
    const QString rest = story.startsWith(stage) ? story.mid(stage.size()) : ": " + story;
    return paragraph(link(stage, "pass", static_cast<int64_t>(entry.pass)) + rest);
  });
}

Html describe_target(const Target& target) {
  const auto memory = [&](Region region) { return to_qt(name_of(target.memory_of(region).kind)); };
  return Facts()
      .add(Ui::tr("Accelerator"), to_qt(target.accelerator->title))
      .add(Ui::tr("Clock"), Ui::tr("%1 MHz").arg(target.system.clock_hz / 1e6))
      .add(Ui::tr("System"), one_line(target.system.name).replace('_', ' '))
      .add(Ui::tr("Memory mode"), one_line(target.mode.name).replace('_', ' '))
      .add(Ui::tr("Weights in"), memory(Region::Constants))
      .add(Ui::tr("Tensors in"), memory(Region::Arena));
}

Html describe_file(const ModelAnalysis& outcome) {
  const Model& model = *outcome.file;
  QStringList signatures;
  for (const Signature& signature : model.signatures) signatures << one_line(signature.key);
  QStringList metadata;
  for (const Metadata& entry : model.metadata) metadata << one_line(entry.name);
  return Facts()
      .add(Ui::tr("Size"), bytes_text(std::ssize(model.file)))
      .add(Ui::tr("Compiled"),
           outcome.headline.summary ? translated(telltale::describe_file(*outcome.headline.summary)) : QString())
      .add(Ui::tr("Description"), one_line(model.description))
      .add(Ui::tr("Subgraphs"), QString::number(model.graphs.size()))
      .add(Ui::tr("Signatures"), signatures.mid(0, most_listed).join('\n'))
      .add(Ui::tr("Metadata"), metadata.mid(0, most_listed).join('\n'));
}

QString role_of(const Operator& op, size_t position) {
  if (op.inputs[position] == weights_of(op)) return Ui::tr("Weights");
  if (op.inputs[position] == bias_of(op)) return Ui::tr("Bias");
  return Ui::tr("Input %1").arg(position);
}

}  // namespace

Inspector::Inspector(const Document& document, Selection& selection, const Advisor& advisor)
    : Page(document, selection), advisor_(advisor) {
  setAccessibleName(tr("Inspector"));
  connect(&selection, &Selection::changed, this, [this] {
    shorten_lists();
    verticalScrollBar()->setValue(0);
  });
  connect(&advisor, &Advisor::changed, this, &Inspector::refresh);
}

Html Inspector::compose(const ModelAnalysis& outcome) {
  const Pick& pick = selection_.pick();
  if (pick.op != nullptr && pick.source != OpId::None) return describe_operator(outcome, pick);
  if (pick.op != nullptr) {
    const OpView op(*pick.graph, *pick.op);
    return paragraph(title(type_text(*op)) + "  " + badge(op->placement)) +
           paragraph(tr("The debug database names no source operator for it.")) + describe_attributes(*this, op) +
           describe_tensors(op);
  }
  if (pick.tensor == TensorId::None) return describe_model(outcome);
  const bool is_input = std::ranges::count(pick.graph->inputs, pick.tensor) > 0;
  return paragraph(title(is_input ? tr("Input") : tr("Output"))) + describe_tensor(*this, *pick.graph, pick.tensor, {});
}

Html Inspector::describe_model(const ModelAnalysis& outcome) {
  int64_t macs = 0;
  for (const SourceLayer& layer : outcome.layers)
    macs += std::min(layer.macs, std::numeric_limits<int64_t>::max() - macs);
  QString size = tr("%n operator(s)", nullptr, static_cast<int>(outcome.layers.size()));
  if (macs > 0) size += " · " + tr("%1 MACs").arg(count_text(macs));
  Html page = paragraph(title(document_.name())) + paragraph(muted(size));

  if (outcome.timed_on)
    page += section(TargetSection, tr("Target"), [&] { return describe_target(*outcome.timed_on); });
  const Graph& graph = outcome.model->graphs.front();
  const auto describe = [&](TensorId id, size_t position) {
    return describe_tensor(*this, graph, id, QString::number(position));
  };
  page += section(InputsSection, tr("Inputs"), [&] { return list_of(*this, graph.inputs, describe); });
  page += section(OutputsSection, tr("Outputs"), [&] { return list_of(*this, graph.outputs, describe); });
  return page + section(FileSection, tr("File"), [&] { return describe_file(outcome); });
}

Html Inspector::describe_operator(const ModelAnalysis& outcome, const Pick& pick) {
  const OpView op(*pick.graph, *pick.op);
  const SourceLayer& layer = outcome.layer(pick.source);
  const bool in_source = pick.side == Side::Source;
  const QString uid = QString::number(static_cast<int>(op->uid));
  Html page =
      paragraph(title(type_text(*op)) + "  " +
                badge(in_source ? layer.placement : op->placement, layer.blocked && op->placement != Placement::Npu)) +
      paragraph(describe_name(*this, layer.op.name())) +
      paragraph(muted(outcome.decoded_alone() ? tr("Layer #%1 of the compiled file").arg(number_text(layer))
                      : in_source             ? tr("Source operator #%1 · UID %2").arg(number_text(layer), uid)
                      : outcome.linked()      ? tr("Layer of the compiled file")
                                              : tr("Optimised operator · UID %1").arg(uid)));

  if (const int command = selection_.command(); command >= 0)
    page += section(CommandSection, tr("Command"), [&] { return describe_command(outcome.commands.at(command)); });
  page += section(PlacementSection, tr("Placement"), [&] { return describe_placement(outcome, layer); });
  if (const Html notices = describe_notices(pick.source); !notices.empty())
    page += section(FindingsSection, tr("Advice"), [&] { return Html(notices); });
  if (outcome.analysis() != nullptr || outcome.linked()) {
    page += section(CounterpartsSection, in_source ? tr("Counterparts") : tr("Made from"),
                    [&] { return describe_links(*this, outcome, pick); });
  }
  if (outcome.options) page += section(CostSection, tr("Cost"), [&] { return describe_cost(outcome, layer); });
  if (const Analysis* analysis = outcome.analysis()) {
    page += section(HistorySection, tr("History"), [&] { return describe_history(*this, outcome, pick.source); });
    if (layer.placement != Placement::Folded) {
      page += section(
          RulesSection, layer.reasons.empty() ? tr("Rules for this operator") : tr("Other rules"),
          [&] { return other_rules(layer, analysis->target.accelerator->family()); }, true);
    }
  }
  page += section(AttributesSection, tr("Attributes"), [&] { return describe_attributes(*this, op); });
  // An LSTM's two dozen would bury the rest, and be slow to show.
  const bool many = op->inputs.size() + op->outputs.size() > 8;
  return page +
         section(many ? ManyTensorsSection : TensorsSection, tr("Tensors"), [&] { return describe_tensors(op); }, many);
}

Html Inspector::describe_placement(const ModelAnalysis& outcome, const SourceLayer& layer) const {
  const CpuTarget& cpu = document_.limits().cpu;
  Html runtime;
  if (outcome.has_cpu() && outcome.file->format != ModelFormat::ExecuTorch &&
      (layer.placement == Placement::Cpu || (cpu.runtime != CpuRuntime::Tflm && !outcome.precompiled)))
    runtime =
        paragraph(toned(translated(cpu_verdict(layer.op, cpu).note), layer.blocked ? Severity::Bad : Severity::Plain));
  if (outcome.has_cpu() && layer.placement == Placement::Cpu && outcome.partitions.size() > 1)
    runtime += paragraph(
        muted(tr("The CPU's operators split the model into %1 NPU subgraphs.").arg(outcome.partitions.size())));
  if (outcome.precompiled) {
    return paragraph(layer.placement == Placement::Npu ? tr("It runs on the NPU.")
                     : layer.placement == Placement::Cpu
                         ? tr("The compiler that made this file left it on the CPU.")
                         : tr("No command is recorded for it: it was fused into another, or needs none.")) +
           runtime;
  }
  if (outcome.analysis() == nullptr) return paragraph(muted(not_compiled_text(outcome)));
  const int uid = static_cast<int>(layer.op->uid);
  Html body = list_of(*this, layer.reasons, describe_reason);
  if (layer.placement == Placement::Folded) body = paragraph(tr("It was folded away, and costs nothing at run time."));
  if (layer.placement == Placement::Npu) body = paragraph(tr("It runs on the NPU."));
  body += runtime;
  if (document_.is_pinned(layer.op->uid)) return body + paragraph(link(tr("Unpin it"), "pin", uid));
  return layer.placement == Placement::Npu && outcome.has_cpu()
             ? body + paragraph(link(tr("Pin it to the CPU"), "pin", uid))
             : body;
}

Html Inspector::describe_notices(OpId source) const {
  Html list;
  const std::vector<Notice>& notices = advisor_.notices();
  const bool on_cpu = document_.outcome()->layer(source).placement == Placement::Cpu;
  for (size_t index = 0; index < notices.size(); ++index) {
    // Why it is on the CPU has been said under Placement.
    const bool is_news = !on_cpu || notices[index].setting;
    if (is_news && std::ranges::count(notices[index].operators, source) > 0)
      list += describe_notice(notices[index], index, document_);
  }
  return list;
}

Html Inspector::describe_tensors(OpView op) {
  const auto input = [&](TensorId id, size_t position) {
    return id == TensorId::None ? Html() : describe_tensor(*this, op.graph(), id, role_of(*op, position));
  };
  const auto output = [&](TensorId id, size_t position) {
    return describe_tensor(*this, op.graph(), id,
                           op->outputs.size() == 1 ? tr("Output") : tr("Output %1").arg(position));
  };
  return list_of(*this, op->inputs, input) + list_of(*this, op->outputs, output);
}

}  // namespace telltale::desktop
