#include <algorithm>
#include <map>
#include <set>

#include "engine/advice/phrases.hpp"
#include "engine/base/figures.hpp"

// Advice on the operators that the CPU runs, where no other finding is about them.
namespace telltale::advice {
namespace {

/// The source operators that the CPU runs between two NPU subgraphs.
std::set<OpId> between_partitions(const Analysis& analysis) {
  std::set<OpId> between;
  for (const Graph& graph : analysis.optimised()) {
    std::vector<OpId> waiting;
    bool npu_has_run = false;
    for (const OperatorPtr& op : graph.operators) {
      if (!op->on_npu() && npu_has_run) waiting.push_back(op->origins.front());
      if (!op->on_npu()) continue;
      npu_has_run = true;
      between.insert(waiting.begin(), waiting.end());
      waiting.clear();
    }
  }
  return between;
}

/// Where a size is at fault, the nearest one that would do.
Message nearest_size(OpView op, const Reason& reason) {
  if (reason.id != "resize.bilinear-factor") return {};
  const auto nearest = [&](size_t axis) {
    const int64_t from = op.input().shape[axis];
    const int64_t corner = op->as<Resize>().align_corners ? 1 : 0;
    const auto size = [&](int64_t factor) { return (from - corner) * factor + corner; };
    return size(std::ranges::min({1, 2, 4, 8}, {},
                                 [&](int factor) { return std::abs(size(factor) - op.output().shape[axis]); }));
  };
  return text("engine", "The nearest output that the NPU takes is {height}x{width}.")(nearest(1), nearest(2));
}

/// Streaming state and control flow are what the model is, so there is nothing to put in their place.
bool is_replaceable(OpView op) { return !op->is(Trait::UsesResource | Trait::CallsSubgraphs); }

/// By remedy, the slowest first.
std::vector<std::vector<OpId>> unexplained_fallbacks(const Evidence& evidence, const Findings& findings) {
  std::set<OpId> explained;
  for (const Finding& finding : findings) {
    const bool about_fallbacks = finding.id.starts_with("model.float") || finding.id == "shape.dynamic" ||
                                 (finding.id.starts_with("cpu.") && finding.severity == Severity::Blocker);
    if (about_fallbacks) explained.insert(finding.operators.begin(), finding.operators.end());
  }
  std::map<std::string, std::vector<OpId>> by_remedy;
  for (const OperatorResult& result : evidence.analysis.operators) {
    if (result.placement == Placement::Cpu && !result.reasons.empty() && !explained.contains(result.uid) &&
        is_replaceable(evidence.source(result.uid)))
      by_remedy[result.reasons.front().remedy.str()].push_back(result.uid);
  }
  std::vector<std::vector<OpId>> groups;
  for (auto& [remedy, operators] : by_remedy) {
    std::ranges::stable_sort(operators, std::greater(), [&](OpId uid) { return evidence.share_of(std::vector{uid}); });
    groups.push_back(std::move(operators));
  }
  return groups;
}

void fallbacks(const Evidence& evidence, Findings& findings) {
  const std::set<OpId> between = between_partitions(evidence.analysis);
  for (const std::vector<OpId>& operators : unexplained_fallbacks(evidence, findings)) {
    const bool splits = std::ranges::any_of(operators, [&](OpId uid) { return between.contains(uid); });
    const bool timed = evidence.knows_time_of(operators);
    if (timed ? evidence.share_of(operators) < least_share : !splits) continue;
    const Reason& reason = evidence.analysis.result_of(operators.front()).reasons.front();
    Finding& finding = findings.emplace_back(Finding{
        .id = splits ? "cpu.splits-npu" : "cpu.time",
        .effort = Effort::Retraining,
        .cause =
            splits ? text("engine", "On the CPU, between NPU subgraphs ({parts} in all): {operators}. {reason}")(
                         evidence.analysis.partitions.size(), mention(evidence, operators), reason.message)
                   : text("engine", "On the CPU: {operators}. {reason}")(mention(evidence, operators), reason.message),
        .change = nearest_size(evidence.source(operators.front()), reason),
        .operators = operators,
        // A time that is not known is seldom small beside the NPU's.
        .stake = timed ? evidence.share_of(operators) : 0.5,
        .title = with_share(evidence, text("engine", "{types} on the CPU")(types_of(evidence, operators)), operators),
        .remedy = reason.remedy});
    if (reason.id != "user.pinned") continue;
    finding.effort = Effort::Setting;
    finding.setting = unpinned(evidence, operators);
    finding.gain = evidence.measure(*finding.setting);
    finding.remedy = with_time(text("engine", "Do not pin it to the CPU"), finding.gain);
  }
}

void worth_of_npu(const Evidence& evidence, Findings& findings) {
  CompileOptions compiled = evidence.options;
  compiled.target.cpu_only = false;
  const std::optional<Gain> gain = evidence.measure(compiled);
  if (!gain || !gain->before.counts_cpu_time()) return;
  const std::string_view npu = evidence.analysis.target.accelerator->title;
  Finding& finding =
      findings.emplace_back(Finding{.id = "npu.gain",
                                    .severity = Severity::Note,
                                    .cause = text("engine", "{accelerator} would run none of this model.")(npu),
                                    .title = text("engine", "The NPU is not used"),
                                    .remedy = text("engine", "Check the model with the NPU to see why")});
  if (gain->after.npu_partitions == 0) return;
  finding.effort = Effort::Setting;
  finding.cause = text("engine", "With {accelerator} an inference takes about {after} instead of {before}.")(
      npu, format_seconds(gain->after.total_seconds), format_seconds(gain->before.total_seconds));
  finding.remedy = with_time(text("engine", "Compile it for {accelerator}")(npu), gain);
  finding.stake = 1;
  finding.gain = gain;
  finding.setting = compiled;
}

}  // namespace

void advise_on_cpu_time(const Evidence& evidence, Findings& findings) {
  if (!evidence.options.target.cpu_only) return fallbacks(evidence, findings);
  if (!evidence.wanted.cpu.is_delegate()) worth_of_npu(evidence, findings);
}

}  // namespace telltale::advice
