#pragma once

#include "engine/compile/compilation.hpp"
#include "engine/schedule/scheduler.hpp"

namespace telltale {

/// Recomputing takes much time, so it must save at least this share of the SRAM.
constexpr double least_saving_by_recomputing = 0.02;

/// The same analysis, lowered so that what is live at a peak that its scheduler cannot avoid is computed again instead
/// of kept. Nothing if none of that can be.
std::optional<Analysis> recomputed_at_peak(Analysis analysis, const schedule::Scheduler& scheduler);

}  // namespace telltale
