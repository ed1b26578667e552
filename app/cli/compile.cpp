#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "app/cli/vela_console.hpp"
#include "engine/base/files.hpp"
#include "engine/export/report/constraint_report.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::cli {
namespace {

/// The NPU's share of the optimised graph, each operator with the source operators that it stands for.
nlohmann::ordered_json layer_costs(const ModelAnalysis& model) {
  nlohmann::ordered_json layers = nlohmann::ordered_json::array();
  for (const Layer& layer : model.ordered_layers()) {
    if (Message(layer.limited_by).empty()) continue;
    layers.push_back({{"uid", layer.op->uid},
                      {"source_uids", layer.op->origins},
                      {"type", layer.op->type()},
                      {"name", layer.op.name()},
                      {"cycles", layer.cycles},
                      {"macs", layer.macs},
                      {"sram_bytes", layer.sram_bytes},
                      {"sram_traffic_bytes", layer.sram_traffic_bytes()},
                      {"external_traffic_bytes", layer.external_traffic_bytes()},
                      {"limited_by", layer.limited_by.source}});
  }
  return layers;
}

nlohmann::ordered_json cpu_layer_costs(const ModelAnalysis& model) {
  nlohmann::ordered_json layers = nlohmann::ordered_json::array();
  for (const Layer& layer : model.ordered_layers()) {
    if (layer.cpu.cycles == 0) continue;
    layers.push_back({{"uid", layer.op->uid},
                      {"source_uids", layer.op->origins},
                      {"type", layer.op->type()},
                      {"name", layer.op.name()},
                      {"cpu_instructions", layer.cpu.instructions},
                      {"cpu_cycles", layer.cpu.cycles},
                      {"seconds", layer.seconds}});
  }
  return layers;
}

const Export& output_of(const Arguments& arguments) {
  return export_named(arguments.output_format == "raw" ? "raw" : "model");
}

std::string output_path(const Arguments& arguments) {
  return join_path(arguments.output_dir, file_stem(arguments.model) + std::string(output_of(arguments).ending));
}

/// Build scripts hand Vela compiled models too, and expect them back. That is only right for the same accelerator.
std::optional<ExitStatus> pass_through(const ModelPtr& file, const Arguments& arguments) {
  const Target target = resolve_target(arguments.options.target);
  if (file->format == ModelFormat::ExecuTorch || npu_calls(*file).front().payload.accelerator != target.accelerator)
    return std::nullopt;
  print_warnings({text("engine",
                       "The model is already compiled, for {accelerator}, so it is copied as it is. Its memory mode "
                       "and SRAM cannot change without the source model.")(target.accelerator->title)});
  const AnalysisPtr model = analyse_model(loaded_alone(arguments.model, file, arguments.job), arguments.options);
  const Message& overflow = model->headline.overflow;
  nlohmann::ordered_json fields{
      {"accelerator", target.accelerator->name}, {"already_compiled", true}, {"fits", overflow.empty()}};
  if (model->headline.summary) fields.update(figure_fields(*model->headline.summary));
  warn_of_verdict(*model, arguments.advice);
  Message refusal = report_overflow(overflow, arguments);
  if (refusal.empty()) refusal = failing_finding(*model, arguments);
  if (refusal.empty() && arguments.verify_result) {
    const Verification verification = *verify_without_source(*file, arguments.job);
    refusal = report_verification(verification);
    fields.update(verification_fields(verification));
  }
  if (refusal.empty()) {
    write_files(arguments.output_dir, output_of(arguments).files({*model}), {{arguments.model}});
    fields["output"] = output_path(arguments);
    if (!arguments.json) print(fmt::format("Written to      {}\n", escape_terminal(output_path(arguments))));
  } else {
    print_error(refusal);
    fields["error"] = refusal.str();
  }
  if (arguments.json) print_json(fields);
  return refusal.empty() ? Done : NotMet;
}

std::vector<OutputFile> files_of(const ModelAnalysis& model, const Arguments& arguments) {
  std::vector<std::string_view> ids{output_of(arguments).id, "summary"};
  if (is_verbose(arguments, "performance")) ids.emplace_back("layers");
  if (arguments.debug_database) ids.emplace_back("debug-database");
  if (arguments.trace) ids.emplace_back("trace");
  if (arguments.runtime_info) ids.insert(ids.end(), {"runtime-info", "node-data"});
  return export_files({.model = model, .compiled_path = output_path(arguments)}, ids);
}

}  // namespace

ExitStatus compile_command(const Arguments& arguments) {
  const ModelPtr model = load_edited(arguments);
  if (const auto status = is_compiled(*model) ? pass_through(model, arguments) : std::nullopt) return *status;
  const Build build(model, arguments);
  nlohmann::ordered_json fields = build.fields();
  if (build.refusal.empty()) {
    fields["output"] = output_path(arguments);
    fields["files"] = write_files(arguments.output_dir, files_of(*build.model, arguments), {{arguments.model}});
    if (!arguments.json) {
      const VelaReports reports(*build.model, file_stem(arguments.model));
      print(vela_console(build.analysis(), build.compiled(), reports, arguments) + build.summary_text() +
            fmt::format("Written to      {}\n", escape_terminal(output_path(arguments))));
    }
  }
  if (arguments.json) {
    fields["layers"] = layer_costs(*build.model);
    fields["cpu_layers"] = cpu_layer_costs(*build.model);
    print_json(fields);
  }
  return build.refusal.empty() ? Done : NotMet;
}

}  // namespace telltale::cli
