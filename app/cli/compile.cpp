#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/base/files.hpp"
#include "engine/pipeline/verify.hpp"
#include "engine/report/escape.hpp"
#include "engine/report/figures.hpp"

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

std::string summary_text(const Analysis& analysis, const Summary& summary) {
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

/// The NPU's share of the optimised graph, each operator with the source operators that it stands for.
nlohmann::ordered_json layer_costs(const Analysis& analysis, const CompiledModel& compiled) {
  nlohmann::ordered_json layers = nlohmann::ordered_json::array();
  for (const Graph& graph : analysis.optimised()) {
    for (const OperatorPtr& op : graph.operators) {
      const auto found = compiled.costs.find(op->uid);
      if (found == compiled.costs.end()) continue;
      const OperatorCost& cost = found->second;
      layers.push_back({{"uid", op->uid},
                        {"source_uids", op->origins},
                        {"type", op->type()},
                        {"name", OpView(graph, *op).name()},
                        {"cycles", cost.cycles},
                        {"macs", cost.macs},
                        {"sram_traffic_bytes", cost.sram_traffic_bytes},
                        {"external_traffic_bytes", cost.external_traffic_bytes},
                        {"limited_by", cost.limited_by.source}});
    }
  }
  return layers;
}

Verification verify_export(const Analysis& analysis, const CompiledModel& compiled, const Job& job) {
  const ModelPtr exported = *load_model(compiled.file, "the compiled model");
  return *verify(*analysis.source, *exported, {.probes = probes_of(analysis, compiled.program)}, job);
}

std::string output_path(const Arguments& arguments) {
  return join_path(arguments.output_dir, file_stem(arguments.model) + "_vela.tflite");
}

/// Build scripts hand Vela compiled models too, and expect them back. That is only right for the same accelerator.
bool pass_through(const Model& model, const Arguments& arguments) {
  const Target target = resolve_target(arguments.options.target);
  if (npu_partitions(model).front().payload.accelerator != target.accelerator) return false;
  print_warnings({text("engine",
                       "The model is already compiled, for {accelerator}, so it is copied as it is. Its memory mode "
                       "and SRAM cannot change without the source model.")(target.accelerator->title)});
  const std::string path = output_path(arguments);
  write_file(path, model.file.span());
  arguments.json ? print_json({{"accelerator", target.accelerator->name}, {"already_compiled", true}, {"output", path}})
                 : print(fmt::format("Written to      {}\n", escape_terminal(path)));
  return true;
}

}  // namespace

ExitStatus compile_command(const Arguments& arguments) {
  const ModelPtr model = *load_model(arguments.model);
  if (is_compiled(*model) && pass_through(*model, arguments)) return Done;
  const Compilation compilation = compile(model, arguments.options, arguments.job);
  if (!compilation.compiled) throw Error(compilation.error);
  const Analysis& analysis = *compilation.analysis;
  const CompiledModel& compiled = *compilation.compiled;
  for (const std::vector<Message>& warnings : {analysis.target.warnings, model->notes, fallback_warnings(analysis)})
    print_warnings(warnings);

  Message refusal;
  if (!compiled.summary.fits() && arguments.allow_overflow) print_warnings({compiled.overflow});
  if (!compiled.summary.fits() && !arguments.allow_overflow) {
    refusal =
        text("engine", "{overflow} Nothing was written; --allow-overflow writes the model anyway.")(compiled.overflow);
  }
  std::optional<Verification> verification;
  if (refusal.empty() && arguments.verify_result) verification = verify_export(analysis, compiled, arguments.job);
  if (verification && !verification->passed()) refusal = verification->summary();

  const std::string path = output_path(arguments);
  refusal.empty() ? write_file(path, compiled.file.span()) : print_error(refusal);
  if (arguments.json) {
    nlohmann::ordered_json fields = summary_fields(analysis.target, compiled.summary);
    refusal.empty() ? fields["output"] = path : fields["error"] = refusal.str();
    if (verification) fields["verdict"] = name_of(verification->verdict);
    fields["layers"] = layer_costs(analysis, compiled);
    print_json(fields);
  } else if (refusal.empty()) {
    print(summary_text(analysis, compiled.summary));
    if (verification) print(fmt::format("Verified        {}\n", escape_terminal(verification->summary().str())));
    print(fmt::format("Written to      {}\n", escape_terminal(path)));
  }
  return refusal.empty() ? Done : NotMet;
}

}  // namespace telltale::cli
