#include "engine/compile/place_and_lower.hpp"

#include <algorithm>
#include <set>

#include "engine/base/error.hpp"
#include "engine/ir/describe.hpp"
#include "engine/ir/operands.hpp"
#include "engine/lower/frugal.hpp"
#include "engine/lower/lower.hpp"
#include "engine/lower/odd_planes.hpp"
#include "engine/npu/payload.hpp"
#include "engine/passes/pass_manager.hpp"
#include "engine/target/ini.hpp"

namespace telltale {
namespace {

void refuse_if_compiled(const Model& model) {
  if (model.format == ModelFormat::ExecuTorch) {
    throw Error(text("engine",
                     "An ExecuTorch program is already compiled. Compile the .tosa file that its Arm back end dumps."));
  }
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
  const Reason pinned{"user.pinned", text("engine", "It is pinned to the CPU by a setting."),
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
      pins[origin] = {{"lowering.failed", failure->second,
                       op->tosa_form
                           ? text("engine",
                                  "Change the operator's types or sizes, or leave it out of the subgraph that is "
                                  "delegated to the NPU.")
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
    for (const lower::Run& run : lower::npu_runs(graph, (*analysis.lowered)[subgraph].cuts)) {
      Partition& partition =
          analysis.partitions.emplace_back(Partition{static_cast<int32_t>(subgraph), {}, run.inputs, run.outputs});
      for (size_t position = run.begin; position < run.end; ++position)
        partition.operators.push_back(graph.operators[position]->uid);
    }
  }
}

void note_live_weights(Analysis& analysis) {
  std::set<OpId> makers;
  for (const lower::LoweredGraph& graph : *analysis.lowered) {
    for (const lower::Step& step : graph.steps) {
      if (step.live_weights) makers.insert(step.origin);
    }
  }
  if (makers.empty()) return;
  Caveat& caveat = analysis.caveats.emplace_back(
      Caveat{"precedent.live-weights", text("engine",
                                            "With --live-weights, the NPU writes weight streams while it runs. That "
                                            "has no precedent on hardware: only the simulator has checked it.")});
  for (const OperatorResult& result : analysis.operators) {
    if (std::ranges::any_of(result.counterparts, [&](OpId uid) { return makers.contains(uid); }))
      caveat.operators.push_back(result.uid);
  }
}

}  // namespace

Analysis place_and_lower(const std::shared_ptr<const Model>& model, const CompileOptions& options, const Target& target,
                         const Job& job) {
  refuse_if_compiled(*model);
  for (ReasonsByOperator pins = user_pins(*model, options);;) {
    PassResults passes =
        run_passes(*model, target.accelerator->family(), pins, options.disabled_passes, job, options.approximate);
    Analysis analysis{model, target, std::move(passes.records)};
    job.report(text("engine", "Lower operators"), 0.1);
    const size_t pinned = pins.size();
    std::vector<lower::LoweredGraph> lowered;
    for (const Graph& graph : analysis.optimised()) {
      lower::Failures failures;
      lowered.push_back(lower::lower_graph(graph, *target.accelerator, lowered.empty(), failures, job,
                                           {options.live_weights}, options.cuts));
      pin_failures(graph, failures, pins);
    }
    if (pins.size() > pinned) continue;
    for (const lower::LoweredGraph& graph : lowered) {
      if (const std::optional<std::string> fault = first_fault(graph)) throw InternalError(*fault);
    }
    analysis.lowered = std::make_shared<const std::vector<lower::LoweredGraph>>(std::move(lowered));
    record_results(analysis, passes.reasons);
    analysis.caveats = std::move(passes.approximations);
    note_live_weights(analysis);
    return analysis;
  }
}

Analysis lowered_frugally(Analysis analysis, const CompileOptions& options, const Job& job) {
  const Accelerator& accelerator = *analysis.target.accelerator;
  std::vector<lower::LoweredGraph> lowered = *analysis.lowered;
  for (size_t index = 0; index < lowered.size(); ++index) {
    const Graph& given = analysis.optimised()[index];
    const Graph graph = lower::with_late_concatenations(given);
    const auto shrinks = [&](const OperatorPtr& op) {
      const OpView view(graph, *op);
      return op->on_npu() &&
             (lower::is_large_softmax(view) || (accelerator.can.resize && lower::is_small_enlargement(view)));
    };
    if (graph.operators != given.operators || std::ranges::any_of(graph.operators, shrinks) ||
        lower::has_flattened_planes(lowered[index])) {
      lower::Failures failures;
      lower::LoweredGraph late =
          lower::lower_graph(graph, accelerator, index == 0, failures, job, {options.live_weights, true}, options.cuts);
      if (failures.empty()) lowered[index] = std::move(late);
    }
    lower::sum_by_rows(lowered[index], accelerator);
    lower::turn_rows_into_columns(lowered[index]);
    if (const std::optional<std::string> fault = first_fault(lowered[index])) throw InternalError(*fault);
  }
  analysis.lowered = std::make_shared<const std::vector<lower::LoweredGraph>>(std::move(lowered));
  return analysis;
}

void refuse_if_blocked(const Analysis& analysis) {
  if (analysis.source->format != ModelFormat::Tosa) return;
  constexpr size_t most_shown = 10;
  Message all = text("engine", "A TOSA model must run 100% on the NPU, and the {accelerator} cannot run this one.")(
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

}  // namespace telltale
