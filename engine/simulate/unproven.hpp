#pragma once

#include <vector>

#include "engine/npu/decoder.hpp"

namespace telltale::simulate {

/// The uses of features that the hardware's sources describe, but that no stream known to work has exercised. They
/// break no rule, but here the simulator is only as right as our reading of those sources. Ids start with "unproven.".
/// Two more depend on the data, a bias beyond 32 bits and a shift beyond 31, and only Simulator::unproven has them.
/// Throws an Error if the stream is too large to simulate.
std::vector<npu::Violation> unproven_modes(const npu::DecodedStream& stream);

}  // namespace telltale::simulate
