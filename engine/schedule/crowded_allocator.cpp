#include "engine/schedule/crowded_allocator.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>
#include <set>

namespace telltale::schedule {
namespace {

template <typename Value>
using Earliest = std::priority_queue<Value, std::vector<Value>, std::greater<>>;

class Gaps {
 public:
  int64_t take(int64_t size) {
    const auto best = by_size_.lower_bound({size, 0});
    const auto [room, address] = *best;
    remove(address);
    if (room > size) add(address + size, room - size);
    return address;
  }

  void give_back(int64_t address, int64_t size) {
    if (sizes_.contains(address + size)) size += remove(address + size);
    if (auto below = sizes_.lower_bound(address);
        below != sizes_.begin() && (--below)->first + below->second == address) {
      address = below->first;
      size += remove(address);
    }
    add(address, size);
  }

 private:
  void add(int64_t address, int64_t size) {
    sizes_[address] = size;
    by_size_.emplace(size, address);
  }
  int64_t remove(int64_t address) {
    const int64_t size = sizes_.extract(address).mapped();
    by_size_.erase({size, address});
    return size;
  }

  /// By address. The last gap has no end.
  std::map<int64_t, int64_t> sizes_{{0, INT64_MAX}};
  std::set<std::pair<int64_t, int64_t>> by_size_{{INT64_MAX, 0}};
};

}  // namespace

std::vector<Stay> stays_of(std::span<const LiveRange> ranges) {
  std::vector<Stay> stays;
  stays.reserve(ranges.size());
  for (size_t index = 0; index < ranges.size(); ++index) {
    const LiveRange& range = ranges[index];
    stays.push_back({range.first, range.last, index});
    for (size_t phase = 1; phase < range.phases.size(); ++phase) {
      if (range.phases[phase - 1].last + 1 >= range.phases[phase].first) continue;
      stays.back().last = range.phases[phase - 1].last;
      stays.push_back({range.phases[phase].first, range.last, index});
    }
  }
  std::ranges::stable_sort(stays, {}, &Stay::first);
  return stays;
}

bool is_crowded(std::span<const Stay> stays) {
  constexpr size_t many_pairs = 100'000;
  constexpr size_t many_neighbours = 64;
  Earliest<int32_t> deaths;
  size_t pairs = 0;
  for (const Stay& stay : stays) {
    while (!deaths.empty() && deaths.top() < stay.first) deaths.pop();
    pairs += deaths.size();
    deaths.push(stay.last);
  }
  return pairs > std::max(many_pairs, many_neighbours * stays.size());
}

int64_t allocate_crowded(std::vector<LiveRange>& ranges) {
  std::vector<size_t> order(ranges.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](size_t index) { return std::pair(ranges[index].first, -ranges[index].size); });
  Gaps gaps;
  Earliest<std::pair<int32_t, size_t>> deaths;
  int64_t height = 0;
  for (const size_t index : order) {
    LiveRange& range = ranges[index];
    for (; !deaths.empty() && deaths.top().first < range.first; deaths.pop())
      gaps.give_back(ranges[deaths.top().second].address, ranges[deaths.top().second].size);
    range.address = range.size > 0 ? gaps.take(range.size) : 0;
    if (range.size > 0) deaths.emplace(range.last, index);
    height = std::max(height, range.end());
  }
  return height;
}

}  // namespace telltale::schedule
