#pragma once

#include <optional>
#include <string_view>

#include "engine/analysis/severity.hpp"
#include "engine/compile/compilation.hpp"
#include "engine/cpu/support.hpp"

namespace telltale {

/// What the board asks beside its target, which holds the SRAM limit. None of it changes the compiled file.
struct BoardLimits {
  CpuTarget cpu;
  /// For the whole compiled file.
  std::optional<int64_t> flash_limit;
  /// For the estimated time of one inference, on the NPU and the CPU.
  std::optional<double> seconds_limit;

  /// With the board's own flash limit where there is no other, and its CPU's runtime.
  BoardLimits on(const Target& target) const;
  bool allows_file(int64_t bytes) const { return !flash_limit || bytes <= *flash_limit; }
  bool allows_time(double seconds) const { return !seconds_limit || seconds <= *seconds_limit; }
  bool operator==(const BoardLimits&) const = default;
};

/// Source operators by placement.
struct OperatorCounts {
  int npu = 0;
  int cpu = 0;
  int folded = 0;

  void add(Placement placement);
  int running() const { return npu + cpu; }
};

/// The few facts that a verdict rests on, so that other limits can be judged without compiling again.
struct Headline {
  OperatorCounts counts;
  int partitions = 0;
  /// Absent unless the model was compiled here.
  std::optional<Summary> summary;
  int64_t file_bytes = 0;
  /// Why the compile failed.
  Message error;
  /// Why the SRAM limit is missed.
  Message overflow;
  /// About the first operator on the CPU that TFLite Micro cannot run.
  Message missing_kernel;
  /// About the first whose kernel is known to give other results.
  Message wrong_kernel;
  /// Absent if the options name no target.
  std::optional<Target> target;
  bool cpu_only = false;
  /// The model has made-up weights, so no verdict on it is good news yet.
  bool stand_in = false;
};

Headline headline_of(const Compilation& compilation);

/// Whether a model will run on the board.
struct Verdict {
  enum class Kind : uint8_t {
    CannotCompile,
    SramOverflow,
    FlashOverflow,
    NothingOnNpu,
    WillNotLoad,
    TooSlow,
    PartlyOnCpu,
    OnNpu,
    WrongResults,
    DriverRefuses,
    ArenaAboveLimit,
    OnCpu,
    // Only an already compiled file gets these.
    Damaged,
    BreaksRule,
    NotDecoded,
    OtherAccelerator,
    AlreadyCompiled,
  };
  Kind kind = Kind::CannotCompile;
  Severity severity = Severity::Bad;
  /// In a few words.
  Message title;
  Message explanation;

  /// Stable, for scripts: "will-not-load".
  std::string_view id() const;
};

/// The first thing that stands in the way, if any does.
Verdict verdict_of(const Headline& headline, const BoardLimits& limits);

/// Empty if the time limit is met.
Message time_excess(const Headline& headline, const BoardLimits& limits);
/// A sentence for each limit of flash or time that is missed, and for an arena that outgrows the SRAM limit.
std::vector<Message> missed_limits(const Headline& headline, const BoardLimits& limits);

/// Why TFLite Micro cannot run the operator. Empty if it can, or may: a custom kernel can be in the user's firmware.
Message missing_kernel_of(OpView op, const CpuTarget& target);

/// For Cortex-M the operators left on the CPU. A Cortex-A may have no NPU beside it, so there it is all of them.
bool is_judged_for(const CpuTarget& target, const Analysis& analysis, const OperatorResult& result);

}  // namespace telltale
