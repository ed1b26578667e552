#pragma once

#include <QString>
#include <memory>
#include <span>
#include <unordered_map>

#include "engine/compile/compile.hpp"
#include "engine/cpu/support.hpp"
#include "engine/npu/disassembler.hpp"
#include "models/document/loaded_files.hpp"

namespace telltale::desktop {

/// A source operator and what became of it.
struct Layer {
  OpView op;
  int32_t subgraph = 0;
  int32_t index = 0;
  int64_t macs = 0;
  Placement placement = Placement::Undecided;
  std::span<const Reason> reasons;
  std::vector<OpId> counterparts;
  /// That of the optimised operators whose main origin it is.
  OperatorCost cost;
  /// The most that is live in SRAM while one of those runs.
  int64_t sram_bytes = 0;
  /// The NPU does not take it, and there is no CPU kernel for it.
  bool blocked = false;

  /// "17", or "2:17" outside the first subgraph.
  QString number() const;
};

/// An operator of the graph that is exported, or that was decoded.
struct FinalOperator {
  const Operator* op = nullptr;
  int32_t subgraph = 0;
  OperatorCost cost;
  int64_t sram_bytes = 0;
  /// Its kernel operations, as indices into Outcome::commands.
  std::vector<int> operations;
};

/// One operation of a command stream.
struct CommandEntry {
  int part = 0;
  /// From its first register write to its end.
  int64_t begin = 0;
  int64_t end = 0;
  const npu::Command* command = nullptr;
  /// The final operator that it works for, and that one's main origin.
  OpId owner = OpId::None;
  OpId source = OpId::None;

  npu::OperationRow row() const { return npu::describe(*command); }
};

/// Where tensors and buffers lie, and when.
struct MemoryPlan {
  std::span<const Allocation> allocations;
  int64_t arena_bytes = 0;
  int64_t cache_bytes = 0;
  std::optional<int64_t> sram_limit;
  /// A final operator.
  OpId peak = OpId::None;
};

/// Everything that the panels show about a model, worked out off the interface thread and then never changed.
struct Outcome : Opened {
  explicit Outcome(const Opened& opened) : Opened(opened) {}
  Outcome(const Outcome&) = delete;
  Outcome& operator=(const Outcome&) = delete;

  /// Absent until the model has been compiled, or has failed to compile.
  std::optional<CompileOptions> options;
  Compilation compilation;
  double compile_seconds = 0;
  /// What the estimates assume, and their total. For a compiled file, the chosen target with the file's accelerator.
  std::optional<Target> timed_on;
  int64_t cycles = 0;

  /// In the order of their UIDs.
  std::vector<Layer> layers;
  /// The optimised or the decoded graphs, with their operators by UID. Empty while there are none.
  std::span<const Graph> final_graphs;
  std::unordered_map<OpId, FinalOperator> optimised;
  std::span<const Partition> partitions;
  std::vector<CommandEntry> commands;
  std::optional<MemoryPlan> memory;

  const Analysis* analysis() const { return compilation.analysis ? &*compilation.analysis : nullptr; }
  const CompiledModel* compiled() const { return compilation.compiled ? &*compilation.compiled : nullptr; }
  const Layer& layer(OpId source_uid) const { return layers.at(static_cast<size_t>(source_uid) - 1); }
  Layer& layer(OpId source_uid) { return layers.at(static_cast<size_t>(source_uid) - 1); }
  /// False for a TOSA model, which runs on the NPU or not at all.
  bool has_cpu() const { return analysis() == nullptr || analysis()->source->format != ModelFormat::Tosa; }
  int count(Placement placement) const;
  double seconds_for(int64_t count) const;
  /// Of the total time.
  double share_of(int64_t count) const { return static_cast<double>(count) / static_cast<double>(cycles); }

  /// Of the source operators that it stands for, the one that does most of the work.
  OpId main_origin(const Operator& op) const;
  /// The main origin of a final operator, or OpId::None.
  OpId source_of(OpId optimised_uid) const;
  /// Of the weights that a source operator's commands read.
  int64_t encoded_weight_bytes(OpId source_uid) const;
  /// The first of a list of names, without the prefix that all operators share.
  QString short_name(std::string_view name) const;

  std::string name_prefix;
};

using OutcomePtr = std::shared_ptr<const Outcome>;

/// What is known of a model before it is compiled.
OutcomePtr survey(const Opened& opened);
/// Compiles a source model, and only estimates a compiled one.
OutcomePtr compile_for_display(const Opened& opened, const CompileOptions& options, const CpuTarget& cpu = {},
                               const Job& job = {});

}  // namespace telltale::desktop
