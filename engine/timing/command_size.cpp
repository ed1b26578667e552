#include "engine/timing/command_size.hpp"

#include <algorithm>
#include <utility>

namespace telltale::timing {
namespace {

constexpr int32_t word_bytes = 4;
/// The registers of the three feature maps come first.
constexpr size_t narrow_for_each_map = 6;
constexpr size_t wide_for_each_map = 5;

/// Fills one list of registers in order.
class Filler {
 public:
  explicit Filler(uint16_t* first) : next_(first) {}

  /// Each value stands for one register.
  template <typename... Values>
  void put(bool used, Values... values) {
    ((*next_++ = used ? digest(static_cast<uint64_t>(values)) : 0), ...);
  }

 private:
  /// Fibonacci hashing, so that addresses which differ in any bit differ in the top ones.
  static uint16_t digest(uint64_t value) { return static_cast<uint16_t>(value * 0x9E3779B97F4A7C15U >> 48 | 1U); }

  uint16_t* next_;
};

/// For fields that share a register.
template <typename... Fields>
uint64_t packed(Fields... fields) {
  uint64_t value = 0;
  ((value = value * 1021 + static_cast<uint64_t>(fields)), ...);
  return value;
}

/// It works on copies and without branches, so that the compiler can take eight registers at a time.
template <size_t Count>
int32_t changes(std::array<uint16_t, Count>& held, const std::array<uint16_t, Count> wanted) {
  std::array<uint16_t, Count> now = held;
  uint16_t count = 0;
  for (size_t index = 0; index < Count; ++index) {
    const uint16_t before = now[index];
    now[index] = wanted[index] | (before & (wanted[index] == 0 ? UINT16_MAX : 0));
    count += now[index] != before ? 1 : 0;
  }
  held = now;
  return count;
}

}  // namespace

RegisterValues register_values(const npu::KernelOperation& op) {
  const npu::Arithmetic& arithmetic = op.arithmetic;
  const npu::Window& window = arithmetic.window;
  const npu::BlockConfig& blocks = op.blocks;
  RegisterValues values{.fixed_bytes = word_bytes, .feeds_chain = op.ofm.chained()};
  Filler narrow(values.narrow.data());
  Filler wide(values.wide.data());
  const auto put_map = [&](const npu::FeatureMap& map, bool used, bool addressed) {
    narrow.put(used, packed(map.type, map.layout, map.storage), map.zero_point);
    narrow.put(addressed, map.region);
    narrow.put(addressed && map.in_memory(), map.height0, map.height1, map.width0);
    wide.put(addressed && map.in_memory(), map.bases[0], map.bases[2], map.stride_y, map.stride_x, map.stride_c);
  };
  put_map(op.ifm, true, arithmetic.reads_first_map());
  put_map(op.ifm2, is_binary(arithmetic.kernel), arithmetic.reads_second_map());
  put_map(op.ofm, true, true);
  values.inputs_in_memory = (arithmetic.reads_first_map() && op.ifm.in_memory() ? 1 : 0) +
                            (arithmetic.reads_second_map() && op.ifm2.in_memory() ? 1 : 0);

  const npu::OutputStage& output = arithmetic.output;
  narrow.put(true, op.shape.height, op.shape.width, op.shape.depth, op.ifm_depth, window.upscale, output.function);
  narrow.put(output.clips, output.lowest, output.highest);
  narrow.put(true, blocks.block.height, blocks.block.width, blocks.block.depth, blocks.ifm_end,
             blocks.accumulators_start, packed(blocks.accumulator_bits, blocks.micro_block.width));
  narrow.put(has_window(arithmetic.kernel), window.padding.top, window.padding.left, window.padding.bottom,
             window.padding.right, window.taps.height, window.taps.width,
             packed(window.stride.height, window.stride.width, blocks.order));
  const npu::Operand& second = arithmetic.second;
  narrow.put(
      is_binary(arithmetic.kernel), blocks.ifm2_start,
      packed(second.broadcast_height, second.broadcast_width, second.broadcast_depth, second.scalar.value_or(0)));

  const auto scale_of = [](npu::Scale scale) { return packed(scale.multiplier, scale.shift); };
  wide.put(arithmetic.scale.has_value(), scale_of(arithmetic.scale.value_or(npu::Scale{})));
  wide.put(is_elementwise(arithmetic.kernel),
           scale_of(arithmetic.operands.a) + scale_of(arithmetic.input_scales[0].scale));
  wide.put(is_binary(arithmetic.kernel), arithmetic.operands.b + scale_of(arithmetic.input_scales[1].scale));
  for (const npu::Streams* streams : {&op.weights, &op.scales}) {
    narrow.put(streams->total_length() > 0, streams->region);
    for (const npu::ByteRange& range : streams->ranges) values.fixed_bytes += range.length > 0 ? 2 * word_bytes : 0;
  }
  for (const npu::ByteRange& range : op.weights.ranges) wide.put(range.length > 0, range.length);
  wide.put(op.scales.total_length() > 0, op.scales.ranges[0].length, op.scales.ranges[1].length);
  return values;
}

int32_t CommandMeter::bytes_of(const RegisterValues& next) {
  int32_t bytes = next.fixed_bytes;
  // A chain spoils the registers of the inputs, so they are written again in it and after it.
  if (std::exchange(held_.feeds_chain, next.feeds_chain) || next.feeds_chain) {
    std::fill_n(held_.narrow.begin(), 2 * narrow_for_each_map, 0);
    std::fill_n(held_.wide.begin(), 2 * wide_for_each_map, 0);
    // So are the bases of the two tiles on the right, which are otherwise left alone.
    bytes += next.inputs_in_memory * 4 * word_bytes;
  }
  return bytes + word_bytes * changes(held_.narrow, next.narrow) + 2 * word_bytes * changes(held_.wide, next.wide);
}

}  // namespace telltale::timing
