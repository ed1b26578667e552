#pragma once

#include <compare>
#include <vector>

namespace telltale::desktop {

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

  auto operator<=>(const Ranks&) const = default;
};

/// The centre of each slot along its row, by Graphviz. Results are remembered by structure and sizes.
std::vector<double> arrange(const Ranks& ranks);

}  // namespace telltale::desktop
