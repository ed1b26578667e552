#pragma once

#include <span>
#include <vector>

#include "engine/npu/operation.hpp"

namespace telltale::npu {

struct EmittedStream {
  /// Ends with STOP.
  std::vector<uint32_t> words;
  /// For each command, the bytes from its first register write to the end of the word that starts it.
  std::vector<ByteRange> extents;
};

/// Writes only the registers that change. Throws an Error if a value does not fit its field.
EmittedStream emit(const Accelerator& accelerator, std::span<const Command> commands);

}  // namespace telltale::npu
