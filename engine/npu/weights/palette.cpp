#include "engine/npu/weights/palette.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <span>

namespace telltale::npu {
namespace {

constexpr int largest_palette = 32;
constexpr int largest_direct_offset = 31;
constexpr int palette_header_bits = 13;

constexpr int fold(int weight) { return weight < 0 ? 1 - 2 * weight : 2 * weight; }
int bits_to_hold(int value) { return static_cast<int>(std::bit_width(static_cast<unsigned>(value))); }

constexpr auto rice_bits = [] {
  std::array<CodeBits, index_count> table{};
  for (int index = 0; index < index_count; ++index) {
    table[index].fill(unwritable);
    for (int remainder = 0; remainder < first_truncated_code; ++remainder) {
      const int quotient = index >> remainder;
      if (quotient <= 31) table[index][remainder] = static_cast<uint16_t>(remainder + quotient + 1);
      if (quotient <= 2) {
        table[index][first_truncated_code + remainder] = static_cast<uint16_t>(remainder + (quotient == 0 ? 1 : 2));
      }
    }
  }
  return table;
}();

struct Frequency {
  int folded;
  int64_t count;
};

/// Takes the first `size` values as entries. Gives nothing if that puts another value out of reach.
std::optional<Palette> palette_of_size(std::span<const Frequency> values, int size) {
  const std::span direct = values.subspan(size);
  Palette palette{.direct_offset = largest_direct_offset};
  for (const Frequency& value : values.first(size)) palette.entries.push_back(static_cast<uint16_t>(value.folded));
  int largest_direct = 0;
  for (const Frequency& value : direct) {
    palette.direct_offset = std::min(palette.direct_offset, value.folded);
    largest_direct = std::max(largest_direct, value.folded);
  }
  const int largest_index = direct.empty() ? size - 1 : largest_direct - palette.direct_offset + size;
  if (largest_index >= index_count) return std::nullopt;
  const int widest = size == 0 ? largest_index : *std::max_element(palette.entries.begin(), palette.entries.end());
  palette.entry_bits = std::max(2, bits_to_hold(widest));

  // Floats, because they multiply four at a time and only the ranking matters.
  std::array<float, std::tuple_size_v<CodeBits>> totals{};
  float count = 0;
  for (int rank = 0; rank < std::ssize(values); ++rank) {
    const CodeBits& bits = rice_bits[rank < size ? rank : values[rank].folded - palette.direct_offset + size];
    const auto times = static_cast<float>(values[rank].count);
    for (size_t code = 0; code < totals.size(); ++code) totals[code] += times * static_cast<float>(bits[code]);
    count += times;
  }
  totals[uncompressed_code] = count * static_cast<float>(palette.uncompressed_bits());

  const CodeBits of_largest = palette.bits_for(largest_index);
  float cheapest = std::numeric_limits<float>::max();
  for (int code = 0; code < index_code_count; ++code) {
    if (of_largest[code] != unwritable) cheapest = std::min(cheapest, totals[code]);
  }
  palette.total_bits = palette_header_bits + int64_t{size} * palette.entry_bits + static_cast<int64_t>(cheapest);
  return palette;
}

}  // namespace

int Palette::uncompressed_bits() const {
  return entries.empty() ? entry_bits : bits_to_hold(static_cast<int>(entries.size()) - 1);
}

std::array<uint16_t, 511> Palette::indices() const {
  std::array<uint16_t, 511> result{};
  const int size = static_cast<int>(entries.size());
  for (int weight = -255; weight <= 255; ++weight) {
    result[weight + 255] = static_cast<uint16_t>(std::clamp(fold(weight) - direct_offset + size, 0, index_count - 1));
  }
  for (int index = 0; index < size; ++index) {
    const int magnitude = entries[index] / 2;
    result[255 + (entries[index] % 2 != 0 ? -magnitude : magnitude)] = static_cast<uint16_t>(index);
  }
  return result;
}

CodeBits Palette::bits_for(int index) const {
  CodeBits bits = rice_bits[index];
  if (index < (entries.empty() ? 1 << entry_bits : std::ssize(entries))) {
    bits[uncompressed_code] = static_cast<uint16_t>(uncompressed_bits());
  }
  return bits;
}

std::vector<Palette> rank_palettes(const WeightHistogram& histogram) {
  std::vector<Frequency> values;
  values.reserve(histogram.size());
  for (int weight = -255; weight <= 255; ++weight) {
    if (histogram[weight + 255] > 0) values.push_back({fold(weight), histogram[weight + 255]});
  }
  // The format has no palette of one entry, so a lone value gets an unused companion.
  if (values.size() == 1) values.push_back({values[0].folded == 0 ? 2 : 0, 0});
  const int most = std::min(largest_palette, static_cast<int>(values.size()));
  std::partial_sort(values.begin(), values.begin() + most, values.end(), [](const Frequency& a, const Frequency& b) {
    return a.count != b.count ? a.count > b.count : a.folded < b.folded;
  });

  std::vector<Palette> palettes;
  for (const int size : {0, 2, 4, 8, 16, largest_palette}) {
    if (std::optional<Palette> palette = palette_of_size(values, std::min(size, most))) {
      palettes.push_back(std::move(*palette));
    }
    if (size >= most) break;
  }
  std::stable_sort(palettes.begin(), palettes.end(),
                   [](const Palette& a, const Palette& b) { return a.total_bits < b.total_bits; });
  return palettes;
}

}  // namespace telltale::npu
