#include "engine/npu/weights/decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "engine/base/error.hpp"
#include "engine/npu/weights/bit_stream.hpp"

// Shares no constant with the encoder, so that a mistake in one cannot hide a mistake in the other.
namespace telltale::npu {
namespace {

/// More than the longest header or round, so that the end need only be checked between them.
constexpr size_t overrun_bytes = 64 + bit_stream_slack;

[[noreturn]] void refuse(const Message& cause) {
  throw Error(text("engine", "The weight stream is malformed: {cause}")(cause));
}

int16_t unfold(uint64_t folded) {
  const auto magnitude = static_cast<int16_t>(folded >> 1);
  return (folded & 1) != 0 ? static_cast<int16_t>(-magnitude) : magnitude;
}

/// The values of one kind in a slice. Quotients arrive a round before their remainders.
struct Codes {
  std::vector<uint32_t> values;
  size_t wanted = 0;
  size_t ended = 0;
  size_t complete = 0;
  uint32_t carried = 0;
  unsigned remainder_bits = 0;

  void start(size_t count, unsigned bits) {
    values.assign(count + 13, 0);
    wanted = count;
    ended = complete = carried = 0;
    remainder_bits = bits;
  }
  void add_slot(uint32_t amount, bool continues) {
    carried += amount;
    values[ended] = carried;
    ended += continues ? 0 : 1;
    carried = continues ? carried : 0;
  }
  void end_chunk() {
    if (ended < wanted) return;
    const bool spare_slots_clear =
        carried == 0 && std::all_of(&values[wanted], &values[ended], [](uint32_t value) { return value == 0; });
    if (!spare_slots_clear) refuse(text("engine", "a spare slot is not 0."));
    ended = wanted;
  }
  void read_remainders(BitReader& reader, size_t until) {
    for (size_t code = complete; code < until; ++code) {
      values[code] = values[code] << remainder_bits | static_cast<uint32_t>(reader.take(remainder_bits));
    }
    complete = until;
  }
};

class WeightDecoder {
 public:
  WeightDecoder(const uint8_t* padded, size_t bytes, size_t most) : reader_(padded), bits_(bytes * 8), most_(most) {
    weights_.reserve(std::min(most, bytes * 4));
  }

  std::vector<int16_t> run() {
    while (read_header()) {
      read_rounds();
      expand();
    }
    while (reader_.position() < bits_) {
      if (reader_.take(1) == 0) refuse(text("engine", "something follows its end marker."));
    }
    return std::move(weights_);
  }

 private:
  unsigned field(unsigned bits) { return static_cast<unsigned>(reader_.take(bits)); }

  void check_end() const {
    if (reader_.position() > bits_) refuse(text("engine", "it ends without an end marker."));
  }

  /// False at the end marker.
  bool read_header() {
    const unsigned run_code = field(3);
    check_end();
    if (run_code == 7) return false;
    const size_t count = field(15) + 1;
    const unsigned index_code = field(3);
    truncated_ = field(1) != 0;
    const bool new_palette = field(1) != 0;
    uncompressed_ = index_code == 7;
    if (run_code == 4 || run_code == 5 || index_code == 6 || (uncompressed_ && truncated_)) {
      refuse(text("engine", "a slice has a reserved code."));
    }
    if (count > 32767) refuse(text("engine", "a slice has more than 32767 indices."));
    const bool zero_runs = run_code != 6;
    if (!new_palette && zero_runs_ != zero_runs) refuse(text("engine", "a slice lacks the palette that it needs."));
    zero_runs_ = zero_runs;
    if (new_palette) read_palette();

    const unsigned plain_bits = palette_size_ == 0 ? entry_bits_ : std::bit_width(palette_size_ - 1);
    indices_.start(count, uncompressed_ ? plain_bits : index_code);
    runs_.start(zero_runs ? count + (new_palette ? 1 : 0) : 0, run_code);
    return true;
  }

  void read_palette() {
    const unsigned direct_offset = field(5);
    palette_size_ = field(5);
    if (palette_size_ != 0) ++palette_size_;
    entry_bits_ = field(3) + 2;
    for (unsigned index = 0; index < meanings_.size(); ++index) {
      meanings_[index] = unfold(index < palette_size_ ? field(entry_bits_) : index - palette_size_ + direct_offset);
    }
    index_limit_ = std::min(512U, 512 + palette_size_ - direct_offset);
  }

  void read_rounds() {
    const unsigned index_slots = uncompressed_ && indices_.remainder_bits > 5 ? 8 : 12;
    const unsigned run_slots = runs_.remainder_bits == 3 ? 8 : 12;
    for (bool more = true; more;) {
      check_end();
      const size_t indices_before = indices_.ended;
      const size_t runs_before = runs_.ended;
      const bool index_chunk =
          indices_before < indices_.wanted && (runs_.wanted == 0 || indices_before < runs_before + 8);
      const bool run_chunk = runs_before < runs_.wanted && indices_before >= runs_before;
      const unsigned at_least_one = index_chunk && !uncompressed_ ? field(12) : 0;
      if (run_chunk) {
        const unsigned ones = field(run_slots);
        for (unsigned slot = 0; slot < run_slots; ++slot) runs_.add_slot(ones >> slot & 1, (ones >> slot & 1) != 0);
        runs_.end_chunk();
      }
      if (index_chunk) read_index_chunk(at_least_one, index_slots);
      indices_.read_remainders(reader_, indices_before);
      runs_.read_remainders(reader_, runs_before);
      more = index_chunk || run_chunk;
    }
    check_end();
  }

  void read_index_chunk(unsigned at_least_one, unsigned slots) {
    unsigned twos = field(std::popcount(at_least_one));
    for (unsigned slot = 0; slot < slots; ++slot) {
      const unsigned one = at_least_one >> slot & 1;
      const unsigned two = twos & one;
      twos >>= one;
      indices_.add_slot(one + two, two != 0 && !truncated_);
    }
    if (indices_.carried > 31) refuse(text("engine", "an index is out of range."));
    indices_.end_chunk();
  }

  void expand() {
    const std::span indices(indices_.values.data(), indices_.wanted);
    const uint32_t largest = *std::max_element(indices.begin(), indices.end());
    if (largest >= index_limit_ || largest >> indices_.remainder_bits > 31 ||
        (uncompressed_ && palette_size_ != 0 && largest >= palette_size_)) {
      refuse(text("engine", "an index is out of range."));
    }
    size_t total = indices.size();
    for (size_t run = 0; run < runs_.wanted; ++run) total += runs_.values[run];
    if (total > most_ - weights_.size()) refuse(text("engine", "it holds more than {count} weights.")(most_));

    weights_.resize(weights_.size() + total);
    int16_t* next = weights_.data() + weights_.size() - total;
    const uint32_t* run = runs_.values.data();
    if (runs_.wanted > indices.size()) next += *run++;
    for (const uint32_t index : indices) {
      *next++ = meanings_[index];
      if (runs_.wanted != 0) next += *run++;
    }
  }

  BitReader reader_;
  size_t bits_;
  size_t most_;
  std::vector<int16_t> weights_;

  /// Absent until the first palette.
  std::optional<bool> zero_runs_;
  bool truncated_ = false;
  bool uncompressed_ = false;
  unsigned palette_size_ = 0;
  unsigned entry_bits_ = 0;
  unsigned index_limit_ = 0;
  std::array<int16_t, 512> meanings_{};
  Codes indices_;
  Codes runs_;
};

}  // namespace

std::vector<int16_t> decode_weights(ByteSpan stream, size_t most) {
  if (stream.size() % 16 != 0) refuse(text("engine", "its length is not a multiple of 16 bytes."));
  std::vector<uint8_t> padded(stream.size() + overrun_bytes);
  std::copy(stream.begin(), stream.end(), padded.begin());
  return WeightDecoder(padded.data(), stream.size(), most).run();
}

}  // namespace telltale::npu
