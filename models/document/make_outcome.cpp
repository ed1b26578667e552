#include <QElapsedTimer>
#include <algorithm>
#include <set>

#include "engine/compile/summary.hpp"
#include "engine/decode/estimate.hpp"
#include "engine/ir/describe.hpp"
#include "engine/ir/operands.hpp"
#include "models/document/outcome.hpp"
#include "models/settings/targets.hpp"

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

void add_final_graphs(Outcome& outcome, std::span<const Graph> graphs, std::span<const Partition> partitions) {
  outcome.final_graphs = graphs;
  outcome.partitions = partitions;
  for (int32_t subgraph = 0; subgraph < std::ssize(graphs); ++subgraph) {
    for (const OperatorPtr& op : graphs[subgraph].operators) outcome.optimised[op->uid] = {op.get(), subgraph};
  }
}

void add_command(Outcome& outcome, CommandEntry entry) {
  entry.source = outcome.source_of(entry.owner);
  if (entry.owner != OpId::None && std::holds_alternative<npu::KernelOperation>(*entry.command))
    outcome.optimised.at(entry.owner).operations.push_back(static_cast<int>(outcome.commands.size()));
  outcome.commands.push_back(entry);
}

void add_decoded(Outcome& outcome, const DecodedModel& decoded) {
  add_final_graphs(outcome, decoded.model.graphs, decoded.partitions);
  for (Layer& layer : outcome.layers) layer.placement = Placement::Folded;
  for (const Graph& graph : decoded.model.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      for (const OpId origin : op->origins) {
        outcome.layer(origin).placement = op->placement;
        outcome.layer(origin).counterparts.push_back(op->uid);
      }
    }
  }
  for (int part = 0; part < std::ssize(decoded.parts); ++part) {
    const auto& [stream, owners] = decoded.parts[part];
    int64_t begin = 0;
    for (size_t index = 0; index < stream.commands.size(); ++index) {
      const int64_t end = stream.offsets[index] + 4;
      add_command(outcome, {part, std::exchange(begin, end), end, &stream.commands[index], owners[index]});
    }
  }
}

std::shared_ptr<Outcome> with_layers(const Opened& opened) {
  auto outcome = std::make_shared<Outcome>(opened);
  for (int32_t subgraph = 0; subgraph < std::ssize(opened.model->graphs); ++subgraph) {
    const Graph& graph = opened.model->graphs[subgraph];
    for (int32_t index = 0; index < std::ssize(graph.operators); ++index) {
      const OpView op(graph, *graph.operators[index]);
      outcome->layers.push_back({op, subgraph, index, macs_of(op)});
      if (opened.precompiled) outcome->layers.back().placement = is_npu_call(*op) ? Placement::Npu : Placement::Cpu;
    }
  }
  outcome->name_prefix = shared_prefix(outcome->layers);
  outcome->compilation.error = opened.decode_error;
  if (opened.decoded) add_decoded(*outcome, *opened.decoded);
  return outcome;
}

void add_to(OperatorCost& total, const OperatorCost& cost) {
  if (cost.cycles > total.cycles) total.limited_by = cost.limited_by;
  total.cycles += cost.cycles;
  total.macs += cost.macs;
  total.sram_traffic_bytes += cost.sram_traffic_bytes;
  total.external_traffic_bytes += cost.external_traffic_bytes;
}

/// Tensors that are overwritten in place share their bytes, which then count once.
void measure_sram(Outcome& outcome, int32_t subgraph, std::vector<const Allocation*> coming) {
  std::ranges::sort(coming, std::greater(), &Allocation::first);
  const auto lower = [](const Allocation* first, const Allocation* second) {
    return std::pair(first->region, first->address) < std::pair(second->region, second->address);
  };
  std::multiset<const Allocation*, decltype(lower)> live;
  const std::vector<OperatorPtr>& operators = outcome.final_graphs[subgraph].operators;
  for (int32_t position = 0; position < std::ssize(operators); ++position) {
    for (; !coming.empty() && coming.back()->first <= position; coming.pop_back()) live.insert(coming.back());
    std::erase_if(live, [&](const Allocation* allocation) { return allocation->last < position; });
    std::array<int64_t, 3> counted_to{};
    int64_t& bytes = outcome.optimised.at(operators[position]->uid).sram_bytes;
    for (const Allocation* allocation : live) {
      int64_t& end = counted_to[static_cast<size_t>(allocation->region)];
      bytes += std::max<int64_t>(allocation->address + allocation->size - std::max(end, allocation->address), 0);
      end = std::max(end, allocation->address + allocation->size);
    }
  }
}

/// Measures the SRAM of each final operator, and hands all of its figures to its main origin.
void share_out_figures(Outcome& outcome) {
  std::vector<std::vector<const Allocation*>> in_sram(outcome.final_graphs.size());
  for (const Allocation& allocation : outcome.memory->allocations) {
    if (outcome.timed_on->memory_of(allocation.region).kind == MemoryKind::Sram)
      in_sram[allocation.subgraph].push_back(&allocation);
  }
  for (int32_t subgraph = 0; subgraph < std::ssize(in_sram); ++subgraph) {
    measure_sram(outcome, subgraph, std::move(in_sram[subgraph]));
    for (const OperatorPtr& op : outcome.final_graphs[subgraph].operators) {
      const FinalOperator& final = outcome.optimised.at(op->uid);
      const OpId source = outcome.main_origin(*op);
      if (source == OpId::None) continue;
      add_to(outcome.layer(source).cost, final.cost);
      outcome.layer(source).sram_bytes = std::max(outcome.layer(source).sram_bytes, final.sram_bytes);
    }
  }
}

OperatorCost cost_of(const timing::CommandEstimate& command, const Target& target) {
  OperatorCost cost{.cycles = command.cycles, .macs = command.macs, .limited_by = word_for(command.limit, target)};
  for (size_t port = 0; port < command.traffic.size(); ++port) {
    const bool sram = target.system.memories[port].kind == MemoryKind::Sram;
    (sram ? cost.sram_traffic_bytes : cost.external_traffic_bytes) +=
        static_cast<int64_t>(command.traffic[port].total());
  }
  return cost;
}

void add_estimate(Outcome& outcome, const ModelEstimate& estimate) {
  outcome.cycles = estimate.cycles;
  std::unordered_map<OpId, int64_t> longest;
  auto entry = outcome.commands.begin();
  for (const PartitionEstimate& part : estimate.partitions) {
    for (const timing::CommandEstimate& command : part.estimate.commands) {
      const OpId owner = (entry++)->owner;
      if (owner == OpId::None) continue;
      OperatorCost& total = outcome.optimised.at(owner).cost;
      const OperatorCost cost = cost_of(command, *outcome.timed_on);
      const Text limit = cost.cycles > longest[owner] ? cost.limited_by : total.limited_by;
      longest[owner] = std::max(longest[owner], cost.cycles);
      add_to(total, cost);
      total.limited_by = limit;
    }
  }
}

/// A stream that breaks a rule has no estimate, but its memory can still be shown.
void estimate_streams(Outcome& outcome, TargetChoice choice) {
  const DecodedModel& decoded = *outcome.decoded;
  choice.accelerator = decoded.accelerator->name;
  outcome.timed_on = resolve_target(made_possible(choice).value.value_or(TargetChoice{choice.accelerator}));
  const Result<ModelEstimate> estimate = attempt([&] { return estimate_model(*outcome.file, *outcome.timed_on); });
  if (estimate) add_estimate(outcome, *estimate);
  outcome.compilation.error = estimate.error;
  // A file whose cache is its arena declares both, at the same size.
  const bool has_cache = std::ranges::count(decoded.allocations, Region::Cache, &Allocation::region) > 0;
  outcome.memory = {decoded.allocations, decoded.arena_bytes, has_cache ? decoded.cache_bytes : 0};
  share_out_figures(outcome);
  const auto peak = std::ranges::max_element(outcome.optimised, {}, [](const auto& each) {
    return std::pair(each.second.sram_bytes, -static_cast<int>(each.first));
  });
  if (peak != outcome.optimised.end()) outcome.memory->peak = peak->first;
  for (Layer& layer : outcome.layers) {
    if (!outcome.linked() && layer.placement == Placement::Npu) layer.macs = layer.cost.macs;
  }
}

void add_analysis(Outcome& outcome, const Analysis& analysis) {
  for (size_t index = 0; index < outcome.layers.size(); ++index) {
    const OperatorResult& result = analysis.operators.at(index);
    outcome.layers[index].placement = result.placement;
    outcome.layers[index].reasons = result.reasons;
    outcome.layers[index].counterparts = result.counterparts;
  }
  add_final_graphs(outcome, analysis.optimised(), analysis.partitions);
}

void add_program(Outcome& outcome, const CompiledModel& compiled) {
  const Program& program = compiled.program;
  outcome.timed_on = outcome.analysis()->target;
  outcome.cycles = compiled.summary.cycles;
  outcome.memory = {program.allocations, program.arena_bytes, program.cache_bytes, compiled.summary.sram_limit,
                    program.peak_operator};
  for (const auto& [uid, cost] : compiled.costs) {
    if (outcome.optimised.contains(uid)) outcome.optimised.at(uid).cost = cost;
  }
  share_out_figures(outcome);
  for (int part = 0; part < std::ssize(program.code); ++part) {
    const PartitionCode& code = program.code[part];
    for (size_t index = 0; index < code.commands.size(); ++index) {
      const CommandOrigin& origin = code.origins.at(index);
      add_command(outcome, {part, origin.bytes.offset, origin.bytes.end(), &code.commands[index], origin.op});
    }
  }
}

/// Only TFLite Micro has nothing else to fall back on. A custom kernel may be in the user's firmware.
void find_blocked(Outcome& outcome, const CpuTarget& cpu) {
  for (Layer& layer : outcome.layers) {
    layer.blocked = layer.placement == Placement::Cpu && !outcome.has_cpu();
    if (layer.blocked || layer.placement != Placement::Cpu || cpu.runtime != CpuRuntime::Tflm) continue;
    const CpuSupport support = cpu_verdict(layer.op, cpu).support;
    layer.blocked = support == CpuSupport::NoKernel || support == CpuSupport::Flex;
  }
}

}  // namespace

OutcomePtr survey(const Opened& opened) { return with_layers(opened); }

OutcomePtr compile_for_display(const Opened& opened, const CompileOptions& options, const CpuTarget& cpu,
                               const Job& job) {
  QElapsedTimer timer;
  timer.start();
  const std::shared_ptr<Outcome> outcome = with_layers(opened);
  outcome->options = options;
  if (outcome->precompiled) {
    if (outcome->decoded) estimate_streams(*outcome, options.target);
    find_blocked(*outcome, cpu);
    return outcome;
  }
  outcome->compilation = compile(opened.model, options, job, opened.cache.get());
  outcome->compile_seconds = static_cast<double>(timer.nsecsElapsed()) * 1e-9;
  job.checkpoint();
  if (const Analysis* analysis = outcome->analysis()) add_analysis(*outcome, *analysis);
  if (const CompiledModel* compiled = outcome->compiled()) add_program(*outcome, *compiled);
  find_blocked(*outcome, cpu);
  return outcome;
}

}  // namespace telltale::desktop
