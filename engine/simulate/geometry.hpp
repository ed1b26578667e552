#pragma once

#include <vector>

#include "engine/npu/operation.hpp"

// What an operation reads and writes, in coordinates. The compiler works all this out too, with code of its own.
namespace telltale::simulate {

using npu::Kernel;
using npu::KernelOperation;

/// From `begin` up to but not including `end`.
struct Span {
  int64_t begin = 0;
  int64_t end = 0;

  int64_t size() const { return end - begin; }
  bool empty() const { return end <= begin; }
};

struct Box {
  Span rows;
  Span columns;
  Span channels;

  static Box of(Extent extent) { return {{0, extent.height}, {0, extent.width}, {0, extent.depth}}; }
};

/// A window's walk along the height or the width. Positions are in the upscaled input, without its padding.
struct Axis {
  int64_t outputs, taps, stride, dilation, pad_before, pad_after;

  int64_t reach() const { return (taps - 1) * dilation + 1; }
  int64_t extent() const { return (outputs - 1) * stride + reach() - pad_before - pad_after; }
  int64_t position(int64_t output, int64_t tap) const { return output * stride + tap * dilation - pad_before; }
  /// The taps of this output that are not padding.
  Span real_taps(int64_t output) const;
};

Axis vertical(const KernelOperation& op);
Axis horizontal(const KernelOperation& op);

inline bool upscales(const KernelOperation& op) { return op.arithmetic.window.upscale != npu::Upscale::None; }
inline bool is_padded(const KernelOperation& op) { return op.arithmetic.window.padding != Border{}; }
inline bool is_u85(const KernelOperation& op) { return op.arithmetic.family == Family::U85; }
/// The U85's tanh and sigmoid read a table too.
inline bool uses_table(const KernelOperation& op) {
  const npu::Function function = op.arithmetic.output.function;
  return is_u85(op) ? function != npu::Function::None : function == npu::Function::Table;
}
inline bool loads_first(const KernelOperation& op) { return op.arithmetic.reads_first_map() && op.ifm.in_memory(); }
inline bool loads_second(const KernelOperation& op) { return op.arithmetic.reads_second_map() && op.ifm2.in_memory(); }
inline bool is_32_bit(DataType type) { return bits_of(type) == 32; }
inline DataType activation_type_of(const KernelOperation& op) {
  return op.arithmetic.output.index_type.value_or(op.ofm.type);
}
/// On the U55, max pooling and a padded average give their result as it is.
inline bool pools_without_scaling(const KernelOperation& op) {
  if (is_u85(op)) return false;
  return op.arithmetic.kernel == Kernel::MaxPool || (op.arithmetic.kernel == Kernel::AveragePool && is_padded(op));
}
inline bool uses_records(const KernelOperation& op) {
  return has_window(op.arithmetic.kernel) && !pools_without_scaling(op) && !op.arithmetic.scale &&
         op.ofm.storage != npu::Storage::None;
}
/// On the U55, a wide elementwise operation ignores the output's multiplier.
inline bool is_wide(const KernelOperation& op) {
  return is_elementwise(op.arithmetic.kernel) &&
         (is_32_bit(op.ifm.type) || (is_32_bit(op.ofm.type) && !uses_table(op)));
}

/// The bytes of the table memory that an operation with a table reads.
Span table_bytes(const KernelOperation& op);

/// The input channels that a convolution or reduce-sum takes at a time.
int64_t slice_depth(const KernelOperation& op);

/// As they lie in memory, before any upscaling or broadcast.
Extent first_input_extent(const KernelOperation& op);
Extent second_input_extent(const KernelOperation& op);

/// The part of each input that goes into a part of the output.
Box first_input_for(const KernelOperation& op, const Box& output);
Box second_input_for(const KernelOperation& op, const Box& output);

/// Where a part of the output is stored, after any transposition or reversal.
Box stored_box(const KernelOperation& op, const Box& output);
Extent stored_extent(const KernelOperation& op);

/// Where a resize samples its input for one output: two neighbours, and the second's weight out of the numerator.
struct Neighbours {
  int64_t first, second, fraction;
};
Neighbours neighbours_of(const npu::ResizeAxis& axis, int64_t output);

/// All of the NPU's, which the U85's micro-block always uses.
inline int64_t macs_of(const KernelOperation& op) { return 8 * op.blocks.micro_block.volume(); }

/// Blocks in the order in which the NPU works through them.
int64_t block_count(const KernelOperation& op);
Box block_at(const KernelOperation& op, int64_t index);

}  // namespace telltale::simulate
