#pragma once

#include "engine/compile/compile.hpp"

namespace telltale {

/// Where the operators of an already compiled file run, so that reports and advice can be made for it. The target is
/// the chosen one, whatever the file was compiled for. Never throws.
Compilation analyse_compiled(const ModelPtr& model, const CompileOptions& options);

/// Why an already compiled file misses the target's SRAM limit. Empty if it does not.
Message overflow_of(const Model& compiled, const Target& target, const Job& job = {});

}  // namespace telltale
