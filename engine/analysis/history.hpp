#pragma once

#include <vector>

#include "engine/compile/compilation.hpp"

namespace telltale {

struct HistoryEntry {
  /// An index into Analysis::passes, or its size for what the scheduler did.
  size_t pass = 0;
  /// The operator's UID after this step; OpId::None if it is gone.
  OpId uid = OpId::None;
  Message story;
};

/// What happened to a source operator, from the first pass to its command offsets.
std::vector<HistoryEntry> history_of(const Compilation& compilation, OpId source_uid);

}  // namespace telltale
