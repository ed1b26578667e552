#include "engine/schedule/allocator.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <utility>

#include "engine/schedule/crowded_allocator.hpp"

namespace telltale::schedule {
namespace {

constexpr int64_t unplaced = -1;
/// The search for a tighter order ends after this many orders for each range, or this many visits to a neighbour in
/// all. If all that is at stake is one budget, it gets a tenth of the visits.
constexpr int64_t rounds_for_each_range = 80;
constexpr int64_t total_effort = 2'000'000;
/// Once in this many rounds a worse order is kept, to get out of a dead end.
constexpr int64_t rounds_per_escape = 64;
/// Backtracking gives up after placing each range this many times, and after trying this many ceilings.
constexpr size_t placings_for_each_range = 12;
constexpr int most_ceilings = 8;

std::vector<size_t> sorted_by(std::span<const LiveRange> ranges, int64_t (*key)(const LiveRange&)) {
  std::vector<size_t> order(ranges.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t index) { return key(ranges[index]); });
  return order;
}

/// Places ranges, and remembers the lowest arrangement that it has seen.
class Stacker {
 public:
  /// A range that is live with another must start at least `below` bytes under it, or `above` bytes over it.
  struct Neighbour {
    size_t index;
    int64_t below;
    int64_t above;
  };

  Stacker(std::span<const LiveRange> ranges, std::span<const Stay> stays)
      : ranges_(ranges), neighbours_(ranges.size()), addresses_(ranges.size()) {
    const auto is_whole = [&](const Stay& stay) {
      return stay.first == ranges[stay.range].first && stay.last == ranges[stay.range].last;
    };
    std::vector<Stay> live;
    // Ranges that stay several times may meet several times.
    std::set<std::pair<size_t, size_t>> met;
    for (const Stay& stay : stays) {
      std::erase_if(live, [&](const Stay& other) { return other.last < stay.first; });
      for (const Stay& other : live) {
        if ((is_whole(stay) && is_whole(other)) || met.insert(std::minmax(stay.range, other.range)).second)
          introduce(stay.range, other.range);
      }
      lower_bound_ = std::max(lower_bound_, ranges[stay.range].size);
      live.push_back(stay);
      ++effort_;
    }
  }

  /// About how much work one stacking is.
  int64_t effort() const { return effort_; }
  /// What the two ranges that are worst together need.
  int64_t lower_bound() const { return lower_bound_; }
  const std::vector<Neighbour>& neighbours(size_t index) const { return neighbours_[index]; }
  /// In the latest arrangement.
  int64_t end_of(size_t index) const { return addresses_[index] + ranges_[index].size; }
  int64_t least_height() const { return least_height_; }
  const std::vector<int64_t>& best() const { return best_; }

  /// Places the ranges in this order, each as low as it can go. With a ceiling, one that cannot lie on the floor hangs
  /// from the ceiling if it can, which keeps the middle free. Returns the least height so far.
  int64_t stack(const std::vector<size_t>& order, int64_t ceiling = 0) {
    std::ranges::fill(addresses_, unplaced);
    for (const size_t index : order) {
      find_gaps(index, INT64_MAX);
      const int64_t hanging = ceiling - ranges_[index].size;
      addresses_[index] = gaps_.front().first > 0 && gaps_.back().first <= hanging ? hanging : gaps_.front().first;
    }
    return record();
  }

  /// Places the ranges in their own order under a ceiling, each as high or as low as it can go, and goes back to the
  /// latest such choice when one does not fit. An output that grows into its input starts below it, so a row of such
  /// cascades must start high. Returns whether all fit.
  bool backtrack(int64_t ceiling) {
    std::ranges::fill(addresses_, unplaced);
    std::vector<int64_t> alternatives(ranges_.size(), unplaced);
    size_t index = 0;
    for (size_t left = placings_for_each_range * ranges_.size(); index < ranges_.size(); ++index, --left) {
      if (left == 0) return false;
      if (choose(index, ceiling - ranges_[index].size, alternatives[index])) continue;
      do {
        addresses_[index] = unplaced;
        if (index == 0) return false;
      } while (alternatives[--index] == unplaced);
      addresses_[index] = std::exchange(alternatives[index], unplaced);
    }
    record();
    // Let everything drop.
    std::vector<size_t> order(ranges_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t range) { return addresses_[range]; });
    stack(order);
    return true;
  }

 private:
  void introduce(size_t first, size_t second) {
    const LiveRange& one = ranges_[first];
    const LiveRange& other = ranges_[second];
    const bool plain = one.phases.empty() && other.phases.empty();
    const std::optional<int64_t> below = plain ? one.size : clearance(one, other);
    if (!below) return;
    const int64_t above = plain ? other.size : clearance(other, one).value_or(0);
    neighbours_[first].push_back({second, *below, above});
    neighbours_[second].push_back({first, above, *below});
    lower_bound_ = std::max(lower_bound_, std::min(*below + other.size, above + one.size));
    effort_ += 2;
  }

  /// The addresses up to `highest` at which the range meets none that is placed, as closed intervals.
  void find_gaps(size_t index, int64_t highest) {
    taken_.clear();
    for (const Neighbour& other : neighbours_[index]) {
      if (const int64_t address = addresses_[other.index]; address != unplaced)
        taken_.emplace_back(address - other.below, address + other.above);
    }
    std::ranges::sort(taken_);
    gaps_.clear();
    int64_t address = 0;
    for (const auto& [start, end] : taken_) {
      if (start >= address && address <= highest) gaps_.emplace_back(address, std::min(start, highest));
      address = std::max(address, end);
    }
    if (address <= highest) gaps_.emplace_back(address, highest);
  }

  bool choose(size_t index, int64_t highest, int64_t& alternative) {
    find_gaps(index, highest);
    alternative = unplaced;
    if (gaps_.empty()) return false;
    if (ranges_[index].filler) {
      addresses_[index] = std::ranges::min(gaps_, {}, [](const auto& gap) { return gap.second - gap.first; }).first;
      return true;
    }
    const int64_t low = gaps_.front().first;
    const int64_t high = gaps_.back().second;
    addresses_[index] = high == highest || low > 0 ? high : low;
    if (low != high) alternative = low + high - addresses_[index];
    return true;
  }

  int64_t record() {
    int64_t height = 0;
    for (size_t index = 0; index < ranges_.size(); ++index) height = std::max(height, end_of(index));
    if (height < least_height_) best_ = addresses_;
    return least_height_ = std::min(least_height_, height);
  }

  std::span<const LiveRange> ranges_;
  std::vector<std::vector<Neighbour>> neighbours_;
  std::vector<int64_t> addresses_;
  std::vector<int64_t> best_;
  int64_t least_height_ = INT64_MAX;
  int64_t lower_bound_ = 0;
  int64_t effort_ = 1;
  std::vector<std::pair<int64_t, int64_t>> taken_;
  std::vector<std::pair<int64_t, int64_t>> gaps_;
};

/// Moves a range that sticks out, or one that is in its way, to another place in the order.
void perturb(std::vector<size_t>& order, const std::vector<size_t>& sticking_out, const Stacker& stacker,
             std::minstd_rand& random) {
  size_t moved = sticking_out[random() % sticking_out.size()];
  const auto neighbour_of = [&](size_t index) {
    const std::vector<Stacker::Neighbour>& others = stacker.neighbours(index);
    return others.empty() ? index : others[random() % others.size()].index;
  };
  for (unsigned hops = random() % 4; hops > 0; --hops) moved = neighbour_of(moved);
  const auto from = std::ranges::find(order, moved);
  const auto to = random() % 4 == 0 ? order.begin() : std::ranges::find(order, neighbour_of(moved));
  to <= from ? std::rotate(to, from, from + 1) : std::rotate(from, from + 1, to + 1);
}

/// Climbs from one order to the next, towards fewer bytes above the goal.
void climb(Stacker& stacker, std::vector<size_t> order, int64_t goal, int64_t rounds) {
  std::minstd_rand random;
  std::vector<size_t> trial = order;
  std::vector<size_t> sticking_out;
  int64_t excess = INT64_MAX;
  for (int64_t round = 0; round < rounds && stacker.stack(trial) > goal; ++round) {
    int64_t now = 0;
    for (size_t index = 0; index < order.size(); ++index) now += std::max<int64_t>(0, stacker.end_of(index) - goal);
    if (now <= excess || round % rounds_per_escape == 0) {
      excess = now;
      order = trial;
      sticking_out.clear();
      for (size_t index = 0; index < order.size(); ++index) {
        if (stacker.end_of(index) > goal) sticking_out.push_back(index);
      }
    }
    trial = order;
    perturb(trial, sticking_out, stacker, random);
  }
}

/// Every size and every phase's bounds are multiples of this, and so must the addresses be.
int64_t granule_of(std::span<const LiveRange> ranges) {
  int64_t granule = 0;
  for (const LiveRange& range : ranges) {
    granule = std::gcd(granule, range.size);
    for (const Phase& phase : range.phases) granule = std::gcd(granule, std::gcd(phase.begin, phase.end));
  }
  return granule;
}

void search(Stacker& stacker, std::span<const LiveRange> ranges, int64_t goal, int64_t effort) {
  const std::vector<size_t> by_size = sorted_by(ranges, [](const LiveRange& range) { return -range.size; });
  if (stacker.stack(by_size) <= goal ||
      stacker.stack(sorted_by(ranges, [](const LiveRange& range) { return int64_t{range.first}; }), goal) <= goal ||
      stacker.stack(sorted_by(ranges, [](const LiveRange& range) { return -int64_t{range.last}; }), goal) <= goal ||
      stacker.stack(sorted_by(
          ranges, [](const LiveRange& range) { return range.size * (range.first - range.last - 1); })) <= goal ||
      stacker.backtrack(goal)) {
    return;
  }
  const int64_t granule = granule_of(ranges);
  int64_t too_low = goal;
  for (int tried = 0; tried < most_ceilings; ++tried) {
    const int64_t ceiling = (too_low + stacker.least_height()) / 2 / granule * granule;
    if (ceiling <= too_low) break;
    if (!stacker.backtrack(ceiling)) too_low = ceiling;
  }
  climb(stacker, by_size, goal, std::min(rounds_for_each_range * std::ssize(ranges), effort / stacker.effort()));
}

}  // namespace

int64_t allocate(std::vector<LiveRange>& ranges, int64_t good_enough) {
  const std::vector<Stay> stays = stays_of(ranges);
  if (is_crowded(stays)) return allocate_crowded(ranges);
  Stacker stacker(ranges, stays);
  search(stacker, ranges, std::max({good_enough, peak_of(ranges), stacker.lower_bound()}),
         good_enough > 0 ? total_effort / 10 : total_effort);
  for (size_t index = 0; index < ranges.size(); ++index) ranges[index].address = stacker.best()[index];
  return stacker.least_height();
}

}  // namespace telltale::schedule
