#include <filesystem>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/base/files.hpp"
#include "engine/base/native_path.hpp"
#include "engine/base/version.hpp"
#include "engine/export/report/supported_operators.hpp"
#include "engine/formats/escape.hpp"
#include "engine/target/built_in.hpp"
#include "engine/target/configuration.hpp"

namespace telltale::cli {

ExitStatus supported_operators_command(const Arguments& arguments) {
  const std::string path = "SUPPORTED_OPS.md";
  write_file(path, supported_operators_page());
  arguments.json
      ? print_json({{"output", path}})
      : print(fmt::format("Report file: {}\n", escape_terminal(std::filesystem::absolute(native_path(path)).string())));
  return Done;
}

ExitStatus list_config_files_command(const Arguments& arguments) {
  arguments.json ? print_json({{"config_files", {built_in_config}}})
                 : print(fmt::format("Available config files:\n{}\n", built_in_config));
  return Done;
}

ExitStatus list_configs_command(const Arguments& arguments) {
  const Configuration configuration({arguments.config_to_list});
  std::vector<std::string> sections;
  for (const std::string& name : configuration.system_names()) sections.push_back("System_Config." + name);
  for (const std::string& name : configuration.memory_mode_names()) sections.push_back("Memory_Mode." + name);
  std::string lines = fmt::format("Configurations defined in {}:\n", escape_terminal(arguments.config_to_list));
  for (const std::string& section : sections) lines += fmt::format("   {}\n", escape_terminal(section));
  arguments.json ? print_json({{"sections", sections}}) : print(lines);
  return Done;
}

/// Scripts compare this with the releases of Vela, so it is the one whose interface is followed.
ExitStatus vela_version_command(const Arguments& arguments) {
  constexpr std::string_view followed = "5.1.0";
  print_warnings(
      {text("engine", "This is Telltale {version}, with the command line of Vela {followed}.")(version(), followed)});
  arguments.json ? print_json({{"version", followed}}) : print(fmt::format("{}\n", followed));
  return Done;
}

}  // namespace telltale::cli
