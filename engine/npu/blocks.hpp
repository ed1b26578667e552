#pragma once

#include <optional>

#include "engine/npu/operation.hpp"

namespace telltale::npu {

constexpr Extent largest_block{32, 64, 128};
constexpr int table_slots = 8;
constexpr int table_slot_bytes = 256;

/// The input channels that a convolution or reduce-sum works on at a time.
int32_t slice_depth(DataType ifm_type, WeightOrder order);

/// What a block's sides must be multiples of. With two cores, each takes half of the depth.
Extent block_granule(const Accelerator& accelerator);

/// The layout of the shared RAM for this block, or nothing if two of its inputs and accumulators do not fit.
std::optional<BlockConfig> configure_block(const Accelerator& accelerator, const KernelOperation& op, Extent block,
                                           WeightOrder order);

/// On the smallest NPUs the tables lie in banks that an operation without a table overwrites.
bool tables_are_volatile(const Accelerator& accelerator);
int64_t table_address(const Accelerator& accelerator, int slot);

}  // namespace telltale::npu
