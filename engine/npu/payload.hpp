#pragma once

#include <vector>

#include "engine/base/bytes.hpp"
#include "engine/target/accelerator.hpp"

namespace telltale::npu {

/// What the driver is handed: a header that names the accelerator, and one command stream.
struct Payload {
  const Accelerator* accelerator = nullptr;
  std::vector<uint32_t> words;
};

/// In the COP1 format. Throws an Error if the stream is too long for it.
std::vector<uint8_t> write_payload(const Payload& payload);

/// Reads COP1 and COP2. Throws an Error for whatever the driver would refuse.
Payload read_payload(ByteSpan bytes);

}  // namespace telltale::npu
