#pragma once

#include "engine/advice/finding.hpp"
#include "engine/analysis/model_analysis.hpp"

namespace telltale {

/// From a compile with the pass the other way: `before` is without it, and `after` with it. The model must have
/// compiled. Fails if the other compile does.
Result<Gain> worth_of_pass(const ModelAnalysis& model, std::string_view pass, const Job& job = {});

}  // namespace telltale
