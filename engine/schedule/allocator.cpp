#include "engine/schedule/allocator.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace telltale::schedule {
namespace {

constexpr int64_t unplaced = -1;

std::vector<size_t> sorted_by(std::span<const Box> boxes, int64_t (*key)(const Box&)) {
  std::vector<size_t> order(boxes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t index) { return key(boxes[index]); });
  return order;
}

/// Places the boxes one by one in a given order, each as low as it can go.
class Stacker {
 public:
  explicit Stacker(std::vector<Box>& boxes) : boxes_(boxes), neighbours_(boxes.size()) {
    std::vector<uint32_t> live;
    for (const size_t index : sorted_by(boxes, [](const Box& box) { return int64_t{box.first}; })) {
      std::erase_if(live, [&](uint32_t other) { return boxes[other].last < boxes[index].first; });
      for (const uint32_t other : live) neighbours_[other].push_back(index);
      neighbours_[index] = live;
      effort_ += 1 + 2 * static_cast<int64_t>(live.size());
      live.push_back(index);
    }
  }

  /// About how much work one stacking is.
  int64_t effort() const { return effort_; }
  const std::vector<uint32_t>& neighbours(size_t index) const { return neighbours_[index]; }

  /// With a ceiling, a box that cannot lie on the floor hangs from the ceiling if it can, which keeps the middle free.
  int64_t stack(const std::vector<size_t>& order, int64_t ceiling = 0) {
    for (Box& box : boxes_) box.address = unplaced;
    int64_t height = 0;
    for (const size_t index : order) {
      taken_.clear();
      for (const uint32_t other : neighbours_[index]) {
        if (boxes_[other].address != unplaced) taken_.emplace_back(boxes_[other].address, boxes_[other].end());
      }
      std::ranges::sort(taken_);
      Box& box = boxes_[index];
      box.address = 0;
      for (const auto& [start, end] : taken_) {
        if (start >= box.end()) break;
        box.address = std::max(box.address, end);
      }
      if (box.address > 0 && taken_.back().second + box.size <= ceiling &&
          std::ranges::all_of(taken_, [&](const auto& range) { return range.second + box.size <= ceiling; })) {
        box.address = ceiling - box.size;
      }
      height = std::max(height, box.end());
    }
    return height;
  }

 private:
  std::vector<Box>& boxes_;
  std::vector<std::vector<uint32_t>> neighbours_;
  std::vector<std::pair<int64_t, int64_t>> taken_;
  int64_t effort_ = 1;
};

int64_t excess_over(std::span<const Box> boxes, int64_t goal) {
  int64_t excess = 0;
  for (const Box& box : boxes) excess += std::max<int64_t>(0, box.end() - goal);
  return excess;
}

/// Moves a box that sticks out, or one that is in its way, to another place in the order.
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

int64_t peak_of(std::span<const Box> boxes) {
  std::vector<std::pair<int32_t, int64_t>> changes;
  for (const Box& box : boxes) {
    changes.emplace_back(box.first, box.size);
    changes.emplace_back(box.last + 1, -box.size);
  }
  std::ranges::sort(changes);
  int64_t live = 0;
  int64_t peak = 0;
  for (const auto& change : changes) peak = std::max(peak, live += change.second);
  return peak;
}

int64_t allocate(std::vector<Box>& boxes, int64_t good_enough) {
  const int64_t goal = std::max(good_enough, peak_of(boxes));
  Stacker stacker(boxes);
  std::vector<Box> best;
  int64_t least = INT64_MAX;
  const auto reaches_goal = [&](const std::vector<size_t>& order, int64_t ceiling) {
    const int64_t height = stacker.stack(order, ceiling);
    if (height < least) best = boxes;
    least = std::min(least, height);
    return least <= goal;
  };

  std::vector<size_t> order = sorted_by(boxes, [](const Box& box) { return -box.size; });
  if (reaches_goal(order, 0) ||
      reaches_goal(sorted_by(boxes, [](const Box& box) { return int64_t{box.first}; }), goal) ||
      reaches_goal(sorted_by(boxes, [](const Box& box) { return -int64_t{box.last}; }), goal) ||
      reaches_goal(sorted_by(boxes, [](const Box& box) { return box.size * (box.first - box.last - 1); }), 0)) {
    return least;
  }

  constexpr int64_t total_effort = 2'000'000;
  std::minstd_rand random;
  std::vector<size_t> trial = order;
  std::vector<size_t> sticking_out;
  int64_t excess = INT64_MAX;
  for (int64_t round = 0; round < std::min<int64_t>(3000, total_effort / stacker.effort()) && !reaches_goal(trial, 0);
       ++round) {
    // Now and then a worse order is kept, to get out of a dead end.
    if (const int64_t now = excess_over(boxes, goal); now <= excess || round % 64 == 0) {
      excess = now;
      order = trial;
      sticking_out.clear();
      for (size_t index = 0; index < boxes.size(); ++index) {
        if (boxes[index].end() > goal) sticking_out.push_back(index);
      }
    }
    trial = order;
    perturb(trial, sticking_out, stacker, random);
  }
  boxes = std::move(best);
  return least;
}

}  // namespace telltale::schedule
