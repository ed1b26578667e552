#pragma once

#include <string_view>
#include <vector>

#include "engine/analysis/model_analysis.hpp"

namespace telltale {

/// One thing that a stage did, or declined to do.
struct StageNote {
  enum class Kind : uint8_t { Added, Removed, Changed, Declined };
  Kind kind = Kind::Changed;
  Message sentence;
  int32_t subgraph = 0;
  /// The source operator that it is mainly about.
  OpId source = OpId::None;
  /// Operators of the graphs before and after the stage, the main one first.
  std::vector<OpId> before;
  std::vector<OpId> after;
  /// Every source operator that those stand for.
  std::vector<OpId> origins;
};

/// A step on the way from the file to the command streams.
struct Stage {
  enum class Kind : uint8_t { Read, Pass, Lower, EncodeWeights, Schedule, Allocate, Emit };
  Kind kind = Kind::Read;
  /// Stable, for scripts: "fold-padding", "encode-weights".
  std::string_view name;
  Text title;
  Text sentence;
  bool can_be_disabled = false;
  bool disabled = false;
  /// They point into the analysis. After the passes, both are the optimised graphs.
  std::span<const Graph> before;
  std::span<const Graph> after;
  std::vector<StageNote> changes;
  std::vector<StageNote> declined;

  bool works_on_graph() const { return kind == Kind::Read || kind == Kind::Pass; }
};

/// Reading, every pass, and if the model compiled the five stages after them. None for a file that came compiled.
std::vector<Stage> stages_of(const ModelAnalysis& model, const Job& job = {});

/// What people call its type: a custom operator's code, or "LUT" for one that a pass made.
std::string_view type_label_of(const Operator& op);
/// "#5 CONV_2D": the index of the source operator that it grew from, and its own type.
std::string label_of(const ModelAnalysis& model, const Operator& op);

}  // namespace telltale
