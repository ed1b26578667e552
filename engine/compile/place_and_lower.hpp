#pragma once

#include "engine/base/job.hpp"
#include "engine/compile/compilation.hpp"
#include "engine/compile/compile_options.hpp"

namespace telltale {

/// Runs the passes, placement among them, and lowers what the NPU is given. If an operator cannot be lowered after all,
/// its source operators are pinned to the CPU and the passes run again, so the placement shown is the one exported.
/// Throws an Error if the model is already compiled or an option names something that it lacks.
Analysis place_and_lower(const std::shared_ptr<const Model>& model, const CompileOptions& options, const Target& target,
                         const Job& job);

/// A TOSA model has no CPU to leave an operator to. Throws an Error that names each one that the NPU cannot run.
void refuse_if_blocked(const Analysis& analysis);

/// The same analysis with the lowerings of lower/frugal.hpp.
Analysis lowered_frugally(Analysis analysis, const CompileOptions& options, const Job& job);

}  // namespace telltale
