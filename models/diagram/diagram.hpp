#pragma once

#include <QPainterPath>
#include <set>

#include "models/diagram/style.hpp"
#include "models/document/selection.hpp"
#include "models/document/steps.hpp"

namespace telltale::desktop {

/// Something that can be shown as one node, or opened up. Parts and cascades start open, and operations closed.
struct Fold {
  enum class Kind : uint8_t { None, Part, Cascade, Operations };
  Kind kind = Kind::None;
  /// A part's number, or else the UID of the (first) source operator, which outlives a compile.
  int key = 0;

  explicit operator bool() const { return kind != Kind::None; }
  auto operator<=>(const Fold&) const = default;
};

struct DiagramRequest {
  AnalysisPtr outcome;
  int32_t subgraph = 0;
  Side side = Side::Source;
  Step step;
  DiagramStyle style;
  /// Those that are not as they start.
  std::set<Fold> toggled;
  /// If there is one, the source's operators are marked where they differ from it.
  BaselinePtr baseline;
};

/// A subgraph as boxes and lines, laid out and ready to paint.
struct Diagram {
  static constexpr double node_width = 184;
  static constexpr double header_height = 22;
  static constexpr double line_height = 15;

  /// A line of a node's body, with an optional note at its right end.
  struct Line {
    QString words;
    QString note;
    bool muted = true;
    /// For one of the NPU operations of an unfolded node, an index into Outcome::commands.
    int command = -1;
  };

  struct Node {
    /// What a click selects. For an input or output of the graph it has no operator.
    Pick pick;
    QString title;
    std::vector<Line> lines;
    /// Written beside the edges that leave it.
    QString result;
    QRectF result_box;
    Placement placement = Placement::Undecided;
    bool blocked = false;
    Mark mark = Mark::None;
    /// Relative to the greatest of any operator in the picture.
    double time = 0;
    double macs = 0;
    double memory = 0;

    /// What it opens into, how many of those there are, and whether they are on show.
    Fold fold;
    int count = 0;
    bool unfolded = false;
    /// For a folded part or cascade, the source operators in it, in ascending order.
    std::vector<OpId> members;
    /// The open groups that it lies in, as indices into `frames` and `brackets`; -1 for none.
    int frame = -1;
    int bracket = -1;

    QRectF box;
    std::vector<int> producers;
    std::vector<int> consumers;

    std::span<const OpId> origins() const;
    bool linked_to(const Pick& other) const;
    QRectF line_box(size_t line) const;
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

  /// An NPU part, or a cascade.
  struct Group {
    Fold fold;
    QString title;
    QRectF box;
  };

  /// Keeps what the picks point to alive.
  AnalysisPtr outcome;
  int32_t subgraph = 0;
  bool left_to_right = false;
  /// Producers before their consumers.
  std::vector<Node> nodes;
  std::vector<Edge> edges;
  std::vector<Group> frames;
  std::vector<Group> brackets;
  QRectF bounds;

  /// -1 if there is none.
  int node_at(QPointF point, double slack = 0) const;
  /// The pick's own node, or else the first that is linked to it, or else -1.
  int node_for(const Pick& pick) const;
  /// The innermost open group round a node.
  Fold group_of(const Node& node) const;
};

using DiagramPtr = std::shared_ptr<const Diagram>;

/// Every step before the result has the source's layout, so that what a pass leaves alone does not move.
DiagramPtr make_diagram(const DiagramRequest& request, const Job& job = {});

}  // namespace telltale::desktop
