#include <algorithm>

#include "engine/advice/evidence.hpp"
#include "engine/compile/compile.hpp"
#include "engine/ir/operands.hpp"

// What --approximate and --live-weights gave up, or would gain.
namespace telltale::advice {
namespace {

void state_caveats(const Evidence& evidence, Findings& findings) {
  for (const Caveat& caveat : evidence.analysis.caveats) {
    const Text change = caveat.largest_error
                            ? text("engine", "Check the model's accuracy, or leave the option out for exact results.")
                            : text("engine", "Run the exported self-test on your device before you rely on it.");
    // The whole result is at stake, so no report folds this away.
    findings.push_back({caveat.id, Severity::Warning, Effort::None, caveat.message, change, caveat.operators, 1});
  }
}

void offer_approximation(const Evidence& evidence, Findings& findings) {
  const std::vector<OpId> candidates = evidence.on_cpu([&](const OperatorResult& result) {
    const OpView op = evidence.analysis.source_of(result);
    return fails(result, "resize.bilinear-factor") ||
           (op->kind == OpKind::Dequantize && op.input().type == DataType::Int16);
  });
  if (evidence.options.approximate || candidates.empty()) return;
  CompileOptions options = evidence.options;
  options.approximate = true;
  const std::optional<Analysis> other =
      analyse(evidence.analysis.source, options, {.stop = evidence.job.stop}).analysis;
  evidence.job.checkpoint();
  const std::vector<OpId> moved = evidence.on_cpu(
      [&](const OperatorResult& result) { return other && other->result_of(result.uid).placement != Placement::Cpu; });
  if (moved.empty()) return;
  int64_t error = 0;
  for (const Caveat& caveat : other->caveats) error = std::max(error, caveat.largest_error.value_or(0));
  findings.push_back(
      {"option.approximate", Severity::Note, Effort::Setting,
       text("engine", "The NPU has a close form of what stays on the CPU here: {operators}.")(mention(evidence, moved)),
       text("engine",
            "Compile with --approximate. The largest error of any one result, in its steps, is {error}.")(error),
       moved, evidence.share_of(moved), evidence.measure(options), options});
}

void offer_live_weights(const Evidence& evidence, Findings& findings) {
  if (evidence.compiled == nullptr || evidence.options.live_weights ||
      evidence.analysis.target.accelerator->can.multiply_matrices)
    return;
  const Group products = evidence.group([](const Layer& layer) {
    const bool multiplies = is_one_of(layer.op->kind, {OpKind::BatchMatMul, OpKind::FullyConnected});
    return multiplies && is_8_bit(layer.op.input().type) && !layer.op.input(1).constant();
  });
  if (products.share < least_share) return;
  Finding finding = products.finding(
      "option.live-weights", Effort::Setting,
      text("engine",
           "{share} of the time goes on {operators}, whose factors are both live, so the MACs are almost idle.")(
          percent(products.share), mention(evidence, products.operators())),
      text("engine", "Compile with --live-weights. It is exact on the simulator, but has no precedent on hardware."));
  CompileOptions options = evidence.options;
  options.live_weights = true;
  finding.gain = evidence.measure(options);
  if (finding.gain && finding.gain->after.seconds > finding.gain->before.seconds * (1 - least_share)) return;
  finding.setting = options;
  findings.push_back(std::move(finding));
}

}  // namespace

void advise_on_options(const Evidence& evidence, Findings& findings) {
  for (const auto rule : {state_caveats, offer_approximation, offer_live_weights}) rule(evidence, findings);
}

}  // namespace telltale::advice
