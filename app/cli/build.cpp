#include "app/cli/build.hpp"

#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "engine/base/figures.hpp"
#include "engine/export/report/constraint_report.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::cli {
namespace {

/// Operators that fail the same rule with the same remedy make one warning.
std::vector<Message> fallback_warnings(const Analysis& analysis) {
  std::map<std::string_view, std::vector<const OperatorResult*>> by_rule;
  for (const OperatorResult& result : analysis.operators) {
    if (!result.reasons.empty()) by_rule[result.reasons.front().id].push_back(&result);
  }
  std::vector<Message> warnings;
  for (const auto& [rule, results] : by_rule) {
    const OpView first = analysis.source_of(*results.front());
    const Reason& reason = results.front()->reasons.front();
    warnings.push_back(
        results.size() == 1
            ? text("engine", "{type} \"{name}\" stays on the CPU. {reason} {remedy}")(first->type(), first.name(),
                                                                                      reason.message, reason.remedy)
            : text("engine",
                   "{count} operators stay on the CPU by the rule {rule}, the first being {type} \"{name}\". {reason} "
                   "{remedy}")(results.size(), rule, first->type(), first.name(), reason.message, reason.remedy));
  }
  return warnings;
}

std::string figures_text(const Analysis& analysis, const Summary& summary) {
  const Target& target = analysis.target;
  std::string cpu;
  for (const auto& [type, count] : summary.cpu_ops) cpu += fmt::format("{}{} {}", cpu.empty() ? "" : ", ", count, type);
  std::string lines = escape_terminal(
      fmt::format("Target          {}, {}, {}", target.accelerator->title, target.system.name, target.mode.name));
  lines +=
      fmt::format("\nNPU partitions  {}\nOn the CPU      {}\n", summary.npu_partitions, cpu.empty() ? "nothing" : cpu);
  lines += fmt::format("SRAM            {}{}\n", format_bytes(summary.sram_bytes),
                       summary.sram_limit ? " of " + format_bytes(*summary.sram_limit) : "");
  if (summary.flash_bytes > 0) lines += fmt::format("Flash           {}\n", format_bytes(summary.flash_bytes));
  if (summary.dram_bytes > 0) lines += fmt::format("DRAM            {}\n", format_bytes(summary.dram_bytes));
  if (summary.npu_partitions == 0) return lines + "Time            unknown: nothing runs on the NPU\n";
  return lines + fmt::format("Time            about {:.3f} ms ({} cycles){}\n", summary.seconds * 1000, summary.cycles,
                             cpu.empty() ? "" : ", and the CPU's, which is not counted");
}

}  // namespace

Message report_overflow(const Message& overflow, const Arguments& arguments) {
  if (overflow.empty()) return {};
  if (!arguments.allow_overflow)
    return text("engine", "{overflow} Nothing was written; --allow-overflow writes the model anyway.")(overflow);
  print_warnings({overflow});
  return {};
}

Build::Build(const ModelPtr& source, const Arguments& arguments, bool always_verify)
    : model(analyse_model({{arguments.model}, source, source}, arguments.options, arguments.advice.cpu, arguments.job)),
      verdict(model->verdict(arguments.advice)) {
  if (model->compiled() == nullptr) throw Error(model->compilation.error);
  for (const std::vector<Message>& warnings :
       {analysis().target.warnings, source->notes, fallback_warnings(analysis())})
    print_warnings(warnings);
  // An overflow of SRAM has its own words.
  if (verdict.severity == Severity::Bad && verdict.kind != Verdict::Kind::SramOverflow && !verdict.explanation.empty())
    print_warnings({text("engine", "{verdict}. {explanation}")(verdict.title, verdict.explanation)});
  refusal = report_overflow(compiled().overflow, arguments);
  if (refusal.empty() && (arguments.verify_result || always_verify)) {
    const Result<Verification> result = verify(model->compilation, {}, arguments.job);
    verification = arguments.verify_result ? *result : result.value;
    if (!verification) print_warnings({text("engine", "The model could not be verified. {cause}")(result.error)});
  }
  if (verification) refusal = report_verification(*verification);
  if (!refusal.empty()) print_error(refusal);
}

nlohmann::ordered_json Build::fields() const {
  nlohmann::ordered_json all = summary_fields(analysis().target, compiled().summary);
  all.update(verdict_fields(verdict, model->headline.counts));
  if (!refusal.empty()) all["error"] = refusal.str();
  if (verification) all.update(verification_fields(*verification));
  return all;
}

std::string Build::summary_text() const {
  const std::string lines =
      figures_text(analysis(), compiled().summary) + fmt::format("Verdict         {}\n", verdict.title.str());
  return verification ? fmt::format("{}Verified        {}\n", lines, escape_terminal(verification->summary().str()))
                      : lines;
}

}  // namespace telltale::cli
