#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/base/message.hpp"
#include "engine/ir/operator.hpp"

namespace telltale {

/// Something that an option allowed, and that every report must say.
struct Caveat {
  /// Stable, for scripts: "approximate.function" or "precedent.live-weights".
  std::string_view id;
  Message message;
  /// Source operators.
  std::vector<OpId> operators;
  /// For an approximation: the most steps by which its own result can differ, whatever its input.
  std::optional<int64_t> largest_error;
};

}  // namespace telltale
