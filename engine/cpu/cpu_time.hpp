#pragma once

#include <span>
#include <vector>

#include "engine/ir/graph.hpp"
#include "engine/target/cpu_core.hpp"

// How long TFLite Micro's kernels take. docs/boards.md has the method.
namespace telltale::cpu {

struct CpuCost {
  int64_t instructions = 0;
  int64_t cycles = 0;
  /// Of `cycles`, those of a kind that no published run on silicon covers: float, another core, or a missing kernel.
  int64_t unmeasured_cycles = 0;

  CpuCost& operator+=(const CpuCost& other);
};

/// For that many runs. An operator that has no kernel is priced as a like one, so that it never looks free. Nothing is
/// counted on a processor that runs Linux.
CpuCost cost_of(OpView op, const Cpu& processor, int64_t runs = 1);

struct RunCounts {
  /// For each subgraph, how often it runs in one inference. Both branches of an IF are counted.
  std::vector<int64_t> runs;
  /// Some loop does not count from a constant to a constant, and is taken to run once.
  bool has_open_loop = false;
};

RunCounts run_counts(std::span<const Graph> graphs);

}  // namespace telltale::cpu
