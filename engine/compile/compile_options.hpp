#pragma once

#include <string>
#include <vector>

#include "engine/container/output_options.hpp"
#include "engine/schedule/program.hpp"

namespace telltale {

struct CompileOptions {
  TargetChoice target;
  Goal goal = Goal::Performance;
  /// Source operators to leave on the CPU, by UID and by type.
  std::vector<OpId> pinned_to_cpu;
  std::vector<std::string> ignored_types;
  /// By PassRecord::name.
  std::vector<std::string> disabled_passes;
  OutputOptions output;
  /// Also allows lowerings that are not exact.
  bool approximate = false;
  /// Lets the U55 and U65 write a live operand into a weight stream, which has no precedent on hardware.
  bool live_weights = false;
  /// Source operators that start an NPU subgraph of their own, ascending. The compiler adds them itself where a command
  /// stream would be too long.
  std::vector<OpId> cuts;

  bool operator==(const CompileOptions&) const = default;
};

/// The options as words of the command line. Defaults are left out, but for the accelerator.
std::vector<std::string> option_words(const CompileOptions& options);

}  // namespace telltale
