#pragma once

#include <string>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/pipeline/load.hpp"
#include "engine/pipeline/probe.hpp"
#include "engine/report/compilation.hpp"
#include "engine/schedule/scheduler.hpp"

namespace telltale {

struct CompileOptions {
  TargetChoice target;
  Goal goal = Goal::Performance;
  /// Source operators to leave on the CPU, by UID and by type.
  std::vector<OpId> pinned_to_cpu;
  std::vector<std::string> ignored_types;
  /// By PassRecord::name.
  std::vector<std::string> disabled_passes;

  bool operator==(const CompileOptions&) const = default;
};

/// False for the accelerators that are known but that there is no back end for.
bool can_compile_for(const Accelerator& accelerator);

/// Runs the passes and decides where each operator runs, without scheduling. Never throws.
Compilation analyse(const ModelPtr& model, const CompileOptions& options, const Job& job = {});

/// Analyses, schedules and writes the compiled file into memory. Never throws. Equal input gives equal bytes.
Compilation compile(const ModelPtr& model, const CompileOptions& options, const Job& job = {});

/// SRAM against time for the chosen target, whatever its limit.
Result<std::vector<CurvePoint>> sram_curve(const ModelPtr& model, const CompileOptions& options, const Job& job = {});

/// For VerifyOptions::probes, so that a difference inside a partition is traced to its source operator.
std::vector<Probe> probes_of(const Analysis& analysis, const Program& program);

}  // namespace telltale
