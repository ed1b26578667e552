#include <algorithm>
#include <chrono>

#include "engine/analysis/model_analysis.hpp"
#include "engine/compile/board_figures.hpp"
#include "engine/compile/summary.hpp"
#include "engine/container/partitions.hpp"
#include "engine/decode/estimate.hpp"
#include "engine/ir/describe.hpp"
#include "engine/ir/operands.hpp"
#include "engine/target/choices.hpp"

namespace telltale {
namespace {

/// Names without any folder are often the converter's own.
std::string shared_prefix(const std::vector<SourceLayer>& layers) {
  constexpr size_t longest = 200;
  std::vector<std::string> names;
  for (const SourceLayer& layer : layers) names.push_back(layer.op.name());
  std::erase_if(names, [](const std::string& name) { return name.find('/') == std::string::npos; });
  std::string prefix;
  while (prefix.size() < longest) {
    std::map<std::string, int64_t> uses;
    for (const std::string& name : names) {
      const size_t end = name.find_first_of("/;", prefix.size());
      if (name.starts_with(prefix) && end != std::string::npos && name[end] == '/') ++uses[name.substr(0, end + 1)];
    }
    const auto most = std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; });
    if (most == uses.end() || most->second < 4 || 10 * most->second < 6 * std::ssize(names)) break;
    prefix = most->first;
  }
  return prefix;
}

/// Takes in the layers, and hands the figures of each to its main origin.
void set_layers(ModelAnalysis& result, const std::vector<Layer>& layers) {
  for (const Layer& layer : layers) {
    result.optimised.insert_or_assign(layer.op->uid, layer);
    if (layer.source == OpId::None) continue;
    SourceLayer& source = result.layer(layer.source);
    source.cost += layer;
    source.sram_bytes = std::max(source.sram_bytes, layer.sram_bytes);
  }
}

void add_command(ModelAnalysis& result, CommandEntry entry) {
  entry.source = result.source_of(entry.owner);
  if (entry.owner != OpId::None && std::holds_alternative<npu::KernelOperation>(*entry.command))
    result.operations[entry.owner].push_back(static_cast<int>(result.commands.size()));
  result.commands.push_back(entry);
}

void add_decoded(ModelAnalysis& result, const DecodedModel& decoded) {
  result.final_graphs = decoded.model.graphs;
  result.partitions = decoded.partitions;
  result.origins = decoded.main_origins;
  for (SourceLayer& layer : result.layers) layer.placement = Placement::Folded;
  for (const Graph& graph : decoded.model.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      for (const OpId origin : op->origins) {
        result.layer(origin).placement = op->placement;
        result.layer(origin).counterparts.push_back(op->uid);
      }
    }
  }
  set_layers(result, layers_of(result.final_graphs, result.origins));
  for (int part = 0; part < std::ssize(decoded.parts); ++part) {
    const auto& [stream, owners, words] = decoded.parts[part];
    for (size_t index = 0; index < stream.commands.size(); ++index)
      add_command(result, {part, stream.offsets[index], &stream.commands[index], owners[index]});
  }
}

std::shared_ptr<ModelAnalysis> with_layers(const LoadedFiles& files) {
  auto result = std::make_shared<ModelAnalysis>(files);
  for (int32_t subgraph = 0; subgraph < std::ssize(files.model->graphs); ++subgraph) {
    const Graph& graph = files.model->graphs[subgraph];
    for (int32_t index = 0; index < std::ssize(graph.operators); ++index) {
      const OpView op(graph, *graph.operators[index]);
      result->layers.push_back({op, subgraph, index, macs_of(op)});
      if (files.precompiled) result->layers.back().placement = is_npu_call(*op) ? Placement::Npu : Placement::Cpu;
    }
  }
  if (files.accuracy) {
    for (const quantise::LayerError& error : files.accuracy->layers) result->layer(error.op).error = &error;
  }
  result->name_prefix = shared_prefix(result->layers);
  result->compilation.error = files.decode_error;
  if (files.decoded) add_decoded(*result, *files.decoded);
  return result;
}

/// The target is the chosen one, whatever the file was compiled for.
Analysis placement_in(const ModelPtr& file, const CompileOptions& options) {
  if (options.target.cpu_only)
    throw Error(text("engine", "Only a TFLite model that has not been compiled can run without the NPU."));
  Analysis analysis{file, resolve_target(options.target)};
  analysis.passes.push_back({"read", text("engine", "Read"), text("engine", "The file as it is."), file->graphs});
  const Reason left{"model.compiled", text("engine", "The compiler that made this file left it on the CPU."),
                    text("engine", "Check the source model to see why.")};
  for (int32_t subgraph = 0; subgraph < std::ssize(file->graphs); ++subgraph) {
    const Graph& graph = file->graphs[subgraph];
    for (int32_t index = 0; index < std::ssize(graph.operators); ++index) {
      const Operator& op = *graph.operators[index];
      const bool on_npu = is_npu_call(op);
      analysis.operators.push_back({op.uid,
                                    subgraph,
                                    index,
                                    on_npu ? Placement::Npu : Placement::Cpu,
                                    std::vector<Reason>(on_npu ? 0 : 1, left),
                                    {op.uid},
                                    macs_of({graph, op})});
    }
  }
  for (const NpuPartition& partition : npu_partitions(*file)) {
    const Operator& op = *file->graphs[partition.subgraph].operators[partition.index];
    analysis.partitions.push_back(
        {partition.subgraph, {op.uid}, {op.inputs.begin() + FirstTensorOperand, op.inputs.end()}, op.outputs});
  }
  return analysis;
}

/// A stream that breaks a rule has no estimate, but its memory can still be shown.
void estimate_streams(ModelAnalysis& result, TargetChoice choice) {
  const DecodedModel& decoded = *result.decoded;
  choice.accelerator = decoded.accelerator->name;
  const Target& target = result.timed_on.emplace(
      resolve_target(nearest_valid_target(choice).value.value_or(TargetChoice{choice.accelerator})));
  const Result<ModelEstimate> estimate = attempt([&] { return estimate_model(*result.file, target); });
  result.compilation.error = estimate.error;
  WorkMeter meter(target);
  for (size_t part = 0; estimate && part < decoded.parts.size(); ++part)
    meter.add(decoded.parts[part].stream.commands, decoded.parts[part].owners, estimate->partitions[part].estimate);
  result.cycles = estimate ? estimate->cycles : 0;
  std::vector<Layer> layers = layers_of(result.final_graphs, result.origins);
  meter.fill_in(layers, decoded.allocations);
  const cpu::RunCounts counts = cpu::run_counts(result.file->graphs);
  add_time(layers, counts, target);
  set_layers(result, layers);

  // A file whose cache is its arena declares both, at the same size.
  const bool has_cache = std::ranges::count(decoded.allocations, Region::Cache, &Allocation::region) > 0;
  result.memory = {decoded.allocations, decoded.arena_bytes, has_cache ? decoded.cache_bytes : 0};
  if (!layers.empty()) result.memory->peak = std::ranges::max_element(layers, {}, &Layer::sram_bytes)->op->uid;
  for (SourceLayer& layer : result.layers) {
    if (!result.linked() && layer.placement == Placement::Npu) layer.macs = layer.cost.macs;
  }

  Summary& summary = result.headline.summary.emplace(Summary{.cycles = result.cycles,
                                                             .seconds = result.seconds_for(result.cycles),
                                                             .npu_partitions = result.headline.partitions});
  add_memory(target, decoded.constants_bytes, decoded.arena_bytes, result.memory->cache_bytes, summary);
  std::vector<int64_t> cycles(result.final_graphs.size());
  for (const Layer& layer : layers) {
    cycles[layer.subgraph] += layer.cycles;
    if (layer.op->placement == Placement::Cpu) ++summary.cpu_ops[std::string(layer.op->type())];
  }
  add_time(result.final_graphs, counts, cycles, target, summary);
  add_file_figures(*result.file, target, summary);
  if (summary.fits()) return;
  const bool by_plan = !summary.plan_fits();
  result.headline.overflow =
      text("engine",
           "The compiled model needs {needed} bytes of SRAM, and the limit is {limit} bytes. To make it fit, compile "
           "its source model again.")(by_plan ? summary.sram_bytes : summary.arena.total_bytes,
                                      (by_plan ? summary.sram_limit : summary.arena_limit).value_or(0));
}

void add_compiled_file(ModelAnalysis& result, const CompileOptions& options) {
  Result<Analysis> placement = attempt([&] { return placement_in(result.file, options); });
  result.file_placement = {.analysis = std::move(placement.value), .error = placement.error};
  result.headline = headline_of(result.file_placement);
  result.headline.file_bytes = std::ssize(result.file->file);
  if (result.decoded && result.decoded->accelerator != nullptr) estimate_streams(result, options.target);
}

void add_placement(ModelAnalysis& result, const Analysis& analysis) {
  for (size_t index = 0; index < result.layers.size(); ++index) {
    const OperatorResult& placed = analysis.operators.at(index);
    result.layers[index].placement = placed.placement;
    result.layers[index].reasons = placed.reasons;
    result.layers[index].counterparts = placed.counterparts;
  }
  result.final_graphs = analysis.optimised();
  result.partitions = analysis.partitions;
  result.origins = main_origins(analysis);
  set_layers(result, result.compiled() != nullptr ? layers_of(analysis, *result.compiled())
                                                  : layers_of(result.final_graphs, result.origins));
}

void add_program(ModelAnalysis& result, const CompiledModel& compiled) {
  const Program& program = compiled.program;
  result.timed_on = result.analysis()->target;
  result.cycles = compiled.summary.cycles;
  result.memory = {program.allocations, program.arena_bytes, program.cache_bytes, compiled.summary.sram_limit,
                   program.peak_operator};
  for (int part = 0; part < std::ssize(program.code); ++part) {
    const PartitionCode& code = program.code[part];
    for (size_t index = 0; index < code.commands.size(); ++index)
      add_command(result, {part, offset_of(code, index), &code.commands[index], code.origins[index].op});
  }
}

}  // namespace

AnalysisPtr survey(const LoadedFiles& files) { return with_layers(files); }

AnalysisPtr analyse_model(const LoadedFiles& files, const CompileOptions& options, const CpuTarget& cpu, const Job& job,
                          Depth depth) {
  const auto start = std::chrono::steady_clock::now();
  const std::shared_ptr<ModelAnalysis> result = with_layers(files);
  result->options = options;
  if (files.precompiled) {
    add_compiled_file(*result, options);
  } else {
    result->compilation = depth == Depth::Compile ? compile(files.model, options, job, files.cache.get())
                                                  : analyse(files.model, options, job);
    result->compile_seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    job.checkpoint();
    result->headline = headline_of(result->compilation);
    if (const Analysis* analysis = result->analysis()) add_placement(*result, *analysis);
    if (const CompiledModel* compiled = result->compiled()) add_program(*result, *compiled);
  }
  const CpuTarget runtime = result->on_board({cpu}).cpu;
  for (SourceLayer& layer : result->layers)
    layer.blocked = layer.placement == Placement::Cpu && files.file->format != ModelFormat::ExecuTorch &&
                    (!result->has_cpu() || !missing_kernel_of(layer.op, runtime).empty());
  return result;
}

}  // namespace telltale
