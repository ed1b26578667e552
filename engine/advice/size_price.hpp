#pragma once

#include "engine/advice/evidence.hpp"

namespace telltale {

/// If the goal is Size and that takes far longer than the fastest schedule: how much longer, and which limit wins most
/// of the time back. Otherwise empty. It works out the model's whole curve.
Message size_warning(const ModelAnalysis& model, const Job& job = {});

namespace advice {
/// The same as a finding.
void advise_on_size(const Evidence& evidence, Findings& findings);
}  // namespace advice

}  // namespace telltale
