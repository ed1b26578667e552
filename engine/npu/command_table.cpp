#include "engine/npu/command_table.hpp"

#include <algorithm>

#include "engine/base/error.hpp"

namespace telltale::npu {
namespace {

using M = Mnemonic;
using F = Field;
using Fields = std::array<BitField, 8>;

constexpr Products u65 = only(Product::U65);
constexpr Products u55_family = only(Product::U55) | u65;
constexpr Products u85 = only(Product::U85);
constexpr Products all = u55_family | u85;

constexpr Fields bits(uint8_t width) { return {{{F::Value, 0, width}}}; }
constexpr Fields address{{{F::Address, 0, 40}}};
constexpr Fields stride{{{F::Stride, 0, 40}}};
constexpr Fields scale{{{F::Multiplier, 0, 32}, {F::Shift, 32, 6}}};
constexpr Fields dma_region{{{F::Region, 0, 3}, {F::Internal, 8, 1}, {F::Dimensions, 9, 2}}};

// clang-format off
constexpr Fields input_precision{{{F::Signed, 0, 1}, {F::Size, 2, 2}, {F::Layout, 6, 2}, {F::Storage, 14, 2}}};
constexpr Fields broadcast{{{F::Height, 0, 1}, {F::Width, 1, 1}, {F::Depth, 2, 1}, {F::Scalar, 3, 1}}};
constexpr Fields resize_step{
    {{F::StepRest, 0, 11}, {F::BlockStepRest, 16, 11}, {F::StepWhole, 32, 4}, {F::BlockStepWhole, 36, 11}}};
constexpr Fields rounded_scale(uint8_t rounding_bits) {
  return {{{F::Multiplier, 0, 31}, {F::Shift, 32, 6}, {F::Headroom, 38, 5}, {F::Rounding, 45, rounding_bits}}};
}

constexpr auto table = std::to_array<CommandFormat>({
    // mnemonic, name, code, families, {field, lowest bit, width}...
    {M::Stop, "STOP", 0x000, all, bits(16)},
    {M::Irq, "IRQ", 0x001, all, bits(16)},
    {M::Conv, "CONV", 0x002, u55_family},
    {M::Depthwise, "DEPTHWISE", 0x003, all},
    {M::Pool, "POOL", 0x005, all, bits(3)},
    {M::Elementwise, "ELEMENTWISE", 0x006, all, bits(6)},
    {M::DmaStart, "DMA_START", 0x010, all},
    {M::DmaWait, "DMA_WAIT", 0x011, u55_family, bits(4)},
    {M::KernelWait, "KERNEL_WAIT", 0x012, u55_family, bits(2)},
    {M::PmuMask, "PMU_MASK", 0x013, all, bits(1)},

    {M::IfmRegion, "IFM_REGION", 0x10F, all, bits(3)},
    {M::IfmBase0, "IFM_BASE0", 0x4000, all, address},
    {M::IfmBase1, "IFM_BASE1", 0x4001, all, address},
    {M::IfmBase2, "IFM_BASE2", 0x4002, all, address},
    {M::IfmBase3, "IFM_BASE3", 0x4003, all, address},
    {M::IfmStrideX, "IFM_STRIDE_X", 0x4004, all, stride},
    {M::IfmStrideY, "IFM_STRIDE_Y", 0x4005, all, stride},
    {M::IfmStrideC, "IFM_STRIDE_C", 0x4006, all, stride},
    {M::IfmWidth0, "IFM_WIDTH0_M1", 0x10A, all, bits(16)},
    {M::IfmHeight0, "IFM_HEIGHT0_M1", 0x10B, all, bits(16)},
    {M::IfmHeight1, "IFM_HEIGHT1_M1", 0x10C, all, bits(16)},
    {M::IfmZeroPoint, "IFM_ZERO_POINT", 0x109, all, bits(16)},
    {M::IfmPrecision, "IFM_PRECISION", 0x105, u55_family,
     {{{F::Signed, 0, 1}, {F::Size, 2, 2}, {F::Layout, 6, 2}, {F::ScaleMode, 8, 2}, {F::Rounding, 14, 2}}}},
    {M::IfmDepth, "IFM_DEPTH_M1", 0x104, all, bits(16)},
    {M::IfmPadTop, "IFM_PAD_TOP", 0x100, all, bits(7)},
    {M::IfmPadLeft, "IFM_PAD_LEFT", 0x101, all, bits(7)},
    {M::IfmPadRight, "IFM_PAD_RIGHT", 0x102, all, bits(8)},
    {M::IfmPadBottom, "IFM_PAD_BOTTOM", 0x103, all, bits(8)},
    {M::IfmUpscale, "IFM_UPSCALE", 0x107, all, bits(2)},

    {M::Ifm2Region, "IFM2_REGION", 0x18F, all, bits(3)},
    {M::Ifm2Base0, "IFM2_BASE0", 0x4080, all, address},
    {M::Ifm2Base1, "IFM2_BASE1", 0x4081, all, address},
    {M::Ifm2Base2, "IFM2_BASE2", 0x4082, all, address},
    {M::Ifm2Base3, "IFM2_BASE3", 0x4083, all, address},
    {M::Ifm2StrideX, "IFM2_STRIDE_X", 0x4084, all, stride},
    {M::Ifm2StrideY, "IFM2_STRIDE_Y", 0x4085, all, stride},
    {M::Ifm2StrideC, "IFM2_STRIDE_C", 0x4086, all, stride},
    {M::Ifm2Width0, "IFM2_WIDTH0_M1", 0x18A, all, bits(16)},
    {M::Ifm2Height0, "IFM2_HEIGHT0_M1", 0x18B, all, bits(16)},
    {M::Ifm2Height1, "IFM2_HEIGHT1_M1", 0x18C, all, bits(16)},
    {M::Ifm2ZeroPoint, "IFM2_ZERO_POINT", 0x189, all, bits(16)},
    {M::Ifm2Precision, "IFM2_PRECISION", 0x185, u55_family, {{{F::Signed, 0, 1}, {F::Size, 2, 2}, {F::Layout, 6, 2}}}},
    {M::Ifm2Broadcast, "IFM2_BROADCAST", 0x180, u55_family,
     {{{F::Height, 0, 1}, {F::Width, 1, 1}, {F::Depth, 2, 1}, {F::Swap, 6, 1}, {F::Scalar, 7, 1}}}},
    {M::Ifm2Scalar, "IFM2_SCALAR", 0x181, u55_family, bits(16)},

    {M::OfmRegion, "OFM_REGION", 0x11F, all, bits(3)},
    {M::OfmBase0, "OFM_BASE0", 0x4010, all, address},
    {M::OfmBase1, "OFM_BASE1", 0x4011, all, address},
    {M::OfmBase2, "OFM_BASE2", 0x4012, all, address},
    {M::OfmBase3, "OFM_BASE3", 0x4013, all, address},
    {M::OfmStrideX, "OFM_STRIDE_X", 0x4014, all, stride},
    {M::OfmStrideY, "OFM_STRIDE_Y", 0x4015, all, stride},
    {M::OfmStrideC, "OFM_STRIDE_C", 0x4016, all, stride},
    {M::OfmWidth0, "OFM_WIDTH0_M1", 0x11A, all, bits(16)},
    {M::OfmHeight0, "OFM_HEIGHT0_M1", 0x11B, all, bits(16)},
    {M::OfmHeight1, "OFM_HEIGHT1_M1", 0x11C, all, bits(16)},
    {M::OfmZeroPoint, "OFM_ZERO_POINT", 0x118, all, bits(16)},
    {M::OfmPrecision, "OFM_PRECISION", 0x114, u55_family,
     {{{F::Signed, 0, 1}, {F::Size, 1, 2}, {F::Layout, 6, 2}, {F::GlobalScale, 8, 1}, {F::Rounding, 14, 2}}}},
    {M::OfmWidth, "OFM_WIDTH_M1", 0x111, all, bits(16)},
    {M::OfmHeight, "OFM_HEIGHT_M1", 0x112, all, bits(16)},
    {M::OfmDepth, "OFM_DEPTH_M1", 0x113, all, bits(16)},

    {M::KernelWidth, "KERNEL_WIDTH_M1", 0x120, all, bits(16)},
    {M::KernelHeight, "KERNEL_HEIGHT_M1", 0x121, all, bits(16)},
    {M::KernelStride, "KERNEL_STRIDE", 0x122, all,
     {{{F::StrideXLow, 0, 1}, {F::StrideYLow, 1, 1}, {F::PartKernel, 2, 1}, {F::DilationX, 3, 1}, {F::DilationY, 4, 1},
       {F::SmallSubKernels, 5, 1}, {F::StrideXHigh, 6, 1}, {F::StrideYHigh, 9, 1}}}},
    {M::BlockWidth, "OFM_BLK_WIDTH_M1", 0x115, u55_family, bits(6)},
    {M::BlockHeight, "OFM_BLK_HEIGHT_M1", 0x116, u55_family, bits(5)},
    {M::BlockDepth, "OFM_BLK_DEPTH_M1", 0x117, u55_family, bits(7)},
    {M::IfmBufferEnd, "IFM_IB_END", 0x10D, u55_family, bits(6)},
    {M::Ifm2BufferStart, "IFM2_IB_START", 0x18D, u55_family, bits(6)},
    {M::AccumulatorStart, "AB_START", 0x12D, u55_family, bits(6)},
    {M::AccumulatorFormat, "ACC_FORMAT", 0x124, u55_family, bits(2)},
    {M::Activation, "ACTIVATION", 0x125, u55_family, {{{F::Function, 0, 5}, {F::IndexType, 12, 3}}}},
    {M::ActivationMin, "ACTIVATION_MIN", 0x126, all, bits(16)},
    {M::ActivationMax, "ACTIVATION_MAX", 0x127, all, bits(16)},
    {M::OfmScale, "OFM_SCALE", 0x4024, u55_family, scale},
    {M::OpaScale, "OPA_SCALE", 0x4025, u55_family, scale},
    {M::OpbScale, "OPB_SCALE", 0x4026, u55_family, bits(16)},

    {M::WeightRegion, "WEIGHT_REGION", 0x128, all, bits(3)},
    {M::WeightBase, "WEIGHT_BASE", 0x4020, all, address},
    {M::WeightLength, "WEIGHT_LENGTH", 0x4021, all, bits(32)},
    {M::Weight1Base, "WEIGHT1_BASE", 0x4090, u65 | u85, address},
    {M::Weight1Length, "WEIGHT1_LENGTH", 0x4091, u65 | u85, bits(32)},
    {M::ScaleRegion, "SCALE_REGION", 0x129, all, bits(3)},
    {M::ScaleBase, "SCALE_BASE", 0x4022, all, address},
    {M::ScaleLength, "SCALE_LENGTH", 0x4023, all, bits(20)},
    {M::Scale1Base, "SCALE1_BASE", 0x4092, u65, address},
    {M::Scale1Length, "SCALE1_LENGTH", 0x4093, u65, bits(20)},
    {M::ParallelMode, "PARALLEL_MODE", 0x123, u65, bits(1)},
    {M::BlockDependency, "BLOCKDEP", 0x12F, u55_family, bits(2)},

    {M::DmaSourceRegion, "DMA0_SRC_REGION", 0x130, u55_family, dma_region},
    {M::DmaDestinationRegion, "DMA0_DST_REGION", 0x131, u55_family, dma_region},
    {M::DmaSource, "DMA0_SRC", 0x4030, all, address},
    {M::DmaDestination, "DMA0_DST", 0x4031, all, address},
    {M::DmaLength, "DMA0_LEN", 0x4032, all, address},
    {M::DmaSize0, "DMA0_SIZE0", 0x132, all, bits(16)},
    {M::DmaSize1, "DMA0_SIZE1", 0x133, all, bits(16)},
    {M::DmaSkip0, "DMA0_SKIP0", 0x4033, u65, address},
    {M::DmaSkip1, "DMA0_SKIP1", 0x4034, u65, address},

    {M::Conv, "CONV", 0x002, u85, bits(1)},
    {M::Resize, "RESIZE", 0x007, u85, bits(2)},
    {M::DmaWait, "DMA_WAIT", 0x011, u85, bits(2)},
    {M::KernelWait, "KERNEL_WAIT", 0x012, u85, bits(1)},
    {M::Branch, "BRANCH", 0x4100, u85, {{{F::Value, 0, 32}, {F::Conditional, 32, 1}}}},
    {M::IfmPrecision, "IFM_PRECISION", 0x105, u85, input_precision},
    {M::Ifm2Precision, "IFM2_PRECISION", 0x185, u85, input_precision},
    {M::OfmPrecision, "OFM_PRECISION", 0x114, u85,
     {{{F::Signed, 0, 1}, {F::Size, 1, 2}, {F::Layout, 6, 2}, {F::GlobalScale, 8, 1}, {F::Reverse, 9, 2},
       {F::Transpose, 11, 3}, {F::Storage, 14, 2}}}},
    {M::IfmBroadcast, "IFM_BROADCAST", 0x108, u85, broadcast},
    {M::Ifm2Broadcast, "IFM2_BROADCAST", 0x180, u85, broadcast},
    {M::Ifm2Scalar, "OP_SCALAR", 0x4027, u85, bits(32)},
    {M::BlockWidth, "OFM_BLK_WIDTH_M1", 0x115, u85, bits(7)},
    {M::BlockHeight, "OFM_BLK_HEIGHT_M1", 0x116, u85, bits(7)},
    {M::BlockDepth, "OFM_BLK_DEPTH_M1", 0x117, u85, bits(10)},
    {M::AccumulatorFormat, "ACC_FORMAT", 0x124, u85,
     {{{F::Size, 0, 2}, {F::Start, 4, 2}, {F::NoOutput, 6, 1}, {F::MicroBlock, 8, 3}}}},
    {M::Activation, "ACTIVATION", 0x125, u85, {{{F::Function, 0, 5}, {F::Table, 5, 3}, {F::NoClipping, 12, 1}}}},
    {M::OfmScale, "OFM_SCALE", 0x4024, u85, rounded_scale(3)},
    {M::OpaScale, "IFM_SCALE", 0x4025, u85, rounded_scale(1)},
    {M::OpbScale, "IFM2_SCALE", 0x4026, u85, rounded_scale(1)},
    {M::WeightFormat, "WEIGHT_FORMAT", 0x12E, u85, {{{F::Fast, 0, 1}, {F::Sparse, 4, 1}}}},
    {M::Weight2Base, "WEIGHT2_BASE", 0x4092, u85, address},
    {M::Weight2Length, "WEIGHT2_LENGTH", 0x4093, u85, bits(32)},
    {M::Weight3Base, "WEIGHT3_BASE", 0x4094, u85, address},
    {M::Weight3Length, "WEIGHT3_LENGTH", 0x4095, u85, bits(32)},
    {M::ResizeXScale, "RESIZE_X_SCALE_N_M1", 0x12A, u85, bits(11)},
    {M::ResizeYScale, "RESIZE_Y_SCALE_N_M1", 0x12B, u85, bits(11)},
    {M::ResizeXOffset, "RESIZE_X_OFFSET", 0x12C, u85, bits(12)},
    {M::ResizeYOffset, "RESIZE_Y_OFFSET", 0x12D, u85, bits(12)},
    {M::ResizeXStep, "RESIZE_X_STEP", 0x4096, u85, resize_step},
    {M::ResizeYStep, "RESIZE_Y_STEP", 0x4097, u85, resize_step},
    {M::BlockDependency, "BLOCKDEP", 0x12F, u85, bits(3)},
    {M::DmaSourceRegion, "DMA0_SRC_REGION", 0x130, u85,
     {{{F::Region, 0, 3}, {F::Internal, 8, 1}, {F::Dimensions, 9, 2}, {F::Indexed, 11, 1}}}},
    {M::DmaDestinationRegion, "DMA0_DST_REGION", 0x131, u85,
     {{{F::Region, 0, 3}, {F::Internal, 8, 1}, {F::Indexed, 11, 1}}}},
    {M::DmaSourceStride0, "DMA0_SRC_STRIDE0", 0x4033, u85, stride},
    {M::DmaSourceStride1, "DMA0_SRC_STRIDE1", 0x4034, u85, stride},
    {M::DmaDestinationStride0, "DMA0_DST_STRIDE0", 0x4035, u85, stride},
    {M::DmaDestinationStride1, "DMA0_DST_STRIDE1", 0x4036, u85, stride},
    {M::DmaIndexRegion, "DMA0_IDX_REGION", 0x134, u85, bits(3)},
    {M::DmaIndex, "DMA0_IDX", 0x4037, u85, address},
    {M::DmaIndexMax, "DMA0_IDX_MAX", 0x4038, u85, bits(31)},
    {M::DmaIndexSkip, "DMA0_IDX_SKIP1", 0x4039, u85, stride},
});
// clang-format on

constexpr bool fields_are_disjoint(const CommandFormat& format) {
  uint64_t taken = ~uint64_t{0} << (format.has_second_word() ? 48 : 16);
  for (const BitField& field : format.fields) {
    if ((taken & field.mask()) != 0) return false;
    taken |= field.mask();
  }
  return true;
}

constexpr bool rows_are_unique_per_product() {
  for (size_t first = 0; first < table.size(); ++first) {
    for (size_t second = 0; second < first; ++second) {
      const bool same = table[first].code == table[second].code || table[first].mnemonic == table[second].mnemonic;
      if (same && (table[first].families & table[second].families) != 0) return false;
    }
  }
  return true;
}

static_assert(rows_are_unique_per_product() && std::all_of(table.begin(), table.end(), fields_are_disjoint));

constexpr uint16_t opcode_mask = 0x3FF;
constexpr size_t slot_of(uint16_t code) { return (code & opcode_mask) * 2U + (code >> 14 & 1U); }

/// One product's rows of the table, counted from 1 so that 0 means none.
struct Rows {
  std::array<uint16_t, mnemonic_count> by_mnemonic{};
  std::array<uint16_t, size_t{2} * (opcode_mask + 1)> by_code{};
};

constexpr Rows rows_for(Product product) {
  Rows rows;
  for (size_t row = 0; row < table.size(); ++row) {
    if ((table[row].families & only(product)) == 0) continue;
    rows.by_mnemonic[static_cast<size_t>(table[row].mnemonic)] = static_cast<uint16_t>(row + 1);
    rows.by_code[slot_of(table[row].code)] = static_cast<uint16_t>(row + 1);
  }
  return rows;
}

constexpr std::array product_rows{rows_for(Product::U55), rows_for(Product::U65), rows_for(Product::U85)};

const Rows& rows_of(const Accelerator& accelerator) { return product_rows[static_cast<size_t>(accelerator.product)]; }

int width_on(const Accelerator& accelerator, const BitField& field) {
  return field.field == F::Address || field.field == F::Stride ? accelerator.address_bits() : field.width;
}

}  // namespace

std::string_view name_of(Field field) {
  // clang-format off
  static constexpr auto names = std::to_array<std::string_view>({
      "value", "address", "stride", "signed", "size", "layout", "scale_mode", "global_scale", "rounding",
      "stride_x_low", "stride_y_low", "stride_x_high", "stride_y_high", "part_kernel", "dilation_x", "dilation_y",
      "small_sub_kernels", "function", "index_type", "multiplier", "shift", "height", "width", "depth", "swap",
      "scalar", "region", "internal", "dimensions",
      "storage", "reverse", "transpose", "dbl", "start", "no_output", "micro_block", "table", "no_clipping", "fast",
      "sparse", "indexed", "one_int", "one_mod", "blk_int", "blk_mod", "conditional"});
  // clang-format on
  static_assert(names.size() == static_cast<size_t>(Field::Conditional) + 1);
  return names[static_cast<size_t>(field)];
}

const BitField& CommandFormat::operator[](Field field) const {
  for (const BitField& place : fields) {
    if (place.width != 0 && place.field == field) return place;
  }
  throw InternalError("a command has the field that is asked of it");
}

const CommandFormat& format_of(const Accelerator& accelerator, Mnemonic mnemonic) {
  const size_t row = rows_of(accelerator).by_mnemonic[static_cast<size_t>(mnemonic)];
  ensure(row != 0, "the accelerator has the command that is asked of it");
  return table[row - 1];
}

const CommandFormat* format_with_code(const Accelerator& accelerator, uint16_t code) {
  const size_t row = rows_of(accelerator).by_code[slot_of(code)];
  return row != 0 && table[row - 1].code == code ? &table[row - 1] : nullptr;
}

int64_t read_field(const Accelerator& accelerator, const BitField& field, uint64_t operand) {
  const int spare = 64 - width_on(accelerator, field);
  const uint64_t top_aligned = operand >> field.lowest << spare;
  return field.field == F::Stride ? static_cast<int64_t>(top_aligned) >> spare
                                  : static_cast<int64_t>(top_aligned >> spare);
}

uint64_t reserved_bits(const Accelerator& accelerator, const CommandFormat& format, uint64_t operand) {
  const BitField& first = format.fields[0];
  if (first.field == F::Stride && read_field(accelerator, first, operand) < 0) {
    // Arm's compilers extend a negative stride's sign through the parameter's low byte, or through all of it.
    const uint64_t parameter = operand >> 32;
    const uint64_t spare = parameter >> (accelerator.address_bits() - 32);
    const bool extended = accelerator.address_bits() == 32 ? spare == 0xFF || spare == 0xFFFF : spare == 0xFF;
    if (extended) return 0;
  }
  for (const BitField& field : format.fields) {
    operand &= ~BitField{field.field, field.lowest, static_cast<uint8_t>(width_on(accelerator, field))}.mask();
  }
  return operand;
}

}  // namespace telltale::npu
