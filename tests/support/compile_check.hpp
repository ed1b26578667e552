#pragma once

#include <string>

#include "engine/analysis/model_analysis.hpp"
#include "engine/container/partitions.hpp"

namespace telltale::test {

/// As if it had been saved and opened: the file is what the compiler is given.
ModelPtr through_file(const Model& model);

CompileOptions options_for(const std::string& accelerator, Goal goal = Goal::Performance);

/// Throws the compilation's error if there is no compiled model.
Compilation must_compile(const ModelPtr& model, const CompileOptions& options);

/// Empty if the exported bytes give the source's results exactly on seeded inputs, break no rule and use no unproven
/// mode. Otherwise what is wrong.
std::string fault_of(const Compilation& compilation, int inferences = 2);

/// The first fault on any of the accelerators, after its name.
std::string fault_on_any_npu(const ModelPtr& model);

/// Empty if there are none.
std::string describe(const std::vector<ModelViolation>& violations);

/// All that the programs would show of a model in a file of this name. Throws if a source model does not compile.
AnalysisPtr must_analyse(const ModelPtr& model, const CompileOptions& options = {}, const std::string& name = "m");

}  // namespace telltale::test
