#include <algorithm>
#include <map>
#include <set>

#include "engine/advice/evidence.hpp"
#include "engine/base/figures.hpp"

// Advice on where the CPU's time goes.
namespace telltale::advice {
namespace {

/// The seconds of each source operator on the CPU.
using Times = std::map<OpId, double>;

double seconds_of(const Times& times, const std::vector<OpId>& operators) {
  double seconds = 0;
  for (const OpId uid : operators) {
    if (const auto found = times.find(uid); found != times.end()) seconds += found->second;
  }
  return seconds;
}

/// The findings about placement say what their operators cost, and are ranked by it.
void price_fallbacks(const Evidence& evidence, Times& times, Findings& findings) {
  for (Finding& finding : findings) {
    const bool is_about_placement =
        finding.id == "cpu.splits-npu" || finding.id.starts_with("model.float") || finding.id == "shape.dynamic";
    const double seconds = is_about_placement ? seconds_of(times, finding.operators) : 0;
    if (seconds == 0) continue;
    finding.stake = seconds / evidence.figures->total_seconds;
    finding.cause = text("engine", "{cause} That takes about {time}, {share} of the time.")(
        finding.cause, format_seconds(seconds), percent(finding.stake));
    for (const OpId uid : finding.operators) times.erase(uid);
  }
}

void slow_fallbacks(const Evidence& evidence, const Times& times, Findings& findings) {
  std::map<std::string, std::vector<OpId>> by_kernel;
  for (const auto& [uid, seconds] : times) by_kernel[kernel_name_of(*evidence.source(uid))].push_back(uid);
  for (auto& [kernel, operators] : by_kernel) {
    const double seconds = seconds_of(times, operators);
    const double share = seconds / evidence.figures->total_seconds;
    std::ranges::stable_sort(operators, std::greater(), [&](OpId uid) { return times.at(uid); });
    const std::vector<Reason>& reasons = evidence.analysis.result_of(operators.front()).reasons;
    if (share < least_share || reasons.empty()) continue;
    Finding& finding = findings.emplace_back(
        Finding{"cpu.time", Severity::Warning, Effort::Retraining,
                text("engine", "{share} of the time, about {time}, goes on {operators} on the CPU. {reason}")(
                    percent(share), format_seconds(seconds), mention(evidence, operators), reasons.front().message),
                reasons.front().remedy, operators, share});
    if (reasons.front().id != "user.pinned") continue;
    finding.effort = Effort::Setting;
    finding.setting = unpinned(evidence, operators);
    finding.gain = evidence.measure(*finding.setting);
  }
}

void worth_of_npu(const Evidence& evidence, Findings& findings) {
  CompileOptions compiled = evidence.options;
  compiled.target.cpu_only = false;
  const std::optional<Gain> gain = evidence.measure(compiled);
  if (!gain) return;
  const std::string_view npu = evidence.analysis.target.accelerator->title;
  if (gain->after.npu_partitions == 0) {
    findings.push_back({"npu.gain", Severity::Note, Effort::None,
                        text("engine", "{accelerator} would run none of this model.")(npu),
                        text("engine", "Check it with the NPU to see why.")});
    return;
  }
  findings.push_back({"npu.gain",
                      Severity::Note,
                      Effort::Setting,
                      text("engine", "With {accelerator} an inference takes about {after} instead of {before}.")(
                          npu, format_seconds(gain->after.total_seconds), format_seconds(gain->before.total_seconds)),
                      text("engine", "Compile it for the NPU."),
                      {},
                      1,
                      gain,
                      compiled});
}

}  // namespace

void advise_on_cpu_time(const Evidence& evidence, Findings& findings) {
  if (!evidence.figures->counts_cpu_time() || evidence.wanted.cpu.is_delegate()) return;
  if (evidence.options.target.cpu_only) return worth_of_npu(evidence, findings);
  Times times;
  for (const Layer& layer : evidence.layers) {
    if (layer.cpu.cycles > 0 && layer.source != OpId::None) times[layer.source] += layer.seconds;
  }
  price_fallbacks(evidence, times, findings);
  slow_fallbacks(evidence, times, findings);
}

}  // namespace telltale::advice
