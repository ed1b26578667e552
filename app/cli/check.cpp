#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"

namespace telltale::cli {

ExitStatus check_command(const Arguments& arguments) {
  const LoadedFiles files = loaded_alone(arguments.model, load_edited(arguments), arguments.job);
  const Export& report = export_named("report-" + (arguments.json ? "json" : arguments.format));
  const bool with_advice = arguments.with_advice && report.shows_findings;
  CompileOptions options = arguments.options;
  if (files.precompiled_for != nullptr && !arguments.accelerator_given)
    options.target.accelerator = files.precompiled_for->name;
  const BoardLimits& limits = arguments.advice;
  // A limit can only be judged on a compiled model.
  const bool has_limits =
      limits.flash_limit || limits.seconds_limit || !options.target.board.empty() || options.target.arena_size;
  const bool needs_findings = with_advice || arguments.fail_on;
  const AnalysisPtr model = analyse_model(files, options, limits.cpu, arguments.job,
                                          needs_findings || has_limits ? Depth::Compile : Depth::Placement);
  const std::vector<Finding> findings =
      needs_findings ? *advise(*model, limits, arguments.job) : std::vector<Finding>();
  const Bytes words = report.files({*model, limits, with_advice ? findings : std::vector<Finding>()}).front().contents;
  print({reinterpret_cast<const char*>(words.data()), words.size()});
  print_warnings(missed_limits(model->headline, limits));
  const Message failure = arguments.fail_on ? reason_to_fail(findings, *arguments.fail_on) : Message();
  if (!failure.empty()) print_error(failure);
  return failure.empty() ? Done : NotMet;
}

}  // namespace telltale::cli
