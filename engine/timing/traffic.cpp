#include "engine/timing/traffic.hpp"

#include <algorithm>
#include <numeric>

#include "engine/base/numeric.hpp"
#include "engine/npu/register_values.hpp"
#include "engine/timing/rates.hpp"

namespace telltale::timing {
namespace {

constexpr int32_t brick_channels = 16;

/// The input channels that are loaded at a time.
int32_t slab_depth(const npu::KernelOperation& op, const Accelerator& accelerator) {
  if (!mixes_channels(op.arithmetic.kernel)) return op.blocks.block.depth;
  return is_part_kernel(op) ? 16 : rates_of(accelerator).slab_depth(op);
}

/// The stretches of one axis that an operation's blocks read or write, together.
struct Sweep {
  double length = 0;
  double stretches = 0;
  /// Every stretch starts at a multiple of this. 0 if they all start at the same place.
  int64_t step = 0;
};

Sweep plain_sweep(int32_t size, int32_t block, bool broadcast = false) {
  const double blocks = divide_up(size, block);
  return {broadcast ? blocks : size, blocks, size > block && !broadcast ? block : 0};
}

struct WindowAxis {
  int32_t outputs, block, taps, stride, dilation, pad_before, pad_after;
  bool upscaled;
};

Sweep window_sweep(const WindowAxis& axis) {
  const int32_t extent =
      (axis.outputs - 1) * axis.stride + (axis.taps - 1) * axis.dilation + 1 - axis.pad_before - axis.pad_after;
  const int32_t blocks = divide_up(axis.outputs, axis.block);
  const int32_t sub_kernel = sub_kernel_span / axis.dilation;
  const auto stored = [&axis](int32_t length) { return axis.upscaled ? divide_up(length, 2) : length; };
  Sweep sweep{.step =
                  std::gcd(blocks > 1 ? axis.block * axis.stride : 0, axis.taps > sub_kernel ? sub_kernel_span : 0)};
  if (sweep.step != 0) sweep.step = std::gcd(sweep.step, axis.pad_before);
  for (int32_t tap = 0; tap < axis.taps; tap += sub_kernel) {
    const int32_t span = (std::min(sub_kernel, axis.taps - tap) - 1) * axis.dilation + 1;
    const int32_t whole = (axis.block - 1) * axis.stride + span;
    // Adds a block's share, and says whether it fell short of a whole window.
    const auto add_edge = [&](int32_t block) {
      const int32_t begin = block * axis.block * axis.stride + tap * axis.dilation - axis.pad_before;
      const int32_t end = begin + (std::min(axis.block, axis.outputs - block * axis.block) - 1) * axis.stride + span;
      const int32_t length = std::max(0, std::min(end, extent) - std::max(begin, 0));
      sweep.length += stored(length);
      sweep.stretches += length > 0 ? 1 : 0;
      return length < whole;
    };
    int32_t first = 0;
    int32_t last = blocks;
    for (bool clipped = true; clipped && first < last;) clipped = add_edge(first++);
    for (bool clipped = true; clipped && first < last;) clipped = add_edge(--last);
    sweep.length += static_cast<double>(last - first) * stored(whole);
    sweep.stretches += last - first;
  }
  return sweep;
}

/// For moving `depth` channels, `share` at a time, of the pixels that the sweeps cover.
double bus_bytes(const npu::FeatureMap& map, const Sweep& rows, const Sweep& columns, int32_t depth, int32_t share,
                 int64_t beat) {
  const int64_t size = bytes_of(map.type);
  if (map.layout == npu::Layout::Nhcwb16) {
    double channels = 0;
    for (const Pieces piece : cut(depth, std::max(share, brick_channels)))
      channels += piece.count * round_up(piece.size, brick_channels);
    return rows.length * columns.length * channels * static_cast<double>(size);
  }

  const bool rows_aligned = map.bases[0] % beat == 0 && map.stride_y % beat == 0;
  const auto run_bytes = [beat](int64_t bytes, bool aligned) {
    return static_cast<double>(aligned ? round_up(bytes, beat) : bytes + beat - 1);
  };
  if (share >= depth && map.stride_x == depth * size) {
    // A block's row is one run.
    const double bytes = columns.length * static_cast<double>(map.stride_x);
    const bool aligned = rows_aligned && columns.step * map.stride_x % beat == 0;
    return rows.length * (aligned ? run_bytes(static_cast<int64_t>(bytes), true)
                                  : bytes + columns.stretches * static_cast<double>(beat - 1));
  }

  const bool aligned = rows_aligned && map.stride_x % beat == 0 && (share >= depth || share * size % beat == 0);
  double pixel_bytes = 0;
  for (const Pieces piece : cut(depth, share)) pixel_bytes += piece.count * run_bytes(piece.size * size, aligned);
  return rows.length * columns.length * pixel_bytes;
}

/// Each block reads the neighbours of its first and last output, and all between.
Sweep resize_sweep(const npu::ResizeAxis& axis, int32_t outputs, int32_t block) {
  Sweep sweep{.step = 1};
  for (const Pieces piece : cut(outputs, block)) {
    const int64_t length =
        divide_up<int64_t>(int64_t{std::max(0, piece.size - 1)} * axis.denominator, axis.numerator) + 1;
    sweep.length += piece.count * static_cast<double>(std::min<int64_t>(axis.inputs, length));
    sweep.stretches += piece.count;
  }
  return sweep;
}

double operand_traffic(const npu::KernelOperation& op, const npu::FeatureMap& map, const npu::Operand& operand,
                       const Accelerator& accelerator) {
  const Extent& block = op.blocks.block;
  const double bytes =
      bus_bytes(map, plain_sweep(op.shape.height, block.height, operand.broadcast_height),
                plain_sweep(op.shape.width, block.width, operand.broadcast_width),
                operand.broadcast_depth ? 1 : op.shape.depth, block.depth, accelerator.bus_beat_bytes());
  return operand.broadcast_depth ? bytes * divide_up(op.shape.depth, block.depth) : bytes;
}

}  // namespace

bool window_stays_loaded(const npu::Window& window, int32_t slabs) {
  return int64_t{slabs} * divide_up(window.taps.height, sub_kernel_span / window.dilation.height) *
             divide_up(window.taps.width, sub_kernel_span / window.dilation.width) <=
         2;
}

double ifm_traffic(const npu::KernelOperation& op, const Accelerator& accelerator) {
  const npu::Window& window = op.arithmetic.window;
  const Extent& block = op.blocks.block;
  if (op.arithmetic.first.broadcasts()) return operand_traffic(op, op.ifm, op.arithmetic.first, accelerator);
  if (is_resize(op.arithmetic.kernel)) {
    return bus_bytes(op.ifm, resize_sweep(op.arithmetic.resize[0], op.shape.height, block.height),
                     resize_sweep(op.arithmetic.resize[1], op.shape.width, block.width), op.ifm_depth, block.depth,
                     accelerator.bus_beat_bytes());
  }
  const bool upscaled = window.upscale != npu::Upscale::None;
  const Sweep rows = window_sweep({op.shape.height, block.height, window.taps.height, window.stride.height,
                                   window.dilation.height, window.padding.top, window.padding.bottom, upscaled});
  const Sweep columns = window_sweep({op.shape.width, block.width, window.taps.width, window.stride.width,
                                      window.dilation.width, window.padding.left, window.padding.right, upscaled});
  const double once =
      bus_bytes(op.ifm, rows, columns, op.ifm_depth, slab_depth(op, accelerator), accelerator.bus_beat_bytes());
  if (!mixes_channels(op.arithmetic.kernel)) return once;
  return window_stays_loaded(window, divide_up(op.ifm_depth, slab_depth(op, accelerator)))
             ? once
             : once * divide_up(op.shape.depth, block.depth);
}

double ifm2_traffic(const npu::KernelOperation& op, const Accelerator& accelerator) {
  if (op.arithmetic.kernel != npu::Kernel::MatMul)
    return operand_traffic(op, op.ifm2, op.arithmetic.second, accelerator);
  // Like weights, it is read in full for each position of the block.
  const Extent& block = op.blocks.block;
  const double once = bus_bytes(op.ifm2, plain_sweep(1, 1), plain_sweep(op.shape.depth, block.depth), op.ifm_depth,
                                slab_depth(op, accelerator), accelerator.bus_beat_bytes());
  return once * divide_up(op.shape.height, block.height) * divide_up(op.shape.width, block.width);
}

double ofm_traffic(const npu::KernelOperation& op, const Accelerator& accelerator) {
  const Extent shape = npu::ofm_extent(op);
  const Extent block = npu::transposed(op.blocks.block, op.arithmetic.transposition);
  return bus_bytes(op.ofm, plain_sweep(shape.height, block.height), plain_sweep(shape.width, block.width), shape.depth,
                   std::min(block.depth, rates_of(accelerator).written_channels * accelerator.cores),
                   accelerator.bus_beat_bytes());
}

}  // namespace telltale::timing
