#pragma once

namespace telltale::desktop {

/// What a node shows under its one line, and the way that the graph runs.
struct DiagramStyle {
  bool names = false;
  bool attributes = false;
  bool weights = false;
  bool left_to_right = false;

  bool operator==(const DiagramStyle&) const = default;
};

}  // namespace telltale::desktop
