#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/timing/timeline.hpp"

namespace telltale::timing {

/// What keeps a command from being faster.
enum class Limit : uint8_t {
  /// It is a wait, or is wholly hidden behind other work.
  None,
  MacArray,
  WeightDecoder,
  OutputStage,
  /// The bandwidth of the memory behind each port.
  Axi0,
  Axi1,
  /// No part is busy for half of the time: it goes on filling the pipeline, or on waiting for commands or a memory's
  /// turn.
  Latency,
};

/// "mac-array", "weight-decoder" and so on, with the memory's own name for a port: "Sram".
std::string_view name_of(Limit limit, const Target& target);

struct CommandEstimate {
  /// What it adds to the total. A DMA counts only for as long as it holds the stream up, and a wait never counts.
  int64_t cycles = 0;
  int64_t macs = 0;
  /// The share of the MAC array's peak that it uses during its cycles, from 0 to 1.
  double mac_use = 0;
  PortTraffic traffic;
  Limit limit = Limit::None;
  /// In cycles from the start of the stream: when the NPU takes it up, and when it is over.
  double issued = 0;
  double done = 0;
};

struct Estimate {
  /// The sums over `commands`.
  int64_t cycles = 0;
  int64_t macs = 0;
  PortTraffic traffic;
  /// One for each command.
  std::vector<CommandEstimate> commands;
};

/// Scores one command stream, whoever made it. A loop counts once.
Estimate estimate(std::span<const npu::Command> commands, const Target& target, Terms terms = Terms::All);

}  // namespace telltale::timing
