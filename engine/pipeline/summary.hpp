#pragma once

#include "engine/report/compilation.hpp"
#include "engine/timing/estimate.hpp"

namespace telltale {

/// As in OperatorCost::limited_by.
Text word_for(timing::Limit limit, const Target& target);

/// Fills in the summary, the costs and the overflow message from the program.
void summarise(const Analysis& analysis, CompiledModel& compiled);

}  // namespace telltale
