#pragma once

#include "engine/report/compilation.hpp"

namespace telltale {

/// Fills in the summary, the costs and the overflow message from the program.
void summarise(const Analysis& analysis, CompiledModel& compiled);

}  // namespace telltale
