#pragma once

#include <map>
#include <span>
#include <vector>

#include "engine/npu/command_table.hpp"
#include "engine/npu/operation.hpp"
#include "engine/npu/violation.hpp"

namespace telltale::npu {

/// One or two words of a stream.
struct Instruction {
  int64_t offset = 0;
  std::span<const uint32_t> words;
  /// Null if the code is unknown or the stream ends before the second word.
  const CommandFormat* format = nullptr;
  uint64_t operand = 0;
};

/// The instruction that starts at word `position`, which must be inside the stream.
Instruction instruction_at(const Accelerator& accelerator, std::span<const uint32_t> words, size_t position);

struct DecodedStream {
  const Accelerator* accelerator = nullptr;
  /// Whatever the stream holds, every enumeration in these is in range and every number fits its register.
  std::vector<Command> commands;
  /// For each command, the byte offset of the word that starts it.
  std::vector<int64_t> offsets;
  /// The offsets of PMU_MASK commands, which have no effect on the result.
  std::vector<int64_t> counter_switches;
  /// By offset, the depth in IFM_DEPTH_M1 at each of the U85's elementwise operations, which ignore it. None if unset.
  std::map<int64_t, int32_t> stated_depths;
  /// Faults of the encoding. Whether the commands make sense is for the simulator to say.
  std::vector<Violation> violations;
};

/// Throws an Error if the stream is too long to hold.
DecodedStream decode(const Accelerator& accelerator, std::span<const uint32_t> words);

}  // namespace telltale::npu
