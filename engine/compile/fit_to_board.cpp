#include "engine/compile/fit_to_board.hpp"

#include <algorithm>

namespace telltale {

CompiledModel fit_to_board(const Target& target,
                           const std::function<CompiledModel(std::optional<int64_t> sram_limit)>& compile_within) {
  // The runtime's share hardly depends on the schedule, so the second try nearly always fits.
  constexpr int most_tries = 5;
  const std::optional<int64_t> room = target.capacity.arena_size;
  if (!room || target.has_dedicated_cache()) return compile_within(target.mode.arena_cache_size);
  int64_t limit = std::min(*room, target.mode.arena_cache_size.value_or(*room));
  for (int tries = 1;; ++tries) {
    CompiledModel compiled = compile_within(limit);
    const Summary& summary = compiled.summary;
    if (summary.arena_fits() || summary.sram_bytes > limit || limit == 0) return compiled;
    const int64_t excess = summary.arena.total_bytes - summary.arena_limit.value_or(0);
    limit = tries + 1 < most_tries ? std::max<int64_t>(0, summary.sram_bytes - excess) : 0;
  }
}

}  // namespace telltale
