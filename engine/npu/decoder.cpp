#include "engine/npu/decoder.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "engine/base/error.hpp"
#include "engine/npu/register_values.hpp"

namespace telltale::npu {
namespace {

using M = Mnemonic;
using F = Field;

/// Bounds the memory that a stream of nothing but operations can claim.
constexpr size_t most_commands = size_t{1} << 19;

class Decoder {
 public:
  explicit Decoder(const Accelerator& accelerator) : accelerator_(accelerator) { stream_.accelerator = &accelerator; }

  DecodedStream run(std::span<const uint32_t> words) {
    bool stopped = false;
    size_t position = 0;
    while (position < words.size() && !stopped) {
      const Instruction instruction = instruction_at(accelerator_, words, position);
      position += instruction.words.size();
      offset_ = instruction.offset;
      if (instruction.format == nullptr) {
        report("stream.unknown-command", text("engine", "The {accelerator} has no command {word}, or it is cut short.")(
                                             accelerator_.title, fmt::format("{:#010x}", instruction.words[0])));
        continue;
      }
      stopped = instruction.format->mnemonic == M::Stop;
      take(*instruction.format, instruction.operand);
    }
    if (!stopped || position < words.size()) report("stream.stop", text("engine", "STOP is not the last command."));
    return std::move(stream_);
  }

 private:
  void report(std::string_view rule, Message message) {
    record(stream_.violations, {rule, offset_, std::move(message)});
  }

  void report_value(Mnemonic mnemonic, int64_t value) {
    report("stream.reserved-value", text("engine", "{register} holds the value {value}, which has no defined meaning.")(
                                        format_of(accelerator_, mnemonic).name, value));
  }

  void report_unsupported(Text feature) {
    report("stream.unsupported",
           text("engine",
                "The stream uses {feature}, which no known compiler emits and the simulator cannot check.")(feature));
  }

  void take(const CommandFormat& format, uint64_t operand) {
    if (const uint64_t reserved = reserved_bits(accelerator_, format, operand); reserved != 0) {
      report("stream.reserved-bits",
             text("engine", "{command} sets the reserved bits {bits}.")(format.name, fmt::format("{:#x}", reserved)));
    }
    registers_[static_cast<size_t>(format.mnemonic)] = operand;
    switch (format.mnemonic) {
      case M::Conv:
      case M::Depthwise:
      case M::Pool:
      case M::Elementwise: return take_kernel(format.mnemonic, static_cast<int>(operand));
      case M::DmaStart: return add(transfer());
      case M::DmaWait: return add(Wait{Wait::Queue::Dma, get(M::DmaWait)});
      case M::KernelWait: return add(Wait{Wait::Queue::Kernel, get(M::KernelWait)});
      case M::PmuMask: return stream_.counter_switches.push_back(offset_);
      case M::Irq:
        return report("stream.interrupt", text("engine", "The driver takes an interrupt before STOP for a fault."));
      case M::ParallelMode:
        if (get(M::ParallelMode) == accelerator_.cores - 1 && stream_.commands.empty()) return;
        return report(
            "stream.parallel-mode",
            text("engine", "PARALLEL_MODE must be set to {value} before any operation.")(accelerator_.cores - 1));
      default: return;
    }
  }

  void add(const Command& command) {
    if (stream_.commands.size() == most_commands) {
      throw Error(text("engine", "The command stream has more than {count} operations.")(most_commands));
    }
    stream_.commands.push_back(command);
    stream_.offsets.push_back(offset_);
  }

  int64_t read(Mnemonic mnemonic, std::optional<Field> field = {}) {
    const CommandFormat& format = format_of(accelerator_, mnemonic);
    const std::optional<uint64_t>& held = registers_[static_cast<size_t>(mnemonic)];
    if (!held) {
      report("stream.register-unset",
             text("engine", "The operation uses {register}, which this stream has not set.")(format.name));
    }
    return read_field(accelerator_, field ? format[*field] : format.fields[0], held.value_or(0));
  }

  int32_t get(Mnemonic mnemonic, std::optional<Field> field = {}) {
    return static_cast<int32_t>(read(mnemonic, field));
  }

  template <typename Enum>
  Enum choice(Mnemonic mnemonic, Field field, Enum last) {
    const int32_t value = get(mnemonic, field);
    if (value <= static_cast<int32_t>(last)) return static_cast<Enum>(value);
    report_value(mnemonic, value);
    return Enum{};
  }

  int32_t typed(Mnemonic mnemonic, DataType type) {
    const int32_t value = get(mnemonic);
    return is_signed(type) ? static_cast<int16_t>(value) : value;
  }

  Scale scale(Mnemonic mnemonic) {
    return {static_cast<uint32_t>(read(mnemonic, F::Multiplier)), get(mnemonic, F::Shift)};
  }

  DataType element_type(Mnemonic precision) {
    return map_types[2 * choice(precision, F::Size, 2) + get(precision, F::Signed)];
  }

  void read_addressing(const MapRegisters& registers, Extent extent, FeatureMap& map) {
    map.layout = choice(registers.precision, F::Layout, Layout::Nhcwb16);
    map.region = get(registers.region);
    map.width0 = get(registers.width0) + 1;
    map.height0 = get(registers.height0) + 1;
    map.height1 = get(registers.height1) + 1;
    map.stride_y = read(registers.stride_y);
    map.stride_x = read(registers.stride_x);
    map.stride_c = read(registers.stride_c);
    const bool right = extent.width > map.width0;
    const std::array reached{true, right, extent.height > map.height0, right && extent.height > map.height1};
    for (size_t tile = 0; tile < reached.size(); ++tile) {
      if (reached[tile]) map.bases[tile] = read(registers.bases[tile]);
    }
  }

  Streams streams(const StreamRegisters& registers) {
    Streams result{.region = get(registers.region)};
    for (int core = 0; core < accelerator_.cores; ++core) {
      // A core with no channels has a length of 0 and needs no base.
      const int64_t length = read(registers.lengths[core]);
      if (length != 0) result.ranges[core] = {read(registers.bases[core]), length};
    }
    return result;
  }

  int32_t taps(Mnemonic dilated_size, int32_t dilation) {
    const int32_t span = get(dilated_size);
    if (span % dilation != 0) report_value(dilated_size, span);
    return span / dilation + 1;
  }

  void read_window(KernelOperation& op) {
    Window& window = op.arithmetic.window;
    const auto bit = [this](Field field) { return get(M::KernelStride, field); };
    window.stride = {1 + bit(F::StrideYLow) + 2 * bit(F::StrideYHigh),
                     1 + bit(F::StrideXLow) + 2 * bit(F::StrideXHigh)};
    window.dilation = {1 + bit(F::DilationY), 1 + bit(F::DilationX)};
    window.taps = {taps(M::KernelHeight, window.dilation.height), taps(M::KernelWidth, window.dilation.width)};
    window.padding = {get(M::IfmPadTop), get(M::IfmPadLeft), get(M::IfmPadBottom), get(M::IfmPadRight)};
    op.blocks.order = static_cast<WeightOrder>(bit(F::PartKernel));
    if (bit(F::SmallSubKernels) != 0) report_unsupported(text("engine", "sub-kernels of 4x4"));
  }

  void read_output_stage(KernelOperation& op) {
    OutputStage& output = op.arithmetic.output;
    const int function = get(M::Activation, F::Function);
    op.table_slot = function >= function_codes.back() ? function % table_slots : 0;
    const auto* found = std::find(function_codes.begin(), function_codes.end(), function - op.table_slot);
    if (found == function_codes.end()) {
      report_value(M::Activation, function);
    } else {
      output.function = static_cast<Function>(found - function_codes.begin());
    }
    if (const int code = get(M::Activation, F::IndexType); code != 0) {
      const DataType type = code >= first_index_type_code ? map_types[code - first_index_type_code] : DataType::Unknown;
      if (is_8_bit(type) || type == DataType::Int16) {
        output.index_type = type;
      } else {
        report_value(M::Activation, code);
      }
    }
    op.ofm.zero_point = typed(M::OfmZeroPoint, activation_type(op));
    output.lowest = typed(M::ActivationMin, activation_type(op));
    output.highest = typed(M::ActivationMax, activation_type(op));
  }

  void read_second_operand(KernelOperation& op) {
    const auto flag = [this](Field field) { return get(M::Ifm2Broadcast, field) != 0; };
    op.arithmetic.second = {flag(F::Height), flag(F::Width), flag(F::Depth), flag(F::Swap)};
    op.ifm2.type = element_type(M::Ifm2Precision);
    op.ifm2.zero_point = typed(M::Ifm2ZeroPoint, op.ifm2.type);
    if (flag(F::Scalar)) {
      op.arithmetic.second.scalar = typed(M::Ifm2Scalar, op.ifm2.type);
      return;
    }
    read_addressing(ifm2_registers, ifm2_extent(op), op.ifm2);
    op.blocks.ifm2_start = get(M::Ifm2BufferStart);
  }

  void read_scaling(Arithmetic& arithmetic) {
    arithmetic.rounding = choice(M::OfmPrecision, F::Rounding, Rounding::Natural);
    if (get(M::OfmPrecision, F::GlobalScale) != 0) arithmetic.scale = scale(M::OfmScale);
    if (!scales_operands(arithmetic.kernel)) return;
    arithmetic.operands = {choice(M::IfmPrecision, F::ScaleMode, OperandScaling::Mode::B), scale(M::OpaScale),
                           static_cast<uint32_t>(get(M::OpbScale)),
                           choice(M::IfmPrecision, F::Rounding, Rounding::Natural)};
  }

  void take_kernel(Mnemonic mnemonic, int parameter) {
    const auto* code = std::find_if(kernel_codes.begin(), kernel_codes.end(), [&](const KernelCode& candidate) {
      return candidate.mnemonic == mnemonic && candidate.parameter == parameter;
    });
    if (code == kernel_codes.end()) return report_value(mnemonic, parameter);
    if (accelerator_.cores > 1) read(M::ParallelMode);

    KernelOperation op;
    op.arithmetic.kernel = code->kernel;
    op.arithmetic.window.upscale = choice(M::IfmUpscale, F::Value, Upscale::Zeros);
    if (!is_elementwise(code->kernel)) read_window(op);
    read_scaling(op.arithmetic);

    op.shape = {get(M::OfmHeight) + 1, get(M::OfmWidth) + 1, get(M::OfmDepth) + 1};
    op.ofm.type = element_type(M::OfmPrecision);
    read_addressing(ofm_registers, op.shape, op.ofm);
    read_output_stage(op);

    op.ifm_depth = get(M::IfmDepth) + 1;
    op.ifm.type = element_type(M::IfmPrecision);
    op.ifm.zero_point = typed(M::IfmZeroPoint, op.ifm.type);
    read_addressing(ifm_registers, ifm_extent(op), op.ifm);
    if (is_binary(code->kernel)) read_second_operand(op);

    if (has_weights(code->kernel)) op.weights = streams(weight_registers);
    if (reads_scale_records(op.arithmetic)) op.scales = streams(scale_registers);

    op.blocks.block = {get(M::BlockHeight) + 1, get(M::BlockWidth) + 1, get(M::BlockDepth) + 1};
    op.blocks.accumulator_bits = choice(M::AccumulatorFormat, F::Value, 1) == 1 ? 40 : 32;
    op.blocks.ifm_end = get(M::IfmBufferEnd);
    op.blocks.accumulators_start = get(M::AccumulatorStart);
    op.block_dependency = get(M::BlockDependency);
    add(op);
  }

  DmaTransfer transfer() {
    DmaTransfer result{.source_region = get(M::DmaSourceRegion, F::Region),
                       .source = read(M::DmaSource),
                       .destination = read(M::DmaDestination),
                       .length = read(M::DmaLength)};
    if (get(M::DmaSourceRegion, F::Dimensions) != 0 || get(M::DmaDestinationRegion, F::Dimensions) != 0) {
      report_unsupported(text("engine", "a 2D or 3D DMA"));
    }
    if (get(M::DmaSourceRegion, F::Internal) != 0) report_unsupported(text("engine", "a DMA out of the internal RAM"));
    const int region = get(M::DmaDestinationRegion, F::Region);
    if (get(M::DmaDestinationRegion, F::Internal) == 0) {
      result.destination_region = region;
    } else if (region != both_cores) {
      report_unsupported(text("engine", "a DMA to the internal RAM of only some cores"));
    }
    return result;
  }

  const Accelerator& accelerator_;
  std::array<std::optional<uint64_t>, mnemonic_count> registers_;
  DecodedStream stream_;
  int64_t offset_ = 0;
};

}  // namespace

Instruction instruction_at(const Accelerator& accelerator, std::span<const uint32_t> words, size_t position) {
  const uint32_t first = words[position];
  const size_t wanted = (first >> 14 & 3) == 1 ? 2 : 1;
  Instruction instruction{.offset = static_cast<int64_t>(position * sizeof(uint32_t)),
                          .words = words.subspan(position, std::min(wanted, words.size() - position))};
  if (instruction.words.size() < wanted) return instruction;
  instruction.format = format_with_code(accelerator, static_cast<uint16_t>(first));
  instruction.operand = wanted == 2 ? uint64_t{first >> 16} << 32 | words[position + 1] : first >> 16;
  return instruction;
}

DecodedStream decode(const Accelerator& accelerator, std::span<const uint32_t> words) {
  require_command_set(accelerator);
  return Decoder(accelerator).run(words);
}

}  // namespace telltale::npu
