#pragma once

#include <QPainterPath>

#include "models/selection.hpp"
#include "models/steps.hpp"

namespace telltale::desktop {

/// A subgraph as boxes and lines, laid out and ready to paint.
struct Diagram {
  static constexpr double node_width = 184;
  static constexpr double header_height = 22;
  static constexpr double line_height = 15;

  struct Node {
    /// What a click selects. For an input or output of the graph it has no operator.
    Pick pick;
    QString title;
    QString name;
    QString detail;
    QString footer;
    /// Written beside the edges that leave it.
    QString result;
    bool result_on_left = false;
    Placement placement = Placement::Undecided;
    Mark mark = Mark::None;
    /// Relative to the greatest of any operator in the picture.
    double time = 0;
    double macs = 0;
    /// It runs interleaved, in stripes, with the others of this number. -1 for none.
    int cascade = -1;
    QRectF box;
    std::vector<int> producers;
    std::vector<int> consumers;
  };

  struct Edge {
    enum class Kind : uint8_t {
      Data,
      /// Between the CPU and the NPU.
      Crossing,
      /// To or from an operator that the pass removed.
      Former,
    };
    int from = 0;
    int to = 0;
    Kind kind = Kind::Data;
    QPainterPath path;
    /// The path's corners, for when it is too small to need curves.
    QPolygonF outline;
    QRectF bounds;
  };

  struct Frame {
    QString title;
    QRectF box;
  };

  /// Keeps what the picks point to alive.
  OutcomePtr outcome;
  int32_t subgraph = 0;
  /// Producers before their consumers.
  std::vector<Node> nodes;
  std::vector<Edge> edges;
  std::vector<Frame> frames;
  QRectF bounds;

  /// -1 if there is none.
  int node_at(QPointF point, double slack = 0) const;
  /// The pick's own node, or else the first that is linked to it, or else -1.
  int node_for(const Pick& pick) const;
};

using DiagramPtr = std::shared_ptr<const Diagram>;

/// On the source side, the step is always the source.
DiagramPtr make_diagram(const OutcomePtr& outcome, int32_t subgraph, Side side, Step step, const Job& job = {});

}  // namespace telltale::desktop
