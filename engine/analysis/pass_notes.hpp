#pragma once

#include "engine/analysis/stages.hpp"

namespace telltale {

/// Puts what the pass did and declined into sentences. The stage must have its graphs.
void add_pass_notes(const ModelAnalysis& model, const PassRecord& pass, Stage& stage);

}  // namespace telltale
