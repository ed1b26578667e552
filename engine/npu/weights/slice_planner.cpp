#include <algorithm>
#include <cstring>

#include "engine/base/numeric.hpp"
#include "engine/npu/weights/slices.hpp"

namespace telltale::npu {
namespace {

constexpr size_t chunk_values = 32;
constexpr int lanes = std::tuple_size_v<CodeBits>;
constexpr int slice_header_bits = 23;
/// What the last chunk of each kind in a slice wastes, on average.
constexpr int spare_slot_bits = 6;

/// For each index code, how many more bits the best path that ends in it takes than the best path of all.
using Excess = std::array<int16_t, lanes>;

using PriceList = std::array<CodeBits, 511>;

Excess price_values(std::span<const int16_t> values, const PriceList& prices) {
  using Half = uint16_t __attribute__((vector_size(sizeof(CodeBits) / 2)));
  Half low{};
  Half high{};
#pragma GCC unroll 8
  for (const int16_t value : values) {
    Half part;
    std::memcpy(&part, prices[value + 255].data(), sizeof part);
    low += part;
    std::memcpy(&part, prices[value + 255].data() + lanes / 2, sizeof part);
    high += part;
  }
  const std::array halves{low, high};
  CodeBits sums;
  std::memcpy(sums.data(), halves.data(), sizeof sums);
  // Far enough above any real price that no saving on runs can make up for it.
  constexpr int16_t barred = 16000;
  Excess bits;
  for (int code = 0; code < lanes; ++code)
    bits[code] = sums[code] >= unwritable ? barred : static_cast<int16_t>(sums[code]);
  return bits;
}

/// Adds the cheapest code's bits to `total`, and returns how much dearer each code is.
std::array<int16_t, run_code_count> price_runs(std::span<const uint32_t> runs, int64_t& total) {
  std::array<int64_t, run_code_count> bits{};
  for (int code = 0; code < run_code_count; ++code) {
    uint32_t quotients = 0;
    for (const uint32_t run : runs) quotients += run >> code;
    bits[code] = quotients + std::ssize(runs) * (code + 1);
  }
  const int64_t least = *std::min_element(bits.begin(), bits.end());
  total += least;
  std::array<int16_t, run_code_count> excess{};
  for (int code = 0; code < run_code_count; ++code) {
    excess[code] = static_cast<int16_t>(std::min<int64_t>(bits[code] - least, unwritable));
  }
  return excess;
}

/// Walks the chunks backwards, staying in a pair of codes for as long as the best path to it did.
std::vector<Slice> trace_back(std::span<const Excess> history, size_t rows, int switch_bits, size_t values) {
  std::vector<Slice> slices;
  for (size_t chunk = history.size() / rows; chunk-- > 0;) {
    const std::span<const Excess> excess = history.subspan(chunk * rows, rows);
    const size_t count = std::min(chunk_values, values - chunk * chunk_values);
    if (!slices.empty() && slices.back().count + count <= longest_slice &&
        excess[slices.back().run_code][slices.back().index_code] <= switch_bits) {
      slices.back().count += count;
      continue;
    }
    for (size_t row = 0; row < rows; ++row) {
      const auto* best = std::find(excess[row].begin(), excess[row].end(), 0);
      if (best == excess[row].end()) continue;
      slices.push_back({count, static_cast<int>(best - excess[row].begin()), static_cast<int>(row)});
      break;
    }
  }
  std::reverse(slices.begin(), slices.end());
  return slices;
}

SlicePlan shortest_path(const Symbols& symbols, const Palette& palette) {
  PriceList prices;
  const std::array<uint16_t, 511> indices = palette.indices();
  for (size_t weight = 0; weight < prices.size(); ++weight) prices[weight] = palette.bits_for(indices[weight]);

  const bool zero_runs = !symbols.runs.empty();
  const size_t rows = zero_runs ? run_code_count : 1;
  const auto switch_bits = static_cast<int16_t>(slice_header_bits + spare_slot_bits * (zero_runs ? 2 : 1));
  const size_t chunks = divide_up(symbols.values.size(), chunk_values);

  SlicePlan plan{.bits = switch_bits + std::ssize(palette.entries) * palette.entry_bits};
  std::vector<Excess> history(chunks * rows);
  std::array<Excess, run_code_count> excess{};
  for (size_t chunk = 0; chunk < chunks; ++chunk) {
    const size_t first = chunk * chunk_values;
    const size_t count = std::min(chunk_values, symbols.values.size() - first);
    const Excess value_bits = price_values(symbols.values.subspan(first, count), prices);
    std::array<int16_t, run_code_count> run_bits{};
    if (zero_runs) {
      run_bits =
          price_runs(chunk == 0 ? symbols.runs.first(count + 1) : symbols.runs.subspan(first + 1, count), plan.bits);
    }

    int16_t least = INT16_MAX;
    for (size_t row = 0; row < rows; ++row) {
      for (int code = 0; code < lanes; ++code) {
        const int16_t before = excess[row][code];
        const auto after =
            static_cast<int16_t>((before < switch_bits ? before : switch_bits) + value_bits[code] + run_bits[row]);
        excess[row][code] = after;
        least = after < least ? after : least;
      }
    }
    for (size_t row = 0; row < rows; ++row) {
      for (int16_t& bits : excess[row]) bits = static_cast<int16_t>(bits - least);
      history[chunk * rows + row] = excess[row];
    }
    plan.bits += least;
  }
  plan.slices = trace_back(history, rows, switch_bits, symbols.values.size());
  return plan;
}

}  // namespace

SlicePlan plan_slices(const Symbols& symbols, const Palette& palette, Instructions instructions) {
  return with_instructions(instructions, [&] { return shortest_path(symbols, palette); });
}

}  // namespace telltale::npu
