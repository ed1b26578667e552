#pragma once

#include <optional>
#include <vector>

#include "engine/npu/operation.hpp"

// The U85's side of blocks.hpp.
namespace telltale::npu {

Extent largest_u85_block(const Accelerator& accelerator, const KernelOperation& op);
std::vector<Extent> u85_micro_blocks_for(const Accelerator& accelerator, const KernelOperation& op);
std::optional<BlockConfig> configure_u85_block(const Accelerator& accelerator, const KernelOperation& op, Extent block);

}  // namespace telltale::npu
