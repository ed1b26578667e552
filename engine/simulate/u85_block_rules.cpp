#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/simulate/rules.hpp"

namespace telltale::simulate {
namespace {

enum Kind : uint8_t { Narrow, Deep, General, Dot, Area };

struct MicroBlock {
  Extent extent;
  Kind kind;
  /// What the input RAM is allocated in, for pixels of up to 16, up to 32 and more bytes.
  std::array<Size, 3> input_units;
};

constexpr auto micro_blocks = std::to_array<MicroBlock>({
    {{1, 2, 8}, Narrow, {{{1, 2}, {1, 1}, {1, 1}}}},
    {{1, 1, 16}, Deep, {{{1, 2}, {1, 1}, {1, 1}}}},
    {{2, 2, 8}, Narrow, {{{2, 2}, {1, 2}, {1, 1}}}},
    {{1, 4, 8}, Narrow, {{{1, 4}, {1, 2}, {1, 1}}}},
    {{1, 2, 16}, Deep, {{{2, 2}, {1, 2}, {1, 1}}}},
    {{2, 2, 16}, General, {{{2, 2}, {1, 2}, {1, 1}}}},
    {{1, 4, 16}, General, {{{1, 4}, {1, 2}, {1, 1}}}},
    {{2, 2, 32}, Dot, {{{2, 4}, {2, 2}, {1, 2}}}},
    {{1, 4, 32}, Dot, {{{2, 4}, {1, 4}, {1, 2}}}},
    {{2, 4, 16}, Area, {{{2, 4}, {2, 2}, {1, 2}}}},
    {{2, 2, 64}, Dot, {{{4, 4}, {2, 4}, {2, 2}}}},
    {{1, 4, 64}, Dot, {{{4, 4}, {2, 4}, {1, 4}}}},
    {{4, 4, 16}, Area, {{{4, 4}, {2, 4}, {2, 2}}}},
});

bool suits(Kind kind, const KernelOperation& op) {
  const int bits = bits_of(op.ifm.type);
  const Kernel kernel = op.arithmetic.kernel;
  if (is_elementwise(kernel) || (kernel == Kernel::Accumulators && op.ofm.storage == npu::Storage::None)) return true;
  switch (kernel) {
    case Kernel::Convolution:
      return kind != Deep ||
             (bits == 16 && op.arithmetic.window.taps.area() == 1 && op.blocks.order == npu::WeightOrder::DepthFirst);
    case Kernel::MatMul: return kind != Deep && kind != Area;
    case Kernel::ReduceSum: return kind != Deep && kind != Dot;
    case Kernel::ResizeBilinear:
    case Kernel::ResizeNearest: return kind != Dot;
    default: return kind != Dot && kind != (bits == 8 ? Narrow : Deep);
  }
}

/// Of an input of this height and width.
int64_t input_bytes(const KernelOperation& op, const MicroBlock& micro, int64_t rows, int64_t columns, int64_t depth) {
  const bool mixes = mixes_channels(op.arithmetic.kernel);
  const int64_t size = bytes_of(op.ifm.type);
  const int64_t nominal = (mixes ? slice_depth(op) : op.blocks.block.depth) * size;
  const size_t width = nominal <= 16 ? 0 : nominal <= 32 ? 1 : 2;
  const Size unit = micro.input_units[width];
  const int64_t granule = std::min<int64_t>(16 << width, macs_of(op) == 128 ? 32 : 64);
  return round_up(rows, unit.height) * round_up(columns, unit.width) * round_up(depth * size, granule);
}

bool input_fits(const KernelOperation& op, const MicroBlock& micro) {
  const int64_t room = macs_of(op) == 128 ? 8192 : macs_of(op) == 2048 ? 32768 : 16384;
  const auto side = [&](const Axis& axis, int64_t block) {
    const bool nearest = op.arithmetic.window.upscale == npu::Upscale::Nearest;
    return divide_up((block - 1) * axis.stride + std::min<int64_t>(axis.reach(), 8) + (nearest ? 1 : 0),
                     upscales(op) ? 2 : 1);
  };
  const Extent& block = op.blocks.block;
  const int64_t depth =
      mixes_channels(op.arithmetic.kernel) ? std::min<int64_t>(op.ifm_depth, slice_depth(op)) : block.depth;
  const Extent whole = first_input_extent(op);
  return input_bytes(op, micro, side(vertical(op), block.height), side(horizontal(op), block.width), depth) <= room ||
         input_bytes(op, micro, whole.height, whole.width, whole.depth) <= room;
}

bool resize_block_is_legal(const KernelOperation& op) {
  const npu::ResizeAxis& across = op.arithmetic.resize[1];
  const int64_t columns = macs_of(op) * 6 / (int64_t{96} * bytes_of(op.ifm.type));
  const int64_t widest = across.denominator > 0 && columns >= 2
                             ? divide_up<int64_t>((columns - 2) * across.numerator + 1, across.denominator)
                             : 1;
  return op.blocks.block.height == 1 && op.blocks.block.depth == 16 && op.blocks.block.width <= widest;
}

bool has_whole_micro_blocks(const KernelOperation& op) {
  const Kernel kernel = op.arithmetic.kernel;
  const Extent& block = op.blocks.block;
  const Extent& micro = op.blocks.micro_block;
  const int32_t depth = is_elementwise(kernel) ? 16 : kernel == Kernel::Accumulators ? 8 : micro.depth;
  return block.height % micro.height == 0 && block.width % micro.width == 0 && block.depth % depth == 0;
}

void check_rearranged_block(const KernelOperation& op, Findings& findings) {
  const Extent& block = op.blocks.block;
  const Box stored = stored_box(op, Box::of(block));
  const bool in_bricks =
      op.ofm.layout == npu::Layout::Nhcwb16 && op.arithmetic.transposition != npu::Transposition::Hwc;
  if (stored.rows.size() > 128 || stored.columns.size() > 128 ||
      (in_bricks && stored.channels.size() % brick_channels != 0) ||
      (op.arithmetic.reversal == npu::Reversal::Depth && block.depth > 16)) {
    findings.report("block.rearranged",
                    text("engine", "The block {height}x{width}x{depth} cannot be transposed or reversed in this way.")(
                        block.height, block.width, block.depth));
  }
}

}  // namespace

void check_u85_blocks(const KernelOperation& op, Findings& findings) {
  const Kernel kernel = op.arithmetic.kernel;
  const Extent& block = op.blocks.block;
  const auto* micro = std::ranges::find(micro_blocks, op.blocks.micro_block, &MicroBlock::extent);
  if (micro == micro_blocks.end() || !suits(micro->kind, op)) {
    const Extent& chosen = op.blocks.micro_block;
    return findings.reject("block.micro-block",
                           text("engine", "This operation has no micro-block of {height}x{width}x{depth}.")(
                               chosen.height, chosen.width, chosen.depth));
  }
  check_rearranged_block(op, findings);
  if (is_resize(kernel)) {
    if (resize_block_is_legal(op)) return;
    return findings.report("block.resize",
                           text("engine", "This resize cannot work in blocks of {height}x{width}x{depth}.")(
                               block.height, block.width, block.depth));
  }
  if (!has_whole_micro_blocks(op)) {
    return findings.reject("block.shape",
                           text("engine", "The block {height}x{width}x{depth} is not made of whole micro-blocks.")(
                               block.height, block.width, block.depth));
  }
  const bool wide_pool = has_window(kernel) && is_32_bit(op.ifm.type);
  if (block.depth < op.shape.depth && block.depth % (wide_pool ? 8 : 16) != 0) {
    findings.report(
        "block.depth",
        text("engine", "Blocks that split the depth must be a multiple of 16 deep, not {depth}.")(block.depth));
  }
  if (!has_window(kernel)) return;
  const int64_t accumulators =
      int64_t{block.height} * block.width * round_up(block.depth, 16) * (op.blocks.accumulator_bits == 48 ? 8 : 4);
  if (accumulators > 64 * macs_of(op) || (kernel != Kernel::Accumulators && !input_fits(op, *micro))) {
    findings.report("block.too-large", text("engine", "The block's input or accumulators do not fit their RAM."));
  }
}

}  // namespace telltale::simulate
