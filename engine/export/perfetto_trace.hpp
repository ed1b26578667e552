#pragma once

#include <string>

#include "engine/analysis/model_analysis.hpp"

namespace telltale {

/// The estimated timeline in the JSON trace format, which ui.perfetto.dev opens.
std::string perfetto_trace(const ModelAnalysis& model);

}  // namespace telltale
