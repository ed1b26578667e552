#pragma once

#include <array>

#include "engine/npu/command_table.hpp"
#include "engine/npu/operation.hpp"

// What the numbers in registers stand for, shared by the emitter and the decoder.
namespace telltale::npu {

struct KernelCode {
  Kernel kernel;
  Mnemonic mnemonic;
  int parameter;
  std::string_view name;
};

/// In the order of Kernel.
constexpr auto kernel_codes = std::to_array<KernelCode>({
    {Kernel::Convolution, Mnemonic::Conv, 0, "CONV"},
    {Kernel::Depthwise, Mnemonic::Depthwise, 0, "DEPTHWISE"},
    {Kernel::MaxPool, Mnemonic::Pool, 0, "MAX_POOL"},
    {Kernel::AveragePool, Mnemonic::Pool, 1, "AVERAGE_POOL"},
    {Kernel::ReduceSum, Mnemonic::Pool, 2, "REDUCE_SUM"},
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
});

constexpr const KernelCode& code_of(Kernel kernel) { return kernel_codes[static_cast<size_t>(kernel)]; }

/// Indexed by twice the size field plus the signed bit. ACTIVATION's index type is 2 more.
inline constexpr std::array map_types{DataType::UInt8, DataType::Int8,   DataType::UInt16,
                                      DataType::Int16, DataType::UInt32, DataType::Int32};
constexpr int first_index_type_code = 2;

/// In the order of Function. A table's slot is added to its code.
inline constexpr std::array function_codes{0, 3, 4, 16};
constexpr int table_slots = 8;

/// In place of a region, a DMA to the internal RAM names the cores to write.
constexpr int both_cores = 3;

constexpr bool scales_operands(Kernel kernel) { return kernel == Kernel::Add || kernel == Kernel::Subtract; }

/// Whether there is a record of bias and scale for each channel. Max pooling and a padded average never scale.
inline bool reads_scale_records(const Arithmetic& arithmetic) {
  if (has_weights(arithmetic.kernel)) return true;
  const bool sums = arithmetic.kernel == Kernel::ReduceSum ||
                    (arithmetic.kernel == Kernel::AveragePool && arithmetic.window.padding == Border{});
  return sums && !arithmetic.scale;
}

/// The type of the output's zero point and limits.
inline DataType activation_type(const KernelOperation& op) {
  return op.arithmetic.output.index_type.value_or(op.ofm.type);
}

/// How much of the first input the operation reads. No register holds it; it follows from the output and the window.
inline Extent ifm_extent(const KernelOperation& op) {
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
  const SecondOperand& second = op.arithmetic.second;
  return {second.broadcast_height ? 1 : op.shape.height, second.broadcast_width ? 1 : op.shape.width,
          second.broadcast_depth ? 1 : op.shape.depth};
}

}  // namespace telltale::npu
