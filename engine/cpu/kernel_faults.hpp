#pragma once

#include "engine/cpu/scratch.hpp"

namespace telltale::cpu {

/// How TFLite Micro's kernel is known to differ from TFLite's on such an operator, with no error. Empty if it does not.
/// The kernel must take the operator.
Message known_fault_of(OpView op, KernelBuild build);

}  // namespace telltale::cpu
