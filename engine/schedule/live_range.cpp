#include "engine/schedule/live_range.hpp"

#include <algorithm>
#include <array>

namespace telltale::schedule {
namespace {

/// From the first that lasts until `time`. A plain range has one, which is kept in `whole`.
std::span<const Phase> phases_from(const LiveRange& range, int32_t time, Phase& whole) {
  if (!range.phases.empty())
    return {std::ranges::lower_bound(range.phases, time, {}, &Phase::last), range.phases.end()};
  whole = {range.first, range.last, 0, range.size};
  return {&whole, 1};
}

}  // namespace

void append_phases(const LiveRange& range, int64_t tolerance, std::vector<Phase>& phases) {
  Phase whole;
  // The fewest bytes that a part of the latest phase needs.
  std::optional<int64_t> narrowest;
  for (Phase phase : phases_from(range, range.first, whole)) {
    phase.begin += range.address;
    phase.end += range.address;
    if (narrowest && phases.back().last + 1 == phase.first) {
      Phase& latest = phases.back();
      const Phase merged{latest.first, phase.last, std::min(latest.begin, phase.begin),
                         std::max(latest.end, phase.end)};
      narrowest = std::min(*narrowest, phase.end - phase.begin);
      if (merged.end - merged.begin - *narrowest <= tolerance) {
        latest = merged;
        continue;
      }
    }
    narrowest = phase.end - phase.begin;
    phases.push_back(phase);
  }
}

std::optional<int64_t> clearance(const LiveRange& lower, const LiveRange& upper) {
  std::array<Phase, 2> wholes;
  const std::span<const Phase> below = phases_from(lower, upper.first, wholes[0]);
  const std::span<const Phase> above = phases_from(upper, lower.first, wholes[1]);
  std::optional<int64_t> most;
  for (auto low = below.begin(), high = above.begin(); low != below.end() && high != above.end();) {
    if (low->first <= high->last && high->first <= low->last)
      most = std::max(most.value_or(INT64_MIN), low->end - high->begin);
    ++(low->last < high->last ? low : high);
  }
  return most;
}

std::vector<int64_t> live_bytes(std::span<const LiveRange> ranges) {
  int32_t last = 0;
  for (const LiveRange& range : ranges) last = std::max(last, range.last);
  std::vector<int64_t> live(last + 2);
  for (const LiveRange& range : ranges) {
    Phase whole;
    for (const Phase& phase : phases_from(range, range.first, whole)) {
      live[phase.first] += phase.end - phase.begin;
      live[phase.last + 1] -= phase.end - phase.begin;
    }
  }
  live.pop_back();
  for (size_t time = 1; time < live.size(); ++time) live[time] += live[time - 1];
  return live;
}

int64_t peak_of(std::span<const LiveRange> ranges) { return std::ranges::max(live_bytes(ranges)); }

}  // namespace telltale::schedule
