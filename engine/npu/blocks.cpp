#include "engine/npu/blocks.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/npu/u85_blocks.hpp"

namespace telltale::npu {
namespace {

constexpr int bank_bytes = 1024;
constexpr int output_banks = 2;
constexpr int table_banks = 2;

int double_buffered_banks(int bytes, int granule) { return round_up(2 * divide_up(bytes, bank_bytes), granule); }

int input_side(int block, int stride, int span, Upscale upscale, int micro_block) {
  const int side = (block - 1) * stride + std::min(span, 8) + (upscale == Upscale::Nearest ? 1 : 0);
  return round_up(divide_up(side, upscale == Upscale::None ? 1 : 2), micro_block);
}

int input_banks(const Accelerator& accelerator, const KernelOperation& op, Extent block) {
  const Window& window = op.arithmetic.window;
  const int element = bytes_of(op.ifm.type);
  const int depth =
      mixes_channels(op.arithmetic.kernel)
          ? round_up(std::min(op.ifm_depth, slice_depth(accelerator, op.ifm.type, op.blocks)), element == 2 ? 4 : 8)
          : block.depth;
  const int pixels = input_side(block.height, window.stride.height, window.dilated().height, window.upscale,
                                accelerator.micro_block.height) *
                     input_side(block.width, window.stride.width, window.dilated().width, window.upscale,
                                accelerator.micro_block.width);
  const SharedRam& ram = accelerator.shared_ram;
  return double_buffered_banks(pixels * round_up(depth * element, 8),
                               element == 4 ? ram.ifm32_granule : ram.ifm_granule);
}

}  // namespace

Extent largest_block(const Accelerator& accelerator, const KernelOperation& op) {
  return accelerator.family() == Family::U85 ? largest_u85_block(accelerator, op) : Extent{32, 64, 128};
}

int32_t slice_depth(const Accelerator& accelerator, DataType ifm_type, const BlockConfig& blocks) {
  if (blocks.order == WeightOrder::PartKernelFirst) return 16;
  if (accelerator.family() == Family::U55) return ifm_type == DataType::Int16 ? 16 : 32;
  if (blocks.sparse) return is_8_bit(ifm_type) ? 128 : 64;
  return accelerator.macs <= 256 && blocks.micro_block.depth == 16 ? 32 : 64;
}

std::vector<Extent> micro_blocks_for(const Accelerator& accelerator, const KernelOperation& op) {
  if (accelerator.family() == Family::U85) return u85_micro_blocks_for(accelerator, op);
  const Extent& micro = accelerator.micro_block;
  // A reduce-sum has one output channel, and Arm's compiler gives it the depth of one core.
  return {
      {micro.height, micro.width, micro.depth * (op.arithmetic.kernel == Kernel::ReduceSum ? 1 : accelerator.cores)}};
}

std::optional<BlockConfig> configure_block(const Accelerator& accelerator, const KernelOperation& op, Extent block) {
  if (accelerator.family() == Family::U85) return configure_u85_block(accelerator, op, block);
  const Arithmetic& arithmetic = op.arithmetic;
  const SharedRam& ram = accelerator.shared_ram;
  const bool takes_table_banks = tables_are_volatile(accelerator) && arithmetic.output.function != Function::Table;
  const int top = takes_table_banks ? ram.banks : ram.banks - table_banks;
  const int banks = input_banks(accelerator, op, block);
  const int input_end = output_banks + banks;

  if (is_elementwise(arithmetic.kernel)) {
    const bool second = arithmetic.reads_second_map();
    if (input_end + (second ? banks : 0) > top) return std::nullopt;
    // Elementwise operations have no use for accumulators, but Arm's compiler names the wide ones for these.
    const bool wide = bits_of(op.ifm.type) == 16 && bits_of(op.ofm.type) <= 16;
    return BlockConfig{.block = block,
                       .accumulator_bits = wide ? 40 : 32,
                       .ifm_end = top,
                       .ifm2_start = second ? input_end : 0,
                       .accumulators_start = top};
  }
  const bool long_sums =
      op.ifm.type == DataType::Int16 && (has_weights(arithmetic.kernel) || arithmetic.kernel == Kernel::ReduceSum);
  const bool one_row =
      accelerator.micro_block.height == 2 && op.shape.height == 1 && arithmetic.window.taps.height == 1;
  const int bytes = (one_row ? 1 : block.height) * block.width * round_up(block.depth, 8) * (long_sums ? 5 : 4);
  const int start =
      top - double_buffered_banks(bytes, long_sums ? ram.accumulator40_granule : ram.accumulator32_granule);
  if (input_end > start) return std::nullopt;
  return BlockConfig{.block = block,
                     .order = op.blocks.order,
                     .accumulator_bits = long_sums ? 40 : 32,
                     .ifm_end = input_end,
                     .accumulators_start = start};
}

bool tables_are_volatile(const Accelerator& accelerator) { return accelerator.shared_ram.banks == 16; }

int64_t table_address(const Accelerator& accelerator, int slot) {
  const int banks = accelerator.family() == Family::U85 ? 0 : accelerator.shared_ram.banks - table_banks;
  return int64_t{banks} * bank_bytes + int64_t{slot} * table_slot_bytes;
}

}  // namespace telltale::npu
