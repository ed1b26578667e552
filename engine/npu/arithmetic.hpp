#pragma once

#include <optional>

#include "engine/ir/data_type.hpp"
#include "engine/ir/shape.hpp"

namespace telltale::npu {

enum class Kernel : uint8_t {
  Convolution,
  Depthwise,
  MaxPool,
  AveragePool,
  ReduceSum,
  // The rest are elementwise.
  Multiply,
  Add,
  Subtract,
  Minimum,
  Maximum,
  LeakyRelu,
  Absolute,
  LeadingZeros,
  ShiftRight,
  ShiftLeft,
};

constexpr bool is_elementwise(Kernel kernel) { return kernel >= Kernel::Multiply; }
constexpr bool is_binary(Kernel kernel) {
  return is_elementwise(kernel) && kernel != Kernel::LeakyRelu && kernel != Kernel::Absolute &&
         kernel != Kernel::LeadingZeros;
}
constexpr bool has_weights(Kernel kernel) { return kernel == Kernel::Convolution || kernel == Kernel::Depthwise; }
/// Each output reads every input channel, not only its own.
constexpr bool mixes_channels(Kernel kernel) { return kernel == Kernel::Convolution || kernel == Kernel::ReduceSum; }

enum class Rounding : uint8_t { Double, Truncate, Natural };

/// value * multiplier >> shift.
struct Scale {
  uint32_t multiplier = 1;
  int shift = 0;

  bool operator==(const Scale&) const = default;
};

enum class Upscale : uint8_t { None, Nearest, Zeros };

/// Elementwise operations keep the defaults, apart from `upscale`.
struct Window {
  Size taps;
  Size stride;
  Size dilation;
  /// Exactly what the last window needs, because the input's size follows from it.
  Border padding;
  Upscale upscale = Upscale::None;

  Size dilated() const { return {(taps.height - 1) * dilation.height + 1, (taps.width - 1) * dilation.width + 1}; }
  bool operator==(const Window&) const = default;
};

/// How ADD and SUB bring their operands to one scale. A and B are the operands after any swap.
struct OperandScaling {
  /// Both: each has a 16-bit multiplier. A, B: that operand is scaled by `a`, and the other only shifted.
  enum class Mode : uint8_t { Both, A, B };
  Mode mode = Mode::Both;
  Scale a;
  uint32_t b = 1;
  Rounding rounding = Rounding::Double;

  bool operator==(const OperandScaling&) const = default;
};

/// The second input of a binary operation.
struct SecondOperand {
  /// The axes along which it has size 1 and is repeated.
  bool broadcast_height = false;
  bool broadcast_width = false;
  bool broadcast_depth = false;
  /// It is operand A, not B.
  bool swapped = false;
  /// Stands for a feature map; the type and zero point still apply.
  std::optional<int32_t> scalar;

  bool operator==(const SecondOperand&) const = default;
};

enum class Function : uint8_t { None, Tanh, Sigmoid, Table };

struct OutputStage {
  Function function = Function::None;
  /// A table's index type, if it is not the output's.
  std::optional<DataType> index_type;
  int32_t lowest = -32768;
  int32_t highest = 32767;

  bool operator==(const OutputStage&) const = default;
};

/// What an operation computes, apart from where its data lies. Fields that a kernel does not use keep their defaults.
struct Arithmetic {
  Kernel kernel = Kernel::AveragePool;
  Window window;
  /// One scale for the whole output. Without it, each channel has a record of bias and scale, if the kernel scales.
  std::optional<Scale> scale;
  Rounding rounding = Rounding::Double;
  OperandScaling operands;
  SecondOperand second;
  OutputStage output;

  /// There is a second input, and it is in memory.
  bool reads_second_map() const { return is_binary(kernel) && !second.scalar; }
  bool operator==(const Arithmetic&) const = default;
};

}  // namespace telltale::npu
