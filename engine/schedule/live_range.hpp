#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace telltale::schedule {

/// From one time to another, both included, the bytes from `begin` to `end` are needed.
struct Phase {
  int32_t first = 0;
  int32_t last = 0;
  int64_t begin = 0;
  int64_t end = 0;
};

/// Some bytes that are needed from one time to another, both included.
struct LiveRange {
  int32_t first = 0;
  int32_t last = 0;
  int64_t size = 0;
  int64_t address = 0;
  /// Unless it needs all of its bytes all of that time: which it needs when, from its address, in the order of time.
  std::vector<Phase> phases;
  /// It is small and short-lived, so it goes into a gap that the others leave.
  bool filler = false;

  int64_t end() const { return address + size; }
};

/// The phases with their addresses, or one for the whole range. Neighbours are merged for as long as that adds no more
/// than `tolerance` bytes to any of them.
void append_phases(const LiveRange& range, int64_t tolerance, std::vector<Phase>& phases);

/// How far below `upper` the other must start if it is to stay beneath it. Nothing if the two are never live together.
std::optional<int64_t> clearance(const LiveRange& lower, const LiveRange& upper);

/// By time, up to the last at which anything is live.
std::vector<int64_t> live_bytes(std::span<const LiveRange> ranges);

/// The most bytes that are live at one time, which no allocation can beat.
int64_t peak_of(std::span<const LiveRange> ranges);

}  // namespace telltale::schedule
