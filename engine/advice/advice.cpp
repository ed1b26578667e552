#include "engine/advice/advice.hpp"

#include <algorithm>

#include "engine/advice/evidence.hpp"
#include "engine/advice/size_price.hpp"

namespace telltale {
namespace {

/// Its memory and time cannot change without its source, but a limit that it misses must still be a blocker.
void block_missed_limits(const ModelAnalysis& model, const BoardLimits& limits, std::vector<Finding>& findings) {
  const auto block = [&](std::string_view id, Text title, const Message& cause) {
    if (cause.empty()) return;
    findings.push_back({.id = id,
                        .severity = Finding::Severity::Blocker,
                        .effort = Finding::Effort::ReExport,
                        .cause = cause,
                        .title = title,
                        .remedy = text("engine", "Open its source model for advice")});
  };
  block("sram.large-tensors", text("engine", "Over the SRAM limit"), model.headline.overflow);
  block("time.over", text("engine", "Over the time limit"), time_excess(model.headline, limits));
}

/// Two rules can arrive at one edit. The finding that ranks higher keeps it, and the other is only worth its place if
/// its share is large.
void offer_each_edit_once(std::vector<Finding>& findings) {
  std::vector<Finding> kept;
  for (Finding& finding : findings) {
    const bool repeats = !finding.edits.empty() && std::ranges::count(kept, finding.edits, &Finding::edits) > 0;
    if (repeats && finding.stake <= advice::large_share) continue;
    if (repeats) {
      finding.edits.clear();
      finding.gain.reset();
      finding.setting.reset();
      finding.change = {};
      finding.remedy = text("engine", "The edit of an earlier finding helps here too");
    }
    kept.push_back(std::move(finding));
  }
  findings = std::move(kept);
}

}  // namespace

Result<std::vector<Finding>> advise(const ModelAnalysis& model, const BoardLimits& limits, const Job& job,
                                    Gains gains) {
  const Compilation& compilation = model.reportable();
  if (!compilation.analysis) return {.error = compilation.error};
  return attempt([&] {
    job.report(text("engine", "Look for advice"), 0);
    const advice::Evidence evidence(model, limits, gains, job);
    std::vector<Finding> findings;
    if (!compilation.error.empty()) {
      findings.push_back({.id = "compile.failed",
                          .severity = Finding::Severity::Blocker,
                          .cause = text("engine", "The model does not compile."),
                          .title = text("engine", "Cannot compile"),
                          .remedy = compilation.error});
    }
    // No CPU can take a TOSA model's operators, so the advice about what they cost there does not apply.
    const bool has_cpu = evidence.analysis.source->format != ModelFormat::Tosa;
    if (!has_cpu && !findings.empty())
      findings.front().operators = evidence.on_cpu([](const OperatorResult&) { return true; });
    if (has_cpu && !evidence.options.target.cpu_only) advice::advise_on_placement(evidence, findings);
    advice::advise_on_cpu(evidence, findings);
    if (evidence.figures != nullptr) advice::advise_on_flash(evidence, findings);
    if (model.precompiled) block_missed_limits(model, limits, findings);
    if (has_cpu && !model.precompiled) advice::advise_on_cpu_time(evidence, findings);
    advice::advise_on_options(evidence, findings);
    advice::advise_on_quantisation(evidence, findings);
    if (compilation.compiled) {
      for (const auto rules : {advice::advise_on_sram, advice::advise_on_limits, advice::advise_on_size,
                               advice::advise_on_speed, advice::advise_on_layers, advice::advise_on_costly_types})
        rules(evidence, findings);
    }
    // Blockers keep the order of their rules, in which the root cause comes first.
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
      const bool blocks = finding.severity == Finding::Severity::Blocker;
      return std::pair(!blocks, blocks ? 0 : -finding.stake);
    });
    offer_each_edit_once(findings);
    for (Finding& finding : findings) {
      if (finding.change.empty()) finding.change = finding.remedy;
    }
    return findings;
  });
}

Message reason_to_fail(const std::vector<Finding>& findings, Finding::Severity threshold) {
  const auto found =
      std::ranges::find_if(findings, [&](const Finding& finding) { return finding.severity <= threshold; });
  if (found == findings.end()) return {};
  return text("engine", "The {severity} {id} fails the build. {cause}")(name_of(found->severity), found->id,
                                                                        found->cause);
}

}  // namespace telltale
