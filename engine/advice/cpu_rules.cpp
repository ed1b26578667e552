#include <algorithm>
#include <map>

#include "engine/advice/fitting.hpp"
#include "engine/advice/phrases.hpp"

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

/// Cases that differ only in their operators' types have one remedy, and so one finding.
std::vector<Case> merged(const Evidence& evidence, const std::vector<Case>& cases) {
  std::map<std::pair<CpuSupport, bool>, Case> by_support;
  for (const Case& found : cases) {
    const auto [entry, is_new] =
        by_support.try_emplace({found.verdict.support, are_only_pinned(evidence, found.operators)}, found);
    if (is_new) continue;
    Case& all = entry->second;
    // A model can have thousands of custom operators, and nobody reads that many sentences.
    constexpr size_t longest_note = 600;
    if (all.verdict.note.str().size() < longest_note) all.verdict.note = joined(all.verdict.note, found.verdict.note);
    all.operators.insert(all.operators.end(), found.operators.begin(), found.operators.end());
  }
  std::vector<Case> all;
  for (auto& entry : by_support) all.push_back(std::move(entry.second));
  return all;
}

void offer_unpinning(const Evidence& evidence, Finding& finding) {
  finding.effort = Effort::Setting;
  finding.setting = unpinned(evidence, finding.operators);
  finding.gain = evidence.measure(*finding.setting);
  finding.change = {};
  finding.remedy = text("engine", "Do not pin it to the CPU");
}

Finding missing_kernel(const Evidence& evidence, const Case& found) {
  const bool refused = found.verdict.support == CpuSupport::Refused;
  const bool fatal = evidence.wanted.cpu.runtime == CpuRuntime::Tflm;
  const std::string types = types_of(evidence, found.operators);
  Finding finding{
      .id = refused ? "cpu.refused" : "cpu.no-kernel",
      .severity = fatal ? Severity::Blocker : Severity::Warning,
      .effort = Effort::ReExport,
      .cause = refused ? text("engine",
                              "{verdict} The model fails as it loads, or in its first inference.")(found.verdict.note)
               : fatal ? text("engine", "{verdict} The model will not load.")(found.verdict.note)
                       : found.verdict.note,
      .operators = found.operators,
      .stake = 1,
      .title = (refused ? text("engine", "{runtime} rejects {types}")
                        : text("engine", "{runtime} has no kernel for {types}"))(evidence.wanted.cpu.title(), types)};
  if (are_only_pinned(evidence, found.operators)) {
    offer_unpinning(evidence, finding);
    return finding;
  }
  if (found.verdict.support == CpuSupport::Flex) {
    finding.id = "cpu.flex";
    finding.remedy = text("engine", "Rewrite it with TFLite's built-in operators");
    finding.change =
        fatal ? text("engine", "Then export without SELECT_TF_OPS.") : text("engine", "Or link the Flex delegate.");
  } else if (found.verdict.support == CpuSupport::Custom) {
    finding.id = "cpu.custom";
    finding.effort = Effort::Firmware;
    finding.remedy = text("engine", "Register a kernel for it in your program");
    finding.change = text("engine", "Or export the model without it.");
    return finding;
  } else {
    const std::vector<Reason>& reasons = evidence.analysis.result_of(found.operators.front()).reasons;
    const bool npu_says_how = !reasons.empty() && reasons.front().id != "operator.supported";
    finding.remedy =
        npu_says_how ? reasons.front().remedy : text("engine", "Replace {types} by supported operators")(types);
    finding.change = refused ? text("engine", "Or export it in a form that the kernel supports.")
                             : text("engine", "Or add a kernel to your build of TFLite Micro.");
  }
  if (const std::optional<Trial> trial = try_cut_before(evidence, found.operators)) {
    trial->offer_in(finding);
    finding.remedy = text("engine", "Cut the model before {types}")(types);
    finding.change = consequences_of(trial->edits);
  }
  return finding;
}

Finding wrong_kernel(const Evidence& evidence, const Case& found) {
  Finding finding{
      .id = "cpu.wrong-result",
      .effort = Effort::ReExport,
      .cause = text("engine", "{verdict} It reports no error.")(found.verdict.note),
      .change = text("engine", "Or check its results on the board."),
      .operators = found.operators,
      .stake = 1,
      .title = text("engine", "{types} can give wrong results on the CPU")(types_of(evidence, found.operators)),
      .remedy = text("engine", "Change it so that the NPU supports it")};
  const auto reference_is_right = [&](OpId uid) {
    return cpu_verdict(evidence.source(uid), {.kernels = cpu::KernelBuild::Reference}).support == CpuSupport::Reference;
  };
  if (are_only_pinned(evidence, found.operators)) {
    offer_unpinning(evidence, finding);
  } else if (std::ranges::all_of(found.operators, reference_is_right)) {
    finding.effort = Effort::Firmware;
    finding.setting = evidence.options;
    finding.setting->target.reference_kernels = true;
    finding.gain = evidence.measure(*finding.setting);
    finding.remedy = with_time(text("engine", "Build TFLite Micro with its reference kernels"), finding.gain);
    finding.change = text("engine", "They are right here, but slower.");
  }
  return finding;
}

void offer_first_signature(const Evidence& evidence, Finding& finding) {
  const std::vector<Signature>& signatures = evidence.analysis.source->signatures;
  const auto first = std::ranges::find(signatures, 0, &Signature::subgraph);
  if (first == signatures.end()) return;
  if (const std::optional<Trial> trial = evidence.try_edits({edit::OneSignature{first->key}})) {
    trial->offer_in(finding);
    finding.change = finding.remedy;
    finding.remedy = edit::describe(trial->edits.front());
  }
}

void runtime_faults(const Evidence& evidence, Findings& findings) {
  if (evidence.figures == nullptr || evidence.wanted.cpu.is_delegate()) return;
  for (const RuntimeFault& fault : evidence.figures->faults) {
    const bool of_driver = fault.id == linux_driver_fault;
    Finding& finding = findings.emplace_back(
        Finding{.id = fault.id,
                .severity = of_driver ? Severity::Warning : Severity::Blocker,
                .effort = fault.id == "cpu.assertion" || of_driver ? Effort::Firmware : Effort::ReExport,
                .cause = fault.cause,
                .operators = std::vector<OpId>(fault.op == OpId::None ? 0 : 1, fault.op),
                .stake = 1,
                .title = of_driver ? text("engine", "Rejected by the Linux driver")
                                   : text("engine", "TFLite Micro fails on this model"),
                .remedy = fault.remedy});
    if (fault.id == "cpu.second-signature") offer_first_signature(evidence, finding);
  }
}

void judge_delegate(const Evidence& evidence, const std::vector<Case>& cases, Findings& findings) {
  const std::string runtime = evidence.wanted.cpu.title();
  for (const Case& found : cases) {
    const auto add = [&](std::string_view id, Effort effort, Text title, Text remedy) {
      findings.push_back({.id = id,
                          .effort = effort,
                          .cause = found.verdict.note,
                          .change = text("engine", "TFLite's own kernels take over, which may be slower."),
                          .operators = found.operators,
                          .stake = evidence.share_of(found.operators),
                          .title = title(runtime, types_of(evidence, found.operators)),
                          .remedy = remedy});
    };
    if (found.verdict.support == CpuSupport::UnsupportedOperator) {
      add("cpu.unsupported-operator", Effort::Retraining, text("engine", "{runtime} does not support {types}"),
          text("engine", "Use supported operators"));
    } else if (found.verdict.support == CpuSupport::UnsupportedActivation) {
      add("cpu.unsupported-activation", Effort::Retraining,
          text("engine", "{runtime} does not support the activation of {types}"),
          text("engine", "Use a supported activation"));
    } else if (found.verdict.support == CpuSupport::UnsupportedParameters) {
      add("cpu.unsupported-parameters", Effort::ReExport,
          text("engine", "{runtime} does not support this form of {types}"), text("engine", "Use a supported form"));
    }
  }
  if (cases.size() != 1 || cases.front().verdict.support != CpuSupport::Accelerated) return;
  findings.push_back(
      {.id = "cpu.compatible",
       .severity = Severity::Note,
       .cause = text("engine", "{runtime} lists every operator of the model as supported.")(runtime),
       .title = text("engine", "{runtime} supports every operator")(runtime),
       .remedy = text("engine", "Try it on the device: an operator may still fall back because of its parameters.")});
}

}  // namespace

void advise_on_cpu(const Evidence& evidence, Findings& findings) {
  const std::vector<Case> cases = merged(evidence, cases_of(evidence));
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
