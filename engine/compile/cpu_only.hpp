#pragma once

#include "engine/compile/compilation.hpp"
#include "engine/compile/load.hpp"

namespace telltale {

/// The model as TFLite Micro would run it with no NPU: no pass is applied, and the file stays as it is. Throws an Error
/// for a model that only an NPU can run.
Compilation leave_on_cpu(const ModelPtr& model, const Target& target);

}  // namespace telltale
