#pragma once

#include <optional>

#include "engine/npu/operation.hpp"
#include "engine/target/target.hpp"

namespace telltale::schedule {

struct BlockChoice {
  Extent block;
  /// About what the operation takes among others.
  double cycles = 0;
};

/// The block depths worth trying for an output this deep.
std::vector<int32_t> block_depths(const Accelerator& accelerator, int32_t depth);

/// The height and width that the cycle model likes best for this depth and order. Nothing if no block fits.
std::optional<BlockChoice> best_block(const Target& target, npu::KernelOperation op, int32_t depth,
                                      npu::WeightOrder order);

/// For an operation without weights, whose block depth is free.
BlockChoice best_block(const Target& target, const npu::KernelOperation& op);

}  // namespace telltale::schedule
