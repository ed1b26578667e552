#pragma once

#include <cstdint>

#include "engine/base/bytes.hpp"

// Bits fill each byte from bit 0 up. Both classes move eight bytes at a time, so their memory needs that much slack.
namespace telltale::npu {

constexpr size_t bit_stream_slack = 16;
/// The most bits that one call can move.
constexpr unsigned widest_bit_run = 56;

class BitWriter {
 public:
  explicit BitWriter(uint8_t* start) : next_(start) {}

  /// Holds the bits back; `flush` must follow before more than `widest_bit_run` have gathered.
  void gather(uint64_t bits, unsigned count) {
    held_ |= bits << held_count_;
    held_count_ += count;
  }
  void flush() {
    store(next_, held_);
    next_ += held_count_ / 8;
    held_ >>= held_count_ & ~7U;
    held_count_ &= 7;
  }
  void put(uint64_t bits, unsigned count) {
    gather(bits, count);
    flush();
  }
  /// Lets a reader run a little past the end and find zeros.
  void end_with_zeros() {
    flush();
    store(next_, held_);
    store(next_ + sizeof held_, uint64_t{0});
  }
  size_t bits_since(const uint8_t* start) const { return static_cast<size_t>(next_ - start) * 8 + held_count_; }

 private:
  uint8_t* next_;
  uint64_t held_ = 0;
  unsigned held_count_ = 0;
};

class BitReader {
 public:
  explicit BitReader(const uint8_t* start) : start_(start) {}

  uint64_t take(unsigned count) {
    const uint64_t bits = load<uint64_t>(start_ + position_ / 8) >> position_ % 8;
    position_ += count;
    return bits & ((uint64_t{1} << count) - 1);
  }
  size_t position() const { return position_; }

 private:
  const uint8_t* start_;
  size_t position_ = 0;
};

}  // namespace telltale::npu
