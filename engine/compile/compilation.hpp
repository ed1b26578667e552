#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/compile/summary.hpp"
#include "engine/constraints/reason.hpp"
#include "engine/container/placed_model.hpp"
#include "engine/passes/caveat.hpp"
#include "engine/passes/pass_record.hpp"
#include "engine/schedule/program.hpp"

namespace telltale {

namespace lower {
struct LoweredGraph;
}
namespace schedule {
struct Schedule;
}

/// What became of one source operator.
struct OperatorResult {
  OpId uid = OpId::None;
  int32_t subgraph = 0;
  int32_t index = 0;
  Placement placement = Placement::Undecided;
  /// Every rule that keeps it on the CPU.
  std::vector<Reason> reasons;
  /// The operators of the optimised graph that stand for it. None if it was folded.
  std::vector<OpId> counterparts;
  /// Multiply-accumulates by the operator's definition, wherever it runs.
  int64_t macs = 0;
};

/// Where each operator runs, and why. A compile that follows keeps exactly this placement.
struct Analysis {
  std::shared_ptr<const Model> source;
  Target target;
  /// In the order in which they ran. The last one's graphs are the optimised model.
  std::vector<PassRecord> passes;
  /// One for each source operator, in the order of their UIDs.
  std::vector<OperatorResult> operators;
  std::vector<Partition> partitions;
  /// One for each optimised graph. engine/lower/step.hpp gives their text. Null for a file that came compiled.
  std::shared_ptr<const std::vector<lower::LoweredGraph>> lowered;
  /// Empty unless an option allowed something inexact, or without precedent.
  std::vector<Caveat> caveats;

  const std::vector<Graph>& optimised() const { return passes.back().graphs; }
  PlacedModel placed() const { return {*source, *target.accelerator, optimised(), partitions}; }
  const OperatorResult& result_of(OpId source_uid) const { return operators.at(static_cast<size_t>(source_uid) - 1); }
  OpView source_of(const OperatorResult& result) const {
    const Graph& graph = source->graphs[result.subgraph];
    return {graph, *graph.operators[result.index]};
  }
};

struct CompiledModel {
  Program program;
  Summary summary;
  /// If it does not fit: how much is needed, where the peak is and what would help.
  Message overflow;
  /// The .tflite file.
  Bytes file;
  /// engine/schedule/schedule.hpp gives its text. Null for a file that came compiled.
  std::shared_ptr<const schedule::Schedule> schedule;
};

/// A failure keeps the stages that finished.
struct Compilation {
  std::optional<Analysis> analysis;
  std::optional<CompiledModel> compiled;
  /// Why a stage is missing. A model that does not fit is no error here: see Summary::fits.
  Message error;
};

}  // namespace telltale
