#pragma once

#include <string_view>

#include "engine/base/message.hpp"

namespace telltale {

/// A rule that an operator fails.
struct Reason {
  /// Stable, for scripts: "pool.kernel-height".
  std::string_view id;
  /// The offending value and the limit.
  Message message;
  Message remedy;
};

}  // namespace telltale
