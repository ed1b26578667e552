#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/cpu/arena_need.hpp"
#include "engine/cpu/cpu_time.hpp"
#include "engine/target/target.hpp"

namespace telltale {

struct Analysis;
struct CompiledModel;

/// What the bytes of a model file are.
struct FileParts {
  /// The NPU's weights, scales and tables.
  int64_t weights = 0;
  int64_t commands = 0;
  int64_t cpu_constants = 0;
  /// The graph, its names and quantisation, and metadata.
  int64_t rest = 0;

  int64_t total() const { return weights + commands + cpu_constants + rest; }
};

/// Something in the file as a whole that the board's runtime or driver fails on.
struct RuntimeFault {
  /// The finding's: "cpu.second-signature".
  std::string_view id;
  Message cause;
  Message remedy;
  /// The source operator at which it shows, if there is one.
  OpId op = OpId::None;
};

/// The one fault that need not stop a model, since a board's vendor may ship another driver.
constexpr std::string_view linux_driver_fault = "driver.linux";

struct Summary {
  /// These three are as Vela counts them: what the memory plan covers, and the NPU's constants.
  int64_t sram_bytes = 0;
  int64_t flash_bytes = 0;
  int64_t dram_bytes = 0;
  /// Estimated for the NPU alone, with each loop counted once.
  int64_t cycles = 0;
  double seconds = 0;
  int npu_partitions = 0;
  /// By type, such as "TOPK_V2".
  std::map<std::string, int> cpu_ops;
  /// For `sram_bytes`.
  std::optional<int64_t> sram_limit;

  FileParts file;
  cpu::ArenaNeed arena;
  bool arena_in_sram = true;
  /// The NPU's dedicated SRAM, if it has one.
  int64_t cache_bytes = 0;
  /// What the board leaves for the whole arena.
  std::optional<int64_t> arena_limit;

  Cpu processor;
  cpu::CpuCost cpu;
  double cpu_seconds = 0;
  /// One inference on the NPU and the CPU, with loops as often as they run.
  double total_seconds = 0;
  bool has_open_loop = false;
  /// False for an ExecuTorch program, whose CPU kernels are not TFLite Micro's.
  bool knows_kernels = true;
  std::vector<RuntimeFault> faults;

  /// With all of the arena, if that is in SRAM.
  int64_t whole_sram_bytes() const { return cache_bytes + (arena_in_sram ? arena.total_bytes : 0); }
  /// The limit that `whole_sram_bytes` is shown against.
  std::optional<int64_t> whole_sram_limit() const;
  bool plan_fits() const { return !sram_limit || sram_bytes <= *sram_limit; }
  bool arena_fits() const { return !arena_limit || arena.total_bytes <= *arena_limit; }
  bool fits() const { return plan_fits() && arena_fits(); }
  /// `sram_limit` bounds only the plan, so the runtime's share can take the arena past it.
  bool arena_passes_sram_limit() const { return plan_fits() && sram_limit && whole_sram_bytes() > *sram_limit; }
  bool counts_cpu_time() const { return cpu_ops.empty() || (!processor.runs_linux() && knows_kernels); }
};

/// Adds the sizes of the three regions to the memories that hold them.
void add_memory(const Target& target, int64_t constants, int64_t arena, int64_t cache, Summary& summary);

/// Fills in the summary and the overflow from the program and the file.
void summarise(const Analysis& analysis, CompiledModel& compiled);

}  // namespace telltale
