#pragma once

#include <QString>
#include <memory>
#include <span>
#include <unordered_map>

#include "engine/npu/disassembler.hpp"
#include "engine/pipeline/compile.hpp"

namespace telltale::desktop {

/// A source operator and what became of it.
struct Layer {
  OpView op;
  int32_t subgraph = 0;
  int32_t index = 0;
  int64_t macs = 0;
  Placement placement = Placement::Undecided;
  std::span<const Reason> reasons;
  std::span<const OpId> counterparts;
  /// That of the optimised operators whose main origin it is.
  OperatorCost cost;

  /// "17", or "2:17" outside the first subgraph.
  QString number() const;
};

/// One operation of a command stream.
struct CommandEntry {
  int part = 0;
  /// From its first register write to its end.
  int64_t begin = 0;
  int64_t end = 0;
  npu::OperationRow row;
  OpId source = OpId::None;
};

/// Everything that the panels show about a model, worked out off the interface thread and then never changed.
struct Outcome {
  Outcome() = default;
  Outcome(const Outcome&) = delete;
  Outcome& operator=(const Outcome&) = delete;

  ModelPtr model;
  /// Absent until the model has been compiled, or has failed to compile.
  std::optional<CompileOptions> options;
  Compilation compilation;
  double compile_seconds = 0;
  /// The file is itself the output of a compiler.
  bool precompiled = false;
  const Accelerator* precompiled_for = nullptr;
  /// What the estimates assume, and their total. For a compiled file, the chosen target with the file's accelerator.
  std::optional<Target> timed_on;
  int64_t cycles = 0;

  /// In the order of their UIDs.
  std::vector<Layer> layers;
  std::vector<CommandEntry> commands;

  const Analysis* analysis() const { return compilation.analysis ? &*compilation.analysis : nullptr; }
  const CompiledModel* compiled() const { return compilation.compiled ? &*compilation.compiled : nullptr; }
  const Layer& layer(OpId source_uid) const { return layers.at(static_cast<size_t>(source_uid) - 1); }
  int count(Placement placement) const;
  double seconds_for(int64_t count) const;
  /// Of the total time.
  double share_of(int64_t count) const { return static_cast<double>(count) / static_cast<double>(cycles); }

  /// Of the source operators that it stands for, the one that does most of the work.
  OpId main_origin(const Operator& op) const;
  /// The main origin of an operator of the optimised graph, or OpId::None.
  OpId source_of(OpId optimised_uid) const;
  /// The first of a list of names, without the prefix that all operators share.
  QString short_name(std::string_view name) const;

  std::unordered_map<OpId, const Operator*> optimised;
  std::string name_prefix;
};

using OutcomePtr = std::shared_ptr<const Outcome>;

/// What is known of a model before it is compiled.
OutcomePtr survey(const ModelPtr& model);
/// Compiles a source model, and only estimates a compiled one.
OutcomePtr compile_for_display(const ModelPtr& model, const CompileOptions& options, const Job& job);

}  // namespace telltale::desktop
