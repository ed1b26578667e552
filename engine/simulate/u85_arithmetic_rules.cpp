#include "engine/simulate/rules.hpp"

namespace telltale::simulate {
namespace {

using npu::AccumulatorStart;
using npu::Function;
using npu::Transposition;

bool is_unit(npu::Scale scale) { return scale.shift < 31 && scale.multiplier == uint32_t{1} << scale.shift; }

bool allows_types(const KernelOperation& op) {
  const Kernel kernel = op.arithmetic.kernel;
  const int in = bits_of(op.ifm.type);
  if (is_arg_max(kernel) && bits_of(op.ofm.type) < 32) return false;
  if (kernel == Kernel::LeadingZeros) return in == 32;
  if (kernel == Kernel::Accumulators) return in == 8;
  const bool takes_32_bits =
      is_elementwise(kernel) || kernel == Kernel::MaxPool || kernel == Kernel::MinPool || kernel == Kernel::ReduceSum;
  return in <= (takes_32_bits ? 32 : 16);
}

void check_zero_point(const char* map, DataType type, int32_t point, bool output, Findings& findings) {
  const bool small = is_signed(type) ? point >= -128 && point <= 127 : point >= 0 && point <= 255;
  if (point == 0 || (small && (output || is_8_bit(type))) || (type == DataType::UInt16 && point == 32768)) return;
  findings.reject("type.zero-point",
                  text("engine", "The {type} {map} cannot have the zero point {value}.")(name_of(type), map, point));
}

void check_inputs(const KernelOperation& op, Findings& findings) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  if (!allows_types(op)) {
    findings.reject("type.combination", text("engine", "This operation cannot turn {input} into {output}.")(
                                            name_of(op.ifm.type), name_of(op.ofm.type)));
  }
  const bool pairs = is_binary(arithmetic.kernel) || arithmetic.kernel == Kernel::MatMul;
  if (pairs && bits_of(op.ifm2.type) != bits_of(op.ifm.type)) {
    findings.reject("type.second-input", text("engine", "The inputs are {first} and {second}, but must have one type.")(
                                             name_of(op.ifm.type), name_of(op.ifm2.type)));
  }
  if (arithmetic.kernel != Kernel::Accumulators)
    check_zero_point("IFM", op.ifm.type, op.ifm.zero_point, false, findings);
  if (pairs || arithmetic.reads_second_map())
    check_zero_point("IFM2", op.ifm2.type, op.ifm2.zero_point, false, findings);
  const auto unstored = [](const npu::FeatureMap& map) { return map.storage == npu::Storage::None; };
  const bool first_agrees =
      arithmetic.kernel == Kernel::Accumulators || unstored(op.ifm) == arithmetic.first.scalar.has_value();
  if (!first_agrees || unstored(op.ifm2) != arithmetic.second.scalar.has_value() ||
      (arithmetic.first.scalar && arithmetic.second.scalar)) {
    findings.reject("type.scalar",
                    text("engine", "At most one input may be the scalar, and only that one has no storage."));
  }
}

void check_accumulators(const KernelOperation& op, Findings& findings) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  const Kernel kernel = arithmetic.kernel;
  const bool resets = arithmetic.start == AccumulatorStart::Reset;
  const bool loads = arithmetic.start == AccumulatorStart::SecondInput;
  if ((kernel == Kernel::Accumulators && resets) ||
      ((kernel == Kernel::AveragePool || is_arg_max(kernel)) && !resets) || (kernel == Kernel::MatMul && loads)) {
    findings.reject("accumulators.start", text("engine", "This operation cannot start its accumulators in this way."));
  }
  const bool wide = op.blocks.accumulator_bits == 48;
  if ((loads && bits_of(op.ifm2.type) != (wide ? 64 : 32)) || (kernel == Kernel::ReduceSum && wide)) {
    findings.reject("type.accumulators", text("engine", "{bits}-bit accumulators do not suit this operation's input.")(
                                             op.blocks.accumulator_bits));
  }
}

/// Nothing if the kernel may take any scale for its whole output.
std::optional<bool> has_its_only_scale(const KernelOperation& op) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  const npu::Scale scale = arithmetic.scale.value_or(npu::Scale{});
  switch (arithmetic.kernel) {
    case Kernel::AveragePool:
    case Kernel::ShiftLeft:
    case Kernel::ShiftRight:
    case Kernel::LogicalShiftRight:
    case Kernel::Divide: return is_unit(scale);
    case Kernel::ArgMaxX:
    case Kernel::ArgMaxY: return scale == npu::Scale{1, 16} && arithmetic.rounding == npu::Rounding::Floor;
    case Kernel::ResizeBilinear:
    case Kernel::ResizeNearest: return scale.multiplier == 1 && scale.shift >= 16;
    default: return std::nullopt;
  }
}

void check_scales(const KernelOperation& op, Findings& findings) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  const Kernel kernel = arithmetic.kernel;
  const std::optional<bool> has_fixed_scale = has_its_only_scale(op);
  if (!arithmetic.scale && (has_fixed_scale || !has_window(kernel) || kernel == Kernel::ReduceSum)) {
    findings.reject("scale.missing", text("engine", "This operation needs the global scale bit."));
  }
  if (!has_fixed_scale.value_or(true))
    findings.report("scale.undefined", text("engine", "What this scale does to this operation is not defined."));
  const bool plain_inputs = kernel == Kernel::Multiply || kernel == Kernel::Divide || is_32_bit(op.ifm.type);
  if (plain_inputs && !(is_unit(arithmetic.input_scales[0].scale) && is_unit(arithmetic.input_scales[1].scale))) {
    findings.report("scale.wide-operands",
                    text("engine", "MUL, DIV and operations on 32 bits cannot scale their inputs."));
  }
}

void check_weight_format(const KernelOperation& op, Findings& findings) {
  const npu::BlockConfig& blocks = op.blocks;
  const Kernel kernel = op.arithmetic.kernel;
  const bool plain = !blocks.fast && !blocks.sparse;
  const bool several_fast_streams = blocks.fast && op.weights.total_length() != op.weights.ranges[0].length;
  if ((kernel != Kernel::Convolution && !plain) || several_fast_streams ||
      (kernel == Kernel::MatMul && blocks.order != npu::WeightOrder::DepthFirst)) {
    findings.reject("weights.format", text("engine", "This operation cannot take its weights in this format."));
  }
}

void check_resize(const KernelOperation& op, Findings& findings) {
  for (const npu::ResizeAxis& axis : op.arithmetic.resize) {
    if (axis.denominator > 0 && axis.offset >= -axis.numerator && axis.offset < axis.numerator) continue;
    findings.reject("resize.range", text("engine", "A resize by {numerator}/{denominator} cannot start at {offset}.")(
                                        axis.numerator, axis.denominator, axis.offset));
  }
}

bool allows_order(const KernelOperation& op) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  if (!arithmetic.rearranges()) return true;
  if (op.ofm.chained()) return false;
  if (arithmetic.reversal != npu::Reversal::None) {
    const bool in_bricks = arithmetic.reversal == npu::Reversal::Depth && op.ofm.layout != npu::Layout::Nhwc;
    return arithmetic.transposition == Transposition::Hwc && !is_elementwise(arithmetic.kernel) && !in_bricks;
  }
  const bool keeps_rows_first =
      arithmetic.transposition == Transposition::Hcw || arithmetic.transposition == Transposition::Chw;
  return bits_of(op.ofm.type) <= 32 &&
         (is_elementwise(arithmetic.kernel) ? keeps_rows_first : !is_resize(arithmetic.kernel));
}

void check_output(const KernelOperation& op, Findings& findings) {
  const npu::OutputStage& output = op.arithmetic.output;
  if (!allows_order(op))
    findings.reject("output.order",
                    text("engine", "This operation cannot transpose or reverse its output in this way."));
  check_zero_point("OFM", activation_type_of(op), op.ofm.zero_point, true, findings);
  if (output.clips && output.lowest > output.highest) {
    findings.reject("output.limits", text("engine", "The limits {lowest} to {highest} are not a range of {type}.")(
                                         output.lowest, output.highest, name_of(activation_type_of(op))));
  }
  const bool saturating = output.function == Function::Tanh || output.function == Function::Sigmoid;
  if (saturating && output.clips && (output.lowest != INT16_MIN || output.highest != INT16_MAX)) {
    findings.report("output.function",
                    text("engine", "What limits do to the built-in tanh and sigmoid is not defined."));
  }
}

}  // namespace

void check_u85_arithmetic(const KernelOperation& op, Findings& findings) {
  check_inputs(op, findings);
  check_accumulators(op, findings);
  check_weight_format(op, findings);
  if (is_resize(op.arithmetic.kernel)) check_resize(op, findings);
  if (op.ofm.storage == npu::Storage::None) return;
  check_scales(op, findings);
  check_output(op, findings);
}

}  // namespace telltale::simulate
