#pragma once

#include "engine/simulate/findings.hpp"
#include "engine/simulate/geometry.hpp"

// Arm's compiler has been tested on chips, so a legal stream is safest where it also looks like one of Arm's. A breach
// of these rules is only a note, since none is known to fail. Their ids start with "precedent.", and the two that are
// about the order of commands are in the race detector.
namespace telltale::simulate {

/// What the stream says about an operation, beyond what the operation depends on.
struct Setting {
  /// How many members of its chain come before it.
  size_t place_in_chain = 0;
  /// As IFM_DEPTH_M1 gives it, or 0 if that is unset.
  int32_t stated_depth = 0;
};

void check_precedent(const KernelOperation& op, const Setting& setting, Findings& notes);

/// Says that Arm's compiler never emits `feature`.
void note_no_precedent(Findings& notes, std::string_view id, Text feature);

}  // namespace telltale::simulate
