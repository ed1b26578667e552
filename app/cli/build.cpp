#include "app/cli/build.hpp"

#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "engine/advice/size_price.hpp"
#include "engine/analysis/figure_words.hpp"
#include "engine/base/figures.hpp"
#include "engine/compile/compile_cache.hpp"
#include "engine/edit/apply.hpp"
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

std::string figures_text(const Target& target, const Summary& summary, const BoardLimits& limits) {
  std::string lines;
  const auto add = [&lines](std::string_view label, const std::string& value) {
    if (!value.empty()) lines += fmt::format("{:<16}{}\n", label, escape_terminal(value));
  };
  const auto limit = [](std::string_view words, std::optional<int64_t> bytes) {
    return bytes ? std::string(words) + format_bytes(*bytes) : "";
  };
  std::string cpu;
  for (const auto& [type, count] : summary.cpu_ops) cpu += fmt::format("{}{} {}", cpu.empty() ? "" : ", ", count, type);
  add("Board", target.board_title);
  add("Target", fmt::format("{}, {}, {}", target.accelerator->title, target.system.name, target.mode.name));
  add("NPU subgraphs", std::to_string(summary.npu_partitions));
  add("On the CPU", cpu.empty() ? "nothing" : cpu);
  add("SRAM", format_bytes(summary.whole_sram_bytes()) + limit(" of ", summary.whole_sram_limit()));
  add(summary.arena_in_sram ? "Arena" : "Arena in DRAM", describe_arena(summary).str());
  add("Flash", describe_file(summary).str() + limit("; the limit is ", limits.flash_limit));
  add("Time", describe_time(summary).str());
  add("", describe_cpu_time(summary).str());
  if (summary.npu_partitions > 0) add("NPU cycles", std::to_string(summary.cycles));
  return lines;
}

LoadedFiles files_of(const ModelPtr& source, const Arguments& arguments) {
  LoadedFiles files{{arguments.model}, source, source};
  // The price of Size is found with the same schedulers.
  if (arguments.options.goal == Goal::Size) files.cache = std::make_shared<CompileCache>();
  return files;
}

}  // namespace

ModelPtr load_given(const Arguments& arguments) {
  ModelPtr model = *load_model(arguments.model, arguments.array.value_or(1) - 1);
  if (const Message arrays = describe_arrays(*model); !arrays.empty() && !arguments.array)
    print_warnings({text("engine", "{arrays} Choose another with --array.")(arrays)});
  return model;
}

ModelPtr load_edited(const Arguments& arguments) {
  const edit::EditResult edited = edit::apply_edits(load_given(arguments), arguments.edits, arguments.job);
  print_warnings(edited->notes);
  return edited->model;
}

Message report_overflow(const Message& overflow, const Arguments& arguments) {
  if (overflow.empty()) return {};
  if (!arguments.allow_overflow)
    return text("engine", "{overflow} Nothing was written; --allow-overflow writes the model anyway.")(overflow);
  print_warnings({overflow});
  return {};
}

void warn_of_verdict(const ModelAnalysis& model, const BoardLimits& limits) {
  using enum Verdict::Kind;
  const Verdict verdict = model.verdict(limits);
  // An overflow of SRAM has its own words, and the other limits follow.
  const bool is_about_limit = verdict.kind == SramOverflow || verdict.kind == FlashOverflow ||
                              verdict.kind == TooSlow || verdict.kind == ArenaAboveLimit;
  if (!is_about_limit && !verdict.explanation.empty())
    print_warnings({text("engine", "{verdict}. {explanation}")(verdict.title, verdict.explanation)});
  if (verdict.kind != WillNotLoad && verdict.severity == Severity::Bad && !model.headline.missing_kernel.empty())
    print_warnings({model.headline.missing_kernel});
  print_warnings(missed_limits(model.headline, limits));
}

Message failing_finding(const ModelAnalysis& model, const Arguments& arguments) {
  if (!arguments.fail_on) return {};
  const Message reason = reason_to_fail(*advise(model, arguments.advice, arguments.job), *arguments.fail_on);
  return reason.empty() ? reason : text("engine", "{reason} Nothing was written.")(reason);
}

Build::Build(const ModelPtr& source, const Arguments& arguments, bool always_verify)
    : model(analyse_model(files_of(source, arguments), arguments.options, arguments.advice.cpu, arguments.job)),
      limits(model->on_board(arguments.advice)),
      verdict(model->verdict(limits)) {
  if (model->compiled() == nullptr) throw Error(model->compilation.error);
  for (const Caveat& caveat : analysis().caveats) print_warnings({caveat.message});
  for (const std::vector<Message>& warnings :
       {analysis().target.warnings, source->notes, fallback_warnings(analysis())})
    print_warnings(warnings);
  warn_of_verdict(*model, limits);
  if (const Message price = size_warning(*model, arguments.job); !price.empty()) print_warnings({price});
  refusal = report_overflow(compiled().overflow, arguments);
  if (refusal.empty()) refusal = failing_finding(*model, arguments);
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
  for (const Caveat& caveat : analysis().caveats) {
    nlohmann::ordered_json entry{{"id", caveat.id}, {"message", caveat.message.str()}, {"operators", caveat.operators}};
    if (caveat.largest_error) entry["largest_error"] = *caveat.largest_error;
    all["caveats"].push_back(std::move(entry));
  }
  if (!refusal.empty()) all["error"] = refusal.str();
  if (verification) all.update(verification_fields(*verification));
  return all;
}

std::string Build::summary_text() const {
  const std::string lines = figures_text(analysis().target, compiled().summary, limits) +
                            fmt::format("Verdict         {}\n", verdict.title.str());
  return verification ? fmt::format("{}Verified        {}\n", lines, escape_terminal(verification->summary().str()))
                      : lines;
}

}  // namespace telltale::cli
