#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/mapped_model.hpp"
#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "app/cli/vela_console.hpp"
#include "engine/analysis/compiled_analysis.hpp"
#include "engine/base/files.hpp"
#include "engine/container/raw_output.hpp"
#include "engine/export/debug_tables.hpp"
#include "engine/export/runtime_info.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::cli {
namespace {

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

bool is_raw(const Arguments& arguments) { return arguments.output_format == "raw"; }

std::string output_name(const Arguments& arguments) {
  return file_stem(arguments.model) + (is_raw(arguments) ? "_vela.npz" : "_vela.tflite");
}

std::string output_path(const Arguments& arguments) { return join_path(arguments.output_dir, output_name(arguments)); }

Bytes in_output_format(const Bytes& compiled, const Arguments& arguments) {
  return is_raw(arguments) ? write_raw_output(**load_model(compiled, "the compiled model")) : compiled;
}

/// Build scripts hand Vela compiled models too, and expect them back. That is only right for the same accelerator.
std::optional<ExitStatus> pass_through(const Model& model, const Arguments& arguments) {
  const Target target = resolve_target(arguments.options.target);
  if (npu_calls(model).front().payload.accelerator != target.accelerator) return std::nullopt;
  print_warnings({text("engine",
                       "The model is already compiled, for {accelerator}, so it is copied as it is. Its memory mode "
                       "and SRAM cannot change without the source model.")(target.accelerator->title)});
  const Message overflow = overflow_of(model, target, arguments.job);
  nlohmann::ordered_json fields{
      {"accelerator", target.accelerator->name}, {"already_compiled", true}, {"fits", overflow.empty()}};
  Message refusal = report_overflow(overflow, arguments);
  if (refusal.empty() && arguments.verify_result) {
    const Verification verification = *verify_without_source(model, arguments.job);
    refusal = report_verification(verification);
    fields.update(verdict_fields(verification));
  }
  if (refusal.empty()) {
    write_file(output_path(arguments), in_output_format(model.file, arguments).span());
    fields["output"] = output_path(arguments);
    if (!arguments.json) print(fmt::format("Written to      {}\n", escape_terminal(output_path(arguments))));
  } else {
    print_error(refusal);
    fields["error"] = refusal.str();
  }
  if (arguments.json) print_json(fields);
  return refusal.empty() ? Done : NotMet;
}

std::vector<OutputFile> files_of(const Build& build, const VelaReports& reports, const Arguments& arguments) {
  const std::string stem = file_stem(arguments.model);
  std::vector<OutputFile> files{{output_name(arguments), in_output_format(build.compiled().file, arguments)},
                                reports.summary_csv()};
  if (is_verbose(arguments, "performance")) files.push_back(reports.per_layer_csv());
  if (arguments.debug_database) {
    files.emplace_back(stem + "_debug.xml",
                       write_debug_database(
                           debug_tables(build.analysis(), build.compiled(), arguments.model, output_path(arguments))));
  }
  if (arguments.runtime_info)
    std::ranges::move(runtime_info_files(build.analysis(), build.compiled(), stem), std::back_inserter(files));
  return files;
}

}  // namespace

ExitStatus compile_command(const Arguments& arguments) {
  const MappedModel file(arguments.model);
  const ModelPtr& model = file.model();
  if (const auto status = is_compiled(*model) ? pass_through(*model, arguments) : std::nullopt) return *status;
  const Build build(model, arguments);
  file.check_unchanged();
  nlohmann::ordered_json fields = build.fields();
  if (build.refusal.empty()) {
    const VelaReports reports(build.analysis(), build.compiled(), file_stem(arguments.model));
    fields["output"] = output_path(arguments);
    fields["files"] = write_files(arguments.output_dir, files_of(build, reports, arguments));
    if (!arguments.json) {
      print(vela_console(build.analysis(), build.compiled(), reports, arguments) + build.summary_text() +
            fmt::format("Written to      {}\n", escape_terminal(output_path(arguments))));
    }
  }
  if (arguments.json) {
    fields["layers"] = layer_costs(build.analysis(), build.compiled());
    print_json(fields);
  }
  return build.refusal.empty() ? Done : NotMet;
}

}  // namespace telltale::cli
