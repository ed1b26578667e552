#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/simulate/rules.hpp"

namespace telltale::simulate {
namespace {

constexpr int64_t output_banks = 2;
constexpr int64_t table_banks = 2;

int64_t double_buffer_banks(int64_t bytes, int granule) { return round_up(2 * divide_up(bytes, 1024), granule); }

int64_t input_side(const KernelOperation& op, const Axis& axis, int64_t block_side, int64_t micro_side) {
  const bool nearest = op.arithmetic.window.upscale == npu::Upscale::Nearest;
  const int64_t span = (block_side - 1) * axis.stride + std::min<int64_t>(axis.reach(), 8) + (nearest ? 1 : 0);
  return round_up(divide_up(span, upscales(op) ? 2 : 1), micro_side);
}

int64_t input_banks(const Accelerator& accelerator, const KernelOperation& op, int64_t size) {
  const Extent& block = op.blocks.block;
  const int64_t depth = mixes_channels(op.arithmetic.kernel)
                            ? round_up(std::min<int64_t>(op.ifm_depth, slice_depth(op)), size == 2 ? 4 : 8)
                            : block.depth;
  const int64_t pixels = input_side(op, vertical(op), block.height, accelerator.micro_block.height) *
                         input_side(op, horizontal(op), block.width, accelerator.micro_block.width);
  const SharedRam& ram = accelerator.shared_ram;
  return double_buffer_banks(pixels * round_up(depth * size, 8), size == 4 ? ram.ifm32_granule : ram.ifm_granule);
}

int64_t accumulator_banks(const Accelerator& accelerator, const KernelOperation& op, int64_t rows) {
  const int64_t count = rows * op.blocks.block.width * round_up(op.blocks.block.depth, 8);
  const SharedRam& ram = accelerator.shared_ram;
  return op.blocks.accumulator_bits == 40 ? double_buffer_banks(count * 5, ram.accumulator40_granule)
                                          : double_buffer_banks(count * 4, ram.accumulator32_granule);
}

/// Arm's compiler copies 32-bit data as a narrower type, but keeps the larger buffers.
int64_t chosen_input_banks(const Accelerator& accelerator, const KernelOperation& op) {
  const bool copies = op.arithmetic.kernel == Kernel::AveragePool && op.arithmetic.window == npu::Window{};
  const int64_t roomy = input_banks(accelerator, op, 4);
  if (copies && op.blocks.ifm_end == output_banks + roomy) return roomy;
  return input_banks(accelerator, op, bytes_of(op.ifm.type));
}

/// An output of one row needs only one row of accumulators, though a stripe of a taller one keeps them all.
int64_t chosen_accumulator_banks(const Accelerator& accelerator, const KernelOperation& op, int64_t top) {
  const bool one_row = accelerator.micro_block.height == 2 && op.shape.height == 1 && vertical(op).taps == 1;
  const int64_t all = accumulator_banks(accelerator, op, op.blocks.block.height);
  return one_row && op.blocks.accumulators_start != top - all ? accumulator_banks(accelerator, op, 1) : all;
}

void check_layout(const Accelerator& accelerator, const KernelOperation& op, Findings& findings) {
  const int64_t top = accelerator.shared_ram.banks - (destroys_tables(accelerator, op) ? 0 : table_banks);
  const int64_t input = chosen_input_banks(accelerator, op);
  const bool elementwise = is_elementwise(op.arithmetic.kernel);
  const bool two_maps = op.arithmetic.reads_second_map();
  const int64_t accumulators = elementwise ? 0 : chosen_accumulator_banks(accelerator, op, top);
  const int64_t needed = output_banks + input * (two_maps ? 2 : 1) + accumulators;
  if (needed > top) {
    return findings.report(
        "block.too-large",
        text("engine", "The block needs {needed} banks of the internal RAM, which has {banks}.")(needed, top));
  }
  const auto expect = [&findings](const char* name, int64_t actual, int64_t expected) {
    if (actual == expected) return;
    findings.report("block.layout",
                    text("engine", "{register} is {actual}, but this block needs {expected}.")(name, actual, expected));
  };
  expect("IFM_IB_END", op.blocks.ifm_end, elementwise ? top : output_banks + input);
  expect("AB_START", op.blocks.accumulators_start, top - accumulators);
  // The second input may start anywhere that leaves room for both. Vela 2.1 gives each half of the banks.
  if (two_maps) {
    expect("IFM2_IB_START", op.blocks.ifm2_start,
           std::clamp<int64_t>(op.blocks.ifm2_start, output_banks + input, top - input));
  }
}

}  // namespace

void check_blocks(const Accelerator& accelerator, const KernelOperation& op, Findings& findings) {
  const Extent& block = op.blocks.block;
  const Extent& micro = accelerator.micro_block;
  // The fields of the block's registers hold no side that is too long.
  if (block.height % micro.height != 0 || block.width % micro.width != 0 || block.depth % micro.depth != 0) {
    return findings.reject("block.shape",
                           text("engine", "The block {height}x{width}x{depth} is not made of whole micro-blocks.")(
                               block.height, block.width, block.depth));
  }
  if (block.depth < op.shape.depth && block.depth % brick_channels != 0) {
    findings.report(
        "block.depth",
        text("engine", "Blocks that split the depth must be a multiple of 16 deep, not {depth}.")(block.depth));
  }
  check_layout(accelerator, op, findings);
}

}  // namespace telltale::simulate
