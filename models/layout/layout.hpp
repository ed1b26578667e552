#pragma once

#include <QPolygonF>
#include <QRectF>
#include <vector>

#include "engine/base/job.hpp"

namespace telltale::desktop {

/// Sizes in, positions out, top to bottom.
struct LayoutRequest {
  struct Node {
    QSizeF size;
    /// Neighbours in the list that share a group get a band of the picture to themselves. -1 for none.
    int group = -1;
  };
  /// `from` comes before `to` in the list.
  struct Edge {
    int from = 0;
    int to = 0;
  };

  std::vector<Node> nodes;
  std::vector<Edge> edges;
  /// Rows stand further apart where edges have far to go sideways.
  double row_gap = 13;
};

struct Layout {
  struct Route {
    /// From the foot of one node to the head of the other.
    QPolygonF points;
    /// It was too long to lay out, and runs down the side with square corners.
    bool in_lane = false;
  };
  struct Band {
    int group = 0;
    QRectF box;
  };

  std::vector<QRectF> nodes;
  std::vector<Route> routes;
  std::vector<Band> bands;
  QRectF bounds;
};

/// Leaves long edges out, and cuts the rest into pieces for Graphviz.
Layout lay_out(const LayoutRequest& request, const Job& job = {});

}  // namespace telltale::desktop
