#pragma once

#include <string_view>
#include <vector>

#include "engine/base/message.hpp"
#include "engine/ir/rewriter.hpp"

namespace telltale {

/// A rewrite that a pass considered and did not make.
struct Declined {
  /// The operator as it was before the pass.
  OpId op = OpId::None;
  Message reason;
};

/// What one pass did to a model.
struct PassRecord {
  /// Stable, for scripts: "fold-padding".
  std::string_view name;
  Text title;
  Text sentence;
  /// The subgraphs as the pass left them.
  std::vector<Graph> graphs;
  std::vector<Change> changes;
  /// Also true if it only placed or reordered operators.
  bool did_something = false;
  std::vector<Declined> declined;
};

}  // namespace telltale
