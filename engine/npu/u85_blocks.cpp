#include "engine/npu/u85_blocks.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/npu/blocks.hpp"

namespace telltale::npu {
namespace {

/// The kinds of work that a micro-block may take.
enum Work : uint8_t {
  Convolutions = 1,
  Products = 2,
  /// Depthwise convolutions and pools.
  BytePlanes = 4,
  WordPlanes = 8,
  ChannelSums = 16,
};

struct MicroBlock {
  Extent extent;
  unsigned work;
  /// The pixels that the input RAM holds together, if each has up to 16, up to 32 or more bytes.
  std::array<Size, 3> input_units;
};

constexpr unsigned narrow = Convolutions | Products | WordPlanes | ChannelSums;
constexpr unsigned dot = Convolutions | Products;
constexpr unsigned area = Convolutions | BytePlanes | WordPlanes | ChannelSums;

constexpr auto micro_blocks = std::to_array<MicroBlock>({
    {{1, 2, 8}, narrow, {{{1, 2}, {1, 1}, {1, 1}}}},
    {{1, 1, 16}, BytePlanes, {{{1, 2}, {1, 1}, {1, 1}}}},
    {{2, 2, 8}, narrow, {{{2, 2}, {1, 2}, {1, 1}}}},
    {{1, 4, 8}, narrow, {{{1, 4}, {1, 2}, {1, 1}}}},
    {{1, 2, 16}, BytePlanes, {{{2, 2}, {1, 2}, {1, 1}}}},
    {{2, 2, 16}, dot | area, {{{2, 2}, {1, 2}, {1, 1}}}},
    {{1, 4, 16}, dot | area, {{{1, 4}, {1, 2}, {1, 1}}}},
    {{2, 2, 32}, dot, {{{2, 4}, {2, 2}, {1, 2}}}},
    {{1, 4, 32}, dot, {{{2, 4}, {1, 4}, {1, 2}}}},
    {{2, 4, 16}, area, {{{2, 4}, {2, 2}, {1, 2}}}},
    {{2, 2, 64}, dot, {{{4, 4}, {2, 4}, {2, 2}}}},
    {{1, 4, 64}, dot, {{{4, 4}, {2, 4}, {1, 4}}}},
    {{4, 4, 16}, area, {{{4, 4}, {2, 4}, {2, 2}}}},
});

/// Any one of these will do.
unsigned work_of(const KernelOperation& op) {
  const Kernel kernel = op.arithmetic.kernel;
  if (!has_window(kernel)) return BytePlanes | WordPlanes;
  if (kernel == Kernel::MatMul) return Products;
  if (kernel == Kernel::ReduceSum) return ChannelSums;
  if (kernel != Kernel::Convolution) return is_8_bit(op.ifm.type) ? BytePlanes : WordPlanes;
  // The small NPUs' deep micro-block takes just this one kind of convolution.
  const bool pointwise = op.arithmetic.window.taps.area() == 1 && op.blocks.order == WeightOrder::DepthFirst;
  return op.ifm.type == DataType::Int16 && pointwise && !op.blocks.sparse ? Convolutions | BytePlanes : Convolutions;
}

int accumulator_bits_for(const KernelOperation& op) {
  const Kernel kernel = op.arithmetic.kernel;
  if (kernel == Kernel::Accumulators) return bits_of(op.ifm2.type) == 64 ? 48 : 32;
  // Elementwise operations have no use for accumulators, but Arm's compiler names the wide ones for them too.
  const bool long_sums = has_weights(kernel) || kernel == Kernel::MatMul || !has_window(kernel);
  return (long_sums && op.ifm.type == DataType::Int16) || bits_of(op.ofm.type) == 64 ? 48 : 32;
}

int64_t input_bytes(const Accelerator& accelerator, const KernelOperation& op, Extent block) {
  const Window& window = op.arithmetic.window;
  const Kernel kernel = op.arithmetic.kernel;
  const int size = bytes_of(op.ifm.type);
  const int32_t slice = kernel == Kernel::ReduceSum ? (size == 4 ? 32 : 64)
                        : mixes_channels(kernel)    ? slice_depth(accelerator, op.ifm.type, op.blocks)
                                                    : block.depth;
  const size_t column = slice * size <= 16 ? 0 : slice * size <= 32 ? 1 : 2;
  const Size unit = std::ranges::find(micro_blocks, op.blocks.micro_block, &MicroBlock::extent)->input_units[column];
  const int32_t depth = mixes_channels(kernel) ? std::min(slice, op.ifm_depth) : slice;
  const auto side = [](int32_t outputs, int32_t stride, int32_t span) {
    return (outputs - 1) * stride + std::min(span, 8);
  };
  return int64_t{round_up(side(block.height, window.stride.height, window.dilated().height), unit.height)} *
         round_up(side(block.width, window.stride.width, window.dilated().width), unit.width) *
         round_up(depth * size, std::min(16 << column, accelerator.macs == 128 ? 32 : 64));
}

}  // namespace

Extent largest_u85_block(const Accelerator& accelerator, const KernelOperation& op) {
  const Arithmetic& arithmetic = op.arithmetic;
  if (is_resize(arithmetic.kernel)) {
    // The columns that a block samples must fit the chain RAM.
    const int32_t columns = accelerator.macs / (16 * bytes_of(op.ifm.type));
    const ResizeAxis& across = arithmetic.resize[1];
    return {1, std::clamp(divide_up((columns - 2) * across.numerator + 1, across.denominator), 1, 128), 16};
  }
  return {128, 128,
          arithmetic.reversal == Reversal::Depth           ? 16
          : arithmetic.transposition != Transposition::Hwc ? 128
                                                           : 1024};
}

std::vector<Extent> u85_micro_blocks_for(const Accelerator& accelerator, const KernelOperation& op) {
  std::vector<Extent> usable;
  for (const MicroBlock& micro : micro_blocks) {
    if (8 * micro.extent.volume() == accelerator.macs && (micro.work & work_of(op)) != 0)
      usable.push_back(micro.extent);
  }
  return usable;
}

std::optional<BlockConfig> configure_u85_block(const Accelerator& accelerator, const KernelOperation& op,
                                               Extent block) {
  BlockConfig blocks = op.blocks;
  blocks.block = block;
  blocks.accumulator_bits = accumulator_bits_for(op);
  const Kernel kernel = op.arithmetic.kernel;
  if (is_resize(kernel)) return blocks;
  // Two blocks must fit, so that loading overlaps computing, unless even one micro-block is too large for that.
  const int copies = block.height == blocks.micro_block.height && block.width == blocks.micro_block.width ? 1 : 2;
  // Elementwise blocks have no such limit, but gain nothing from being larger.
  const int64_t accumulators = int64_t{block.height} * block.width * round_up(block.depth, 16) *
                               (blocks.accumulator_bits == 48 && has_window(kernel) ? 8 : 4);
  if (copies * accumulators > int64_t{64} * accelerator.macs) return std::nullopt;
  if (is_elementwise(kernel) || kernel == Kernel::Accumulators) return blocks;
  const int64_t input_ram = accelerator.macs == 128 ? 8192 : accelerator.macs == 2048 ? 32768 : 16384;
  return copies * input_bytes(accelerator, op, block) <= input_ram ? std::optional(blocks) : std::nullopt;
}

}  // namespace telltale::npu
