#pragma once

namespace telltale::desktop {

/// The lines of a node, and the way that the graph runs.
struct DiagramStyle {
  bool names = true;
  bool attributes = true;
  bool weights = false;
  bool left_to_right = false;

  bool operator==(const DiagramStyle&) const = default;
};

}  // namespace telltale::desktop
