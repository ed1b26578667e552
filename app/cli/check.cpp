#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/analysis/compiled_analysis.hpp"
#include "engine/base/files.hpp"
#include "engine/container/partitions.hpp"

namespace telltale::cli {

ExitStatus check_command(const Arguments& arguments) {
  const ModelPtr model = *load_model(arguments.model);
  const ReportFormat format = arguments.json ? ReportFormat::Json : arguments.format;
  const bool with_advice = arguments.with_advice && format != ReportFormat::Csv;
  CompileOptions options = arguments.options;
  if (is_compiled(*model) && !arguments.accelerator_given)
    options.target.accelerator = npu_partitions(*model).front().payload.accelerator->name;
  const Compilation compilation = is_compiled(*model) ? analyse_compiled(model, options)
                                  : with_advice       ? compile(model, options, arguments.job)
                                                      : analyse(model, options, arguments.job);
  if (!compilation.analysis) throw Error(compilation.error);
  ReportDetails details{.cpu = arguments.advice.cpu};
  if (compilation.compiled) details.summary = compilation.compiled->summary;
  if (with_advice) details.findings = *advise(compilation, options, arguments.advice, arguments.job);
  print(constraint_report(*compilation.analysis, file_name(arguments.model), format, details));
  return Done;
}

}  // namespace telltale::cli
