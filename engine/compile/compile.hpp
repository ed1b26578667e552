#pragma once

#include <string>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/compile/compilation.hpp"
#include "engine/compile/compile_options.hpp"
#include "engine/compile/load.hpp"
#include "engine/container/probe.hpp"

namespace telltale {

class CompileCache;

/// Runs the passes and decides where each operator runs, without scheduling. Never throws.
Compilation analyse(const ModelPtr& model, const CompileOptions& options, const Job& job = {});

/// Analyses, schedules and writes the compiled file into memory. Never throws. Equal input gives equal bytes.
Compilation compile(const ModelPtr& model, const CompileOptions& options, const Job& job = {},
                    CompileCache* cache = nullptr);

/// SRAM against time for the chosen target, whatever its limit.
Result<std::vector<CurvePoint>> sram_curve(const ModelPtr& model, const CompileOptions& options, const Job& job = {},
                                           CompileCache* cache = nullptr);

/// For VerifyOptions::probes, so that a difference inside a partition is traced to its source operator.
std::vector<Probe> probes_of(const Analysis& analysis, const Program& program);

}  // namespace telltale
