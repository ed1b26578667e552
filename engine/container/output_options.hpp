#pragma once

#include <cstdint>

namespace telltale {

/// How the compiled file meets its runtime. The defaults are for TFLite Micro with the Ethos-U core driver.
struct OutputOptions {
  enum class Payload : uint8_t {
    Cop1,
    Cop2,
    /// Each partition's inputs are in region 3 and its outputs in region 4, outside the arena.
    Cop2WithSeparateIo,
  };
  Payload payload = Payload::Cop1;
  /// Of the tensors that the CPU sees: a power of two, 16 or more.
  int32_t tensor_alignment = 16;
  /// State is in region 5, outside the arena. Only raw output can say so.
  bool persistent_region = false;

  bool operator==(const OutputOptions&) const = default;
};

}  // namespace telltale
