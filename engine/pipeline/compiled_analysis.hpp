#pragma once

#include "engine/pipeline/compile.hpp"

namespace telltale {

/// Where the operators of an already compiled file run, so that reports and advice can be made for it. The target is
/// the chosen one, whatever the file was compiled for. Never throws.
Compilation analyse_compiled(const ModelPtr& model, const CompileOptions& options);

}  // namespace telltale
