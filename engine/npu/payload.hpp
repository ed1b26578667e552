#pragma once

#include <vector>

#include "engine/base/bytes.hpp"
#include "engine/base/error.hpp"
#include "engine/target/accelerator.hpp"

namespace telltale::npu {

/// What the driver is handed: a header that names the accelerator, and one command stream.
struct Payload {
  const Accelerator* accelerator = nullptr;
  std::vector<uint32_t> words;
  /// The newer format, which the core driver refuses. Only it has the fields below.
  bool cop2 = false;
  /// The operator's inputs are in region 3 and its outputs in region 4.
  bool separate_io = false;
  /// The size of the operator's fourth input.
  uint64_t cache_bytes = 0;
};

/// Throws an Error if the stream is too long for the NPU.
std::vector<uint8_t> write_payload(const Payload& payload);

/// Reads COP1 and COP2. Throws an Error for whatever the driver would refuse.
Payload read_payload(ByteSpan bytes);

constexpr size_t most_stream_words = (size_t{16} << 20) / sizeof(uint32_t);
Error stream_too_long();

}  // namespace telltale::npu
