#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/base/bytes.hpp"

namespace telltale::simulate {

/// What one of the driver's base pointers leads to. Regions may overlap, and hazards are judged on real addresses.
class Region {
 public:
  Region() = default;
  static Region constant(ByteSpan bytes) { return {bytes, nullptr}; }
  static Region writable(std::span<uint8_t> bytes) { return {bytes, bytes.data()}; }

  int64_t size() const { return static_cast<int64_t>(bytes_.size()); }
  const uint8_t* data() const { return bytes_.data(); }
  /// Null for constants.
  uint8_t* writable_data() const { return writable_; }
  int64_t address() const { return static_cast<int64_t>(reinterpret_cast<uintptr_t>(bytes_.data())); }

 private:
  Region(ByteSpan bytes, uint8_t* writable) : bytes_(bytes), writable_(writable) {}

  ByteSpan bytes_;
  uint8_t* writable_ = nullptr;
};

using Regions = std::array<Region, 8>;

/// The lookup tables' slots, at the end of the NPU's internal RAM.
constexpr int64_t table_slot_bytes = 256;
constexpr int64_t table_memory_bytes = 2048;
using TableMemory = std::array<uint8_t, table_memory_bytes>;

/// A value that looks unrelated to its argument (the SplitMix64 finaliser).
constexpr uint64_t scramble(uint64_t value) {
  value += 0x9E3779B97F4A7C15;
  value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
  value = (value ^ value >> 27) * 0x94D049BB133111EB;
  return value ^ value >> 31;
}

/// Stands for memory that nothing has written, so that a stream which depends on it gives a wrong result.
inline void fill_with_junk(std::span<uint8_t> bytes, uint64_t seed) {
  seed = scramble(seed);
  size_t next = 0;
  for (; next + sizeof seed <= bytes.size(); next += sizeof seed) store(bytes.data() + next, scramble(seed + next));
  for (; next < bytes.size(); ++next) bytes[next] = static_cast<uint8_t>(scramble(seed + next));
}

}  // namespace telltale::simulate
