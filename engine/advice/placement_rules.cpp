#include <algorithm>
#include <map>

#include "engine/advice/evidence.hpp"
#include "engine/compile/compile.hpp"
#include "engine/container/partitions.hpp"
#include "engine/ir/operands.hpp"

// Advice on what keeps operators off the NPU.
namespace telltale::advice {
namespace {

bool is_float_operator(const OperatorResult& result) {
  return fails(result, "type.float") && !fails(result, "operator.supported");
}

void float_model(const Evidence& evidence, Findings& findings) {
  const std::vector<OpId> operators = evidence.on_cpu(is_float_operator);
  if (operators.empty()) return;
  const bool weight_only = std::ranges::any_of(operators, [&](OpId uid) {
    const OpView op = evidence.source(uid);
    return weights_of(*op) != TensorId::None && is_integer(op.graph()[weights_of(*op)].type);
  });
  const bool wholly = evidence.analysis.partitions.empty();
  const Text cause =
      weight_only ? text("engine",
                         "Only the weights are quantised, so {count} of {total} operators compute in float on the CPU.")
      : wholly    ? text("engine", "The model is float, so {count} of {total} operators run on the CPU.")
                  : text("engine", "Part of the model is float, so {count} of {total} operators run on the CPU.");
  findings.push_back(
      {"model.float", Severity::Warning, Effort::ReExport, cause(operators.size(), evidence.analysis.operators.size()),
       text("engine", "Export it with full int8 quantisation, giving the converter sample data."), operators, 1});
}

void already_compiled(const Evidence& evidence, Findings& findings) {
  const std::vector<NpuPartition> partitions = npu_partitions(*evidence.analysis.source);
  const Accelerator& own = *partitions.front().payload.accelerator;
  const Accelerator& chosen = *evidence.analysis.target.accelerator;
  std::vector<OpId> calls;
  for (const NpuPartition& partition : partitions)
    calls.push_back(evidence.analysis.source->graphs[partition.subgraph].operators[partition.index]->uid);
  if (&own == &chosen) {
    findings.push_back({"model.compiled", Severity::Note, Effort::None,
                        text("engine", "The model is already compiled, for {accelerator}.")(own.title),
                        text("engine", "Another target, and advice on time and memory, need the source model."),
                        calls});
    return;
  }
  findings.push_back(
      {"model.other-accelerator", Severity::Blocker, Effort::ReExport,
       text("engine", "The model is already compiled, for {own}, and the driver of {chosen} will refuse it.")(
           own.title, chosen.title),
       text("engine", "Compile the source model for {chosen}, or choose {own}.")(chosen.title, own.title), calls, 1,
       std::nullopt, moved_to(evidence, own)});
}

/// The source operators that the CPU runs between two NPU parts.
std::vector<OpId> between_partitions(const Analysis& analysis) {
  std::vector<OpId> between;
  for (const Graph& graph : analysis.optimised()) {
    std::vector<OpId> waiting;
    bool npu_has_run = false;
    for (const OperatorPtr& op : graph.operators) {
      if (!op->on_npu() && npu_has_run) waiting.push_back(op->origins.front());
      if (!op->on_npu()) continue;
      npu_has_run = true;
      between.insert(between.end(), waiting.begin(), waiting.end());
      waiting.clear();
    }
  }
  return between;
}

/// The rule's remedy, and where a size is at fault the nearest one that would do.
Message remedy_for(OpView op, const Reason& reason) {
  if (reason.id != "resize.bilinear-factor") return reason.remedy;
  const auto nearest = [&](size_t axis) {
    const int64_t from = op.input().shape[axis];
    const int64_t corner = op->as<Resize>().align_corners ? 1 : 0;
    const auto size = [&](int64_t factor) { return (from - corner) * factor + corner; };
    return size(std::ranges::min({1, 2, 4, 8}, {},
                                 [&](int factor) { return std::abs(size(factor) - op.output().shape[axis]); }));
  };
  return text("engine", "{remedy} The nearest output that the NPU takes is {height}x{width}.")(reason.remedy,
                                                                                               nearest(1), nearest(2));
}

/// Where the operators would run with an NPU of each other family.
class OtherFamilies {
 public:
  explicit OtherFamilies(const Evidence& evidence) : evidence_(evidence) {}

  /// The accelerator nearest in size that runs them all. Null if there is none.
  const Accelerator* running(const std::vector<OpId>& operators) {
    const Accelerator& own = *evidence_.analysis.target.accelerator;
    const Accelerator* nearest = nullptr;
    for (const Accelerator& other : accelerators()) {
      if (other.family() == own.family()) continue;
      if (nearest == nullptr || std::abs(other.macs - own.macs) < std::abs(nearest->macs - own.macs)) nearest = &other;
    }
    if (nearest == nullptr || !evidence_.measures) return nullptr;
    if (!other_)
      other_ = analyse(evidence_.analysis.source, moved_to(evidence_, *nearest), {.stop = evidence_.job.stop});
    evidence_.job.checkpoint();
    const auto moves = [&](OpId uid) { return other_->analysis->result_of(uid).placement != Placement::Cpu; };
    return other_->analysis && std::ranges::all_of(operators, moves) ? nearest : nullptr;
  }

 private:
  const Evidence& evidence_;
  std::optional<Compilation> other_;
};

void split_work(const Evidence& evidence, Findings& findings) {
  std::map<std::pair<std::string_view, std::string>, std::vector<OpId>> by_cause;
  for (const OpId uid : between_partitions(evidence.analysis)) {
    const OperatorResult& result = evidence.analysis.result_of(uid);
    // Float operators and the conversions round them have a finding already.
    if (result.reasons.empty() || is_float_operator(result) || fails(result, "type.float-end")) continue;
    by_cause[{result.reasons.front().id, kernel_name_of(*evidence.source(uid))}].push_back(uid);
  }
  OtherFamilies others(evidence);
  std::optional<std::optional<Gain>> gain_elsewhere;
  for (const auto& [cause, operators] : by_cause) {
    const Reason& reason = evidence.analysis.result_of(operators.front()).reasons.front();
    Finding& finding = findings.emplace_back(
        Finding{"cpu.splits-npu", Severity::Warning, Effort::Retraining,
                text("engine", "On the CPU, between NPU parts ({parts} in all): {operators}. {reason}")(
                    evidence.analysis.partitions.size(), mention(evidence, operators), reason.message),
                remedy_for(evidence.source(operators.front()), reason), operators,
                // This stands where the CPU's time is unknown, since that is seldom small beside the NPU's.
                0.5 + evidence.share_of(operators) / 2});
    if (reason.id == "user.pinned") {
      finding.effort = Effort::Setting;
      finding.setting = unpinned(evidence, operators);
      finding.gain = evidence.measure(*finding.setting);
    } else if (const Accelerator* other = others.running(operators)) {
      finding.change = text("engine", "{remedy} It runs on {accelerator} as it is.")(finding.change, other->title);
      finding.setting = moved_to(evidence, *other);
      if (!gain_elsewhere) gain_elsewhere = evidence.measure(*finding.setting);
      finding.gain = *gain_elsewhere;
    }
  }
}

void float_ends(const Evidence& evidence, Findings& findings) {
  const auto holds = [](const std::vector<TensorId>& ids, TensorId id) {
    return std::ranges::find(ids, id) != ids.end();
  };
  const std::vector<OpId> operators = evidence.on_cpu([&](const OperatorResult& result) {
    const OpView op = evidence.analysis.source_of(result);
    if (result.subgraph != 0 || !fails(result, "type.float-end")) return false;
    return op->kind == OpKind::Quantize ? holds(op.graph().inputs, op->input(0))
                                        : holds(op.graph().outputs, op->outputs.front());
  });
  if (operators.empty()) return;
  Message change =
      text("engine",
           "Export it with int8 inputs and outputs, and convert in your firmware: real = scale x (code - zero point).");
  constexpr size_t most_listed = 8;
  for (size_t index = 0; index < std::min(operators.size(), most_listed); ++index) {
    const OpView op = evidence.source(operators[index]);
    const bool input = op->kind == OpKind::Quantize;
    const Tensor& codes = input ? op.output() : op.input();
    change = text("engine", "{change} \"{name}\": scale {scale}, zero point {zero}.")(
        change, (input ? op.input() : op.output()).name, codes.scale(), codes.zero_point());
  }
  findings.push_back({"model.float-ends", Severity::Warning, Effort::ReExport,
                      text("engine", "Float inputs or outputs are converted on the CPU, by {operators}.")(
                          mention(evidence, operators)),
                      change, operators, evidence.share_of(operators)});
}

void dynamic_shapes(const Evidence& evidence, Findings& findings) {
  const Graph& graph = evidence.analysis.source->graphs.front();
  const Tensor* free_batch = nullptr;
  const Tensor* free_size = nullptr;
  for (const TensorId id : graph.inputs) {
    const Shape& signature = graph[id].signature;
    for (size_t axis = 0; axis < signature.size(); ++axis) {
      if (signature[axis] < 0) (axis == 0 ? free_batch : free_size) = &graph[id];
    }
  }
  const std::vector<OpId> operators =
      evidence.on_cpu([](const OperatorResult& result) { return fails(result, "shape.fixed"); });
  if (free_size != nullptr || !operators.empty()) {
    const Message cause =
        free_size != nullptr
            ? text("engine", "Input \"{name}\" has the dynamic shape {shape}. Operators on the CPU for that: {count}.")(
                  free_size->name, to_string(free_size->signature), operators.size())
            : text("engine", "Sizes that are only known while the model runs keep {operators} on the CPU.")(
                  mention(evidence, operators));
    findings.push_back({"shape.dynamic", Severity::Warning, Effort::ReExport, cause,
                        text("engine", "Export the model with a fixed size for every axis."), operators,
                        evidence.share_of(operators)});
  } else if (free_batch != nullptr && !free_batch->shape.empty()) {
    findings.push_back({"shape.batch", Severity::Note, Effort::None,
                        text("engine", "The batch size is dynamic, and is taken as {size}.")(free_batch->shape.front()),
                        text("engine", "Nothing needs to change, unless you want another batch size.")});
  }
}

}  // namespace

void advise_on_placement(const Evidence& evidence, Findings& findings) {
  if (is_compiled(*evidence.analysis.source)) return already_compiled(evidence, findings);
  float_model(evidence, findings);
  dynamic_shapes(evidence, findings);
  split_work(evidence, findings);
  float_ends(evidence, findings);
}

}  // namespace telltale::advice
