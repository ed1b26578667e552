#pragma once

#include "engine/reference/call.hpp"

namespace telltale::reference {

/// Whether TOSA gives the operator arithmetic of its own. The others mean what they do in TFLite.
bool has_tosa_kernel(OpView op);
/// As the specification's integer profile has it, with whatever was fused into the operator's IntegerForm.
Outputs run_tosa_kernel(const Call& call);

}  // namespace telltale::reference
