#pragma once

#include "engine/cpu/scratch.hpp"

namespace telltale::cpu {

/// Why TFLite Micro's kernel fails on the operator, at loading or in the first inference. Empty if it takes it, and if
/// there is no such kernel.
Message refusal_of(OpView op, KernelBuild build);

}  // namespace telltale::cpu
