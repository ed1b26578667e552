#pragma once

#include "engine/cpu/scratch.hpp"

namespace telltale::cpu {

/// The bytes of each buffer that the operator's kernel keeps for good as it prepares, beside its fixed record: tables
/// for each channel, and copies of operands. None if its parameters make no sense.
std::vector<int64_t> persistent_requests(OpView op, KernelBuild build);

}  // namespace telltale::cpu
