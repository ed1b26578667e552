#include "engine/analysis/compiled_analysis.hpp"

#include <algorithm>

#include "engine/compile/summary.hpp"
#include "engine/container/partitions.hpp"
#include "engine/decode/decoded_model.hpp"
#include "engine/ir/describe.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

Analysis analysis_of(const ModelPtr& model, const CompileOptions& options) {
  Analysis analysis{model, resolve_target(options.target)};
  analysis.passes.push_back({"read", text("engine", "Read"), text("engine", "The file as it is."), model->graphs});
  const Reason left{"model.compiled", text("engine", "The compiler that made this file left it on the CPU."),
                    text("engine", "Check the source model to see why.")};
  for (int32_t subgraph = 0; subgraph < std::ssize(model->graphs); ++subgraph) {
    const Graph& graph = model->graphs[subgraph];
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
  for (const NpuPartition& partition : npu_calls(*model)) {
    const Operator& op = *model->graphs[partition.subgraph].operators[partition.index];
    if (partition.closing) {
      analysis.operators.at(static_cast<size_t>(op.uid) - 1).placement = Placement::Folded;
      continue;
    }
    analysis.partitions.push_back(
        {partition.subgraph, {op.uid}, {op.inputs.begin() + FirstTensorOperand, op.inputs.end()}, op.outputs});
  }
  return analysis;
}

}  // namespace

Compilation analyse_compiled(const ModelPtr& model, const CompileOptions& options) {
  Result<Analysis> analysis = attempt([&] { return analysis_of(model, options); });
  return {.analysis = std::move(analysis.value), .error = analysis.error};
}

Message overflow_of(const Model& compiled, const Target& target, const Job& job) {
  if (!target.mode.arena_cache_size) return {};
  const DecodedModel decoded = decode_model(compiled, {}, job);
  // A file whose cache is its arena declares both, at the same size.
  const bool has_cache = std::ranges::count(decoded.allocations, Region::Cache, &Allocation::region) > 0;
  Summary summary;
  add_memory(target, decoded.constants_bytes, decoded.arena_bytes, has_cache ? decoded.cache_bytes : 0, summary);
  if (summary.fits()) return {};
  return text("engine",
              "The compiled model needs {needed} bytes of SRAM, and the limit is {limit} bytes. Only its source can be "
              "made to fit.")(summary.sram_bytes, *summary.sram_limit);
}

}  // namespace telltale
