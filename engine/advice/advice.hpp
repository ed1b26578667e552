#pragma once

#include <vector>

#include "engine/advice/finding.hpp"
#include "engine/analysis/model_analysis.hpp"

namespace telltale {

enum class Gains : uint8_t {
  Measured,
  /// Nothing is compiled, so advice is quick, but has no gains and fewer settings to try.
  Skipped,
};

/// What to change, blockers first and then the costliest. The rules about time and memory need a model that was
/// compiled here. Measuring compiles it a few more times. Never throws.
Result<std::vector<Finding>> advise(const ModelAnalysis& model, const BoardLimits& limits = {}, const Job& job = {},
                                    Gains gains = Gains::Measured);

/// The first of the findings that is at least that severe, as a reason to fail a build. Empty if there is none.
Message reason_to_fail(const std::vector<Finding>& findings, Finding::Severity threshold);

}  // namespace telltale
