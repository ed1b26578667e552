#pragma once

#include "engine/simulate/findings.hpp"
#include "engine/simulate/footprint.hpp"
#include "engine/simulate/memory.hpp"

// The rules that one command can break by itself, whatever the data.
namespace telltale::simulate {

/// Types, zero points, scales, limits and the output function.
void check_arithmetic(const KernelOperation& op, Findings& findings);

/// The same on the U85, with what each kernel asks of the accumulators, a resize and the order of the output.
void check_u85_arithmetic(const KernelOperation& op, Findings& findings);

/// The window's size, stride, dilation, padding and upscaling, and the depths.
void check_window(const KernelOperation& op, Findings& findings);

/// The block's size and the layout of the internal RAM.
void check_blocks(const Accelerator& accelerator, const KernelOperation& op, Findings& findings);

/// The micro-block, and the room for the block.
void check_u85_blocks(const KernelOperation& op, Findings& findings);

/// Bounds, alignment and writes to constants. The window must have passed its check.
void check_addresses(const Accelerator& accelerator, const KernelOperation& op, const Regions& regions,
                     Findings& findings);
void check_addresses(const Accelerator& accelerator, const npu::DmaTransfer& transfer, const Regions& regions,
                     Findings& findings);

/// The address in the internal RAM of the first table slot.
inline int64_t table_memory_address(const Accelerator& accelerator) {
  return accelerator.family() == Family::U85 ? 0 : accelerator.shared_ram.banks * int64_t{1024} - table_memory_bytes;
}

/// The smallest NPUs have no banks to spare, so an operation without a table uses the slots for its own data.
inline bool destroys_tables(const Accelerator& accelerator, const KernelOperation& op) {
  return accelerator.shared_ram.banks == 16 && !uses_table(op);
}

}  // namespace telltale::simulate
