#include "engine/schedule/allocator.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace telltale::schedule {
namespace {

constexpr int64_t unplaced = -1;
/// The search for a tighter order ends after this many orders, or this many visits to a neighbour in all.
constexpr int64_t most_rounds = 3000;
constexpr int64_t total_effort = 2'000'000;
/// Once in this many rounds a worse order is kept, to get out of a dead end.
constexpr int64_t rounds_per_escape = 64;

std::vector<size_t> sorted_by(std::span<const LiveRange> ranges, int64_t (*key)(const LiveRange&)) {
  std::vector<size_t> order(ranges.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t index) { return key(ranges[index]); });
  return order;
}

/// Places the ranges one by one in a given order, each as low as it can go.
class Stacker {
 public:
  explicit Stacker(std::vector<LiveRange>& ranges) : ranges_(ranges), neighbours_(ranges.size()) {
    std::vector<uint32_t> live;
    for (const size_t index : sorted_by(ranges, [](const LiveRange& range) { return int64_t{range.first}; })) {
      std::erase_if(live, [&](uint32_t other) { return ranges[other].last < ranges[index].first; });
      for (const uint32_t other : live) neighbours_[other].push_back(index);
      neighbours_[index] = live;
      effort_ += 1 + 2 * static_cast<int64_t>(live.size());
      live.push_back(index);
    }
  }

  /// About how much work one stacking is.
  int64_t effort() const { return effort_; }
  const std::vector<uint32_t>& neighbours(size_t index) const { return neighbours_[index]; }

  /// With a ceiling, a range that cannot lie on the floor hangs from the ceiling if it can, which keeps the middle
  /// free.
  int64_t stack(const std::vector<size_t>& order, int64_t ceiling = 0) {
    for (LiveRange& range : ranges_) range.address = unplaced;
    int64_t height = 0;
    for (const size_t index : order) {
      taken_.clear();
      for (const uint32_t other : neighbours_[index]) {
        if (ranges_[other].address != unplaced) taken_.emplace_back(ranges_[other].address, ranges_[other].end());
      }
      std::ranges::sort(taken_);
      LiveRange& range = ranges_[index];
      range.address = 0;
      for (const auto& [start, end] : taken_) {
        if (start >= range.end()) break;
        range.address = std::max(range.address, end);
      }
      if (range.address > 0 && taken_.back().second + range.size <= ceiling &&
          std::ranges::all_of(taken_, [&](const auto& other) { return other.second + range.size <= ceiling; })) {
        range.address = ceiling - range.size;
      }
      height = std::max(height, range.end());
    }
    return height;
  }

 private:
  std::vector<LiveRange>& ranges_;
  std::vector<std::vector<uint32_t>> neighbours_;
  std::vector<std::pair<int64_t, int64_t>> taken_;
  int64_t effort_ = 1;
};

int64_t excess_over(std::span<const LiveRange> ranges, int64_t goal) {
  int64_t excess = 0;
  for (const LiveRange& range : ranges) excess += std::max<int64_t>(0, range.end() - goal);
  return excess;
}

/// Moves a range that sticks out, or one that is in its way, to another place in the order.
void perturb(std::vector<size_t>& order, const std::vector<size_t>& sticking_out, const Stacker& stacker,
             std::minstd_rand& random) {
  size_t moved = sticking_out[random() % sticking_out.size()];
  const auto neighbour_of = [&](size_t index) {
    const std::vector<uint32_t>& others = stacker.neighbours(index);
    return others.empty() ? index : others[random() % others.size()];
  };
  for (unsigned hops = random() % 4; hops > 0; --hops) moved = neighbour_of(moved);
  const auto from = std::ranges::find(order, moved);
  const auto to = random() % 4 == 0 ? order.begin() : std::ranges::find(order, neighbour_of(moved));
  to <= from ? std::rotate(to, from, from + 1) : std::rotate(from, from + 1, to + 1);
}

}  // namespace

int64_t peak_of(std::span<const LiveRange> ranges) {
  std::vector<std::pair<int32_t, int64_t>> changes;
  for (const LiveRange& range : ranges) {
    changes.emplace_back(range.first, range.size);
    changes.emplace_back(range.last + 1, -range.size);
  }
  std::ranges::sort(changes);
  int64_t live = 0;
  int64_t peak = 0;
  for (const auto& change : changes) peak = std::max(peak, live += change.second);
  return peak;
}

int64_t allocate(std::vector<LiveRange>& ranges, int64_t good_enough) {
  const int64_t goal = std::max(good_enough, peak_of(ranges));
  Stacker stacker(ranges);
  std::vector<LiveRange> best;
  int64_t least = INT64_MAX;
  const auto reaches_goal = [&](const std::vector<size_t>& order, int64_t ceiling) {
    const int64_t height = stacker.stack(order, ceiling);
    if (height < least) best = ranges;
    least = std::min(least, height);
    return least <= goal;
  };

  std::vector<size_t> order = sorted_by(ranges, [](const LiveRange& range) { return -range.size; });
  if (reaches_goal(order, 0) ||
      reaches_goal(sorted_by(ranges, [](const LiveRange& range) { return int64_t{range.first}; }), goal) ||
      reaches_goal(sorted_by(ranges, [](const LiveRange& range) { return -int64_t{range.last}; }), goal) ||
      reaches_goal(
          sorted_by(ranges, [](const LiveRange& range) { return range.size * (range.first - range.last - 1); }), 0)) {
    return least;
  }

  std::minstd_rand random;
  std::vector<size_t> trial = order;
  std::vector<size_t> sticking_out;
  int64_t excess = INT64_MAX;
  for (int64_t round = 0; round < std::min(most_rounds, total_effort / stacker.effort()) && !reaches_goal(trial, 0);
       ++round) {
    if (const int64_t now = excess_over(ranges, goal); now <= excess || round % rounds_per_escape == 0) {
      excess = now;
      order = trial;
      sticking_out.clear();
      for (size_t index = 0; index < ranges.size(); ++index) {
        if (ranges[index].end() > goal) sticking_out.push_back(index);
      }
    }
    trial = order;
    perturb(trial, sticking_out, stacker, random);
  }
  ranges = std::move(best);
  return least;
}

}  // namespace telltale::schedule
