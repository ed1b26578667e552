#include "engine/compile/compile.hpp"

#include <algorithm>

#include "engine/compile/cpu_only.hpp"
#include "engine/compile/fit_to_board.hpp"
#include "engine/compile/long_streams.hpp"
#include "engine/compile/place_and_lower.hpp"
#include "engine/compile/preparations.hpp"
#include "engine/compile/summary.hpp"
#include "engine/container/container.hpp"
#include "engine/container/link.hpp"
#include "engine/container/provenance_table.hpp"
#include "engine/npu/payload.hpp"
#include "engine/schedule/emit.hpp"

// The driver. `Preparations` runs the stages that do not depend on the SRAM limit, and `finish` the rest.
namespace telltale {
namespace {

/// Ends a compile that must start again with these cuts.
struct NeedsCuts : std::exception {
  explicit NeedsCuts(std::vector<OpId> operators) : cuts(std::move(operators)) {}

  std::vector<OpId> cuts;
};

CompiledModel finish(const Preparations::Choice& choice, Analysis& analysis, const OutputOptions& output,
                     const Job& job) {
  const Preparation& preparation = *choice.preparation;
  schedule::Schedule schedule = preparation.scheduler->schedule(choice.candidate);

  job.report(text("engine", "Emit commands"), 0.9);
  allocate_buffers(schedule);
  std::vector<PartitionCode> commands = issue_commands(schedule, job);
  CompiledModel compiled;
  // The verifier comes first, so its fault is the one that is thrown.
  parallel_for(job, 2, [&](size_t part) {
    if (part == 1) {
      compiled.program = emit_program(analysis.optimised(), schedule, std::move(commands));
    } else if (const std::optional<std::string> fault = first_fault(schedule)) {
      throw InternalError(*fault);
    }
  });
  if (std::vector<OpId> cuts = cuts_for_long_streams(analysis, compiled.program, npu::most_stream_words); !cuts.empty())
    throw NeedsCuts(std::move(cuts));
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
    Preparations preparations(model, options, result.analysis, cache, job);
    const Target target = result.analysis.value().target;
    result.compiled = fit_to_board(target, [&](std::optional<int64_t> sram_limit) {
      const Preparations::Choice choice = preparations.best_for(sram_limit);
      return finish(choice, result.analysis.value(), options.output, job);
    });
  } catch (const NeedsCuts& needed) {
    if (!options.cuts.empty())
      return {.analysis = std::move(result.analysis), .error = npu::stream_too_long().message()};
    CompileOptions again = options;
    again.cuts = needed.cuts;
    std::ranges::sort(again.cuts);
    result = {};
    return compile(model, again, job, cache);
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
    return Preparations(model, fastest, analysis, cache, job).curve();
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
