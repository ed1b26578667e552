#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/analysis/verdict.hpp"
#include "engine/compile/compile.hpp"

namespace telltale {

/// A model on one accelerator.
struct ComparisonRow {
  CompileOptions options;
  Target target;
  /// Absent until the row has been compiled.
  std::optional<Headline> headline;
};

/// A row for each accelerator, with the system and memory mode nearest to those chosen. Throws an Error if the choice
/// suits no accelerator as it stands.
std::vector<ComparisonRow> plan_comparison(const CompileOptions& options);

/// A row for each board, with the chosen goal and passes. A board whose file is at fault is left out.
std::vector<ComparisonRow> plan_board_comparison(const CompileOptions& options);

/// The row with the fewest MACs that will run and meets every limit. Nothing without a time limit, or while a smaller
/// one is not compiled.
std::optional<size_t> smallest_sufficient(std::span<const ComparisonRow> rows, const BoardLimits& limits);

}  // namespace telltale
