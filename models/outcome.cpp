#include "models/outcome.hpp"

#include <QElapsedTimer>
#include <algorithm>

#include "engine/ir/describe.hpp"
#include "engine/pipeline/estimate.hpp"
#include "engine/pipeline/partitions.hpp"
#include "models/targets.hpp"
#include "models/words.hpp"

namespace telltale::desktop {
namespace {

/// The folders that most names with folders start with. Names without any are often the converter's own.
std::string shared_prefix(const std::vector<Layer>& layers) {
  constexpr size_t longest = 200;
  const auto in_folders =
      std::ranges::count_if(layers, [](const Layer& layer) { return layer.op.name().find('/') != std::string::npos; });
  std::string prefix;
  while (prefix.size() < longest) {
    std::map<std::string, int64_t> uses;
    for (const Layer& layer : layers) {
      const std::string name = layer.op.name();
      const size_t end = name.find_first_of("/;", prefix.size());
      if (name.starts_with(prefix) && end != std::string::npos && name[end] == '/') ++uses[name.substr(0, end + 1)];
    }
    const auto most = std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; });
    if (most == uses.end() || most->second < 4 || 10 * most->second < 6 * in_folders) break;
    prefix = most->first;
  }
  return prefix;
}

void place_as_compiled(Outcome& outcome) {
  for (Layer& layer : outcome.layers) layer.placement = is_npu_call(*layer.op) ? Placement::Npu : Placement::Cpu;
}

std::shared_ptr<Outcome> with_layers(const ModelPtr& model) {
  auto outcome = std::make_shared<Outcome>();
  outcome->model = model;
  for (int32_t subgraph = 0; subgraph < std::ssize(model->graphs); ++subgraph) {
    const Graph& graph = model->graphs[subgraph];
    for (int32_t index = 0; index < std::ssize(graph.operators); ++index) {
      const OpView op(graph, *graph.operators[index]);
      outcome->layers.push_back({op, subgraph, index, macs_of(op)});
    }
  }
  outcome->name_prefix = shared_prefix(outcome->layers);
  outcome->precompiled = is_compiled(*model);
  if (outcome->precompiled) place_as_compiled(*outcome);
  return outcome;
}

void decode_streams(Outcome& outcome) {
  int part = 0;
  for (const NpuPartition& partition : npu_partitions(*outcome.model)) {
    outcome.precompiled_for = partition.payload.accelerator;
    const OpId uid = outcome.model->graphs[partition.subgraph].operators[partition.index]->uid;
    int64_t begin = 0;
    for (npu::OperationRow& row : npu::disassemble(partition.payload).operations) {
      const int64_t end = row.offset + 4;
      outcome.commands.push_back({part, std::exchange(begin, end), end, std::move(row), uid});
    }
    ++part;
  }
}

void estimate_streams(Outcome& outcome, TargetChoice choice) {
  choice.accelerator = outcome.precompiled_for->name;
  const Target target = resolve_target(made_possible(choice).value.value_or(TargetChoice{choice.accelerator}));
  const ModelEstimate estimate = estimate_model(*outcome.model, target);
  outcome.timed_on = target;
  outcome.cycles = estimate.cycles;
  for (const PartitionEstimate& part : estimate.partitions) {
    const OpId uid = outcome.model->graphs[part.subgraph].operators[part.index]->uid;
    outcome.layers[static_cast<size_t>(uid) - 1].cost = {.cycles = part.estimate.cycles, .macs = part.estimate.macs};
    outcome.layers[static_cast<size_t>(uid) - 1].macs = part.estimate.macs;
  }
}

void add_analysis(Outcome& outcome, const Analysis& analysis) {
  for (size_t index = 0; index < outcome.layers.size(); ++index) {
    const OperatorResult& result = analysis.operators.at(index);
    outcome.layers[index].placement = result.placement;
    outcome.layers[index].reasons = result.reasons;
    outcome.layers[index].counterparts = result.counterparts;
  }
  for (const Graph& graph : analysis.optimised()) {
    for (const OperatorPtr& op : graph.operators) outcome.optimised[op->uid] = op.get();
  }
}

void add_costs(Outcome& outcome, const CompiledModel& compiled) {
  outcome.timed_on = outcome.analysis()->target;
  outcome.cycles = compiled.summary.cycles;
  for (const auto& [uid, cost] : compiled.costs) {
    const OpId source = outcome.source_of(uid);
    if (source == OpId::None) continue;
    OperatorCost& total = outcome.layers[static_cast<size_t>(source) - 1].cost;
    if (cost.cycles > total.cycles) total.limited_by = cost.limited_by;
    total.cycles += cost.cycles;
    total.macs += cost.macs;
    total.sram_traffic_bytes += cost.sram_traffic_bytes;
    total.external_traffic_bytes += cost.external_traffic_bytes;
  }
}

void add_commands(Outcome& outcome, const Program& program, const Job& job) {
  for (int part = 0; part < std::ssize(program.code); ++part) {
    const PartitionCode& code = program.code[part];
    for (size_t index = 0; index < code.commands.size(); ++index) {
      job.checkpoint();
      const CommandOrigin& origin = code.origins.at(index);
      outcome.commands.push_back({part, origin.bytes.offset, origin.bytes.end(), npu::describe(code.commands[index]),
                                  outcome.source_of(origin.op)});
    }
  }
}

}  // namespace

QString Layer::number() const {
  return subgraph == 0 ? QString::number(index) : QString("%1:%2").arg(subgraph).arg(index);
}

int Outcome::count(Placement placement) const {
  return static_cast<int>(std::ranges::count(layers, placement, &Layer::placement));
}

double Outcome::seconds_for(int64_t count) const {
  return timed_on ? static_cast<double>(count) / timed_on->system.clock_hz : 0;
}

OpId Outcome::main_origin(const Operator& op) const {
  if (op.origins.empty()) return OpId::None;
  const auto same = std::ranges::find(op.origins, op.kind, [&](OpId uid) { return layer(uid).op->kind; });
  return same != op.origins.end() ? *same : op.origins.back();
}

OpId Outcome::source_of(OpId optimised_uid) const {
  const auto found = optimised.find(optimised_uid);
  return found != optimised.end() ? main_origin(*found->second) : OpId::None;
}

QString Outcome::short_name(std::string_view name) const {
  name = name.substr(0, name.find(';'));
  if (name.starts_with(name_prefix) && name.size() > name_prefix.size()) name.remove_prefix(name_prefix.size());
  return one_line(name);
}

OutcomePtr survey(const ModelPtr& model) { return with_layers(model); }

OutcomePtr compile_for_display(const ModelPtr& model, const CompileOptions& options, const Job& job) {
  QElapsedTimer timer;
  timer.start();
  const std::shared_ptr<Outcome> outcome = with_layers(model);
  outcome->options = options;
  if (outcome->precompiled) {
    try {
      decode_streams(*outcome);
      if (outcome->precompiled_for != nullptr) estimate_streams(*outcome, options.target);
    } catch (const Error& error) {
      outcome->compilation.error = error.message();
    }
    return outcome;
  }
  outcome->compilation = compile(model, options, job);
  outcome->compile_seconds = static_cast<double>(timer.nsecsElapsed()) * 1e-9;
  job.checkpoint();
  if (const Analysis* analysis = outcome->analysis()) add_analysis(*outcome, *analysis);
  if (const CompiledModel* compiled = outcome->compiled()) {
    add_costs(*outcome, *compiled);
    add_commands(*outcome, compiled->program, job);
  }
  return outcome;
}

}  // namespace telltale::desktop
