#pragma once

#include <memory>
#include <span>
#include <unordered_map>

#include "engine/analysis/layers.hpp"
#include "engine/analysis/loaded_files.hpp"
#include "engine/analysis/verdict.hpp"
#include "engine/compile/compile.hpp"
#include "engine/npu/disassembler.hpp"

namespace telltale {

/// A source operator and what became of it.
struct SourceLayer {
  OpView op;
  int32_t subgraph = 0;
  int32_t index = 0;
  int64_t macs = 0;
  Placement placement = Placement::Undecided;
  std::span<const Reason> reasons;
  std::vector<OpId> counterparts;
  /// That of the layers whose main origin it is.
  Work cost;
  /// The most that is live in SRAM while one of those runs.
  int64_t sram_bytes = 0;
  /// The NPU does not take it, and there is no CPU kernel for it.
  bool blocked = false;
  /// Null unless its quantisation error was measured.
  const quantise::LayerError* error = nullptr;
};

/// One operation of a command stream.
struct CommandEntry {
  int part = 0;
  /// Of the word that starts it, as in a disassembly.
  int64_t offset = 0;
  const npu::Command* command = nullptr;
  /// The layer that it works for, and that one's main origin.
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
  /// The UID of a layer.
  OpId peak = OpId::None;
};

/// All that either program shows about a model. It never changes once it is made, so threads may share it.
struct ModelAnalysis : LoadedFiles {
  explicit ModelAnalysis(const LoadedFiles& files) : LoadedFiles(files) {}
  ModelAnalysis(const ModelAnalysis&) = delete;
  ModelAnalysis& operator=(const ModelAnalysis&) = delete;

  /// Absent until the model has been compiled, or has failed to compile.
  std::optional<CompileOptions> options;
  /// For a compiled file it holds only why that cannot be decoded or timed.
  Compilation compilation;
  /// For a compiled file, where its own operators run.
  Compilation file_placement;
  double compile_seconds = 0;
  Headline headline;
  /// What the estimates assume, and their total. For a compiled file, the chosen target with the file's accelerator.
  std::optional<Target> timed_on;
  int64_t cycles = 0;

  /// In the order of their UIDs.
  std::vector<SourceLayer> layers;
  /// The optimised or the decoded graphs, with their operators by UID. Empty while there are none.
  std::span<const Graph> final_graphs;
  std::unordered_map<OpId, Layer> optimised;
  /// For each of those that has any, its kernel operations as indices into `commands`.
  std::unordered_map<OpId, std::vector<int>> operations;
  /// For each UID of any pass or of the decoded graphs, the source operator that does most of its work.
  std::unordered_map<OpId, OpId> origins;
  std::span<const Partition> partitions;
  std::vector<CommandEntry> commands;
  std::optional<MemoryPlan> memory;
  /// The folders that most of the operators' names start with.
  std::string name_prefix;

  const Analysis* analysis() const { return compilation.analysis ? &*compilation.analysis : nullptr; }
  const CompiledModel* compiled() const { return compilation.compiled ? &*compilation.compiled : nullptr; }
  const SourceLayer& layer(OpId source_uid) const { return layers.at(static_cast<size_t>(source_uid) - 1); }
  SourceLayer& layer(OpId source_uid) { return layers.at(static_cast<size_t>(source_uid) - 1); }
  /// False for a TOSA model, which runs on the NPU or not at all.
  bool has_cpu() const { return analysis() == nullptr || analysis()->source->format != ModelFormat::Tosa; }
  double seconds_for(int64_t count) const;
  /// Of the whole inference, on the NPU and the CPU.
  double share_of(const Work& work) const;

  /// Of the source operators that it stands for, the one that does most of the work.
  OpId main_origin(const Operator& op) const;
  /// The main origin of a layer, or OpId::None.
  OpId source_of(OpId optimised_uid) const;
  std::span<const int> operations_of(OpId optimised_uid) const;
  /// The layers in the order in which they run.
  std::vector<Layer> ordered_layers() const;

  /// The limits with what the chosen board adds to them.
  BoardLimits on_board(const BoardLimits& limits) const {
    return headline.target ? limits.on(*headline.target) : limits;
  }
  Verdict verdict(const BoardLimits& limits) const;
  /// What advice and reports are made from.
  const Compilation& reportable() const { return precompiled ? file_placement : compilation; }
};

using AnalysisPtr = std::shared_ptr<const ModelAnalysis>;

/// What is known of a model before it is compiled.
AnalysisPtr survey(const LoadedFiles& files);

enum class Depth : uint8_t { Placement, Compile };

/// Compiles a source model, and only estimates a compiled one. Throws only Cancelled.
AnalysisPtr analyse_model(const LoadedFiles& files, const CompileOptions& options, const CpuTarget& cpu = {},
                          const Job& job = {}, Depth depth = Depth::Compile);

}  // namespace telltale
