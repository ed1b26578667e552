#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"

namespace telltale::cli {

ExitStatus check_command(const Arguments& arguments) {
  const LoadedFiles files = loaded_alone(arguments.model, *load_model(arguments.model), arguments.job);
  const Export& report = export_named("report-" + (arguments.json ? "json" : arguments.format));
  const bool with_advice = arguments.with_advice && report.shows_findings;
  CompileOptions options = arguments.options;
  if (files.precompiled_for != nullptr && !arguments.accelerator_given)
    options.target.accelerator = files.precompiled_for->name;
  const AnalysisPtr model = analyse_model(files, options, arguments.advice.cpu, arguments.job,
                                          with_advice ? Depth::Compile : Depth::Placement);
  ExportRequest request{*model, arguments.advice};
  if (with_advice) request.findings = *advise(*model, arguments.advice, arguments.job);
  const Bytes words = report.files(request).front().contents;
  print({reinterpret_cast<const char*>(words.data()), words.size()});
  return Done;
}

}  // namespace telltale::cli
