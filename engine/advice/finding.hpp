#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/compile/compilation.hpp"
#include "engine/compile/compile_options.hpp"
#include "engine/edit/edit.hpp"

namespace telltale {

/// Two compiles, without and with a change.
struct Gain {
  Summary before;
  Summary after;

  /// The figures that differ, such as "SRAM 2428 KiB to 804 KiB".
  Message describe() const;
};

/// One piece of advice.
struct Finding {
  enum class Severity : uint8_t {
    /// The model will not load, will not fit, or misses a limit.
    Blocker,
    Warning,
    Note,
  };
  /// What the change takes.
  enum class Effort : uint8_t { None, Setting, Edit, Firmware, ReExport, Retraining };

  /// Stable, for scripts: "sram.peak-operator".
  std::string_view id;
  Severity severity = Severity::Warning;
  Effort effort = Effort::None;
  /// The details, which a report folds away: why it is so, and more about the change. With no more to say,
  /// `change` is the remedy again.
  Message cause;
  Message change;
  /// Source operators, the one that matters most first.
  std::vector<OpId> operators;
  /// The share of time or memory that is at stake, from 0 to 1. It ranks all findings but blockers.
  double stake = 0;
  /// Present only if the alternative was compiled.
  std::optional<Gain> gain;
  /// What Try applies: all the options to compile with. They never name another board, or raise one of its limits.
  std::optional<CompileOptions> setting;
  /// What is wrong and what it costs: "PRELU: 40% of the time".
  Message title;
  /// One line, with its gain: "With ReLU: 96 ms to 58 ms".
  Message remedy;
  /// What Apply appends to the model's edits. They may be stand-ins. With a setting, the gain needs both.
  std::vector<edit::Edit> edits;
};

/// "blocker", "warning" or "note".
Text name_of(Finding::Severity severity);
/// "none", "setting", "edit", "firmware", "re-export" or "retraining".
Text name_of(Finding::Effort effort);

/// How many findings a report shows before it folds the rest away. Blockers are never folded.
constexpr size_t most_unfolded_findings = 5;

}  // namespace telltale
