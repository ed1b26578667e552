#pragma once

#include <QString>
#include <unordered_map>
#include <vector>

#include "engine/analysis/model_analysis.hpp"

namespace telltale::desktop {

/// A state of the model on its way through the compiler.
struct Step {
  enum class Kind : uint8_t { Source, Pass, Result };
  Kind kind = Kind::Source;
  /// An index into Analysis::passes.
  size_t pass = 0;

  bool operator==(const Step&) const = default;
};

/// The source, each pass that did something, and the result. None until the model has been analysed, and only
/// the result for a compiled file that is linked to its source.
std::vector<Step> steps_of(const ModelAnalysis& outcome);

QString title_of(const ModelAnalysis& outcome, Step step);
QString sentence_of(const ModelAnalysis& outcome, Step step);
std::span<const Graph> graphs_at(const ModelAnalysis& outcome, Step step);

enum class Mark : uint8_t { None, Added, Removed, Changed };

/// What a pass did, in all subgraphs. An operator that turned into another type counts as one removed and one added.
struct PassEffect {
  const std::vector<Graph>* before = nullptr;
  std::unordered_map<OpId, Mark> marks;
  /// For a removed operator, what took over its work.
  std::unordered_map<OpId, OpId> heirs;

  Mark mark_of(OpId uid) const;
  int count(Mark mark) const;
};

/// For each operator that the passes up to this step made, the source operator whose place it took.
std::unordered_map<OpId, OpId> ancestors_at(const ModelAnalysis& outcome, Step step);

/// Empty for a step that is not a pass.
PassEffect effect_of(const ModelAnalysis& outcome, Step step);

}  // namespace telltale::desktop
