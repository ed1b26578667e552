#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/target/accelerator.hpp"

// The command set as data. The emitter, the decoder and the disassembler know no code or bit position of their own.
namespace telltale::npu {

/// What a command does, whatever code a family gives it.
enum class Mnemonic : uint8_t {
  // clang-format off
  Stop, Irq, Conv, Depthwise, Pool, Elementwise, DmaStart, DmaWait, KernelWait, Resize, Branch, PmuMask,
  // The rest set registers.
  IfmRegion, IfmBase0, IfmBase1, IfmBase2, IfmBase3, IfmStrideX, IfmStrideY, IfmStrideC, IfmWidth0, IfmHeight0,
  IfmHeight1, IfmZeroPoint, IfmPrecision, IfmDepth, IfmPadTop, IfmPadLeft, IfmPadRight, IfmPadBottom, IfmUpscale,
  Ifm2Region, Ifm2Base0, Ifm2Base1, Ifm2Base2, Ifm2Base3, Ifm2StrideX, Ifm2StrideY, Ifm2StrideC, Ifm2Width0,
  Ifm2Height0, Ifm2Height1, Ifm2ZeroPoint, Ifm2Precision, Ifm2Broadcast, Ifm2Scalar,
  OfmRegion, OfmBase0, OfmBase1, OfmBase2, OfmBase3, OfmStrideX, OfmStrideY, OfmStrideC, OfmWidth0, OfmHeight0,
  OfmHeight1, OfmZeroPoint, OfmPrecision, OfmWidth, OfmHeight, OfmDepth,
  KernelWidth, KernelHeight, KernelStride, BlockWidth, BlockHeight, BlockDepth, IfmBufferEnd, Ifm2BufferStart,
  AccumulatorStart, AccumulatorFormat, Activation, ActivationMin, ActivationMax, OfmScale, OpaScale, OpbScale,
  WeightRegion, WeightBase, WeightLength, Weight1Base, Weight1Length,
  ScaleRegion, ScaleBase, ScaleLength, Scale1Base, Scale1Length, ParallelMode, BlockDependency,
  DmaSourceRegion, DmaDestinationRegion, DmaSource, DmaDestination, DmaLength, DmaSize0, DmaSize1, DmaSkip0, DmaSkip1,
  IfmBroadcast, WeightFormat, Weight2Base, Weight2Length, Weight3Base, Weight3Length,
  ResizeXScale, ResizeYScale, ResizeXOffset, ResizeYOffset, ResizeXStep, ResizeYStep,
  DmaSourceStride0, DmaSourceStride1, DmaDestinationStride0, DmaDestinationStride1,
  DmaIndexRegion, DmaIndex, DmaIndexMax, DmaIndexSkip,
  // clang-format on
};
constexpr size_t mnemonic_count = static_cast<size_t>(Mnemonic::DmaIndexSkip) + 1;

constexpr bool sets_register(Mnemonic mnemonic) { return mnemonic > Mnemonic::PmuMask; }

enum class Field : uint8_t {
  // clang-format off
  Value, Address, Stride, Signed, Size, Layout, ScaleMode, GlobalScale, Rounding, StrideXLow, StrideYLow, StrideXHigh,
  StrideYHigh, PartKernel, DilationX, DilationY, SmallSubKernels, Function, IndexType, Multiplier, Shift, Height, Width,
  Depth, Swap, Scalar, Region, Internal, Dimensions,
  Storage, Reverse, Transpose, Headroom, Start, NoOutput, MicroBlock, Table, NoClipping, Fast, Sparse, Indexed,
  StepWhole, StepRest, BlockStepWhole, BlockStepRest, Conditional,
  // clang-format on
};

std::string_view name_of(Field field);

/// A place in a command's operand: its parameter, or for a two-word command the second word with the parameter above.
struct BitField {
  Field field = Field::Value;
  uint8_t lowest = 0;
  /// 0 marks the end of a command's fields.
  uint8_t width = 0;

  constexpr uint64_t mask() const { return ((uint64_t{1} << width) - 1) << lowest; }
};

/// A set of products, so that a row can name a family or the U65 alone.
using Products = uint8_t;
constexpr Products only(Product product) { return static_cast<Products>(1 << static_cast<int>(product)); }

struct CommandFormat {
  Mnemonic mnemonic;
  /// Arm's, without the prefix.
  std::string_view name;
  /// The low half of the first word.
  uint16_t code;
  Products families;
  std::array<BitField, 8> fields{};

  constexpr bool has_second_word() const { return (code & 0x4000) != 0; }
  /// Throws an InternalError if the command has no such field.
  const BitField& operator[](Field field) const;
};

const CommandFormat& format_of(const Accelerator& accelerator, Mnemonic mnemonic);
/// Null if the accelerator has no such command.
const CommandFormat* format_with_code(const Accelerator& accelerator, uint16_t code);

/// Strides come out signed. Bits that the accelerator lacks are dropped.
int64_t read_field(const Accelerator& accelerator, const BitField& field, uint64_t operand);
/// The bits of an operand that should be 0 and are not.
uint64_t reserved_bits(const Accelerator& accelerator, const CommandFormat& format, uint64_t operand);

/// The registers that describe one feature map.
struct MapRegisters {
  Mnemonic region;
  std::array<Mnemonic, 4> bases;
  Mnemonic stride_x, stride_y, stride_c, width0, height0, height1, zero_point, precision;
};

/// Each map's registers follow its region in the order of MapRegisters.
constexpr MapRegisters map_registers(Mnemonic region) {
  const auto at = [region](int step) { return static_cast<Mnemonic>(static_cast<int>(region) + step); };
  return {region, {at(1), at(2), at(3), at(4)}, at(5), at(6), at(7), at(8), at(9), at(10), at(11), at(12)};
}
constexpr MapRegisters ifm_registers = map_registers(Mnemonic::IfmRegion);
constexpr MapRegisters ifm2_registers = map_registers(Mnemonic::Ifm2Region);
constexpr MapRegisters ofm_registers = map_registers(Mnemonic::OfmRegion);
static_assert(ifm_registers.precision == Mnemonic::IfmPrecision && ofm_registers.precision == Mnemonic::OfmPrecision &&
              ifm2_registers.precision == Mnemonic::Ifm2Precision);

/// The registers that locate weights or scale records, with a base and a length for each core or decoder.
struct StreamRegisters {
  Mnemonic region;
  std::array<Mnemonic, 4> bases;
  std::array<Mnemonic, 4> lengths;
};
constexpr StreamRegisters weight_registers{
    Mnemonic::WeightRegion,
    {Mnemonic::WeightBase, Mnemonic::Weight1Base, Mnemonic::Weight2Base, Mnemonic::Weight3Base},
    {Mnemonic::WeightLength, Mnemonic::Weight1Length, Mnemonic::Weight2Length, Mnemonic::Weight3Length}};
constexpr StreamRegisters scale_registers{Mnemonic::ScaleRegion,
                                          {Mnemonic::ScaleBase, Mnemonic::Scale1Base},
                                          {Mnemonic::ScaleLength, Mnemonic::Scale1Length}};

}  // namespace telltale::npu
