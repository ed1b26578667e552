#include "engine/compile/compile.hpp"

#include <bit>

#include "engine/compile/compile_cache.hpp"
#include "engine/compile/cpu_only.hpp"
#include "engine/compile/fit_to_board.hpp"
#include "engine/compile/place_and_lower.hpp"
#include "engine/compile/summary.hpp"
#include "engine/container/container.hpp"
#include "engine/container/io_regions.hpp"
#include "engine/container/link.hpp"
#include "engine/container/provenance_table.hpp"
#include "engine/schedule/emit.hpp"

// The driver. `prepare` runs the stages that do not depend on the SRAM limit, and `finish` the rest.
namespace telltale {
namespace {

bool has_blocks(const Model& model) { return model.format == ModelFormat::Tosa && model.graphs.size() > 1; }

bool has_separate_io(const OutputOptions& output) {
  return output.payload == OutputOptions::Payload::Cop2WithSeparateIo;
}

void check_output_options(const Model& model, const OutputOptions& output) {
  if (has_blocks(model) && has_separate_io(output))
    throw Error(text("engine", "A model with control flow cannot have separate input and output regions."));
  const int32_t alignment = output.tensor_alignment;
  if (alignment < 16 || !std::has_single_bit(static_cast<uint32_t>(alignment)))
    throw Error(text("engine", "The tensor alignment must be a power of two, 16 or more, not {alignment}.")(alignment));
}

/// Sets `analysis` as soon as it is known, so that it survives a failure to schedule.
Preparation prepare(const ModelPtr& model, const CompileOptions& options, const Target& target,
                    std::optional<Analysis>& analysis, schedule::WeightCache* weights, const Job& job) {
  analysis = place_and_lower(model, options, target, job);
  refuse_if_blocked(*analysis);
  check_output_options(*model, options.output);

  Preparation preparation;
  const std::vector<Graph>& graphs = analysis->optimised();
  std::vector<lower::LoweredGraph> lowered = *analysis->lowered;
  if (has_separate_io(options.output) && !analysis->partitions.empty())
    preparation.separate_plan = separate_io_regions(graphs, lowered);
  auto workload = schedule::make_workload(graphs, std::move(lowered), target, options.output.tensor_alignment);

  job.report(text("engine", "Encode weights"), 0.2);
  auto constants = schedule::encode_constants(workload, target, options.goal, weights, job);

  job.report(text("engine", "Schedule"), 0.5);
  auto problem = std::make_shared<const schedule::Problem>(std::move(workload), std::move(constants), target);
  preparation.scheduler = std::make_unique<const schedule::Scheduler>(std::move(problem), options.goal, job);
  return preparation;
}

std::shared_ptr<const Preparation> find_or_prepare(const ModelPtr& model, const CompileOptions& options,
                                                   std::optional<Analysis>& analysis, CompileCache* cache,
                                                   const Job& job) {
  const Target target = resolve_target(options.target);
  if (cache == nullptr) return std::make_shared<Preparation>(prepare(model, options, target, analysis, nullptr, job));
  if (std::shared_ptr<const Preparation> known = cache->find(model, options, target)) {
    analysis.emplace(known->analysis).target = target;
    return known;
  }
  const auto made = std::make_shared<Preparation>(prepare(model, options, target, analysis, &cache->weights(), job));
  made->analysis = analysis.value();
  cache->keep(options, made);
  return made;
}

CompiledModel finish(const Preparation& preparation, Analysis& analysis, std::optional<int64_t> sram_limit,
                     const OutputOptions& output, const Job& job) {
  schedule::Schedule schedule = preparation.scheduler->schedule(sram_limit, job);

  job.report(text("engine", "Emit commands"), 0.9);
  allocate_buffers(schedule);
  std::vector<PartitionCode> commands = issue_commands(schedule);
  if (const std::optional<std::string> fault = first_fault(schedule)) throw InternalError(*fault);
  CompiledModel compiled{emit_program(analysis.optimised(), schedule, std::move(commands))};
  compiled.schedule = std::make_shared<const schedule::Schedule>(std::move(schedule));
  if (preparation.separate_plan) compiled.program.offsets = *preparation.separate_plan;
  if (has_blocks(*analysis.source)) analysis.partitions = {link_blocks(analysis.placed(), compiled.program)};

  job.report(text("engine", "Write the model"), 0.95);
  const auto provenance = provenance_table(*analysis.source, probes_of(analysis, compiled.program));
  compiled.file = write_container(analysis.placed(), compiled.program, output, provenance);
  summarise(analysis, compiled);
  return compiled;
}

}  // namespace

Compilation analyse(const ModelPtr& model, const CompileOptions& options, const Job& job) {
  if (options.target.cpu_only) return compile(model, options, job);
  Result<Analysis> analysis =
      attempt([&] { return place_and_lower(model, options, resolve_target(options.target), job); });
  return {.analysis = std::move(analysis.value), .error = analysis.error};
}

Compilation compile(const ModelPtr& model, const CompileOptions& options, const Job& job, CompileCache* cache) {
  Compilation result;
  try {
    if (options.target.cpu_only) return leave_on_cpu(model, resolve_target(options.target));
    const std::shared_ptr<const Preparation> preparation = find_or_prepare(model, options, result.analysis, cache, job);
    Analysis& analysis = result.analysis.value();
    const std::vector<Partition> unlinked = analysis.partitions;
    result.compiled = fit_to_board(analysis.target, [&](std::optional<int64_t> sram_limit) {
      analysis.partitions = unlinked;
      return finish(*preparation, analysis, sram_limit, options.output, job);
    });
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
    return find_or_prepare(model, fastest, analysis, cache, job)->scheduler->curve(job);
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
