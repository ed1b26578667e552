#include "engine/simulate/rules.hpp"

namespace telltale::simulate {
namespace {

using npu::Function;

bool holds(DataType type, int64_t value) { return value >= lowest_of(type) && value <= highest_of(type); }

bool allows_types(const KernelOperation& op) {
  const DataType in = op.ifm.type;
  const DataType out = op.ofm.type;
  if (in == DataType::UInt32 || out == DataType::UInt32) return false;
  switch (op.arithmetic.kernel) {
    case Kernel::Convolution:
    case Kernel::Depthwise:
    case Kernel::MaxPool:
    case Kernel::AveragePool: return !is_32_bit(in) && (in == out || !pools_without_scaling(op));
    case Kernel::Minimum:
    case Kernel::Maximum: return in == out || (in == DataType::Int16 && out == DataType::Int32);
    case Kernel::LeadingZeros:
    case Kernel::ShiftLeft: return is_32_bit(in) && is_32_bit(out);
    case Kernel::ShiftRight: return is_32_bit(in);
    default: return true;
  }
}

void check_types(const KernelOperation& op, Findings& findings) {
  if (!allows_types(op)) {
    findings.reject("type.combination", text("engine", "This operation cannot turn {input} into {output}.")(
                                            name_of(op.ifm.type), name_of(op.ofm.type)));
  }
  if (is_binary(op.arithmetic.kernel) && op.ifm2.type != op.ifm.type) {
    findings.reject("type.second-input", text("engine", "The inputs are {first} and {second}, but must have one type.")(
                                             name_of(op.ifm.type), name_of(op.ifm2.type)));
  }
  if (const std::optional<int32_t> scalar = op.arithmetic.second.scalar) {
    if (is_32_bit(op.ifm2.type) || !holds(op.ifm2.type, *scalar)) {
      findings.report("type.scalar", text("engine", "IFM2_SCALAR cannot stand for {value} as {type}.")(
                                         *scalar, name_of(op.ifm2.type)));
    }
  }
}

void check_zero_point(const char* map, DataType type, int32_t zero_point, Findings& findings) {
  if (is_32_bit(type) ? zero_point == 0 : holds(type, zero_point)) return;
  findings.reject("type.zero-point", text("engine", "The {type} {map} cannot have the zero point {value}.")(
                                         name_of(type), map, zero_point));
}

void check_accumulators(const KernelOperation& op, Findings& findings) {
  if (op.blocks.accumulator_bits == 40 && bits_of(op.ifm.type) != 16 && !is_elementwise(op.arithmetic.kernel)) {
    findings.report("type.accumulators", text("engine", "40-bit accumulators are only for a 16-bit input."));
  }
  if (op.arithmetic.kernel == Kernel::ReduceSum && is_32_bit(op.ifm.type) && op.ifm.layout != npu::Layout::Nhwc) {
    findings.report("type.reduce-sum-layout", text("engine", "A 32-bit reduce-sum needs an NHWC input."));
  }
}

void check_scales(const KernelOperation& op, Findings& findings) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  if (pools_without_scaling(op) && arithmetic.scale.value_or(npu::Scale{}) != npu::Scale{}) {
    findings.report("scale.undefined",
                    text("engine", "What a scale does to max pooling or to a padded average is not defined."));
  }
  const Kernel kernel = arithmetic.kernel;
  const bool adds = kernel == Kernel::Add || kernel == Kernel::Subtract;
  if ((adds || kernel == Kernel::Multiply || kernel == Kernel::Absolute || kernel == Kernel::LeakyRelu) &&
      !arithmetic.scale) {
    findings.reject("scale.missing", text("engine", "This elementwise operation needs the global scale bit."));
  }
  const npu::OperandScaling& operands = arithmetic.operands;
  const bool unscaled =
      operands.mode == npu::OperandScaling::Mode::Both && (operands.a.multiplier & 0xFFFF) == 1 && operands.b == 1;
  if (adds && is_wide(op) && !unscaled) {
    findings.reject("scale.wide-operands", text("engine", "A 32-bit ADD or SUB cannot scale its operands."));
  }
}

bool allows_table(const KernelOperation& op) {
  const DataType index = activation_type_of(op);
  if (is_8_bit(index) && is_8_bit(op.ofm.type)) return true;
  if (index == DataType::Int8 && op.ofm.type == DataType::Int32) return op.table_slot % 4 == 0;
  return index == DataType::Int16 && op.ofm.type == DataType::Int16 && op.table_slot == 0;
}

void check_output_stage(const KernelOperation& op, Findings& findings) {
  const npu::OutputStage& output = op.arithmetic.output;
  const DataType type = activation_type_of(op);
  if (uses_table(op) && !allows_table(op)) {
    findings.reject("table.types", text("engine", "There is no LUT from {index} to {output} in slot {slot}.")(
                                       name_of(type), name_of(op.ofm.type), op.table_slot));
  }
  if (!uses_table(op) && output.index_type) {
    findings.reject("output.function", text("engine", "ACTIVATION gives an index type without a LUT."));
  }
  if ((output.function == Function::Tanh || output.function == Function::Sigmoid) &&
      (op.ofm.type != DataType::Int16 || op.ofm.zero_point != 0)) {
    findings.reject("output.function",
                    text("engine", "The built-in tanh and sigmoid need an int16 output with zero point 0."));
  }
  if (is_32_bit(type)) return;
  check_zero_point("OFM", type, op.ofm.zero_point, findings);
  if (!holds(type, output.lowest) || !holds(type, output.highest) || output.lowest > output.highest) {
    findings.reject("output.limits", text("engine", "The limits {lowest} to {highest} are not a range of {type}.")(
                                         output.lowest, output.highest, name_of(type)));
  }
}

}  // namespace

void check_arithmetic(const KernelOperation& op, Findings& findings) {
  check_types(op, findings);
  check_zero_point("IFM", op.ifm.type, op.ifm.zero_point, findings);
  if (is_binary(op.arithmetic.kernel)) check_zero_point("IFM2", op.ifm2.type, op.ifm2.zero_point, findings);
  check_accumulators(op, findings);
  check_scales(op, findings);
  check_output_stage(op, findings);
}

}  // namespace telltale::simulate
