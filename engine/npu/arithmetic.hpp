#pragma once

#include <optional>

#include "engine/ir/data_type.hpp"
#include "engine/ir/shape.hpp"
#include "engine/target/accelerator.hpp"

namespace telltale::npu {

/// Not every family has every one: see `kernel_codes`.
enum class Kernel : uint8_t {
  // clang-format off
  Convolution, Depthwise, MaxPool, AveragePool, ReduceSum, MinPool, SumPool, ArgMaxX, ArgMaxY,
  /// A convolution whose weights are the second input.
  MatMul,
  /// Passes the accumulators on as they start, which is how 32-bit data is rescaled or rearranged.
  Accumulators,
  ResizeBilinear, ResizeNearest,
  /// Steps that become an indexed DMA. The second input holds the indices.
  Gather, Scatter,
  // The rest are elementwise, those with one input first.
  LeakyRelu, Absolute, LeadingZeros, Not,
  Multiply, Add, Subtract, Minimum, Maximum, ShiftRight, ShiftLeft, LogicalShiftRight, Divide,
  Equal, NotEqual, GreaterEqual, Greater, And, Or, Xor, AndNot,
  // clang-format on
};

constexpr bool is_elementwise(Kernel kernel) { return kernel >= Kernel::LeakyRelu; }
constexpr bool is_binary(Kernel kernel) { return kernel >= Kernel::Multiply; }
constexpr bool has_weights(Kernel kernel) { return kernel == Kernel::Convolution || kernel == Kernel::Depthwise; }
/// It moves a window over its input and works in the accumulators.
constexpr bool has_window(Kernel kernel) { return kernel <= Kernel::Accumulators; }
constexpr bool is_resize(Kernel kernel) { return kernel == Kernel::ResizeBilinear || kernel == Kernel::ResizeNearest; }
constexpr bool is_arg_max(Kernel kernel) { return kernel == Kernel::ArgMaxX || kernel == Kernel::ArgMaxY; }
constexpr bool is_transfer(Kernel kernel) { return kernel == Kernel::Gather || kernel == Kernel::Scatter; }
/// Each output reads every input channel, not only its own.
constexpr bool mixes_channels(Kernel kernel) {
  return kernel == Kernel::Convolution || kernel == Kernel::ReduceSum || kernel == Kernel::MatMul;
}

/// The U55 has the first three. `Truncate` goes towards zero, and `Symmetric` takes halves away from it.
enum class Rounding : uint8_t { Double, Truncate, Natural, DoubleUpwards, Symmetric, Floor };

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

/// How the U85 scales one input of an elementwise operation.
struct InputScale {
  Scale scale;
  Rounding rounding = Rounding::Double;
  /// Double rounding acts as if the value had first been shifted left by this many bits.
  int headroom = 0;

  bool operator==(const InputScale&) const = default;
};

/// One input of an elementwise operation.
struct Operand {
  /// The axes along which it has size 1 and is repeated.
  bool broadcast_height = false;
  bool broadcast_width = false;
  bool broadcast_depth = false;
  /// For the second input: it is operand A, not B.
  bool swapped = false;
  /// Stands for a feature map; the type and zero point still apply.
  std::optional<int32_t> scalar;

  bool broadcasts() const { return broadcast_height || broadcast_width || broadcast_depth; }
  bool operator==(const Operand&) const = default;
};

/// Output `o` samples the input at `(o * denominator + offset) / numerator`.
struct ResizeAxis {
  int32_t inputs = 1;
  int32_t numerator = 1;
  int32_t denominator = 1;
  int32_t offset = 0;

  bool operator==(const ResizeAxis&) const = default;
};

enum class AccumulatorStart : uint8_t { Reset, Kept, SecondInput };

/// The computed axes, in the order in which they are stored. Numbered as in OFM_PRECISION.
enum class Transposition : uint8_t { Hwc, Whc, Hcw, Wch, Chw = 6, Cwh };
enum class Reversal : uint8_t { None, Height, Width, Depth };

/// For the stored row, column and channel, which computed axis it is.
constexpr std::array<int, 3> stored_axes(Transposition transposition) {
  switch (transposition) {
    case Transposition::Whc: return {1, 0, 2};
    case Transposition::Hcw: return {0, 2, 1};
    case Transposition::Wch: return {1, 2, 0};
    case Transposition::Chw: return {2, 0, 1};
    case Transposition::Cwh: return {2, 1, 0};
    default: return {0, 1, 2};
  }
}

enum class Function : uint8_t { None, Tanh, Sigmoid, Table };

struct OutputStage {
  Function function = Function::None;
  /// A table's index type, if it is not the output's.
  std::optional<DataType> index_type;
  int32_t lowest = -32768;
  int32_t highest = 32767;
  /// Without the limits, the U85 stores the low bits.
  bool clips = true;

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
  Operand second;
  OutputStage output;
  /// Whose definition of the kernel applies. The fields below are the U85's alone.
  Family family = Family::U55;
  Operand first;
  /// Of operands A and B. LRELU takes the second for negative values.
  std::array<InputScale, 2> input_scales{};
  /// As in InputScale, for the output.
  int headroom = 0;
  AccumulatorStart start = AccumulatorStart::Reset;
  /// Along the height and the width.
  std::array<ResizeAxis, 2> resize{};
  Transposition transposition = Transposition::Hwc;
  Reversal reversal = Reversal::None;

  bool reads_first_map() const { return kernel != Kernel::Accumulators && !first.scalar; }
  /// There is a second input, and it is not a scalar.
  bool reads_second_map() const {
    return is_binary(kernel)
               ? !second.scalar
               : kernel == Kernel::MatMul || is_transfer(kernel) || start == AccumulatorStart::SecondInput;
  }
  bool rearranges() const { return transposition != Transposition::Hwc || reversal != Reversal::None; }
  bool operator==(const Arithmetic&) const = default;
};

}  // namespace telltale::npu
