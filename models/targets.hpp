#pragma once

#include <QString>
#include <vector>

#include "engine/pipeline/compile.hpp"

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

/// The choice with its system and memory mode named, and changed where they do not go with the rest. Fails if the
/// configuration files cannot be read or describe nothing that the accelerator can use.
Result<TargetChoice> made_possible(TargetChoice choice);

/// "Ethos-U55-128".
QString accelerator_title(const TargetChoice& choice);

/// The shell command that makes the same bytes.
QString command_line(const QString& model_path, const CompileOptions& options);

}  // namespace telltale::desktop
