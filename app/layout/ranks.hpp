#pragma once

#include <compare>
#include <cstddef>
#include <istream>
#include <ostream>
#include <vector>

// What the window and `telltale-layout` say to each other. The window writes a Ranks on one line, and gets back a line
// with the centre of each slot, or an empty one if Graphviz failed.
namespace telltale::layout {

constexpr int slot_gap = 14;

/// Boxes in rows, with links only from one row to the next. An edge that passes a row has a box of no width there.
/// The first row keeps its order.
struct Ranks {
  struct Slot {
    int rank = 0;
    int width = 0;
    auto operator<=>(const Slot&) const = default;
  };
  struct Link {
    int from = 0;
    int to = 0;
    auto operator<=>(const Link&) const = default;
  };

  std::vector<Slot> slots;
  std::vector<Link> links;

  /// The slots of each rank.
  std::vector<std::vector<int>> rows() const {
    std::vector<std::vector<int>> all;
    for (int slot = 0; slot < std::ssize(slots); ++slot) {
      if (slots[slot].rank >= std::ssize(all)) all.resize(slots[slot].rank + 1);
      all[slots[slot].rank].push_back(slot);
    }
    return all;
  }
  auto operator<=>(const Ranks&) const = default;
};

inline std::ostream& operator<<(std::ostream& out, const Ranks& ranks) {
  out << ranks.slots.size() << ' ' << ranks.links.size();
  for (const Ranks::Slot slot : ranks.slots) out << ' ' << slot.rank << ' ' << slot.width;
  for (const Ranks::Link link : ranks.links) out << ' ' << link.from << ' ' << link.to;
  return out << '\n';
}

/// The stream fails if the numbers make no such thing.
inline std::istream& operator>>(std::istream& in, Ranks& ranks) {
  const auto below = [&in](int limit) {
    int number = 0;
    if (in >> number && number >= 0 && number < limit) return number;
    in.setstate(std::ios::failbit);
    return 0;
  };
  constexpr int most = 1 << 20;
  ranks.slots.resize(below(most));
  ranks.links.resize(below(most));
  const int count = static_cast<int>(ranks.slots.size());
  for (Ranks::Slot& slot : ranks.slots) slot = {below(count + 1), below(most)};
  for (Ranks::Link& link : ranks.links) link = {below(count), below(count)};
  return in;
}

}  // namespace telltale::layout
