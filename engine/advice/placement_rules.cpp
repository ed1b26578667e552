#include <algorithm>

#include "engine/advice/phrases.hpp"
#include "engine/compile/compile.hpp"
#include "engine/container/partitions.hpp"
#include "engine/ir/operands.hpp"

// Advice on properties of the whole model that keep operators off the NPU.
namespace telltale::advice {
namespace {

bool converts_an_end(const Evidence& evidence, const OperatorResult& result) {
  const OpView op = evidence.analysis.source_of(result);
  if (result.subgraph != 0 || !fails(result, "type.float-end")) return false;
  return op->kind == OpKind::Quantize ? std::ranges::count(op.graph().inputs, op->input(0)) > 0
                                      : std::ranges::count(op.graph().outputs, op->outputs.front()) > 0;
}

/// A quantised model keeps a few operators in float where its converter had no integer kernel.
void describe_float_islands(const Evidence& evidence, Finding& finding) {
  std::vector<OpId> computing = finding.operators;
  std::erase_if(computing, [&](OpId uid) { return evidence.source(uid)->is(Trait::Converts); });
  const std::string types = types_of(evidence, computing.empty() ? finding.operators : computing);
  finding.effort = Effort::Retraining;
  finding.title =
      with_share(evidence, text("engine", "{types} in float on the CPU")(types_of(evidence, finding.operators)),
                 finding.operators);
  finding.cause = text("engine", "The model is quantised, but its converter left {operators} in float.")(
      mention(evidence, finding.operators));
  finding.change = text("engine", "The QUANTIZE and DEQUANTIZE operators round them then go too.");
  finding.remedy = text("engine", "Replace {types} by operators that have an integer kernel")(types);
  if (const std::optional<Trial> trial =
          computing.empty() ? std::nullopt : try_cut_before(evidence, finding.operators)) {
    trial->offer_in(finding);
    finding.change = text("engine", "Your firmware then does the work that was cut, and that time is not counted.");
    finding.remedy = with_time(text("engine", "Cut the model before its float part"), trial->gain);
  }
}

void float_model(const Evidence& evidence, Findings& findings) {
  const auto computes_in_float = [](const OperatorResult& result) {
    return fails(result, "type.float") && !fails(result, "operator.supported");
  };
  const std::vector<OpId> computing = evidence.on_cpu(computes_in_float);
  if (computing.empty()) return;
  const std::vector<OpId> operators = evidence.on_cpu([&](const OperatorResult& result) {
    return fails(result, "type.float") || (fails(result, "type.float-end") && !converts_an_end(evidence, result));
  });
  const auto has_weights = [&](OpId uid) { return weights_of(*evidence.source(uid)) != TensorId::None; };
  const bool weight_only = std::ranges::any_of(computing, [&](OpId uid) {
    return has_weights(uid) && is_integer(evidence.source(uid).input(Operand::Weights).type);
  });
  const bool wholly = evidence.analysis.partitions.empty();
  const Text cause =
      weight_only ? text("engine",
                         "Only the weights are quantised, so {count} of {total} operators compute in float on the CPU.")
      : wholly    ? text("engine", "The model is float, so {count} of {total} operators run on the CPU.")
                  : text("engine", "Part of the model is float, so {count} of {total} operators run on the CPU.");
  Finding finding{
      .id = "model.float",
      .effort = Effort::ReExport,
      .cause = cause(operators.size(), evidence.analysis.operators.size()),
      .change = text("engine", "Quantise it here with sample data, or export it with full int8 quantisation."),
      .operators = operators,
      .stake = evidence.knows_time_of(operators) ? evidence.share_of(operators) : 1,
      .title =
          with_share(evidence, text("engine", "{types} in float on the CPU")(types_of(evidence, operators)), operators),
      .remedy = text("engine", "Quantise to int8")};
  const bool leaves_integers = std::ranges::any_of(operators, [&](OpId uid) {
    return evidence.source(uid)->kind == OpKind::Dequantize && !evidence.source(uid).input().constant();
  });
  if ((!wholly || leaves_integers) && std::ranges::none_of(computing, has_weights)) {
    describe_float_islands(evidence, finding);
  } else if (const std::optional<Trial> trial = evidence.try_edits({edit::Int8Instead{}});
             trial && trial->may_be_faster()) {
    trial->offer_in(finding);
    finding.remedy = with_time(finding.remedy, trial->gain);
  }
  if (finding.stake >= least_share) findings.push_back(std::move(finding));
}

/// Only an ExecuTorch program counts as compiled without holding a command stream.
void not_delegated(const Evidence& evidence, Findings& findings) {
  const std::vector<OpId> operators = evidence.on_cpu([](const OperatorResult&) { return true; });
  findings.push_back({.id = "model.not-delegated",
                      .effort = Effort::ReExport,
                      .cause = text("engine", "The program has no Ethos-U delegate, so it leaves the NPU idle."),
                      .change = text("engine", "Quantise the PyTorch model, and lower it with EthosUPartitioner."),
                      .operators = operators,
                      .stake = 1,
                      .title = text("engine", "Nothing is delegated to the NPU"),
                      .remedy = text("engine", "Export the program for Ethos-U")});
}

void already_compiled(const Evidence& evidence, Findings& findings) {
  const std::vector<NpuPartition> partitions = npu_partitions(*evidence.analysis.source);
  if (partitions.empty()) return not_delegated(evidence, findings);
  const Accelerator& own = *partitions.front().payload.accelerator;
  const Accelerator& chosen = *evidence.analysis.target.accelerator;
  Finding& finding = findings.emplace_back(
      Finding{.id = "model.compiled",
              .severity = Severity::Note,
              .cause = text("engine", "The model is already compiled, for {accelerator}.")(own.title),
              .change = text("engine", "Another target, and advice on time and memory, need the source model."),
              .title = text("engine", "Already compiled for {accelerator}")(own.title),
              .remedy = text("engine", "Open its source model for advice")});
  for (const NpuPartition& partition : partitions)
    finding.operators.push_back(evidence.analysis.source->graphs[partition.subgraph].operators[partition.index]->uid);
  if (&own == &chosen) return;
  finding.id = "model.other-accelerator";
  finding.severity = Severity::Blocker;
  finding.effort = Effort::ReExport;
  finding.cause =
      text("engine", "The model is already compiled, for {own}, and the driver of {chosen} will refuse it.")(
          own.title, chosen.title);
  finding.change = text("engine", "Compile the source model for {chosen}, or choose {own}.")(chosen.title, own.title);
  finding.title = text("engine", "Compiled for {accelerator}, not for the chosen NPU")(own.title);
  finding.remedy = text("engine", "Compile the source model for {accelerator}")(chosen.title);
}

void float_ends(const Evidence& evidence, Findings& findings) {
  const std::vector<OpId> operators =
      evidence.on_cpu([&](const OperatorResult& result) { return converts_an_end(evidence, result); });
  if (operators.empty() || (evidence.knows_time_of(operators) && evidence.share_of(operators) < least_share)) return;
  Finding finding{
      .id = "model.float-ends",
      .effort = Effort::ReExport,
      .cause = text("engine",
                    "Float inputs or outputs are converted on the CPU, by {operators}.")(mention(evidence, operators)),
      .change = text("engine", "Your firmware then converts them: real = scale x (value - zero point)."),
      .operators = operators,
      .stake = evidence.share_of(operators),
      .title = with_share(evidence, text("engine", "Float inputs or outputs ({types})")(types_of(evidence, operators)),
                          operators),
      .remedy = text("engine", "Use integer inputs and outputs")};
  constexpr size_t most_listed = 8;
  for (const OpId uid : std::span(operators).first(std::min(operators.size(), most_listed))) {
    const OpView op = evidence.source(uid);
    const Tensor& codes = op->kind == OpKind::Quantize ? op.output() : op.input();
    finding.change = joined(finding.change, text("engine", "{operator} has scale {scale}, zero point {zero}.")(
                                                mention(evidence, uid), codes.scale(), codes.zero_point()));
  }
  if (const std::optional<Trial> trial = evidence.try_edits({edit::IntegerEnds{}})) {
    trial->offer_in(finding);
    finding.remedy = with_time(finding.remedy, trial->gain);
  }
  findings.push_back(std::move(finding));
}

void dynamic_shapes(const Evidence& evidence, Findings& findings) {
  const Graph& graph = evidence.main_graph();
  const auto free_size = std::ranges::find_if(graph.inputs, [&](TensorId id) {
    const Shape& signature = graph[id].signature;
    return !signature.empty() &&
           std::any_of(signature.begin() + 1, signature.end(), [](int32_t size) { return size < 0; });
  });
  const std::vector<OpId> operators =
      evidence.on_cpu([](const OperatorResult& result) { return fails(result, "shape.fixed"); });
  const bool has_free_input = free_size != graph.inputs.end();
  if (!has_free_input && operators.empty()) return;
  findings.push_back(
      {.id = "shape.dynamic",
       .effort = Effort::ReExport,
       .cause = has_free_input
                    ? text("engine",
                           "Input \"{name}\" has the dynamic shape {shape}. Operators on the CPU for that: {count}.")(
                          graph[*free_size].name, to_string(graph[*free_size].signature), operators.size())
                    : text("engine", "Sizes that are only known while the model runs keep {operators} on the CPU.")(
                          mention(evidence, operators)),
       .change = text("engine", "Export the model with a fixed size for every axis."),
       .operators = operators,
       .stake = evidence.share_of(operators),
       .title = operators.empty()
                    ? text("engine", "Dynamic input shape")
                    : with_share(evidence, text("engine", "Dynamic shapes ({types})")(types_of(evidence, operators)),
                                 operators),
       .remedy = has_free_input ? text("engine", "Set a fixed input size")
                                : text("engine", "Export the model with static shapes")});
}

}  // namespace

void advise_on_placement(const Evidence& evidence, Findings& findings) {
  if (is_compiled(*evidence.analysis.source)) return already_compiled(evidence, findings);
  float_model(evidence, findings);
  dynamic_shapes(evidence, findings);
  float_ends(evidence, findings);
}

}  // namespace telltale::advice
