#pragma once

#include "engine/ir/graph.hpp"
#include "engine/passes/caveat.hpp"

namespace telltale {

/// Says that the result of `op`, and of the other source operators that are replaced with it, is no longer exact.
inline Caveat approximation(std::string_view id, OpView op, std::vector<OpId> operators, int64_t largest_error) {
  return {id,
          text("engine",
               "With --approximate, {type} \"{name}\" runs on the NPU. Its largest error over all inputs, in "
               "quantisation steps: {error}.")(op->type(), op.name(), largest_error),
          std::move(operators), largest_error};
}

}  // namespace telltale
