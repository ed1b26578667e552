#include "engine/cpu/linux_driver.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/npu/decoder.hpp"

// The driver walks a stream once and estimates how far each operation reaches, from the last element of each map. It
// knows nothing of chains, upscaling or scalars in pools, so it refuses some streams that are right.
namespace telltale::cpu {
namespace {

using npu::Field;
using npu::Mnemonic;

/// The kernel hands out buffers in whole pages.
constexpr int64_t page_bytes = 4096;

/// The last element's place along each axis.
struct Corner {
  int64_t row = 0;
  int64_t column = 0;
  int64_t channel = 0;
};

/// Throws an Error at the first thing that the driver refuses.
class Inspection {
 public:
  Inspection(const Accelerator& accelerator, const std::array<int64_t, 3>& region_bytes)
      : accelerator_(accelerator), region_bytes_(region_bytes) {}

  void inspect(const npu::Instruction& instruction) {
    const Mnemonic mnemonic = instruction.format->mnemonic;
    if (npu::sets_register(mnemonic)) registers_[static_cast<size_t>(mnemonic)] = instruction.operand;
    if (mnemonic == Mnemonic::Resize) throw Error(text("engine", "it does not support the RESIZE operation"));
    if (mnemonic == Mnemonic::DmaStart) transfer();
    if (mnemonic == Mnemonic::Elementwise) elementwise(instruction.operand);
    if (mnemonic == Mnemonic::Conv || mnemonic == Mnemonic::Depthwise || mnemonic == Mnemonic::Pool)
      windowed(mnemonic == Mnemonic::Pool, instruction.operand);
  }

 private:
  bool is_set(Mnemonic mnemonic) const { return registers_[static_cast<size_t>(mnemonic)].has_value(); }

  /// A register that was never written reads as all ones.
  int64_t field(Mnemonic mnemonic, Field name = Field::Value) const {
    return npu::read_field(accelerator_, npu::format_of(accelerator_, mnemonic)[name],
                           registers_[static_cast<size_t>(mnemonic)].value_or(~uint64_t{0}));
  }

  int64_t required(Mnemonic mnemonic, Field name = Field::Value) const {
    if (is_set(mnemonic)) return field(mnemonic, name);
    throw Error(
        text("engine", "it requires {register} to be written first")(npu::format_of(accelerator_, mnemonic).name));
  }

  void reach(int64_t region, int64_t end) const {
    if (region >= std::ssize(region_bytes_) || end <= round_up(region_bytes_[region], page_bytes)) return;
    throw Error(text("engine", "it computes that region {region} needs {needed} bytes, but the region has {size}")(
        region, end, region_bytes_[region]));
  }

  void map(const npu::MapRegisters& registers, Corner at) const {
    const int64_t region = required(registers.region);
    const uint64_t precision = registers_[static_cast<size_t>(registers.precision)].value_or(0);
    size_t tile = 0;
    // The top two bits tell four tiles from the U85's other kinds of storage, which the driver takes as one tile.
    if (precision >> 14 == 0) {
      const bool right = at.column > field(registers.width0);
      if (right) at.column -= field(registers.width0) + 1;
      const int64_t top_rows = field(right ? registers.height1 : registers.height0) + 1;
      tile = (right ? 1 : 0) + (at.row >= top_rows ? 2 : 0);
      if (at.row >= top_rows) at.row -= top_rows;
    }
    int64_t address =
        required(registers.bases[tile], Field::Address) + at.row * field(registers.stride_y, Field::Stride);
    if (field(registers.precision, Field::Layout) == 0) {
      address += at.column * field(registers.stride_x, Field::Stride) + at.channel;
    } else {
      // It looks for the element size where the output's register has it.
      address += at.channel / 16 * field(registers.stride_c, Field::Stride) +
                 ((16 * at.column + at.channel % 16) << (precision >> 1 & 3));
    }
    reach(region, address + 1);
  }

  void stream(const npu::StreamRegisters& registers) const {
    const int64_t region = required(registers.region);
    reach(region, required(registers.bases[0], Field::Address) + required(registers.lengths[0]));
  }

  Corner output_corner() const {
    return {field(Mnemonic::OfmHeight), field(Mnemonic::OfmWidth), field(Mnemonic::OfmDepth)};
  }

  Corner input_corner() const {
    const auto stride = [&](Field low, Field high) {
      return 1 + required(Mnemonic::KernelStride, low) + 2 * (field(Mnemonic::KernelStride, high) & 1);
    };
    const Corner output = output_corner();
    const Corner corner{output.row * stride(Field::StrideYLow, Field::StrideYHigh) + field(Mnemonic::KernelHeight) -
                            field(Mnemonic::IfmPadTop) - field(Mnemonic::IfmPadBottom),
                        output.column * stride(Field::StrideXLow, Field::StrideXHigh) + field(Mnemonic::KernelWidth) -
                            field(Mnemonic::IfmPadLeft) - field(Mnemonic::IfmPadRight),
                        field(Mnemonic::IfmDepth)};
    if (corner.row < 0 || corner.column < 0)
      throw Error(text("engine", "it computes that the padding exceeds the input"));
    return corner;
  }

  void windowed(bool pools, uint64_t mode) const {
    constexpr uint64_t pool_without_input = 4;
    if (!pools || mode != pool_without_input) map(npu::ifm_registers, input_corner());
    const bool live_weights = !pools && (mode & 1) != 0;
    if (live_weights) map(npu::ifm2_registers, {0, field(Mnemonic::IfmDepth), field(Mnemonic::OfmDepth)});
    if (!pools && !live_weights) stream(npu::weight_registers);
    if (field(Mnemonic::OfmPrecision, Field::GlobalScale) == 0) stream(npu::scale_registers);
    map(npu::ofm_registers, output_corner());
  }

  void operand(const npu::MapRegisters& registers, Mnemonic broadcast) const {
    if (is_set(broadcast) && field(broadcast, Field::Scalar) != 0) return;
    const uint64_t axes = registers_[static_cast<size_t>(broadcast)].value_or(~uint64_t{0});
    const Corner output = output_corner();
    map(registers,
        {(axes & 1) != 0 ? 0 : output.row, (axes & 2) != 0 ? 0 : output.column, (axes & 4) != 0 ? 0 : output.channel});
  }

  void elementwise(uint64_t mode) const {
    // Leaky ReLU, absolute value, leading zeros and bitwise NOT.
    constexpr std::array<uint64_t, 4> unary{5, 6, 7, 0x24};
    operand(npu::ifm_registers, Mnemonic::IfmBroadcast);
    if (std::ranges::count(unary, mode) == 0) operand(npu::ifm2_registers, Mnemonic::Ifm2Broadcast);
    map(npu::ofm_registers, output_corner());
  }

  /// The driver adds the length to each stride, as if a stride were the gap between rows.
  void transfer_side(Mnemonic region, Mnemonic address, const std::array<Mnemonic, 2>& strides) const {
    auto length = static_cast<double>(required(Mnemonic::DmaLength, Field::Address));
    if (!is_set(region) || field(region, Field::Internal) != 0) return;
    const int64_t axes = accelerator_.family() == Family::U85 ? field(Mnemonic::DmaSourceRegion, Field::Dimensions) : 0;
    for (int64_t axis = 0; axis < std::min<int64_t>(axes, 2); ++axis) {
      length += static_cast<double>(field(strides[axis], Field::Stride));
      length *= static_cast<double>(field(axis == 0 ? Mnemonic::DmaSize0 : Mnemonic::DmaSize1));
    }
    reach(field(region, Field::Region),
          field(address, Field::Address) + static_cast<int64_t>(std::clamp(length, 0.0, 1e18)));
  }

  void transfer() const {
    transfer_side(Mnemonic::DmaSourceRegion, Mnemonic::DmaSource,
                  {Mnemonic::DmaSourceStride0, Mnemonic::DmaSourceStride1});
    transfer_side(Mnemonic::DmaDestinationRegion, Mnemonic::DmaDestination,
                  {Mnemonic::DmaDestinationStride0, Mnemonic::DmaDestinationStride1});
  }

  const Accelerator& accelerator_;
  std::array<int64_t, 3> region_bytes_;
  std::array<std::optional<uint64_t>, npu::mnemonic_count> registers_;
};

}  // namespace

Message linux_driver_refusal(const Accelerator& accelerator, std::span<const uint32_t> words,
                             const std::array<int64_t, 3>& region_bytes) {
  if (accelerator.product == Product::U55) return text("engine", "The Linux driver does not support the Ethos-U55.");
  Inspection inspection(accelerator, region_bytes);
  for (size_t position = 0; position < words.size();) {
    const npu::Instruction instruction = npu::instruction_at(accelerator, words, position);
    position += instruction.words.size();
    try {
      if (instruction.format != nullptr) inspection.inspect(instruction);
    } catch (const Error& refusal) {
      return text("engine", "The Linux driver rejects the command at {offset}: {cause}.")(
          fmt::format("{:#08x}", instruction.offset), refusal.message());
    }
  }
  return {};
}

}  // namespace telltale::cpu
