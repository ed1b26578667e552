#include <algorithm>
#include <map>

#include "engine/advice/phrases.hpp"
#include "engine/compile/compile.hpp"
#include "engine/ir/operands.hpp"

// What --approximate and --live-weights gave up, or would gain.
namespace telltale::advice {
namespace {

void state_caveats(const Evidence& evidence, Findings& findings) {
  constexpr size_t most_told = 4;
  std::map<std::string_view, std::vector<const Caveat*>> by_id;
  for (const Caveat& caveat : evidence.analysis.caveats) by_id[caveat.id].push_back(&caveat);
  for (auto& [id, caveats] : by_id) {
    std::ranges::stable_sort(caveats, std::greater(), [](const Caveat* caveat) { return caveat->largest_error; });
    // The whole result is at stake, so no report folds this away.
    Finding& finding = findings.emplace_back(Finding{.id = id, .stake = 1});
    for (size_t index = 0; index < caveats.size(); ++index) {
      if (index < most_told) finding.cause = joined(finding.cause, caveats[index]->message);
      finding.operators.insert(finding.operators.end(), caveats[index]->operators.begin(),
                               caveats[index]->operators.end());
    }
    if (const std::optional<int64_t> error = caveats.front()->largest_error) {
      finding.title =
          text("engine", "Approximate {types}: largest error {error}")(types_of(evidence, finding.operators), *error);
      finding.remedy = text("engine", "Check the model's accuracy, or leave the option out for exact results.");
    } else {
      finding.title = text("engine", "Live weights have no precedent on hardware");
      finding.remedy = text("engine", "Run the exported self-test on your device before you rely on it.");
    }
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
  if (moved.empty() || (evidence.knows_time_of(moved) && evidence.share_of(moved) < least_share)) return;
  int64_t error = 0;
  for (const Caveat& caveat : other.value().caveats) error = std::max(error, caveat.largest_error.value_or(0));
  const std::optional<Gain> gain = evidence.measure(options);
  findings.push_back(
      {.id = "option.approximate",
       .severity = Severity::Note,
       .effort = Effort::Setting,
       .cause = text("engine",
                     "The NPU has a close form of what stays on the CPU here: {operators}.")(mention(evidence, moved)),
       .change = text("engine", "The largest error of any one result, in quantisation steps, is {error}.")(error),
       .operators = moved,
       .stake = evidence.share_of(moved),
       .gain = gain,
       .setting = options,
       .title = text("engine", "{types} can be approximated on the NPU")(types_of(evidence, moved)),
       .remedy = with_time(text("engine", "Compile with --approximate"), gain)});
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
  Finding finding = time_finding(evidence, products, "option.live-weights", Effort::Setting,
                                 text("engine", "{types} without the MAC array"));
  finding.cause = joined(finding.cause,
                         text("engine", "Neither input is constant, and this NPU's MAC array needs constant weights."));
  finding.change =
      text("engine",
           "The option is exact on the simulator, but has no precedent on hardware. Otherwise retrain with "
           "fewer tokens, or use an Ethos-U85, which multiplies matrices itself.");
  CompileOptions options = evidence.options;
  options.live_weights = true;
  finding.gain = evidence.measure(options);
  if (finding.gain && !is_faster(finding.gain)) return;
  finding.setting = options;
  finding.remedy = with_time(text("engine", "Compile with --live-weights (untried on hardware)"), finding.gain);
  findings.push_back(std::move(finding));
}

}  // namespace

void advise_on_options(const Evidence& evidence, Findings& findings) {
  for (const auto rule : {state_caveats, offer_approximation, offer_live_weights}) rule(evidence, findings);
}

}  // namespace telltale::advice
