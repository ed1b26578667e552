#include "engine/analysis/comparison.hpp"

#include <algorithm>
#include <numeric>

#include "engine/target/board.hpp"
#include "engine/target/choices.hpp"

namespace telltale {

std::vector<ComparisonRow> plan_comparison(const CompileOptions& options) {
  std::vector<ComparisonRow> rows;
  std::vector<Message> refusals;
  for (const Accelerator& accelerator : accelerators()) {
    CompileOptions moved = options;
    moved.target.accelerator = accelerator.name;
    moved.target.cpu_only = false;
    refusals.push_back(try_target(moved.target).error);
    const Result<TargetChoice> nearest = nearest_valid_target(moved.target);
    if (!nearest) continue;
    moved.target = *nearest;
    rows.push_back({moved, resolve_target(*nearest)});
  }
  // Otherwise a misspelt name would give way to the defaults in silence.
  if (std::ranges::none_of(refusals, &Message::empty)) throw Error(refusals.front());
  return rows;
}

std::vector<ComparisonRow> plan_board_comparison(const CompileOptions& options) {
  std::vector<ComparisonRow> rows;
  std::vector<Message> unread;
  for (const Board& board : all_boards(unread)) {
    CompileOptions moved = options;
    const Result<TargetChoice> named = nearest_valid_target(board.choice());
    if (!named) continue;
    moved.target = *named;
    rows.push_back({moved, resolve_target(*named)});
  }
  return rows;
}

std::optional<size_t> smallest_sufficient(std::span<const ComparisonRow> rows, const BoardLimits& limits) {
  if (!limits.seconds_limit) return std::nullopt;
  std::vector<size_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t row) { return rows[row].target.accelerator->macs; });
  for (const size_t row : order) {
    if (!rows[row].headline) break;
    if (verdict_of(*rows[row].headline, limits).severity != Severity::Bad) return row;
  }
  return std::nullopt;
}

}  // namespace telltale
