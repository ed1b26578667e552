#pragma once

#include <functional>

#include "engine/compile/compilation.hpp"

namespace telltale {

/// The scheduler plans tensors, but a board's limit is for the whole arena. Calls `compile_within` with SRAM limits
/// that leave room for the runtime's share, and returns the first result that fits, or else the smallest.
CompiledModel fit_to_board(const Target& target,
                           const std::function<CompiledModel(std::optional<int64_t> sram_limit)>& compile_within);

}  // namespace telltale
