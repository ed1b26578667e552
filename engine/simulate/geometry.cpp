#include "engine/simulate/geometry.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/simulate/memory.hpp"

namespace telltale::simulate {
namespace {

Span stored_input_for(const Axis& axis, Span outputs, bool upscaled) {
  const Span read{std::max<int64_t>(0, axis.position(outputs.begin, 0)),
                  std::min(axis.extent(), axis.position(outputs.end - 1, axis.taps - 1) + 1)};
  if (read.empty()) return {};
  return upscaled ? Span{read.begin / 2, (read.end + 1) / 2} : read;
}

Box broadcast(const npu::Operand& operand, const Box& output) {
  constexpr Span one{0, 1};
  return {operand.broadcast_height ? one : output.rows, operand.broadcast_width ? one : output.columns,
          operand.broadcast_depth ? one : output.channels};
}

Extent extent_of(const Box& all) {
  return {static_cast<int32_t>(all.rows.end), static_cast<int32_t>(all.columns.end),
          static_cast<int32_t>(all.channels.end)};
}

int64_t u85_slice_depth(const KernelOperation& op) {
  if (op.arithmetic.kernel == Kernel::ReduceSum) return is_32_bit(op.ifm.type) ? 32 : 64;
  if (op.blocks.order == npu::WeightOrder::PartKernelFirst) return 16;
  if (op.blocks.sparse) return is_8_bit(op.ifm.type) ? 128 : 64;
  return macs_of(op) <= 256 && op.blocks.micro_block.depth == 16 ? 32 : 64;
}

}  // namespace

Span Axis::real_taps(int64_t output) const {
  const int64_t first = position(output, 0);
  const int64_t room = extent() - first;
  return {first < 0 ? divide_up(-first, dilation) : 0, room > 0 ? std::min(taps, divide_up(room, dilation)) : 0};
}

Axis vertical(const KernelOperation& op) {
  const npu::Window& window = op.arithmetic.window;
  return {op.shape.height,        window.taps.height, window.stride.height,
          window.dilation.height, window.padding.top, window.padding.bottom};
}

Axis horizontal(const KernelOperation& op) {
  const npu::Window& window = op.arithmetic.window;
  return {op.shape.width,        window.taps.width,   window.stride.width,
          window.dilation.width, window.padding.left, window.padding.right};
}

Span table_bytes(const KernelOperation& op) {
  const int64_t length = bits_of(activation_type_of(op)) == 16 ? table_memory_bytes : 256 * bytes_of(op.ofm.type);
  return {op.table_slot * table_slot_bytes, op.table_slot * table_slot_bytes + length};
}

int64_t slice_depth(const KernelOperation& op) {
  if (is_u85(op)) return u85_slice_depth(op);
  return bits_of(op.ifm.type) == 16 || op.blocks.order == npu::WeightOrder::PartKernelFirst ? 16 : 32;
}

Extent first_input_extent(const KernelOperation& op) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  if (is_resize(arithmetic.kernel)) return {arithmetic.resize[0].inputs, arithmetic.resize[1].inputs, op.ifm_depth};
  if (arithmetic.first.broadcasts()) return extent_of(broadcast(arithmetic.first, Box::of(op.shape)));
  const int64_t factor = upscales(op) ? 2 : 1;
  return {static_cast<int32_t>(divide_up(vertical(op).extent(), factor)),
          static_cast<int32_t>(divide_up(horizontal(op).extent(), factor)), op.ifm_depth};
}

Extent second_input_extent(const KernelOperation& op) { return extent_of(second_input_for(op, Box::of(op.shape))); }

Box first_input_for(const KernelOperation& op, const Box& output) {
  if (op.arithmetic.first.broadcasts()) return broadcast(op.arithmetic.first, output);
  if (is_resize(op.arithmetic.kernel)) {
    const auto sampled = [](const npu::ResizeAxis& axis, Span outputs) {
      return Span{neighbours_of(axis, outputs.begin).first, neighbours_of(axis, outputs.end - 1).second + 1};
    };
    return {sampled(op.arithmetic.resize[0], output.rows), sampled(op.arithmetic.resize[1], output.columns),
            output.channels};
  }
  return {stored_input_for(vertical(op), output.rows, upscales(op)),
          stored_input_for(horizontal(op), output.columns, upscales(op)),
          mixes_channels(op.arithmetic.kernel) ? Span{0, op.ifm_depth} : output.channels};
}

Box second_input_for(const KernelOperation& op, const Box& output) {
  if (op.arithmetic.kernel == Kernel::MatMul) return {{0, 1}, output.channels, {0, op.ifm_depth}};
  return broadcast(op.arithmetic.second, output);
}

Box stored_box(const KernelOperation& op, const Box& output) {
  std::array spans{output.rows, output.columns, output.channels};
  if (op.arithmetic.reversal != npu::Reversal::None) {
    const size_t axis = static_cast<size_t>(op.arithmetic.reversal) - 1;
    const int64_t size = std::array{op.shape.height, op.shape.width, op.shape.depth}[axis];
    spans[axis] = {size - spans[axis].end, size - spans[axis].begin};
  }
  const std::array<int, 3> axes = stored_axes(op.arithmetic.transposition);
  return {spans[axes[0]], spans[axes[1]], spans[axes[2]]};
}

Extent stored_extent(const KernelOperation& op) { return extent_of(stored_box(op, Box::of(op.shape))); }

Neighbours neighbours_of(const npu::ResizeAxis& axis, int64_t output) {
  const int64_t position = output * axis.denominator + axis.offset;
  const int64_t fraction = (position % axis.numerator + axis.numerator) % axis.numerator;
  const int64_t index = (position - fraction) / axis.numerator;
  const auto inside = [&](int64_t at) { return std::clamp<int64_t>(at, 0, axis.inputs - 1); };
  return {inside(index), inside(index + 1), fraction};
}

int64_t block_count(const KernelOperation& op) {
  const Extent& block = op.blocks.block;
  return int64_t{divide_up(op.shape.height, block.height)} * divide_up(op.shape.width, block.width) *
         divide_up(op.shape.depth, block.depth);
}

Box block_at(const KernelOperation& op, int64_t index) {
  const auto next_axis = [&index](int64_t size, int64_t side) {
    const int64_t count = divide_up(size, side);
    const int64_t begin = index % count * side;
    index /= count;
    return Span{begin, std::min(size, begin + side)};
  };
  Box box;
  box.channels = next_axis(op.shape.depth, op.blocks.block.depth);
  box.columns = next_axis(op.shape.width, op.blocks.block.width);
  box.rows = next_axis(op.shape.height, op.blocks.block.height);
  return box;
}

}  // namespace telltale::simulate
