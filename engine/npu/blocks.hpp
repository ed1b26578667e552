#pragma once

#include <optional>
#include <vector>

#include "engine/npu/operation.hpp"

namespace telltale::npu {

constexpr int table_slots = 8;
constexpr int table_slot_bytes = 256;

Extent largest_block(const Accelerator& accelerator, const KernelOperation& op);

/// The input channels that a convolution takes at a time, with the order, micro-block and sparsity of `blocks`.
int32_t slice_depth(const Accelerator& accelerator, DataType ifm_type, const BlockConfig& blocks);

/// Those that the operation may use with its weight order. A block's sides are multiples of one. With two cores, each
/// takes half of the depth.
std::vector<Extent> micro_blocks_for(const Accelerator& accelerator, const KernelOperation& op);

/// Completes `op.blocks` for this block. Nothing if two of its inputs and accumulators do not fit the internal RAM.
std::optional<BlockConfig> configure_block(const Accelerator& accelerator, const KernelOperation& op, Extent block);

/// On the smallest NPUs the tables lie in banks that an operation without a table overwrites.
bool tables_are_volatile(const Accelerator& accelerator);
int64_t table_address(const Accelerator& accelerator, int slot);

}  // namespace telltale::npu
