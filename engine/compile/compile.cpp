#include "engine/compile/compile.hpp"

#include <algorithm>
#include <bit>

#include "engine/compile/compile_cache.hpp"
#include "engine/compile/summary.hpp"
#include "engine/container/container.hpp"
#include "engine/container/io_regions.hpp"
#include "engine/container/link.hpp"
#include "engine/container/provenance_table.hpp"
#include "engine/ir/describe.hpp"
#include "engine/ir/operands.hpp"
#include "engine/lower/lower.hpp"
#include "engine/npu/payload.hpp"
#include "engine/passes/pass_manager.hpp"
#include "engine/schedule/emit.hpp"
#include "engine/target/ini.hpp"

namespace telltale {
namespace {

void refuse_if_compiled(const Model& model) {
  for (const Graph& graph : model.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      if (!is_npu_call(*op)) continue;
      const Result<npu::Payload> payload =
          attempt([&] { return npu::read_payload(OpView(graph, *op).input().data.span()); });
      if (!payload)
        throw Error(text("engine", "The model is already compiled. Another target needs the source model."));
      throw Error(
          text("engine", "The model is already compiled, for {accelerator}. Another target needs the source model.")(
              payload->accelerator->title));
    }
  }
}

ReasonsByOperator user_pins(const Model& model, const CompileOptions& options) {
  const Reason pinned{"user.pinned", text("engine", "You asked for it to stay on the CPU."),
                      text("engine", "Remove that setting.")};
  ReasonsByOperator pins;
  for (const OpId uid : options.pinned_to_cpu) {
    if (uid <= OpId::None || static_cast<size_t>(uid) > model.operator_count()) {
      throw Error(text("engine", "There is no operator with UID {uid}; the model has {count}.")(
          static_cast<int>(uid), model.operator_count()));
    }
    pins[uid] = {pinned};
  }
  for (const Graph& graph : model.graphs) {
    for (const OperatorPtr& op : graph.operators) {
      if (std::ranges::any_of(options.ignored_types,
                              [&](const std::string& type) { return same_name(type, op->type()); }))
        pins[op->uid] = {pinned};
    }
  }
  return pins;
}

void pin_failures(const Graph& graph, const lower::Failures& failures, ReasonsByOperator& pins) {
  const size_t before = pins.size();
  for (const OperatorPtr& op : graph.operators) {
    const auto failure = failures.find(op->uid);
    if (failure == failures.end()) continue;
    for (const OpId origin : op->origins) {
      pins[origin] = {
          {"lowering.failed", failure->second,
           op->tosa_form
               ? text("engine",
                      "Change the operator's types or sizes, or leave it out of the part that is handed to the NPU.")
               : text("engine", "Change the operator's sizes or scales, or leave it on the CPU.")}};
    }
  }
  ensure(failures.empty() || pins.size() > before, "pinning an operator keeps it from failing again");
}

void record_results(Analysis& analysis, ReasonsByOperator& reasons) {
  for (size_t subgraph = 0; subgraph < analysis.source->graphs.size(); ++subgraph) {
    const Graph& graph = analysis.source->graphs[subgraph];
    for (size_t index = 0; index < graph.operators.size(); ++index) {
      const Operator& op = *graph.operators[index];
      analysis.operators.push_back({op.uid,
                                    static_cast<int32_t>(subgraph),
                                    static_cast<int32_t>(index),
                                    Placement::Folded,
                                    std::move(reasons[op.uid]),
                                    {},
                                    macs_of({graph, op})});
    }
  }
  for (size_t subgraph = 0; subgraph < analysis.optimised().size(); ++subgraph) {
    const Graph& graph = analysis.optimised()[subgraph];
    for (const OperatorPtr& op : graph.operators) {
      for (const OpId origin : op->origins) {
        OperatorResult& result = analysis.operators.at(static_cast<size_t>(origin) - 1);
        result.counterparts.push_back(op->uid);
        // A table may repeat the work of an operator that the CPU still has to run.
        if (result.placement != Placement::Cpu) result.placement = op->placement;
      }
    }
    for (const lower::Run& run : lower::npu_runs(graph)) {
      Partition& partition =
          analysis.partitions.emplace_back(Partition{static_cast<int32_t>(subgraph), {}, run.inputs, run.outputs});
      for (size_t position = run.begin; position < run.end; ++position)
        partition.operators.push_back(graph.operators[position]->uid);
    }
  }
}

bool has_blocks(const Model& model) { return model.format == ModelFormat::Tosa && model.graphs.size() > 1; }

/// A TOSA model has no CPU to leave an operator to.
void refuse_if_blocked(const Analysis& analysis) {
  if (analysis.source->format != ModelFormat::Tosa) return;
  constexpr size_t most_shown = 10;
  Message all = text("engine", "A TOSA model must run wholly on the NPU, and the {accelerator} cannot run this one.")(
      analysis.target.accelerator->title);
  size_t count = 0;
  for (const OperatorResult& result : analysis.operators) {
    if (result.reasons.empty() || ++count > most_shown) continue;
    const OpView op = analysis.source_of(result);
    const Reason& reason = result.reasons.front();
    all = text("engine", "{earlier} {type} \"{name}\": {reason} {remedy} [{rule}]")(
        all, op->type(), op.name(), reason.message, reason.remedy, reason.id);
  }
  if (count > most_shown) all = text("engine", "{faults} Further faults: {count}.")(all, count - most_shown);
  if (count > 0) throw Error(all);
}

struct Lowered {
  Analysis analysis;
  std::vector<lower::LoweredGraph> graphs;
};

/// If an operator cannot be lowered after all, its source operators are pinned to the CPU and the passes run again.
Lowered place_and_lower(const ModelPtr& model, const CompileOptions& options, const Target& target, const Job& job) {
  refuse_if_compiled(*model);
  for (ReasonsByOperator pins = user_pins(*model, options);;) {
    PassResults passes = run_passes(*model, target.accelerator->family(), pins, options.disabled_passes, job);
    Lowered lowered{{model, target, std::move(passes.records)}};
    job.report(text("engine", "Lower operators"), 0.1);
    const size_t pinned = pins.size();
    for (const Graph& graph : lowered.analysis.optimised()) {
      lower::Failures failures;
      lowered.graphs.push_back(lower::lower_graph(graph, *target.accelerator, lowered.graphs.empty(), failures, job));
      pin_failures(graph, failures, pins);
    }
    if (pins.size() > pinned) continue;
    for (const lower::LoweredGraph& graph : lowered.graphs) {
      if (const std::optional<std::string> fault = first_fault(graph)) throw InternalError(*fault);
    }
    record_results(lowered.analysis, passes.reasons);
    return lowered;
  }
}

/// Sets `analysis` as soon as it is known, so that it survives a failure to schedule.
std::shared_ptr<const Preparation> prepare(const ModelPtr& model, const CompileOptions& options,
                                           std::optional<Analysis>& analysis, const Job& job, CompileCache* cache) {
  const Target target = resolve_target(options.target);
  if (std::shared_ptr<const Preparation> known = cache != nullptr ? cache->find(model, options, target) : nullptr) {
    analysis.emplace(known->analysis).target = target;
    return known;
  }
  Lowered lowered = place_and_lower(model, options, target, job);
  analysis = std::move(lowered.analysis);
  refuse_if_blocked(*analysis);
  if (has_blocks(*model) && options.output.payload == OutputOptions::Payload::Cop2WithSeparateIo)
    throw Error(text("engine", "A model with control flow cannot have separate input and output regions."));
  const int32_t alignment = options.output.tensor_alignment;
  if (alignment < 16 || !std::has_single_bit(static_cast<uint32_t>(alignment)))
    throw Error(text("engine", "The tensor alignment must be a power of two, 16 or more, not {alignment}.")(alignment));
  const auto preparation = std::make_shared<Preparation>();
  if (options.output.payload == OutputOptions::Payload::Cop2WithSeparateIo && !analysis->partitions.empty())
    preparation->separate_plan = separate_io_regions(analysis->optimised(), lowered.graphs);
  schedule::Workload workload =
      schedule::make_workload(analysis->optimised(), std::move(lowered.graphs), target, alignment);
  job.report(text("engine", "Encode weights"), 0.2);
  schedule::Constants constants =
      encode_constants(workload, target, options.goal, cache != nullptr ? &cache->weights() : nullptr, job);
  job.report(text("engine", "Schedule"), 0.5);
  preparation->scheduler = std::make_unique<const schedule::Scheduler>(
      std::make_shared<const schedule::Problem>(std::move(workload), std::move(constants), target), options.goal, job);
  if (cache != nullptr) {
    preparation->analysis = *analysis;
    cache->keep(options, preparation);
  }
  return preparation;
}

Program make_program(const Preparation& preparation, const Analysis& analysis, const Job& job) {
  schedule::Schedule schedule = preparation.scheduler->schedule(analysis.target.mode.arena_cache_size, job);
  job.report(text("engine", "Emit commands"), 0.9);
  allocate_buffers(schedule);
  std::vector<PartitionCode> commands = issue_commands(schedule);
  if (const std::optional<std::string> fault = first_fault(schedule)) throw InternalError(*fault);
  Program program = emit_program(analysis.optimised(), schedule, std::move(commands));
  if (preparation.separate_plan) program.offsets = *preparation.separate_plan;
  return program;
}

}  // namespace

Compilation analyse(const ModelPtr& model, const CompileOptions& options, const Job& job) {
  Result<Analysis> analysis =
      attempt([&] { return place_and_lower(model, options, resolve_target(options.target), job).analysis; });
  return {.analysis = std::move(analysis.value), .error = analysis.error};
}

Compilation compile(const ModelPtr& model, const CompileOptions& options, const Job& job, CompileCache* cache) {
  Compilation result;
  try {
    const std::shared_ptr<const Preparation> preparation = prepare(model, options, result.analysis, job, cache);
    Analysis& analysis = *result.analysis;
    CompiledModel compiled{make_program(*preparation, analysis, job)};
    if (has_blocks(*model)) analysis.partitions = {link_blocks(analysis.placed(), compiled.program)};
    summarise(analysis, compiled);
    job.report(text("engine", "Write the model"), 0.95);
    compiled.file = write_container(analysis.placed(), compiled.program, options.output,
                                    provenance_table(*model, probes_of(analysis, compiled.program)));
    result.compiled = std::move(compiled);
  } catch (...) {
    result.error = describe_current_exception();
  }
  return result;
}

Result<std::vector<CurvePoint>> sram_curve(const ModelPtr& model, const CompileOptions& options, const Job& job,
                                           CompileCache* cache) {
  return attempt([&] {
    CompileOptions fastest = options;
    fastest.goal = Goal::Performance;
    std::optional<Analysis> analysis;
    return prepare(model, fastest, analysis, job, cache)->scheduler->curve(job);
  });
}

std::vector<Probe> probes_of(const Analysis& analysis, const Program& program) {
  std::vector<Probe> probes;
  std::vector<int32_t> seen(analysis.source->graphs.size());
  for (size_t index = 0; index < program.code.size(); ++index) {
    const int32_t subgraph = analysis.partitions[index].subgraph;
    const int32_t ordinal = seen[subgraph]++;
    const PartitionCode& code = program.code[index];
    for (size_t command = 0; command < code.commands.size(); ++command) {
      const CommandOrigin& origin = code.origins[command];
      // A tensor that a pass made has no counterpart in the source.
      if (index_of(origin.tensor) >= analysis.source->graphs[subgraph].tensors.size()) continue;
      const auto& op = std::get<npu::KernelOperation>(code.commands[command]);
      npu::FeatureMap map = op.ofm;
      map.type = analysis.source->graphs[subgraph][origin.tensor].type;
      probes.push_back(
          {subgraph, ordinal, command, origin.tensor, map, op.shape, origin.offset, origin.stride_y, origin.stride_x});
    }
  }
  return probes;
}

}  // namespace telltale
