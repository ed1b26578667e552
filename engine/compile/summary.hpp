#pragma once

#include "engine/compile/compilation.hpp"

namespace telltale {

/// Counts the three regions under the target's memories, and notes its limit.
void add_memory(const Target& target, int64_t constants, int64_t arena, int64_t cache, Summary& summary);

/// Fills in the summary and the overflow message from the program.
void summarise(const Analysis& analysis, CompiledModel& compiled);

}  // namespace telltale
