#include "engine/compile/recomputation.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/lower/frugal.hpp"
#include "engine/lower/recompute.hpp"

namespace telltale {

std::optional<Analysis> recomputed_at_peak(Analysis analysis, const schedule::Scheduler& scheduler) {
  const std::vector<int64_t> pressures = scheduler.pressure_on_buffers();
  if (pressures.empty()) return std::nullopt;
  const int64_t peak = std::ranges::max(pressures);
  const auto least_saving = static_cast<int64_t>(least_saving_by_recomputing * static_cast<double>(peak));
  std::vector<lower::LoweredGraph> lowered = *analysis.lowered;
  bool changed = false;
  // The scheduler has the buffers of all subgraphs in one list.
  auto pressure = pressures.begin();
  for (lower::LoweredGraph& graph : lowered) {
    std::set<size_t> at_peak;
    for (size_t buffer = 0; buffer < graph.buffers.size(); ++buffer) {
      if (*pressure++ >= peak - least_saving) at_peak.insert(buffer);
    }
    if (!lower::recompute(graph, at_peak, least_saving)) continue;
    changed = true;
    lower::sum_by_rows(graph, *analysis.target.accelerator);
    if (const std::optional<std::string> fault = first_fault(graph)) throw InternalError(*fault);
  }
  if (!changed) return std::nullopt;
  analysis.lowered = std::make_shared<const std::vector<lower::LoweredGraph>>(std::move(lowered));
  return analysis;
}

}  // namespace telltale
