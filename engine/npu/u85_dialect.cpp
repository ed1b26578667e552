#include "engine/npu/blocks.hpp"
#include "engine/npu/dialect.hpp"

namespace telltale::npu {
namespace {

using M = Mnemonic;
using F = Field;

// Each of these lists is indexed by a field's value.
constexpr std::array roundings{Rounding::Double,    Rounding::Natural,  Rounding::DoubleUpwards,
                               Rounding::Symmetric, Rounding::Truncate, Rounding::Floor};
constexpr std::array<Size, 6> micro_block_planes{{{1, 1}, {1, 2}, {1, 4}, {2, 2}, {2, 4}, {4, 4}}};
constexpr int three_tiles = 1;
constexpr std::array storages{Storage::Memory, Storage::Memory, Storage::Chained, Storage::None};

template <typename List, typename Value>
int64_t code_in(const List& list, const Value& value) {
  const auto found = std::ranges::find(list, value);
  return found == list.end() ? -1 : found - list.begin();
}

struct FunctionCode {
  int code;
  Function function;
  DataType index;
  int output_bytes;
  /// A table's number counts in these.
  int slots;
};

constexpr auto function_codes = std::to_array<FunctionCode>({
    {1, Function::Table, DataType::UInt8, 1, 1},
    {4, Function::Table, DataType::Int8, 1, 1},
    {5, Function::Table, DataType::Int8, 2, 2},
    {7, Function::Table, DataType::Int8, 4, 4},
    {8, Function::Table, DataType::Int16, 2, 8},
    {9, Function::Table, DataType::Int16, 4, 8},
    {10, Function::Tanh, DataType::Int16, 2, 8},
    {11, Function::Sigmoid, DataType::Int16, 2, 8},
});

struct InputRegisters {
  MapRegisters map;
  Mnemonic broadcast;
  Mnemonic scale;
};

constexpr std::array<InputRegisters, 2> inputs{
    {{ifm_registers, M::IfmBroadcast, M::OpaScale}, {ifm2_registers, M::Ifm2Broadcast, M::OpbScale}}};

struct ResizeRegisters {
  Mnemonic inputs, numerator, offset, step;
};

constexpr std::array<ResizeRegisters, 2> resize_registers{
    {{M::KernelHeight, M::ResizeYScale, M::ResizeYOffset, M::ResizeYStep},
     {M::KernelWidth, M::ResizeXScale, M::ResizeXOffset, M::ResizeXStep}}};

/// From the first position of a block to its last, in steps of 1 / numerator.
int32_t block_step(const KernelOperation& op, size_t axis) {
  return ((axis == 0 ? op.blocks.block.height : op.blocks.block.width) - 1) * op.arithmetic.resize[axis].denominator;
}

void write_scale(RegisterWriter& out, Mnemonic mnemonic, const InputScale& scale) {
  out.put(mnemonic, {{F::Multiplier, scale.scale.multiplier},
                     {F::Shift, scale.scale.shift},
                     {F::Headroom, scale.headroom},
                     {F::Rounding, code_in(roundings, scale.rounding)}});
}

InputScale read_scale(RegisterReader& in, Mnemonic mnemonic) {
  return {in.scale(mnemonic), roundings[in.choice(mnemonic, F::Rounding, 5)], in.choice(mnemonic, F::Headroom, 30)};
}

Storage read_storage(RegisterReader& in, Mnemonic precision) {
  const int code = in.get(precision, F::Storage);
  if (code == three_tiles) in.report_unsupported(text("engine", "a feature map in three tiles"));
  return storages[code];
}

void write_input(RegisterWriter& out, const InputRegisters& registers, FeatureMap map, const Operand* operand) {
  if (operand != nullptr) {
    out.put(registers.broadcast, {{F::Height, operand->broadcast_height},
                                  {F::Width, operand->broadcast_width},
                                  {F::Depth, operand->broadcast_depth},
                                  {F::Scalar, operand->scalar.has_value()}});
    if (operand->scalar) {
      out.put(M::Ifm2Scalar, static_cast<uint32_t>(*operand->scalar));
      map.storage = Storage::None;
    }
  }
  const int type = type_code(map.type);
  out.put(registers.map.precision, {{F::Signed, type % 2},
                                    {F::Size, type / 2},
                                    {F::Layout, map.layout},
                                    {F::Storage, code_in(storages, map.storage)}});
  out.put_input(registers.map, map);
}

void read_input(RegisterReader& in, const InputRegisters& registers, FeatureMap& map, Operand* operand) {
  map.type = in.element_type(registers.map.precision);
  map.zero_point = in.typed(registers.map.zero_point, map.type);
  map.storage = read_storage(in, registers.map.precision);
  if (operand == nullptr) return;
  const auto flag = [&](Field field) { return in.get(registers.broadcast, field) != 0; };
  *operand = {flag(F::Height), flag(F::Width), flag(F::Depth)};
  if (!flag(F::Scalar)) return;
  if (operand->broadcasts()) in.report_value(registers.broadcast, in.get(registers.broadcast));
  *operand = {.scalar = in.get(M::Ifm2Scalar)};
}

void write_inputs(RegisterWriter& out, const KernelOperation& op) {
  const Arithmetic& arithmetic = op.arithmetic;
  if (!is_elementwise(arithmetic.kernel)) {
    write_input(out, inputs[0], op.ifm, nullptr);
    out.put(M::IfmDepth, op.ifm_depth - 1);
    if (arithmetic.reads_second_map()) write_input(out, inputs[1], op.ifm2, nullptr);
    return;
  }
  ensure(!arithmetic.second.swapped, "the U85 has no swap bit, since either input may be the scalar or be broadcast");
  write_input(out, inputs[0], op.ifm, &arithmetic.first);
  // The NPU is thought to ignore this depth, but Arm's compiler writes it.
  if (op.ifm.in_memory() && !arithmetic.first.scalar && !op.ifm2.chained())
    out.put(M::IfmDepth, ifm_extent(op).depth - 1);
  if (is_binary(arithmetic.kernel)) write_input(out, inputs[1], op.ifm2, &arithmetic.second);
  write_scale(out, inputs[0].scale, arithmetic.input_scales[0]);
  if (is_binary(arithmetic.kernel) || arithmetic.kernel == Kernel::LeakyRelu)
    write_scale(out, inputs[1].scale, arithmetic.input_scales[1]);
}

void read_inputs(RegisterReader& in, KernelOperation& op) {
  Arithmetic& arithmetic = op.arithmetic;
  const bool elementwise = is_elementwise(arithmetic.kernel);
  op.ifm_depth = elementwise ? op.shape.depth : in.get(M::IfmDepth) + 1;
  read_input(in, inputs[0], op.ifm, elementwise ? &arithmetic.first : nullptr);
  if (arithmetic.reads_second_map()) read_input(in, inputs[1], op.ifm2, elementwise ? &arithmetic.second : nullptr);
  if (elementwise) arithmetic.input_scales[0] = read_scale(in, inputs[0].scale);
  if (is_binary(arithmetic.kernel) || arithmetic.kernel == Kernel::LeakyRelu)
    arithmetic.input_scales[1] = read_scale(in, inputs[1].scale);
}

void write_resize(RegisterWriter& out, const KernelOperation& op) {
  out.put(M::Ifm2ZeroPoint, 0);
  for (size_t index = 0; index < 2; ++index) {
    const auto [size, numerator, denominator, offset] = op.arithmetic.resize[index];
    const ResizeRegisters& registers = resize_registers[index];
    if (offset < -2048 || offset >= 2048) out.refuse(registers.offset, offset);
    out.put(registers.inputs, size - 1);
    out.put(registers.numerator, numerator - 1);
    out.put(registers.offset, offset & 0xFFF);
    out.put(registers.step, {{F::StepWhole, denominator / numerator},
                             {F::StepRest, denominator % numerator},
                             {F::BlockStepWhole, block_step(op, index) / numerator},
                             {F::BlockStepRest, block_step(op, index) % numerator}});
  }
}

void read_resize(RegisterReader& in, KernelOperation& op) {
  if (const int32_t point = in.get(M::Ifm2ZeroPoint); point != 0) in.report_value(M::Ifm2ZeroPoint, point);
  for (size_t index = 0; index < 2; ++index) {
    const ResizeRegisters& registers = resize_registers[index];
    const int32_t numerator = in.get(registers.numerator) + 1;
    const auto step = [&](Field whole, Field rest) {
      if (in.get(registers.step, rest) >= numerator) in.report_value(registers.step, in.get(registers.step, rest));
      return in.get(registers.step, whole) * numerator + in.get(registers.step, rest);
    };
    op.arithmetic.resize[index] = {in.get(registers.inputs) + 1, numerator, step(F::StepWhole, F::StepRest),
                                   (in.get(registers.offset) ^ 2048) - 2048};
    if (step(F::BlockStepWhole, F::BlockStepRest) != block_step(op, index)) {
      in.report("resize.block-step",
                text("engine", "The block's step in {register} does not follow from the block's size.")(
                    format_of(in.accelerator(), registers.step).name));
    }
  }
}

void write_function(RegisterWriter& out, const KernelOperation& op) {
  const OutputStage& output = op.arithmetic.output;
  if (output.function == Function::None) return out.put(M::Activation, {{F::NoClipping, !output.clips}});
  const auto* found = std::ranges::find_if(function_codes, [&](const FunctionCode& row) {
    return row.function == output.function && row.index == activation_type(op) &&
           row.output_bytes == bytes_of(op.ofm.type);
  });
  if (found == function_codes.end() || op.table_slot % found->slots != 0) out.refuse(M::Activation, op.table_slot);
  out.put(M::Activation,
          {{F::Function, found->code}, {F::Table, op.table_slot / found->slots}, {F::NoClipping, !output.clips}});
}

void read_function(RegisterReader& in, KernelOperation& op) {
  OutputStage& output = op.arithmetic.output;
  output.clips = in.get(M::Activation, F::NoClipping) == 0;
  const int code = in.get(M::Activation, F::Function);
  if (code == 0) return;
  const auto* found = std::ranges::find(function_codes, code, &FunctionCode::code);
  if (found == function_codes.end()) return in.report_value(M::Activation, code);
  const int slot = in.get(M::Activation, F::Table) * found->slots;
  if (found->output_bytes != bytes_of(op.ofm.type) || slot >= table_slots) {
    return in.report("table.types", text("engine", "There is no LUT from {index} to {output} in slot {slot}.")(
                                        name_of(found->index), name_of(op.ofm.type), slot));
  }
  output.function = found->function;
  if (found->index != op.ofm.type) output.index_type = found->index;
  op.table_slot = slot;
}

void write_operation(RegisterWriter& out, const KernelOperation& op) {
  const Arithmetic& arithmetic = op.arithmetic;
  const BlockConfig& blocks = op.blocks;
  write_inputs(out, op);
  if (is_resize(arithmetic.kernel)) write_resize(out, op);
  const int type = type_code(op.ofm.type);
  out.put(M::OfmPrecision, {{F::Signed, type % 2},
                            {F::Size, type / 2},
                            {F::Layout, op.ofm.layout},
                            {F::GlobalScale, arithmetic.scale.has_value()},
                            {F::Reverse, arithmetic.reversal},
                            {F::Transpose, arithmetic.transposition},
                            {F::Storage, code_in(storages, op.ofm.storage)}});
  write_scale(out, M::OfmScale, {arithmetic.scale.value_or(Scale{}), arithmetic.rounding, arithmetic.headroom});
  write_function(out, op);
  if (has_weights(arithmetic.kernel) || arithmetic.kernel == Kernel::MatMul) {
    out.put(M::WeightFormat, {{F::Fast, blocks.fast}, {F::Sparse, blocks.sparse}});
  }
  out.put(M::AccumulatorFormat,
          {{F::Size, code_in(std::array{32, 48}, blocks.accumulator_bits)},
           {F::Start, arithmetic.start},
           {F::NoOutput, op.ofm.storage == Storage::None},
           {F::MicroBlock, code_in(micro_block_planes, Size{blocks.micro_block.height, blocks.micro_block.width})}});
}

void read_accumulators(RegisterReader& in, KernelOperation& op) {
  op.blocks.accumulator_bits = in.choice(M::AccumulatorFormat, F::Size, 1) == 1 ? 48 : 32;
  const Size plane = micro_block_planes[in.choice(M::AccumulatorFormat, F::MicroBlock, 5)];
  op.blocks.micro_block = {plane.height, plane.width, in.accelerator().macs / (8 * plane.height * plane.width)};
  const bool accumulates = has_window(op.arithmetic.kernel);
  if (accumulates) op.arithmetic.start = in.choice(M::AccumulatorFormat, F::Start, AccumulatorStart::SecondInput);
  if ((accumulates && in.get(M::AccumulatorFormat, F::NoOutput) != 0) != (op.ofm.storage == Storage::None)) {
    in.report("accumulators.no-output",
              text("engine", "ACC_FORMAT and OFM_PRECISION disagree on whether there is an output."));
  }
}

void read_operation(RegisterReader& in, KernelOperation& op) {
  Arithmetic& arithmetic = op.arithmetic;
  op.ofm.storage = read_storage(in, M::OfmPrecision);
  if (op.ofm.chained()) in.begin_chain();
  arithmetic.reversal = static_cast<Reversal>(in.get(M::OfmPrecision, F::Reverse));
  const int order = in.get(M::OfmPrecision, F::Transpose);
  if (order == 4 || order == 5) {
    in.report_value(M::OfmPrecision, order);
  } else {
    arithmetic.transposition = static_cast<Transposition>(order);
  }
  read_accumulators(in, op);
  read_inputs(in, op);
  if (is_resize(arithmetic.kernel)) read_resize(in, op);
  const InputScale output = read_scale(in, M::OfmScale);
  arithmetic.rounding = output.rounding;
  arithmetic.headroom = output.headroom;
  read_function(in, op);
  if (has_weights(arithmetic.kernel) || arithmetic.kernel == Kernel::MatMul) {
    op.blocks.fast = in.get(M::WeightFormat, F::Fast) != 0;
    op.blocks.sparse = in.get(M::WeightFormat, F::Sparse) != 0;
  }
}

void write_transfer(RegisterWriter& out, const DmaTransfer& transfer) {
  const std::optional<DmaIndices>& indices = transfer.indices;
  out.put(M::DmaSourceRegion, {{F::Region, transfer.source_region},
                               {F::Dimensions, transfer.dimensions - 1},
                               {F::Indexed, indices && indices->of_source}});
  out.put(M::DmaDestinationRegion, {{F::Region, transfer.destination_region.value_or(both_cores)},
                                    {F::Internal, !transfer.destination_region},
                                    {F::Indexed, indices && !indices->of_source}});
  out.put(M::DmaSize0, transfer.rows);
  if (transfer.dimensions > 1 || indices) {
    out.put(M::DmaSourceStride0, transfer.source_strides[0]);
    out.put(M::DmaDestinationStride0, transfer.destination_strides[0]);
  }
  if (transfer.dimensions > 2) {
    out.put(M::DmaSize1, transfer.planes);
    out.put(M::DmaSourceStride1, transfer.source_strides[1]);
    out.put(M::DmaDestinationStride1, transfer.destination_strides[1]);
  }
  if (!indices) return;
  out.put(M::DmaIndexRegion, indices->region);
  out.put(M::DmaIndex, indices->address);
  out.put(M::DmaIndexMax, indices->highest);
  if (transfer.dimensions > 2) out.put(M::DmaIndexSkip, indices->plane_gap);
}

void read_transfer(RegisterReader& in, DmaTransfer& transfer) {
  transfer.dimensions = in.choice(M::DmaSourceRegion, F::Dimensions, 2) + 1;
  const bool gathers = in.get(M::DmaSourceRegion, F::Indexed) != 0;
  const bool scatters = in.get(M::DmaDestinationRegion, F::Indexed) != 0;
  if (gathers && scatters) in.report("dma.indices", text("engine", "Both sides of the DMA are indexed."));
  if (transfer.dimensions > 1) transfer.rows = in.get(M::DmaSize0);
  if (transfer.dimensions > 1 || gathers) transfer.source_strides[0] = in.read(M::DmaSourceStride0);
  if (transfer.dimensions > 1 || scatters) transfer.destination_strides[0] = in.read(M::DmaDestinationStride0);
  if (transfer.dimensions > 2) {
    transfer.planes = in.get(M::DmaSize1);
    transfer.source_strides[1] = in.read(M::DmaSourceStride1);
    transfer.destination_strides[1] = in.read(M::DmaDestinationStride1);
  }
  if (!gathers && !scatters) return;
  transfer.indices = {gathers, in.get(M::DmaIndexRegion), in.read(M::DmaIndex), in.read(M::DmaIndexMax),
                      transfer.dimensions > 2 ? in.read(M::DmaIndexSkip) : 0};
}

}  // namespace

const Dialect u85_dialect{write_operation, read_operation, write_transfer, read_transfer};

}  // namespace telltale::npu
