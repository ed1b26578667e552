#include "engine/advice/advice.hpp"

#include <algorithm>

#include "engine/advice/evidence.hpp"
#include "engine/advice/size_price.hpp"

namespace telltale {

Result<std::vector<Finding>> advise(const ModelAnalysis& model, const BoardLimits& limits, const Job& job,
                                    Gains gains) {
  const Compilation& compilation = model.reportable();
  if (!compilation.analysis) return {.error = compilation.error};
  return attempt([&] {
    job.report(text("engine", "Look for advice"), 0);
    const advice::Evidence evidence(model, limits, gains, job);
    std::vector<Finding> findings;
    if (!compilation.error.empty()) {
      findings.push_back({"compile.failed", Finding::Severity::Blocker, Finding::Effort::None,
                          text("engine", "The model does not compile."), compilation.error});
    }
    if (evidence.analysis.source->format == ModelFormat::Tosa && !compilation.compiled && !findings.empty()) {
      // No CPU can take these operators, so the advice about what they cost there does not apply.
      findings.front().operators = evidence.on_cpu([](const OperatorResult&) { return true; });
    } else if (!evidence.options.target.cpu_only) {
      advice::advise_on_placement(evidence, findings);
    }
    advice::advise_on_cpu(evidence, findings);
    if (evidence.figures != nullptr) advice::advise_on_flash(evidence, findings);
    if (model.precompiled) {
      // Its memory and time cannot change without its source, but a limit that it misses must still be a blocker.
      const auto block = [&](std::string_view id, const Message& cause) {
        findings.push_back({id, Finding::Severity::Blocker, Finding::Effort::ReExport, cause,
                            text("engine", "Open its source model to see what can be done.")});
      };
      if (!model.headline.overflow.empty()) block("sram.large-tensors", model.headline.overflow);
      if (const Message excess = time_excess(model.headline, limits); !excess.empty()) block("time.over", excess);
    }
    if (compilation.compiled) {
      advice::advise_on_cpu_time(evidence, findings);
      advice::advise_on_limits(evidence, findings);
      advice::advise_on_size(evidence, findings);
      advice::advise_on_speed(evidence, findings);
    }
    advice::advise_on_options(evidence, findings);
    advice::advise_on_quantisation(evidence, findings);
    for (Finding& finding : findings) {
      finding.title = finding.cause;
      finding.remedy = finding.change;
    }
    // Blockers keep the order of their rules, in which the root cause comes first.
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
      return std::pair(finding.severity, finding.severity == Finding::Severity::Blocker ? 0 : -finding.stake);
    });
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
