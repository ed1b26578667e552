#pragma once

#include <algorithm>
#include <array>

#include "engine/base/error.hpp"
#include "engine/npu/command_table.hpp"
#include "engine/npu/operation.hpp"

// What the numbers in registers stand for, shared by the emitter and the decoder.
namespace telltale::npu {

struct KernelCode {
  Kernel kernel;
  Mnemonic mnemonic;
  int parameter;
  std::string_view name;
  /// The first family that has it.
  Family since = Family::U55;
};

constexpr auto kernel_codes = std::to_array<KernelCode>({
    {Kernel::Convolution, Mnemonic::Conv, 0, "CONV"},
    {Kernel::MatMul, Mnemonic::Conv, 1, "MATMUL", Family::U85},
    {Kernel::Depthwise, Mnemonic::Depthwise, 0, "DEPTHWISE"},
    {Kernel::MaxPool, Mnemonic::Pool, 0, "MAX_POOL"},
    {Kernel::AveragePool, Mnemonic::Pool, 1, "AVERAGE_POOL"},
    {Kernel::ReduceSum, Mnemonic::Pool, 2, "REDUCE_SUM"},
    {Kernel::SumPool, Mnemonic::Pool, 3, "SUM_POOL", Family::U85},
    {Kernel::Accumulators, Mnemonic::Pool, 4, "POOL_NONE", Family::U85},
    {Kernel::MinPool, Mnemonic::Pool, 5, "MIN_POOL", Family::U85},
    {Kernel::ArgMaxX, Mnemonic::Pool, 6, "ARGMAX_X", Family::U85},
    {Kernel::ArgMaxY, Mnemonic::Pool, 7, "ARGMAX_Y", Family::U85},
    {Kernel::ResizeBilinear, Mnemonic::Resize, 0, "RESIZE_BILINEAR", Family::U85},
    {Kernel::ResizeNearest, Mnemonic::Resize, 2, "RESIZE_NEAREST", Family::U85},
    {Kernel::Multiply, Mnemonic::Elementwise, 0, "MUL"},
    {Kernel::Add, Mnemonic::Elementwise, 1, "ADD"},
    {Kernel::Subtract, Mnemonic::Elementwise, 2, "SUB"},
    {Kernel::Minimum, Mnemonic::Elementwise, 3, "MIN"},
    {Kernel::Maximum, Mnemonic::Elementwise, 4, "MAX"},
    {Kernel::LeakyRelu, Mnemonic::Elementwise, 5, "LRELU"},
    {Kernel::Absolute, Mnemonic::Elementwise, 6, "ABS"},
    {Kernel::LeadingZeros, Mnemonic::Elementwise, 7, "CLZ"},
    {Kernel::ShiftRight, Mnemonic::Elementwise, 8, "SHR"},
    {Kernel::ShiftLeft, Mnemonic::Elementwise, 9, "SHL"},
    {Kernel::LogicalShiftRight, Mnemonic::Elementwise, 10, "LSR", Family::U85},
    {Kernel::Divide, Mnemonic::Elementwise, 11, "DIV", Family::U85},
    {Kernel::Equal, Mnemonic::Elementwise, 16, "CMP_EQ", Family::U85},
    {Kernel::NotEqual, Mnemonic::Elementwise, 17, "CMP_NE", Family::U85},
    {Kernel::GreaterEqual, Mnemonic::Elementwise, 18, "CMP_GE", Family::U85},
    {Kernel::Greater, Mnemonic::Elementwise, 19, "CMP_GT", Family::U85},
    {Kernel::And, Mnemonic::Elementwise, 33, "AND", Family::U85},
    {Kernel::Or, Mnemonic::Elementwise, 34, "OR", Family::U85},
    {Kernel::Xor, Mnemonic::Elementwise, 35, "XOR", Family::U85},
    {Kernel::Not, Mnemonic::Elementwise, 36, "NOT", Family::U85},
    {Kernel::AndNot, Mnemonic::Elementwise, 42, "AND_NOT", Family::U85},
});

inline const KernelCode& code_of(Kernel kernel) {
  const auto* found = std::ranges::find(kernel_codes, kernel, &KernelCode::kernel);
  ensure(found != kernel_codes.end(), "a kernel operation has a command");
  return *found;
}

inline std::string_view name_of(Kernel kernel) {
  return kernel == Kernel::Gather ? "GATHER" : kernel == Kernel::Scatter ? "SCATTER" : code_of(kernel).name;
}

/// Indexed by twice the size field plus the signed bit. Only the U85 has the last two.
inline constexpr std::array map_types{DataType::UInt8,  DataType::Int8,  DataType::UInt16, DataType::Int16,
                                      DataType::UInt32, DataType::Int32, DataType::UInt64, DataType::Int64};

/// In place of a region, a DMA to the internal RAM names the cores to write.
constexpr int both_cores = 3;

constexpr bool scales_operands(Kernel kernel) { return kernel == Kernel::Add || kernel == Kernel::Subtract; }

/// Whether there is a record of bias and scale for each channel. On the U55, max pooling and a padded average never
/// scale. The U85's convolutions name their records even if they leave their sums in the accumulators.
inline bool reads_scale_records(const KernelOperation& op) {
  const Arithmetic& arithmetic = op.arithmetic;
  if (arithmetic.family == Family::U85) {
    return has_window(arithmetic.kernel) && !arithmetic.scale &&
           (op.ofm.storage != Storage::None || has_weights(arithmetic.kernel));
  }
  if (has_weights(arithmetic.kernel)) return true;
  const bool sums = arithmetic.kernel == Kernel::ReduceSum ||
                    (arithmetic.kernel == Kernel::AveragePool && arithmetic.window.padding == Border{});
  return sums && !arithmetic.scale;
}

/// The registers that a chain of operations leaves undefined.
constexpr bool is_lost_in_chains(Mnemonic mnemonic) {
  return mnemonic == Mnemonic::OfmPrecision ||
         (mnemonic >= Mnemonic::IfmRegion && mnemonic <= Mnemonic::IfmPrecision) ||
         (mnemonic >= Mnemonic::Ifm2Region && mnemonic <= Mnemonic::Ifm2Precision);
}

inline Extent broadcast_extent(const Operand& operand, Extent shape) {
  return {operand.broadcast_height ? 1 : shape.height, operand.broadcast_width ? 1 : shape.width,
          operand.broadcast_depth ? 1 : shape.depth};
}

/// The type of the output's zero point and limits.
inline DataType activation_type(const KernelOperation& op) {
  return op.arithmetic.output.index_type.value_or(op.ofm.type);
}

/// How much of the first input the operation reads. No register holds it; it follows from the output and the window.
inline Extent ifm_extent(const KernelOperation& op) {
  const Arithmetic& arithmetic = op.arithmetic;
  if (is_resize(arithmetic.kernel)) return {arithmetic.resize[0].inputs, arithmetic.resize[1].inputs, op.ifm_depth};
  if (arithmetic.first.broadcasts()) return broadcast_extent(arithmetic.first, op.shape);
  const Window& window = op.arithmetic.window;
  const int32_t halve = window.upscale == Upscale::None ? 0 : 1;
  const auto side = [halve](int32_t outputs, int32_t stride, int32_t kernel, int32_t padding) {
    return ((outputs - 1) * stride + kernel - padding + halve) >> halve;
  };
  return {
      side(op.shape.height, window.stride.height, window.dilated().height, window.padding.top + window.padding.bottom),
      side(op.shape.width, window.stride.width, window.dilated().width, window.padding.left + window.padding.right),
      op.ifm_depth};
}

inline Extent ifm2_extent(const KernelOperation& op) {
  if (op.arithmetic.kernel == Kernel::MatMul) return {1, op.shape.depth, op.ifm_depth};
  return broadcast_extent(op.arithmetic.second, op.shape);
}

/// A computed shape as it is stored.
inline Extent transposed(Extent shape, Transposition transposition) {
  const std::array sides{shape.height, shape.width, shape.depth};
  const std::array<int, 3> axes = stored_axes(transposition);
  return {sides[axes[0]], sides[axes[1]], sides[axes[2]]};
}

inline Extent ofm_extent(const KernelOperation& op) { return transposed(op.shape, op.arithmetic.transposition); }

}  // namespace telltale::npu
