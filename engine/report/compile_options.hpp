#pragma once

#include <string>
#include <vector>

#include "engine/schedule/program.hpp"

namespace telltale {

/// How the compiled file meets its runtime. The defaults are for TFLite Micro with the Ethos-U core driver.
struct OutputOptions {
  enum class Payload : uint8_t {
    Cop1,
    Cop2,
    /// Each partition's inputs are in region 3 and its outputs in region 4, outside the arena.
    Cop2WithSeparateIo,
  };
  Payload payload = Payload::Cop1;
  /// Of the tensors that the CPU sees: a power of two, 16 or more.
  int32_t tensor_alignment = 16;

  bool operator==(const OutputOptions&) const = default;
};

struct CompileOptions {
  TargetChoice target;
  Goal goal = Goal::Performance;
  /// Source operators to leave on the CPU, by UID and by type.
  std::vector<OpId> pinned_to_cpu;
  std::vector<std::string> ignored_types;
  /// By PassRecord::name.
  std::vector<std::string> disabled_passes;
  OutputOptions output;

  bool operator==(const CompileOptions&) const = default;
};

/// The options as words of the command line. Defaults are left out, but for the accelerator.
std::vector<std::string> option_words(const CompileOptions& options);

}  // namespace telltale
