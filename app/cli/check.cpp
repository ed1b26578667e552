#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/base/files.hpp"
#include "engine/report/supported_operators.hpp"

namespace telltale::cli {

ExitStatus check_command(const Arguments& arguments) {
  const Compilation compilation = analyse(*load_model(arguments.model), arguments.options, arguments.job);
  if (!compilation.analysis) throw Error(compilation.error);
  print(constraint_report(*compilation.analysis, file_name(arguments.model),
                          arguments.json ? ReportFormat::Json : arguments.format));
  return Done;
}

ExitStatus supported_operators_command(const Arguments& arguments) {
  const std::string path = "SUPPORTED_OPS.md";
  write_file(path, supported_operators_page());
  arguments.json ? print_json({{"output", path}}) : print("Report file: " + path + '\n');
  return Done;
}

}  // namespace telltale::cli
