#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/message.hpp"
#include "engine/target/accelerator.hpp"
#include "engine/target/cpu_core.hpp"

namespace telltale {

enum class MemoryKind : uint8_t { Sram, Dram, OnChipFlash, OffChipFlash };

/// As in .ini files: "Sram", "OffChipFlash".
std::string_view name_of(MemoryKind kind);

/// What lies behind one of the NPU's two bus ports. Latencies are in NPU cycles.
struct Memory {
  MemoryKind kind = MemoryKind::Sram;
  double clock_scale = 1;
  int ports = 1;
  int burst_bytes = 64;
  int read_latency = 1;
  int write_latency = 1;
  int max_reads = 1;
  int max_writes = 1;

  bool operator==(const Memory&) const = default;
};

struct System {
  std::string name;
  double clock_hz = 1;
  /// Behind AXI0 and AXI1.
  std::array<Memory, 2> memories;

  bool operator==(const System&) const = default;
};

/// A command stream's addresses are offsets into these, numbered as the driver numbers them.
enum class Region : uint8_t { Constants, Arena, Cache };

struct MemoryMode {
  std::string name;
  /// The AXI port of each Region.
  std::array<int, 3> ports{};
  /// The size of the cache if it has a port to itself, and otherwise of the arena.
  std::optional<int64_t> arena_cache_size;

  bool operator==(const MemoryMode&) const = default;
};

/// The room that a board has for a model. A size is absent if there is no limit, or it is unknown.
struct Capacity {
  /// For the whole tensor arena, with the runtime's own records.
  std::optional<int64_t> arena_size;
  /// For the whole model file.
  std::optional<int64_t> flash_size;
  /// The file lies in the arena's memory, and takes its share of `arena_size`.
  bool file_beside_arena = false;
};

/// A board, as far as the compiler is concerned.
struct Target {
  const Accelerator* accelerator = nullptr;
  System system;
  MemoryMode mode;
  /// Doubts about the configuration files, such as a misspelt key.
  std::vector<Message> warnings;
  Cpu cpu;
  Capacity capacity;
  /// Empty unless a board was chosen.
  std::string board_title;

  int port_of(Region region) const { return mode.ports[static_cast<size_t>(region)]; }
  const Memory& memory_of(Region region) const { return system.memories[port_of(region)]; }
  /// The arena is in a slower memory, and the SRAM is the NPU's own.
  bool has_dedicated_cache() const { return port_of(Region::Arena) != port_of(Region::Cache); }
  double bytes_per_cycle(const Memory& memory) const {
    return accelerator->bus_beat_bytes() * memory.ports * memory.clock_scale;
  }
};

/// A target as a user names it, with Vela's options. An empty name takes the accelerator's default.
struct TargetChoice {
  std::string accelerator = "ethos-u55-256";
  /// Paths of .ini files, or "Arm/vela.ini" for the built-in sections, which are also used when there is no file.
  std::vector<std::string> config_files;
  std::string system;
  std::string memory_mode;
  std::optional<int64_t> arena_cache_size;
  /// A board's name, or the path of its file. It adds its sections, and gives what the fields below leave open.
  std::string board;
  std::string cpu_core;
  std::optional<double> cpu_clock_hz;
  std::optional<bool> reference_kernels;
  std::optional<int64_t> arena_size;
  /// The model is judged as it is, as if there were no NPU.
  bool cpu_only = false;

  bool operator==(const TargetChoice&) const = default;
};

/// Throws an Error for a bad file, an unknown name, or a combination that no hardware has.
Target resolve_target(const TargetChoice& choice);

}  // namespace telltale
