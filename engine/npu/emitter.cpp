#include "engine/npu/emitter.hpp"

#include <algorithm>
#include <optional>

#include "engine/base/error.hpp"
#include "engine/npu/register_values.hpp"

namespace telltale::npu {
namespace {

using M = Mnemonic;
using F = Field;

struct FieldValue {
  template <typename Value>
  FieldValue(Field name, Value number) : field(name), value(static_cast<int64_t>(number)) {}

  Field field;
  int64_t value;
};

int type_code(DataType type) {
  const auto* found = std::find(map_types.begin(), map_types.end(), type);
  if (found == map_types.end()) throw Error(text("engine", "The NPU has no {type} feature maps.")(name_of(type)));
  return static_cast<int>(found - map_types.begin());
}

class Emitter {
 public:
  explicit Emitter(const Accelerator& accelerator) : accelerator_(accelerator) {}

  EmittedStream run(std::span<const Command> commands) {
    EmittedStream stream;
    if (accelerator_.product == Product::U65) put(M::ParallelMode, accelerator_.cores - 1);
    for (const Command& command : commands) {
      const int64_t start = bytes();
      std::visit([this](const auto& alternative) { issue(alternative); }, command);
      stream.extents.push_back({start, bytes() - start});
    }
    put(M::Stop, 0xFFFF);
    stream.words = std::move(words_);
    return stream;
  }

 private:
  int64_t bytes() const { return static_cast<int64_t>(words_.size() * sizeof(uint32_t)); }

  [[noreturn]] void refuse(Mnemonic mnemonic, int64_t value) const {
    throw Error(text("engine", "The value {value} does not fit the NPU's {register} command.")(
        value, format_of(accelerator_, mnemonic).name));
  }

  void put(Mnemonic mnemonic, std::initializer_list<FieldValue> values) {
    const CommandFormat& format = format_of(accelerator_, mnemonic);
    uint64_t operand = 0;
    for (const auto& [field, value] : values) {
      const BitField& place = format[field];
      const uint64_t placed = static_cast<uint64_t>(value) << place.lowest & place.mask();
      if (read_field(accelerator_, place, placed) != value) refuse(mnemonic, value);
      operand |= placed;
    }
    if (sets_register(mnemonic)) {
      std::optional<uint64_t>& held = registers_[static_cast<size_t>(mnemonic)];
      if (held == operand) return;
      held = operand;
    }
    const uint64_t parameter = format.has_second_word() ? operand >> 32 : operand;
    words_.push_back(static_cast<uint32_t>(parameter << 16 | format.code));
    if (format.has_second_word()) words_.push_back(static_cast<uint32_t>(operand));
  }

  /// For a command with one field.
  void put(Mnemonic mnemonic, int64_t value) {
    put(mnemonic, {FieldValue(format_of(accelerator_, mnemonic).fields[0].field, value)});
  }

  /// For a 16-bit register that is signed if the type is.
  void put_typed(Mnemonic mnemonic, DataType type, int32_t value) {
    if (value != (is_signed(type) ? int32_t{static_cast<int16_t>(value)} : int32_t{static_cast<uint16_t>(value)})) {
      refuse(mnemonic, value);
    }
    put(mnemonic, value & 0xFFFF);
  }

  void put_scale(Mnemonic mnemonic, Scale scale) {
    put(mnemonic, {{F::Multiplier, scale.multiplier}, {F::Shift, scale.shift}});
  }

  void put_addressing(const MapRegisters& registers, const FeatureMap& map) {
    put(registers.region, map.region);
    for (size_t tile = 0; tile < map.bases.size(); ++tile) put(registers.bases[tile], map.bases[tile]);
    put(registers.height0, map.height0 - 1);
    put(registers.height1, map.height1 - 1);
    put(registers.width0, map.width0 - 1);
    put(registers.stride_y, map.stride_y);
    put(registers.stride_x, map.stride_x);
    put(registers.stride_c, map.stride_c);
  }

  void put_streams(const StreamRegisters& registers, const Streams& streams) {
    put(registers.region, streams.region);
    for (int core = 0; core < accelerator_.cores; ++core) {
      put(registers.bases[core], streams.ranges[core].offset);
      put(registers.lengths[core], streams.ranges[core].length);
    }
  }

  void put_ifm(const KernelOperation& op) {
    const OperandScaling operands = scales_operands(op.arithmetic.kernel) ? op.arithmetic.operands : OperandScaling{};
    const int type = type_code(op.ifm.type);
    put(M::IfmPrecision, {{F::Signed, type % 2},
                          {F::Size, type / 2},
                          {F::Layout, op.ifm.layout},
                          {F::ScaleMode, operands.mode},
                          {F::Rounding, operands.rounding}});
    put_addressing(ifm_registers, op.ifm);
    put(M::IfmDepth, op.ifm_depth - 1);
    put_typed(M::IfmZeroPoint, op.ifm.type, op.ifm.zero_point);
    put(M::IfmUpscale, static_cast<int>(op.arithmetic.window.upscale));
  }

  void put_ifm2(const KernelOperation& op) {
    const SecondOperand& second = op.arithmetic.second;
    const int type = type_code(op.ifm2.type);
    put(M::Ifm2Precision, {{F::Signed, type % 2}, {F::Size, type / 2}, {F::Layout, op.ifm2.layout}});
    put_typed(M::Ifm2ZeroPoint, op.ifm2.type, op.ifm2.zero_point);
    put(M::Ifm2Broadcast, {{F::Height, second.broadcast_height},
                           {F::Width, second.broadcast_width},
                           {F::Depth, second.broadcast_depth},
                           {F::Swap, second.swapped},
                           {F::Scalar, second.scalar.has_value()}});
    if (second.scalar) return put_typed(M::Ifm2Scalar, op.ifm2.type, *second.scalar);
    put_addressing(ifm2_registers, op.ifm2);
    put(M::Ifm2BufferStart, op.blocks.ifm2_start);
  }

  void put_ofm(const KernelOperation& op) {
    const int type = type_code(op.ofm.type);
    put(M::OfmPrecision, {{F::Signed, type % 2},
                          {F::Size, type / 2},
                          {F::Layout, op.ofm.layout},
                          {F::GlobalScale, op.arithmetic.scale.has_value()},
                          {F::Rounding, op.arithmetic.rounding}});
    put_addressing(ofm_registers, op.ofm);
    put(M::OfmHeight, op.shape.height - 1);
    put(M::OfmWidth, op.shape.width - 1);
    put(M::OfmDepth, op.shape.depth - 1);
    put_typed(M::OfmZeroPoint, activation_type(op), op.ofm.zero_point);
  }

  void put_window(const Window& window, WeightOrder order) {
    put(M::IfmPadTop, window.padding.top);
    put(M::IfmPadLeft, window.padding.left);
    put(M::IfmPadBottom, window.padding.bottom);
    put(M::IfmPadRight, window.padding.right);
    put(M::KernelHeight, window.dilated().height - 1);
    put(M::KernelWidth, window.dilated().width - 1);
    put(M::KernelStride, {{F::StrideXLow, (window.stride.width - 1) & 1},
                          {F::StrideXHigh, (window.stride.width - 1) >> 1},
                          {F::StrideYLow, (window.stride.height - 1) & 1},
                          {F::StrideYHigh, (window.stride.height - 1) >> 1},
                          {F::DilationX, window.dilation.width - 1},
                          {F::DilationY, window.dilation.height - 1},
                          {F::PartKernel, order}});
  }

  void put_output_stage(const KernelOperation& op) {
    const OutputStage& output = op.arithmetic.output;
    const int slot = output.function == Function::Table ? op.table_slot : 0;
    if (slot < 0 || slot >= table_slots) refuse(M::Activation, slot);
    put(M::Activation, {{F::Function, function_codes[static_cast<size_t>(output.function)] + slot},
                        {F::IndexType, output.index_type ? type_code(*output.index_type) + first_index_type_code : 0}});
    put_typed(M::ActivationMin, activation_type(op), output.lowest);
    put_typed(M::ActivationMax, activation_type(op), output.highest);
  }

  void put_blocks(const BlockConfig& blocks) {
    put(M::BlockHeight, blocks.block.height - 1);
    put(M::BlockWidth, blocks.block.width - 1);
    put(M::BlockDepth, blocks.block.depth - 1);
    put(M::IfmBufferEnd, blocks.ifm_end);
    put(M::AccumulatorStart, blocks.accumulators_start);
    if (blocks.accumulator_bits != 32 && blocks.accumulator_bits != 40) {
      refuse(M::AccumulatorFormat, blocks.accumulator_bits);
    }
    put(M::AccumulatorFormat, blocks.accumulator_bits == 40 ? 1 : 0);
  }

  void issue(const KernelOperation& op) {
    const Arithmetic& arithmetic = op.arithmetic;
    put_ifm(op);
    if (is_binary(arithmetic.kernel)) put_ifm2(op);
    put_ofm(op);
    if (!is_elementwise(arithmetic.kernel)) put_window(arithmetic.window, op.blocks.order);
    if (has_weights(arithmetic.kernel)) put_streams(weight_registers, op.weights);
    if (reads_scale_records(arithmetic)) put_streams(scale_registers, op.scales);
    if (arithmetic.scale || is_elementwise(arithmetic.kernel))
      put_scale(M::OfmScale, arithmetic.scale.value_or(Scale{}));
    if (scales_operands(arithmetic.kernel)) {
      put_scale(M::OpaScale, arithmetic.operands.a);
      put(M::OpbScale, arithmetic.operands.b);
    }
    put_output_stage(op);
    put_blocks(op.blocks);
    put(M::BlockDependency, op.block_dependency);

    const KernelCode& code = code_of(arithmetic.kernel);
    if (has_weights(arithmetic.kernel)) return put(code.mnemonic, {});
    put(code.mnemonic, code.parameter);
  }

  void issue(const DmaTransfer& transfer) {
    put(M::DmaSourceRegion, transfer.source_region);
    put(M::DmaSource, transfer.source);
    put(M::DmaDestinationRegion,
        {{F::Region, transfer.destination_region.value_or(both_cores)}, {F::Internal, !transfer.destination_region}});
    put(M::DmaDestination, transfer.destination);
    put(M::DmaLength, transfer.length);
    put(M::DmaStart, {});
  }

  void issue(const Wait& wait) { put(wait.queue == Wait::Queue::Dma ? M::DmaWait : M::KernelWait, wait.unfinished); }

  const Accelerator& accelerator_;
  std::array<std::optional<uint64_t>, mnemonic_count> registers_;
  std::vector<uint32_t> words_;
};

}  // namespace

EmittedStream emit(const Accelerator& accelerator, std::span<const Command> commands) {
  require_command_set(accelerator);
  return Emitter(accelerator).run(commands);
}

}  // namespace telltale::npu
