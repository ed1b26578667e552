#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/compile/compile_options.hpp"

namespace telltale {

/// An option of both programs that chooses the target. The names are Vela's.
struct TargetOption {
  /// Without its dashes.
  const char* name;
  /// What its value is, in a word. Null for a switch, which reads any value as on, and writes one if it is on.
  const char* value_name;
  Text help;
  /// Takes one value. Throws an Error that says what is wrong with it.
  void (*read)(const std::string& value, CompileOptions& options);
  /// The values that would give these options. None, or an empty one, for a default.
  std::vector<std::string> (*write)(const CompileOptions& options);
  /// All that it takes. Empty if it takes any.
  std::vector<std::string> choices;
  /// Each use adds a value, where otherwise the last one wins.
  bool repeats = false;

  bool is_switch() const { return value_name == nullptr; }
};

std::span<const TargetOption> target_options();

}  // namespace telltale
