#pragma once

#include "models/diagram/diagram.hpp"

namespace telltale::desktop {

/// Joins source operators that lie one under the other to what they became.
struct Ribbon {
  /// Indices into the nodes of each diagram. `target` is -1 if they were folded away.
  std::vector<int> sources;
  int target = -1;
  /// What the sources cover, in their diagram.
  QRectF from;
};

/// How the source's diagram and the optimised one belong together.
class Correspondence {
 public:
  Correspondence() = default;
  Correspondence(const Diagram& source, const Diagram& optimised);

  const std::vector<Ribbon>& ribbons() const { return ribbons_; }
  /// The height in the other diagram that goes with a height in that of `side`. It never runs backwards.
  double across(Side side, double y) const;

 private:
  void add_ribbons(const Diagram& source, const Diagram& optimised);
  void add_anchors(const Diagram& source, const Diagram& optimised);

  std::vector<Ribbon> ribbons_;
  /// Heights in the source as x, and in the optimised diagram as y. Both ascend.
  std::vector<QPointF> anchors_;
};

}  // namespace telltale::desktop
