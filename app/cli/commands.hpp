#pragma once

#include "app/cli/arguments.hpp"

namespace telltale::cli {

ExitStatus compile_command(const Arguments& arguments);
ExitStatus check_command(const Arguments& arguments);
ExitStatus export_command(const Arguments& arguments);
ExitStatus passes_command(const Arguments& arguments);
ExitStatus compare_command(const Arguments& arguments);
ExitStatus run_command(const Arguments& arguments);
ExitStatus verify_command(const Arguments& arguments);
ExitStatus estimate_command(const Arguments& arguments);
ExitStatus disassemble_command(const Arguments& arguments);
ExitStatus boards_command(const Arguments& arguments);
ExitStatus edit_command(const Arguments& arguments);
ExitStatus quantise_command(const Arguments& arguments);
ExitStatus diff_command(const Arguments& arguments);

// Vela's options that print something and need no model.
ExitStatus supported_operators_command(const Arguments& arguments);
ExitStatus list_config_files_command(const Arguments& arguments);
ExitStatus list_configs_command(const Arguments& arguments);
ExitStatus vela_version_command(const Arguments& arguments);

}  // namespace telltale::cli
