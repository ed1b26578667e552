#include "engine/npu/weights/fast_format.hpp"

#include <algorithm>
#include <array>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"

namespace telltale::npu {
namespace {

constexpr uint8_t raw_mode = 1;
constexpr uint8_t small_table_mode = 2;
constexpr size_t adjust_byte = 13;

int16_t table_entry(ByteSpan header, size_t index) {
  const size_t bit = 8 * (adjust_byte + 1) + 9 * index;
  const int folded = load<uint16_t>(&header[bit / 8]) >> bit % 8 & 0x1FF;
  return static_cast<int16_t>(folded % 2 == 0 ? folded / 2 : -(folded / 2));
}

}  // namespace

std::vector<uint8_t> encode_fast_weights(std::span<const int16_t> weights) {
  const auto [lowest, highest] = std::ranges::minmax(weights);
  const int adjust = lowest < INT8_MIN ? INT8_MIN - lowest : std::min(0, INT8_MAX - highest);
  ensure(highest - lowest <= 255 && adjust >= INT8_MIN && adjust <= INT8_MAX, "raw weights fit a byte");
  std::vector<uint8_t> stream(fast_header_bytes + round_up(weights.size(), 32));
  stream[0] = raw_mode;
  stream[adjust_byte] = static_cast<uint8_t>(adjust);
  std::ranges::transform(weights, stream.begin() + fast_header_bytes,
                         [adjust](int weight) { return static_cast<uint8_t>(weight + adjust); });
  return stream;
}

std::vector<int16_t> decode_fast_weights(ByteSpan stream, int64_t count, bool must_be_raw) {
  const auto is_zero = [](uint8_t byte) { return byte == 0; };
  if (std::ssize(stream) < fast_header_bytes || stream[0] > small_table_mode ||
      (must_be_raw && stream[0] != raw_mode) || !std::ranges::all_of(stream.subspan(1, adjust_byte - 1), is_zero)) {
    throw Error(text("engine", "The fast weight stream's header is not valid."));
  }
  const int64_t bits = stream[0] == raw_mode ? 8 : stream[0] == small_table_mode ? 2 : 4;
  const ByteSpan body = stream.subspan(fast_header_bytes);
  if (std::ssize(body) != round_up(divide_up(count * bits, 8), 32)) {
    throw Error(text("engine", "The stream holds {actual} weights, but the operation takes {expected}.")(
        std::ssize(body) * 8 / bits, count));
  }
  std::array<int16_t, 256> values{};
  for (size_t code = 0; code < size_t{1} << bits; ++code) {
    values[code] = bits == 8
                       ? static_cast<int16_t>(static_cast<int8_t>(code) - static_cast<int8_t>(stream[adjust_byte]))
                       : table_entry(stream, code);
  }
  std::vector<int16_t> weights(count);
  for (int64_t index = 0; index < count; ++index)
    weights[index] = values[body[index * bits / 8] >> index * bits % 8 & ((1 << bits) - 1)];
  return weights;
}

}  // namespace telltale::npu
