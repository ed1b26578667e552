#include "engine/advice/advice.hpp"

#include <algorithm>

#include "engine/advice/evidence.hpp"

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
    } else {
      advice::advise_on_placement(evidence, findings);
    }
    if (limits.cpu.runtime == CpuRuntime::Tflm && !model.headline.crash.empty()) {
      findings.push_back({"cpu.second-signature", Finding::Severity::Blocker, Finding::Effort::ReExport,
                          model.headline.crash, text("engine", "Export each signature as a model of its own.")});
    }
    advice::advise_on_cpu(evidence, findings);
    if (compilation.compiled) {
      advice::advise_on_limits(evidence, findings);
      advice::advise_on_speed(evidence, findings);
    }
    // Blockers keep the order of their rules, in which the root cause comes first.
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
      return std::pair(finding.severity, finding.severity == Finding::Severity::Blocker ? 0 : -finding.stake);
    });
    return findings;
  });
}

}  // namespace telltale
