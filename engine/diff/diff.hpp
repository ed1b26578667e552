#pragma once

#include <optional>
#include <vector>

#include "engine/analysis/model_analysis.hpp"

// Two models or compiled files, layer by layer. Operators are paired by structure, and names are only a hint.
namespace telltale {

/// One side of a row.
struct DiffSide {
  /// In ModelAnalysis::layers. OpId::None if this file has no such layer.
  OpId uid = OpId::None;
  /// In a compiled file, the further layers that do the same operator's work, such as the steps of a SOFTMAX.
  std::vector<OpId> more;
  Placement placement = Placement::Undecided;
  double seconds = 0;
  /// Live while it runs.
  int64_t sram_bytes = 0;
  /// Its encoded weights, or on the CPU its constants.
  int64_t flash_bytes = 0;
};

struct LayerDiff {
  enum class Change : uint8_t {
    Same,
    Changed,
    Added,
    Removed,
    /// A source operator that the compiled file has no layer for, and that takes no time of its own in our compile.
    Merged,
  };
  Change change = Change::Same;
  DiffSide a;
  DiffSide b;
  /// For Changed, such as "output 1x8x8x16 to 1x8x8x32".
  Message what;
};

/// "same", "changed", "added", "removed" or "merged".
Text name_of(LayerDiff::Change change);

struct ModelDiff {
  /// Each layer of either file is in one row. They follow the order of `b`, with removed layers where they were.
  std::vector<LayerDiff> layers;
  /// Absent for a file that could not be compiled or estimated.
  std::optional<Summary> a;
  std::optional<Summary> b;

  int64_t count(LayerDiff::Change change) const;
  /// For each layer of `b`, in the order of their UIDs, its row.
  std::vector<const LayerDiff*> rows_of_b() const;
};

/// Throws only Cancelled.
ModelDiff diff_models(const ModelAnalysis& a, const ModelAnalysis& b, const Job& job = {});

}  // namespace telltale
