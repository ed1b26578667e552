#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "engine/advice/evidence.hpp"

// Advice on what the CPU's runtime makes of the operators that it is given.
namespace telltale::advice {
namespace {

/// Operators with the same verdict.
struct Case {
  CpuVerdict verdict;
  std::vector<OpId> operators;
};

std::vector<Case> cases_of(const Evidence& evidence) {
  std::map<std::pair<CpuSupport, std::string>, Case> by_verdict;
  for (const OperatorResult& result : evidence.analysis.operators) {
    if (!is_judged_for(evidence.wanted.cpu, evidence.analysis, result)) continue;
    const CpuVerdict verdict = cpu_verdict(evidence.analysis.source_of(result), evidence.wanted.cpu);
    by_verdict.try_emplace({verdict.support, verdict.note.str()}, Case{verdict})
        .first->second.operators.push_back(result.uid);
  }
  std::vector<Case> cases;
  for (auto& entry : by_verdict) cases.push_back(std::move(entry.second));
  return cases;
}

bool are_only_pinned(const Evidence& evidence, const std::vector<OpId>& operators) {
  return std::ranges::all_of(operators, [&](OpId uid) {
    const OperatorResult& result = evidence.analysis.result_of(uid);
    return result.reasons.size() == 1 && fails(result, "user.pinned");
  });
}

Finding missing_kernel(const Evidence& evidence, const Case& found) {
  const bool refused = found.verdict.support == CpuSupport::Refused;
  const bool fatal = evidence.wanted.cpu.runtime == CpuRuntime::Tflm;
  Finding finding{
      .severity = fatal ? Severity::Blocker : Severity::Warning,
      .effort = Effort::ReExport,
      .cause = refused ? text("engine",
                              "{verdict} The model fails as it loads, or in its first inference.")(found.verdict.note)
               : fatal ? text("engine", "{verdict} The model will not load.")(found.verdict.note)
                       : found.verdict.note,
      .operators = found.operators,
      .stake = 1};
  if (found.verdict.support == CpuSupport::Flex) {
    finding.id = "cpu.flex";
    finding.change =
        fatal ? text("engine", "Rewrite it with TFLite's built-in operators, and export without SELECT_TF_OPS.")
              : text("engine", "Rewrite it with TFLite's built-in operators, or link the Flex delegate.");
  } else if (found.verdict.support == CpuSupport::Custom) {
    finding.id = "cpu.custom";
    finding.effort = Effort::Firmware;
    finding.change =
        text("engine", "Make sure that your program registers a kernel for it, or export the model without it.");
  } else if (are_only_pinned(evidence, found.operators)) {
    finding.id = refused ? "cpu.refused" : "cpu.no-kernel";
    finding.effort = Effort::Setting;
    finding.change = text("engine", "Do not pin it to the CPU.");
    finding.setting = unpinned(evidence, found.operators);
    finding.gain = evidence.measure(*finding.setting);
  } else if (refused) {
    finding.id = "cpu.refused";
    finding.change =
        text("engine", "Change it so that the NPU takes it, or export it in a form that the kernel takes.");
  } else {
    finding.id = "cpu.no-kernel";
    finding.change = text(
        "engine", "Change it so that the NPU takes it, replace it, or add a kernel to your build of TFLite Micro.");
  }
  return finding;
}

Finding wrong_kernel(const Evidence& evidence, const Case& found) {
  Finding finding{"cpu.wrong-result",
                  Severity::Warning,
                  Effort::ReExport,
                  text("engine", "{verdict} It reports no error.")(found.verdict.note),
                  text("engine", "Change it so that the NPU takes it, or check its results on the board."),
                  found.operators,
                  1};
  CompileOptions other = evidence.options;
  other.target.reference_kernels = true;
  const CpuTarget reference{.kernels = cpu::KernelBuild::Reference};
  if (are_only_pinned(evidence, found.operators)) {
    finding.effort = Effort::Setting;
    finding.change = text("engine", "Do not pin it to the CPU.");
    finding.setting = unpinned(evidence, found.operators);
  } else if (cpu_verdict(evidence.source(found.operators.front()), reference).support == CpuSupport::Reference) {
    finding.effort = Effort::Firmware;
    finding.change = text("engine", "Build TFLite Micro with its reference kernels, which are right here but slower.");
    finding.setting = other;
  }
  if (finding.setting) finding.gain = evidence.measure(*finding.setting);
  return finding;
}

void runtime_faults(const Evidence& evidence, Findings& findings) {
  if (evidence.figures == nullptr || evidence.wanted.cpu.is_delegate()) return;
  for (const RuntimeFault& fault : evidence.figures->faults) {
    findings.push_back(
        {fault.id, fault.id == linux_driver_fault ? Severity::Warning : Severity::Blocker,
         fault.id == "cpu.assertion" || fault.id == linux_driver_fault ? Effort::Firmware : Effort::ReExport,
         fault.cause, fault.remedy, std::vector<OpId>(fault.op == OpId::None ? 0 : 1, fault.op), 1});
  }
}

void judge_delegate(const Evidence& evidence, const std::vector<Case>& cases, Findings& findings) {
  const std::string runtime = evidence.wanted.cpu.title();
  const Text fallback = text("engine", "TFLite's own kernels take over, which may be slower.");
  std::vector<OpId> unsupported;
  std::vector<std::string> types;
  for (const Case& found : cases) {
    const double stake = evidence.share_of(found.operators);
    if (found.verdict.support == CpuSupport::UnsupportedOperator) {
      unsupported.insert(unsupported.end(), found.operators.begin(), found.operators.end());
      types.emplace_back(evidence.source(found.operators.front())->type());
    } else if (found.verdict.support == CpuSupport::UnsupportedActivation) {
      findings.push_back({"cpu.unsupported-activation", Severity::Warning, Effort::Retraining, found.verdict.note,
                          text("engine", "Use a supported activation. Otherwise: {fallback}")(fallback),
                          found.operators, stake});
    } else if (found.verdict.support == CpuSupport::UnsupportedParameters) {
      findings.push_back({"cpu.unsupported-parameters", Severity::Warning, Effort::ReExport, found.verdict.note,
                          text("engine", "Use a supported form. Otherwise: {fallback}")(fallback), found.operators,
                          stake});
    }
  }
  if (!unsupported.empty()) {
    findings.push_back(
        {"cpu.unsupported-operator", Severity::Warning, Effort::Retraining,
         text("engine", "{runtime} does not support {type}.")(runtime, fmt::to_string(fmt::join(types, ", "))),
         text("engine", "Use supported operators. Otherwise: {fallback}")(fallback), unsupported,
         evidence.share_of(unsupported)});
  }
  if (cases.size() == 1 && cases.front().verdict.support == CpuSupport::Accelerated) {
    findings.push_back(
        {"cpu.compatible", Severity::Note, Effort::None,
         text("engine", "{runtime} lists every operator of the model as supported.")(runtime),
         text("engine", "Try it on the device: an operator may still fall back because of its parameters.")});
  }
}

}  // namespace

void advise_on_cpu(const Evidence& evidence, Findings& findings) {
  const std::vector<Case> cases = cases_of(evidence);
  for (const Case& found : cases) {
    const CpuSupport support = found.verdict.support;
    if (support == CpuSupport::NoKernel || support == CpuSupport::Custom || support == CpuSupport::Flex ||
        support == CpuSupport::Refused)
      findings.push_back(missing_kernel(evidence, found));
    if (support == CpuSupport::WrongResult) findings.push_back(wrong_kernel(evidence, found));
  }
  runtime_faults(evidence, findings);
  if (evidence.wanted.cpu.is_delegate()) judge_delegate(evidence, cases, findings);
}

}  // namespace telltale::advice
