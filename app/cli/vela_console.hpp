#pragma once

#include "app/cli/arguments.hpp"
#include "engine/export/vela_reports.hpp"

namespace telltale::cli {

/// `--verbose-<topic>` or `--verbose-all` was given.
bool is_verbose(const Arguments& arguments, std::string_view topic);

/// The dumps that were asked for, and Vela's summary if the line was written for Vela or asks for a part of it.
std::string vela_console(const Analysis& analysis, const CompiledModel& compiled, const VelaReports& reports,
                         const Arguments& arguments);

}  // namespace telltale::cli
