#include "engine/export/exports.hpp"

#include <algorithm>
#include <array>

#include "engine/base/files.hpp"
#include "engine/container/raw_output.hpp"
#include "engine/export/debug_tables.hpp"
#include "engine/export/perfetto_trace.hpp"
#include "engine/export/report/constraint_report.hpp"
#include "engine/export/runtime_info.hpp"
#include "engine/export/vela_reports.hpp"
#include "engine/ir/stand_in.hpp"

namespace telltale {
namespace {

using Files = std::vector<OutputFile>;
using Name = const std::string&;

constexpr std::string_view model_ending = "_vela.tflite";

Files compiled_model(const ExportRequest& request, Name name) {
  return {{name, request.model.precompiled ? request.model.file->file : request.model.compiled()->file}};
}

Files raw_output(const ExportRequest& request, Name name) {
  return {{name, write_raw_output(**load_model(compiled_model(request, name)[0].contents, "the compiled model"))}};
}

template <ReportFormat Format>
Files report(const ExportRequest& request, Name name) {
  const ModelAnalysis& model = request.model;
  return {{name, constraint_report(*model.reportable().analysis, file_name(model.paths.front()), Format,
                                   {model.headline, model.verdict(request.limits), request.findings,
                                    model.on_board(request.limits), model.compiled() != nullptr ? &model : nullptr})}};
}

Files debug_database(const ExportRequest& request, Name name) {
  const ModelAnalysis& model = request.model;
  // Vela names both files as it was given them, but a folder that is handed on should hold no paths.
  const bool with_paths = !request.compiled_path.empty();
  return {{name, write_debug_database(debug_tables(
                     *model.analysis(), *model.compiled(), with_paths ? model.paths.front() : request.stem(),
                     with_paths ? request.compiled_path : request.stem() + std::string(model_ending)))}};
}

Files layer_table(const ExportRequest& request, Name /*name*/) {
  return {VelaReports(request.model, request.stem()).per_layer_csv()};
}

Files summary_table(const ExportRequest& request, Name /*name*/) {
  return {VelaReports(request.model, request.stem()).summary_csv()};
}

Files runtime_details(const ExportRequest& request, Name name) {
  return {{name, runtime_info(*request.model.analysis(), request.stem())}};
}

Files node_data(const ExportRequest& request, Name /*name*/) {
  return {{request.stem() + "_placement.json", placement_node_data(*request.model.analysis())},
          {request.stem() + "_cycles.json", cycles_node_data(request.model)}};
}

Files trace(const ExportRequest& request, Name name) { return {{name, perfetto_trace(request.model)}}; }

constexpr Text model_subject = text("engine", "the compiled model");
constexpr Text report_subject = text("engine", "the constraint report");
constexpr Text csv = text("engine", "CSV");

constexpr std::array table{
    Export{"model", model_subject, text("engine", "TensorFlow Lite model"), model_ending, compiled_model},
    Export{"raw", model_subject, text("engine", "Raw output"), "_vela.npz", raw_output},
    Export{"report-html", report_subject, text("engine", "Web page"), "_report.html", report<ReportFormat::Html>, true,
           true},
    Export{"report-markdown", report_subject, text("engine", "Markdown"), "_report.md", report<ReportFormat::Markdown>,
           true, true},
    Export{"report-csv", report_subject, csv, "_report.csv", report<ReportFormat::Csv>, true},
    Export{"report-json", report_subject, text("engine", "JSON"), "_report.json", report<ReportFormat::Json>, true,
           true},
    Export{"report-text", report_subject, text("engine", "Text"), "_report.txt", report<ReportFormat::Text>, true,
           true},
    Export{"layers", text("engine", "the table of layers"), csv, "_per-layer.csv", layer_table},
    Export{"summary", text("engine", "Vela's summary table"), csv, "", summary_table},
    Export{"trace", text("engine", "the timeline"), text("engine", "Perfetto trace"), "_trace.json", trace},
    Export{"debug-database", text("engine", "the debug database"), text("engine", "Debug database"), "_debug.xml",
           debug_database},
    Export{"runtime-info", text("engine", "the runtime info"), text("engine", "Protocol buffer"), "_runtime_info.pb",
           runtime_details},
    Export{"node-data", text("engine", "node data for Model Explorer"), text("engine", "JSON"), "", node_data},
};

bool is_model(const Export& entry) { return entry.write == compiled_model || entry.write == raw_output; }

}  // namespace

std::string ExportRequest::stem() const { return file_stem(model.paths.front()); }

bool Export::available_for(const ModelAnalysis& model) const {
  if (report) return model.reportable().analysis.has_value();
  if (model.headline.cpu_only || (is_model(*this) && is_stand_in(*model.file))) return false;
  if (write == trace) return model.timed_on && model.compilation.error.empty();
  return model.compiled() != nullptr || (model.precompiled && is_model(*this));
}

std::vector<OutputFile> Export::files(const ExportRequest& request) const {
  if (is_model(*this)) refuse_stand_in(*request.model.file);
  if (!available_for(request.model)) {
    const Message& cause = request.model.reportable().error;
    throw Error(cause.empty() ? text("engine", "Only a source model that has been compiled has {subject}.")(subject)
                              : cause);
  }
  return write(request, request.stem() + std::string(ending));
}

std::span<const Export> exports() { return table; }

const Export& export_named(std::string_view id) {
  const auto* found = std::ranges::find(table, id, &Export::id);
  ensure(found != table.end(), "each export that is asked for is in the table");
  return *found;
}

std::vector<OutputFile> export_files(const ExportRequest& request, std::span<const std::string_view> ids) {
  Files all;
  for (const std::string_view id : ids) std::ranges::move(export_named(id).files(request), std::back_inserter(all));
  return all;
}

}  // namespace telltale
