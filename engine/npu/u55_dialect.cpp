#include "engine/npu/blocks.hpp"
#include "engine/npu/dialect.hpp"

namespace telltale::npu {
namespace {

using M = Mnemonic;
using F = Field;

/// ACTIVATION's index type is the place in `map_types` plus this.
constexpr int first_index_type_code = 2;
/// In the order of Function. A table's slot is added to its code.
constexpr std::array function_codes{0, 3, 4, 16};

void put_scale(RegisterWriter& out, Mnemonic mnemonic, Scale scale) {
  out.put(mnemonic, {{F::Multiplier, scale.multiplier}, {F::Shift, scale.shift}});
}

int narrow_type_code(DataType type) {
  if (bits_of(type) > 32) throw Error(text("engine", "The NPU has no {type} feature maps.")(name_of(type)));
  return type_code(type);
}

void write_first_input(RegisterWriter& out, const KernelOperation& op) {
  const OperandScaling operands = scales_operands(op.arithmetic.kernel) ? op.arithmetic.operands : OperandScaling{};
  const int type = narrow_type_code(op.ifm.type);
  out.put(M::IfmPrecision, {{F::Signed, type % 2},
                            {F::Size, type / 2},
                            {F::Layout, op.ifm.layout},
                            {F::ScaleMode, operands.mode},
                            {F::Rounding, operands.rounding}});
  out.put_input(ifm_registers, op.ifm);
  out.put(M::IfmDepth, op.ifm_depth - 1);
}

void write_second_input(RegisterWriter& out, const KernelOperation& op) {
  const Operand& second = op.arithmetic.second;
  const int type = narrow_type_code(op.ifm2.type);
  out.put(M::Ifm2Precision, {{F::Signed, type % 2}, {F::Size, type / 2}, {F::Layout, op.ifm2.layout}});
  out.put_typed(M::Ifm2ZeroPoint, op.ifm2.type, op.ifm2.zero_point);
  out.put(M::Ifm2Broadcast, {{F::Height, second.broadcast_height},
                             {F::Width, second.broadcast_width},
                             {F::Depth, second.broadcast_depth},
                             {F::Swap, second.swapped},
                             {F::Scalar, second.scalar.has_value()}});
  if (second.scalar) return out.put_typed(M::Ifm2Scalar, op.ifm2.type, *second.scalar);
  out.put_addressing(ifm2_registers, op.ifm2);
  out.put(M::Ifm2BufferStart, op.blocks.ifm2_start);
}

void read_second_input(RegisterReader& in, KernelOperation& op) {
  const auto flag = [&](Field field) { return in.get(M::Ifm2Broadcast, field) != 0; };
  op.arithmetic.second = {flag(F::Height), flag(F::Width), flag(F::Depth), flag(F::Swap)};
  op.ifm2.type = in.element_type(M::Ifm2Precision);
  op.ifm2.zero_point = in.typed(M::Ifm2ZeroPoint, op.ifm2.type);
  if (flag(F::Scalar)) {
    op.arithmetic.second.scalar = in.typed(M::Ifm2Scalar, op.ifm2.type);
  } else {
    op.blocks.ifm2_start = in.get(M::Ifm2BufferStart);
  }
}

void write_function(RegisterWriter& out, const KernelOperation& op) {
  const OutputStage& output = op.arithmetic.output;
  const int slot = output.function == Function::Table ? op.table_slot : 0;
  if (slot < 0 || slot >= table_slots) out.refuse(M::Activation, slot);
  out.put(M::Activation,
          {{F::Function, function_codes[static_cast<size_t>(output.function)] + slot},
           {F::IndexType, output.index_type ? type_code(*output.index_type) + first_index_type_code : 0}});
}

void read_function(RegisterReader& in, KernelOperation& op) {
  OutputStage& output = op.arithmetic.output;
  const int function = in.get(M::Activation, F::Function);
  op.table_slot = function >= function_codes.back() ? function % table_slots : 0;
  const auto* found = std::ranges::find(function_codes, function - op.table_slot);
  if (found == function_codes.end()) {
    in.report_value(M::Activation, function);
  } else {
    output.function = static_cast<Function>(found - function_codes.begin());
  }
  const int code = in.get(M::Activation, F::IndexType);
  if (code == 0) return;
  const DataType type = code >= first_index_type_code ? map_types[code - first_index_type_code] : DataType::Unknown;
  if (!is_8_bit(type) && type != DataType::Int16) return in.report_value(M::Activation, code);
  output.index_type = type;
}

void write_operation(RegisterWriter& out, const KernelOperation& op) {
  const Arithmetic& arithmetic = op.arithmetic;
  write_first_input(out, op);
  if (is_binary(arithmetic.kernel)) write_second_input(out, op);
  const int type = narrow_type_code(op.ofm.type);
  if (arithmetic.rounding > Rounding::Natural) out.refuse(M::OfmPrecision, static_cast<int>(arithmetic.rounding));
  out.put(M::OfmPrecision, {{F::Signed, type % 2},
                            {F::Size, type / 2},
                            {F::Layout, op.ofm.layout},
                            {F::GlobalScale, arithmetic.scale.has_value()},
                            {F::Rounding, arithmetic.rounding}});
  if (arithmetic.scale || is_elementwise(arithmetic.kernel))
    put_scale(out, M::OfmScale, arithmetic.scale.value_or(Scale{}));
  if (scales_operands(arithmetic.kernel)) {
    put_scale(out, M::OpaScale, arithmetic.operands.a);
    out.put(M::OpbScale, arithmetic.operands.b);
  }
  write_function(out, op);
  out.put(M::IfmBufferEnd, op.blocks.ifm_end);
  out.put(M::AccumulatorStart, op.blocks.accumulators_start);
  const int bits = op.blocks.accumulator_bits;
  if (bits != 32 && bits != 40) out.refuse(M::AccumulatorFormat, bits);
  out.put(M::AccumulatorFormat, bits == 40 ? 1 : 0);
}

void read_operation(RegisterReader& in, KernelOperation& op) {
  Arithmetic& arithmetic = op.arithmetic;
  if (in.accelerator().cores > 1) in.read(M::ParallelMode);
  op.ifm_depth = in.get(M::IfmDepth) + 1;
  op.ifm.type = in.element_type(M::IfmPrecision);
  op.ifm.zero_point = in.typed(M::IfmZeroPoint, op.ifm.type);
  if (is_binary(arithmetic.kernel)) read_second_input(in, op);
  arithmetic.rounding = in.choice(M::OfmPrecision, F::Rounding, Rounding::Natural);
  if (scales_operands(arithmetic.kernel)) {
    arithmetic.operands = {in.choice(M::IfmPrecision, F::ScaleMode, OperandScaling::Mode::B), in.scale(M::OpaScale),
                           static_cast<uint32_t>(in.get(M::OpbScale)),
                           in.choice(M::IfmPrecision, F::Rounding, Rounding::Natural)};
  }
  read_function(in, op);
  op.blocks.accumulator_bits = in.choice(M::AccumulatorFormat, F::Value, 1) == 1 ? 40 : 32;
  op.blocks.ifm_end = in.get(M::IfmBufferEnd);
  op.blocks.accumulators_start = in.get(M::AccumulatorStart);
}

void write_transfer(RegisterWriter& out, const DmaTransfer& transfer) {
  if (transfer.dimensions != 1) out.refuse(M::DmaSourceRegion, transfer.dimensions);
  out.put(M::DmaSourceRegion, transfer.source_region);
  out.put(M::DmaDestinationRegion,
          {{F::Region, transfer.destination_region.value_or(both_cores)}, {F::Internal, !transfer.destination_region}});
}

void read_transfer(RegisterReader& in, DmaTransfer& transfer) {
  if (in.get(M::DmaSourceRegion, F::Dimensions) != 0 || in.get(M::DmaDestinationRegion, F::Dimensions) != 0) {
    in.report_unsupported(text("engine", "a 2D or 3D DMA"));
  }
  const int every_core = (1 << in.accelerator().cores) - 1;
  if (!transfer.destination_region && (in.get(M::DmaDestinationRegion, F::Region) & every_core) != every_core) {
    in.report_unsupported(text("engine", "a DMA to the internal RAM of only some cores"));
  }
}

}  // namespace

const Dialect u55_dialect{write_operation, read_operation, write_transfer, read_transfer};

}  // namespace telltale::npu
