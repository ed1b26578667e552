#pragma once

#include <QString>
#include <vector>

#include "engine/advice/advice.hpp"
#include "engine/analysis/model_analysis.hpp"
#include "engine/export/firmware/firmware.hpp"
#include "engine/target/choices.hpp"
#include "models/document/sample_files.hpp"

namespace telltale::desktop {

/// An entry in one of the target chooser's lists.
struct Alternative {
  std::string name;
  QString title;
  /// Why it cannot be picked. Empty if it can.
  QString obstacle;
};

/// Each list holds what goes with the choices before it.
std::vector<Alternative> accelerator_alternatives(const TargetChoice& choice);
std::vector<Alternative> system_alternatives(const TargetChoice& choice);
std::vector<Alternative> memory_mode_alternatives(const TargetChoice& choice);

/// The presets, and then the user's own.
std::vector<Alternative> board_alternatives();

/// TFLite Micro, XNNPACK, and each version of Arm NN from the newest.
std::vector<CpuTarget> cpu_targets();

/// The limit that the user has set: for the whole arena if that is in SRAM, and otherwise for the NPU's cache.
std::optional<int64_t> sram_limit_of(const TargetChoice& choice);
TargetChoice with_sram_limit(TargetChoice choice, std::optional<int64_t> bytes);
/// `next`, with the limit moved to the other field if the arena has moved into or out of SRAM.
TargetChoice keeping_sram_limit(const TargetChoice& present, TargetChoice next);

/// "Ethos-U55-128".
QString accelerator_title(const TargetChoice& choice);

/// The shell command that makes the same bytes as these options do of the outcome's model.
QString command_line(const ModelAnalysis& outcome, const CompileOptions& options);
/// The one that makes the same firmware folder.
QString export_command_line(const ModelAnalysis& outcome, const BoardLimits& limits, const FirmwareOptions& wanted,
                            const SampleFiles& self_test = {});

}  // namespace telltale::desktop
