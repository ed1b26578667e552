#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/npu/weights/encoder.hpp"

namespace telltale::npu {

constexpr int index_count = 512;

/// The ways to write a slice's indices: 0 to 5 are Rice codes with that many remainder bits, 6 to 11 the same with
/// truncated quotients, and 12 is uncompressed.
constexpr int first_truncated_code = 6;
constexpr int uncompressed_code = 12;
constexpr int index_code_count = 13;

/// A number of bits for each index code, padded to a size that the processor adds in one or two steps.
using CodeBits = std::array<uint16_t, 16>;
/// The price of an index under a code that cannot write it. More than any 32 indices cost otherwise.
constexpr uint16_t unwritable = 2000;

/// How weights become indices.
struct Palette {
  /// Folded values; none, or 2 to 32.
  std::vector<uint16_t> entries;
  /// The folded value of the first index past the entries.
  int direct_offset = 0;
  /// The width of an entry, or without entries that of an uncompressed index.
  int entry_bits = 2;
  /// Of the header and all indices, under the one code that suits them best.
  int64_t total_bits = 0;

  int uncompressed_bits() const;
  /// By weight + 255. Meaningless for weights that the palette was not chosen for.
  std::array<uint16_t, 511> indices() const;
  CodeBits bits_for(int index) const;
};

/// The palettes worth trying on these weights, of which there is at least one, the cheapest first.
std::vector<Palette> rank_palettes(const WeightHistogram& histogram);

}  // namespace telltale::npu
