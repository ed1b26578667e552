#include <algorithm>
#include <bit>
#include <memory>

#include "engine/base/numeric.hpp"
#include "engine/npu/weights/bit_stream.hpp"
#include "engine/npu/weights/slices.hpp"

// A slice interleaves five kinds of bits in rounds. Each kind is first written as a plain stream of its own, which
// needs no branch, and the rounds then copy whole pieces of those.
namespace telltale::npu {
namespace {

constexpr unsigned chunk_slots = 12;
constexpr unsigned short_chunk_slots = 8;
/// How far indices may run ahead of zero runs.
constexpr size_t index_lead = 8;

/// Baseline x86-64 has no instruction for this.
constexpr auto ones_in = [] {
  std::array<uint8_t, 1 << chunk_slots> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) table[bits] = static_cast<uint8_t>(std::popcount(bits));
  return table;
}();

/// A quotient's slots: for each, whether it is at least 1, and for each of those, whether it is 2.
struct Slots {
  uint16_t ones = 0;
  uint16_t twos = 0;
  uint16_t ones_length = 0;
  uint16_t twos_length = 0;
};
using SlotTable = std::array<Slots, 32>;

constexpr SlotTable rice_slots = [] {
  SlotTable table;
  for (unsigned quotient = 0; quotient < table.size(); ++quotient) {
    const unsigned full = quotient / 2;
    const unsigned odd = quotient % 2;
    table[quotient] = {static_cast<uint16_t>((1U << (full + odd)) - 1), static_cast<uint16_t>((1U << full) - 1),
                       static_cast<uint16_t>(full + 1), static_cast<uint16_t>(full + odd)};
  }
  return table;
}();
constexpr SlotTable truncated_slots{{{0, 0, 1, 0}, {1, 0, 1, 1}, {1, 1, 1, 1}}};

unsigned index_remainder_bits(const Slice& slice, const Palette& palette) {
  return slice.index_code == uncompressed_code ? palette.uncompressed_bits() : slice.index_code % first_truncated_code;
}

void copy_bits(BitReader& from, BitWriter& to, size_t count) {
  for (; count > widest_bit_run; count -= widest_bit_run) to.put(from.take(widest_bit_run), widest_bit_run);
  to.put(from.take(count), count);
}

class SliceWriter {
 public:
  SliceWriter(const Symbols& symbols, const Palette& palette)
      : symbols_(symbols), palette_(palette), indices_(palette.indices()) {
    // No value puts more than two bytes into any plain stream.
    const size_t bytes = 2 * std::min(symbols.values.size(), longest_slice) + 2 + bit_stream_slack;
    for (auto* plain : {&ones_, &twos_, &remainders_, &run_remainders_}) {
      *plain = std::make_unique_for_overwrite<uint8_t[]>(bytes);
    }
  }

  std::vector<uint8_t> write(const SlicePlan& plan) {
    std::vector<uint8_t> stream(plan.bits / 8 + bit_stream_slack);
    size_t first = 0;
    size_t bits = 0;
    for (const Slice& slice : plan.slices) {
      // Only the first slice has a run before its first value.
      const size_t run_count = symbols_.runs.empty() ? 0 : slice.count + (first == 0 ? 1 : 0);
      size_t body_bits = split_indices(slice, symbols_.values.subspan(first, slice.count));
      if (run_count != 0) body_bits += split_runs(slice, symbols_.runs.subspan(first == 0 ? 0 : first + 1, run_count));

      constexpr size_t header_and_padding_bytes = 96;
      stream.resize(std::max(stream.size(), (bits + body_bits) / 8 + header_and_padding_bytes));
      BitWriter out(stream.data() + bits / 8);
      out.gather(stream[bits / 8], bits % 8);
      write_header(out, slice, first == 0);
      write_rounds(out, slice, run_count);
      bits = out.bits_since(stream.data());
      first += slice.count;
    }
    // The end marker is three 1 bits, and so is the padding.
    stream[bits / 8] |= static_cast<uint8_t>(0xFF << bits % 8);
    stream.resize(bits / 8 + 1);
    stream.resize(round_up(divide_up(bits + 3, 8), 16), 0xFF);
    return stream;
  }

 private:
  /// Returns the number of bits in the plain streams.
  size_t split_indices(const Slice& slice, std::span<const int16_t> values) {
    const unsigned width = index_remainder_bits(slice, palette_);
    const unsigned mask = (1U << width) - 1;
    const Slots* table = slice.index_code < first_truncated_code ? rice_slots.data() : truncated_slots.data();
    const uint16_t* index_of = indices_.data() + 255;
    BitWriter ones(ones_.get());
    BitWriter twos(twos_.get());
    BitWriter remainders(remainders_.get());

    // Three values fill at most 48 bits of a stream.
    const auto in_threes = [values](const auto& gather, const auto& flush) {
      size_t next = 0;
      for (; next + 3 <= values.size(); next += 3) {
        gather(values[next]);
        gather(values[next + 1]);
        gather(values[next + 2]);
        flush();
      }
      for (; next < values.size(); ++next) gather(values[next]);
    };
    in_threes([&](int16_t value) { remainders.gather(index_of[value] & mask, width); }, [&] { remainders.flush(); });
    if (slice.index_code != uncompressed_code) {
      in_threes(
          [&](int16_t value) {
            const Slots& slots = table[index_of[value] >> width];
            ones.gather(slots.ones, slots.ones_length);
            twos.gather(slots.twos, slots.twos_length);
          },
          [&] {
            ones.flush();
            twos.flush();
          });
    }
    ones.end_with_zeros();
    twos.end_with_zeros();
    remainders.end_with_zeros();
    return ones.bits_since(ones_.get()) + twos.bits_since(twos_.get()) + values.size() * width;
  }

  size_t split_runs(const Slice& slice, std::span<const uint32_t> runs) {
    const unsigned width = slice.run_code;
    size_t slots = runs.size();
    for (const uint32_t run : runs) slots += run >> width;
    run_slots_.resize(std::max(run_slots_.size(), slots / 8 + 1 + bit_stream_slack));

    BitWriter unary(run_slots_.data());
    BitWriter remainders(run_remainders_.get());
    for (const uint32_t run : runs) {
      uint32_t quotient = run >> width;
      for (; quotient >= 32; quotient -= 32) unary.put(0xFFFFFFFF, 32);
      unary.put((uint64_t{1} << quotient) - 1, quotient + 1);
      remainders.put(run & ((1U << width) - 1), width);
    }
    unary.end_with_zeros();
    remainders.end_with_zeros();
    return slots + runs.size() * width;
  }

  void write_header(BitWriter& out, const Slice& slice, bool with_palette) const {
    constexpr unsigned zero_runs_off = 6;
    constexpr unsigned no_compression = 7;
    const bool uncompressed = slice.index_code == uncompressed_code;
    out.gather(symbols_.runs.empty() ? zero_runs_off : slice.run_code, 3);
    out.gather(slice.count - 1, 15);
    out.gather(uncompressed ? no_compression : slice.index_code % first_truncated_code, 3);
    out.gather(!uncompressed && slice.index_code >= first_truncated_code ? 1 : 0, 1);
    out.put(with_palette ? 1 : 0, 1);
    if (!with_palette) return;
    out.gather(palette_.direct_offset, 5);
    out.gather(palette_.entries.empty() ? 0 : palette_.entries.size() - 1, 5);
    out.put(palette_.entry_bits - 2, 3);
    for (const uint16_t entry : palette_.entries) out.put(entry, palette_.entry_bits);
  }

  void write_rounds(BitWriter& writer, const Slice& slice, size_t run_count) const {
    const size_t index_total = slice.count;
    const unsigned width = index_remainder_bits(slice, palette_);
    const unsigned run_width = slice.run_code;
    const bool compressed = slice.index_code != uncompressed_code;
    const bool twos_continue = slice.index_code < first_truncated_code;
    const unsigned index_slots = !compressed && width > 5 ? short_chunk_slots : chunk_slots;
    const unsigned run_slots = run_width == 3 ? short_chunk_slots : chunk_slots;
    BitReader ones(ones_.get());
    BitReader twos(twos_.get());
    BitReader remainders(remainders_.get());
    BitReader unary(run_slots_.data());
    BitReader run_remainders(run_remainders_.get());
    // A copy can live in registers, whatever the bytes that it writes might alias.
    BitWriter out = writer;

    size_t indices_ended = 0;
    size_t runs_ended = 0;
    size_t indices_owed = 0;
    size_t runs_owed = 0;
    for (bool more = true; more;) {
      const bool index_chunk =
          indices_ended < index_total && (run_count == 0 || indices_ended < runs_ended + index_lead);
      const bool run_chunk = runs_ended < run_count && indices_ended >= runs_ended;
      unsigned twos_length = 0;
      if (index_chunk && compressed) {
        const uint64_t bits = ones.take(chunk_slots);
        out.gather(bits, chunk_slots);
        twos_length = ones_in[bits];
      }
      size_t new_runs = 0;
      if (run_chunk) {
        const uint64_t bits = unary.take(run_slots);
        out.gather(bits, run_slots);
        new_runs = std::min<size_t>(run_slots - ones_in[bits], run_count - runs_ended);
      }
      const uint64_t two_bits = twos.take(twos_length);
      out.put(two_bits, twos_length);
      copy_bits(remainders, out, indices_owed * width);
      if (runs_owed != 0) copy_bits(run_remainders, out, runs_owed * run_width);

      const size_t new_indices = index_chunk ? index_slots - (twos_continue ? ones_in[two_bits] : 0) : 0;
      indices_owed = std::min(new_indices, index_total - indices_ended);
      runs_owed = new_runs;
      indices_ended += indices_owed;
      runs_ended += runs_owed;
      more = index_chunk || run_chunk;
    }
    out.flush();
    writer = out;
  }

  const Symbols& symbols_;
  const Palette& palette_;
  std::array<uint16_t, 511> indices_;
  std::unique_ptr<uint8_t[]> ones_, twos_, remainders_, run_remainders_;
  std::vector<uint8_t> run_slots_;
};

}  // namespace

std::vector<uint8_t> write_slices(const Symbols& symbols, const Palette& palette, const SlicePlan& plan,
                                  Instructions instructions) {
  return with_instructions(instructions, [&] { return SliceWriter(symbols, palette).write(plan); });
}

}  // namespace telltale::npu
