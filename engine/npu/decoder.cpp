#include "engine/npu/decoder.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "engine/npu/dialect.hpp"

namespace telltale::npu {
namespace {

using M = Mnemonic;
using F = Field;

/// Bounds the memory that a stream of nothing but operations can claim.
constexpr size_t most_commands = size_t{1} << 19;

class Decoder {
 public:
  explicit Decoder(const Accelerator& accelerator)
      : accelerator_(accelerator),
        dialect_(dialect_of(accelerator)),
        stream_{.accelerator = &accelerator},
        in_(accelerator, stream_.violations) {}

  DecodedStream run(std::span<const uint32_t> words) {
    find_targets(words);
    bool stopped = false;
    size_t position = 0;
    while (position < words.size() && !stopped) {
      const Instruction instruction = instruction_at(accelerator_, words, position);
      position += instruction.words.size();
      in_.move_to(offset_ = instruction.offset);
      if (targets_.contains(offset_)) in_.forget();
      if (instruction.format == nullptr) {
        in_.report("stream.unknown-command",
                   text("engine", "The {accelerator} has no command {word}, or it is cut short.")(
                       accelerator_.title, fmt::format("{:#010x}", instruction.words[0])));
        continue;
      }
      stopped = instruction.format->mnemonic == M::Stop;
      take(*instruction.format, instruction.operand);
    }
    if (!stopped || position < words.size()) in_.report("stream.stop", text("engine", "STOP is not the last command."));
    // Until now, a branch's target has been a byte offset.
    for (Command& command : stream_.commands) {
      if (auto* branch = std::get_if<Branch>(&command)) {
        branch->target =
            std::ranges::lower_bound(stream_.offsets, static_cast<int64_t>(branch->target)) - stream_.offsets.begin();
      }
    }
    return std::move(stream_);
  }

 private:
  /// Keeps those offsets that a branch names and at which a command starts.
  void find_targets(std::span<const uint32_t> words) {
    if (accelerator_.family() == Family::U55) return;
    std::vector<bool> starts(words.size());
    for (size_t position = 0; position < words.size();) {
      const Instruction instruction = instruction_at(accelerator_, words, position);
      if (instruction.format != nullptr && instruction.format->mnemonic == M::Branch)
        targets_.insert(instruction.words[1]);
      starts[position] = true;
      position += instruction.words.size();
    }
    std::erase_if(targets_, [&](int64_t offset) {
      return offset % 4 != 0 || offset / 4 >= std::ssize(starts) || !starts[offset / 4];
    });
  }

  void take(const CommandFormat& format, uint64_t operand) {
    if (const uint64_t reserved = reserved_bits(accelerator_, format, operand); reserved != 0) {
      in_.report("stream.reserved-bits", text("engine", "{command} sets the reserved bits {bits}.")(
                                             format.name, fmt::format("{:#x}", reserved)));
    }
    in_.set(format.mnemonic, operand);
    switch (format.mnemonic) {
      case M::Conv:
      case M::Depthwise:
      case M::Pool:
      case M::Resize:
      case M::Elementwise: return take_kernel(format.mnemonic, static_cast<int>(operand));
      case M::DmaStart: return add(transfer());
      case M::DmaWait: return add(Wait{Wait::Queue::Dma, in_.get(M::DmaWait)});
      case M::KernelWait: return add(Wait{Wait::Queue::Kernel, in_.get(M::KernelWait)});
      case M::Branch: return take_branch();
      case M::PmuMask: return stream_.counter_switches.push_back(offset_);
      case M::Irq:
        return in_.report("stream.interrupt", text("engine", "The driver takes an interrupt before STOP for a fault."));
      case M::ParallelMode:
        if (in_.get(M::ParallelMode) == accelerator_.cores - 1 && stream_.commands.empty()) return;
        return in_.report(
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

  void take_branch() {
    const int64_t target = in_.read(M::Branch);
    if (targets_.contains(target))
      return add(Branch{static_cast<size_t>(target), in_.get(M::Branch, F::Conditional) != 0});
    in_.report("branch.target", text("engine", "The branch leads to byte {offset}, where no command starts.")(target));
  }

  void read_addressing(const MapRegisters& registers, Extent extent, FeatureMap& map) {
    map.region =
        map.storage == Storage::None ? static_cast<int>(in_.read_if_set(registers.region)) : in_.get(registers.region);
    if (map.storage != Storage::None) map.layout = in_.choice(registers.precision, F::Layout, Layout::Nhcwb16);
    if (!map.in_memory()) return;
    map.width0 = in_.get(registers.width0) + 1;
    map.height0 = in_.get(registers.height0) + 1;
    map.height1 = in_.get(registers.height1) + 1;
    // The U85 is known to ignore the stride that the layout does not use.
    const auto stride = [&](Mnemonic mnemonic, Layout user) {
      return map.layout == user || accelerator_.family() == Family::U55 ? in_.read(mnemonic)
                                                                        : in_.read_if_set(mnemonic);
    };
    map.stride_y = in_.read(registers.stride_y);
    map.stride_x = stride(registers.stride_x, Layout::Nhwc);
    map.stride_c = stride(registers.stride_c, Layout::Nhcwb16);
    const bool right = extent.width > map.width0;
    const std::array reached{true, right, extent.height > map.height0, right && extent.height > map.height1};
    for (size_t tile = 0; tile < reached.size(); ++tile) {
      if (reached[tile]) map.bases[tile] = in_.read(registers.bases[tile]);
    }
  }

  Streams streams(const StreamRegisters& registers, int count) {
    Streams result{.region = in_.get(registers.region)};
    for (int index = 0; index < count; ++index) {
      // A core with no channels has a length of 0 and needs no base.
      const int64_t length = in_.read(registers.lengths[index]);
      if (length != 0) result.ranges[index] = {in_.read(registers.bases[index]), length};
    }
    return result;
  }

  int32_t taps(Mnemonic dilated_size, int32_t dilation) {
    const int32_t span = in_.get(dilated_size);
    if (span % dilation != 0) in_.report_value(dilated_size, span);
    return span / dilation + 1;
  }

  void read_window(KernelOperation& op) {
    Window& window = op.arithmetic.window;
    const auto bit = [this](Field field) { return in_.get(M::KernelStride, field); };
    window.stride = {1 + bit(F::StrideYLow) + 2 * bit(F::StrideYHigh),
                     1 + bit(F::StrideXLow) + 2 * bit(F::StrideXHigh)};
    window.dilation = {1 + bit(F::DilationY), 1 + bit(F::DilationX)};
    window.taps = {taps(M::KernelHeight, window.dilation.height), taps(M::KernelWidth, window.dilation.width)};
    window.padding = {in_.get(M::IfmPadTop), in_.get(M::IfmPadLeft), in_.get(M::IfmPadBottom), in_.get(M::IfmPadRight)};
    op.blocks.order = static_cast<WeightOrder>(bit(F::PartKernel));
    if (bit(F::SmallSubKernels) != 0) in_.report_unsupported(text("engine", "sub-kernels of 4x4"));
  }

  void read_output(KernelOperation& op) {
    if (in_.get(M::OfmPrecision, F::GlobalScale) != 0) op.arithmetic.scale = in_.scale(M::OfmScale);
    read_addressing(ofm_registers, ofm_extent(op), op.ofm);
    op.ofm.zero_point = in_.typed(M::OfmZeroPoint, activation_type(op));
    OutputStage& output = op.arithmetic.output;
    if (!output.clips) return;
    output.lowest = in_.typed(M::ActivationMin, activation_type(op));
    output.highest = in_.typed(M::ActivationMax, activation_type(op));
  }

  void take_kernel(Mnemonic mnemonic, int parameter) {
    const auto* code = std::ranges::find_if(kernel_codes, [&](const KernelCode& candidate) {
      return candidate.mnemonic == mnemonic && candidate.parameter == parameter &&
             candidate.since <= accelerator_.family();
    });
    if (code == kernel_codes.end()) return in_.report_value(mnemonic, parameter);
    KernelOperation op{.arithmetic = {.kernel = code->kernel, .family = accelerator_.family()}};
    op.arithmetic.window.upscale = in_.choice(M::IfmUpscale, F::Value, Upscale::Zeros);
    if (has_window(code->kernel)) read_window(op);
    op.shape = {in_.get(M::OfmHeight) + 1, in_.get(M::OfmWidth) + 1, in_.get(M::OfmDepth) + 1};
    op.blocks.block = {in_.get(M::BlockHeight) + 1, in_.get(M::BlockWidth) + 1, in_.get(M::BlockDepth) + 1};
    op.block_dependency = in_.get(M::BlockDependency);
    op.ofm.type = in_.element_type(M::OfmPrecision);
    dialect_.read_operation(in_, op);
    read_output(op);
    if (code->kernel != Kernel::Accumulators) read_addressing(ifm_registers, ifm_extent(op), op.ifm);
    if (op.arithmetic.reads_second_map()) read_addressing(ifm2_registers, ifm2_extent(op), op.ifm2);
    if (has_weights(code->kernel)) op.weights = streams(weight_registers, accelerator_.weight_decoders);
    if (reads_scale_records(op)) op.scales = streams(scale_registers, accelerator_.cores);
    if (accelerator_.family() == Family::U85 && is_elementwise(code->kernel) && in_.is_set(M::IfmDepth))
      stream_.stated_depths[offset_] = in_.get(M::IfmDepth) + 1;
    in_.end_operation();
    if (std::exchange(in_chain_, op.ofm.chained()) || in_chain_) in_.lose_chain_registers();
    add(op);
  }

  DmaTransfer transfer() {
    DmaTransfer result{.source_region = in_.get(M::DmaSourceRegion, F::Region),
                       .source = in_.read(M::DmaSource),
                       .destination = in_.read(M::DmaDestination),
                       .length = in_.read(M::DmaLength)};
    if (in_.get(M::DmaSourceRegion, F::Internal) != 0)
      in_.report_unsupported(text("engine", "a DMA out of the internal RAM"));
    if (in_.get(M::DmaDestinationRegion, F::Internal) == 0)
      result.destination_region = in_.get(M::DmaDestinationRegion, F::Region);
    dialect_.read_transfer(in_, result);
    return result;
  }

  const Accelerator& accelerator_;
  const Dialect& dialect_;
  DecodedStream stream_;
  RegisterReader in_;
  std::set<int64_t> targets_;
  int64_t offset_ = 0;
  bool in_chain_ = false;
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
  return Decoder(accelerator).run(words);
}

}  // namespace telltale::npu
