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
  return bits_of(op.ifm.type) == 16 || op.blocks.order == npu::WeightOrder::PartKernelFirst ? 16 : 32;
}

Extent first_input_extent(const KernelOperation& op) {
  const int64_t factor = upscales(op) ? 2 : 1;
  return {static_cast<int32_t>(divide_up(vertical(op).extent(), factor)),
          static_cast<int32_t>(divide_up(horizontal(op).extent(), factor)), op.ifm_depth};
}

Extent second_input_extent(const KernelOperation& op) {
  const Box all = second_input_for(op, Box::of(op.shape));
  return {static_cast<int32_t>(all.rows.end), static_cast<int32_t>(all.columns.end),
          static_cast<int32_t>(all.channels.end)};
}

Box first_input_for(const KernelOperation& op, const Box& output) {
  return {stored_input_for(vertical(op), output.rows, upscales(op)),
          stored_input_for(horizontal(op), output.columns, upscales(op)),
          mixes_channels(op.arithmetic.kernel) ? Span{0, op.ifm_depth} : output.channels};
}

Box second_input_for(const KernelOperation& op, const Box& output) {
  const npu::SecondOperand& second = op.arithmetic.second;
  constexpr Span one{0, 1};
  return {second.broadcast_height ? one : output.rows, second.broadcast_width ? one : output.columns,
          second.broadcast_depth ? one : output.channels};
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
