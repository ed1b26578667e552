#pragma once

#include <optional>

#include "engine/schedule/stripe.hpp"
#include "engine/target/target.hpp"

namespace telltale::schedule {

struct BlockChoice {
  Extent block;
  Extent micro_block;
  /// About what the operation takes among others.
  double cycles = 0;
};

/// The block depths worth trying for an operation with micro-blocks of this depth.
std::vector<int32_t> block_depths(const Accelerator& accelerator, const npu::KernelOperation& op, int32_t micro_depth);

/// The height and width that the cycle model likes best, with the depths, order and format of `wanted`. Nothing if no
/// block fits.
std::optional<BlockChoice> best_block(const Target& target, Operations ops, const npu::BlockConfig& wanted);

/// For an operation without weights, whose block depth is free.
BlockChoice best_block(const Target& target, const Operations& ops);

}  // namespace telltale::schedule
