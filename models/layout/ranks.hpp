#pragma once

#include "app/layout/ranks.hpp"
#include "engine/base/job.hpp"

namespace telltale::desktop {

using layout::Ranks;

/// The centre of each slot along its row, by Graphviz in `telltale-layout`. Results are remembered by structure and
/// sizes. If that program fails, the rows are only centred, and the next call starts it again.
std::vector<double> arrange(const Ranks& ranks, const Job& job = {});

}  // namespace telltale::desktop
