#pragma once

#include <vector>

#include "engine/npu/decoder.hpp"

namespace telltale::simulate {

/// The uses of features that the hardware's sources describe, but that no stream known to work has exercised. They
/// break no rule, but here the simulator is only as right as our reading of those sources. Ids start with "unproven.".
/// Those that depend on the data, such as a bias beyond 32 bits, are only in Simulator::unproven.
/// Throws an Error if the stream is too large to simulate.
std::vector<npu::Violation> unproven_modes(const npu::DecodedStream& stream);

}  // namespace telltale::simulate
