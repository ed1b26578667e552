#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/base/message.hpp"

namespace telltale::npu {

/// A broken rule of the hardware or the runtime, or a step whose result no source defines.
struct Violation {
  /// Stable, such as "race.block-dependency". docs/verification.md lists them.
  std::string_view rule;
  /// Of the command in its stream, in bytes. -1 if the fault lies outside the stream.
  int64_t offset = -1;
  Message message;
};

/// Keeps one violation of a rule for each command, and no more than a reader could use.
inline void record(std::vector<Violation>& violations, Violation violation) {
  constexpr size_t most = 200;
  if (violations.size() >= most) return;
  for (const Violation& known : violations) {
    if (known.offset == violation.offset && known.rule == violation.rule) return;
  }
  violations.push_back(std::move(violation));
}

}  // namespace telltale::npu
