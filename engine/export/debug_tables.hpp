#pragma once

#include <string>

#include "engine/compile/compilation.hpp"
#include "engine/formats/debug_database.hpp"

namespace telltale {

/// The tables of `<stem>_debug.xml`, for `write_debug_database`. An id in them is an operator's UID.
DebugDatabase debug_tables(const Analysis& analysis, const CompiledModel& compiled, const std::string& source_name,
                           const std::string& compiled_name);

}  // namespace telltale
