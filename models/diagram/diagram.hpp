#pragma once

#include <QPainterPath>
#include <set>

#include "models/diagram/style.hpp"
#include "models/document/selection.hpp"

namespace telltale::desktop {

/// Something that can be shown as one node, or expanded. NPU subgraphs and cascades start expanded, operations
/// collapsed, and blocks collapsed only in an overview.
struct Fold {
  enum class Kind : uint8_t { None, Part, Cascade, Operations, Block };
  Kind kind = Kind::None;
  /// An NPU subgraph's number, or else the UID of the (first) source operator, which outlives a compile.
  int key = 0;

  explicit operator bool() const { return kind != Kind::None; }
  auto operator<=>(const Fold&) const = default;
};

struct Folding {
  /// Those that are not as they start.
  std::set<Fold> toggled;
  bool overview = false;

  bool operator==(const Folding&) const = default;
};

enum class Mark : uint8_t { None, Added, Removed, Changed };

struct DiagramRequest {
  enum class Content : uint8_t { Source, Result, Snapshot };

  AnalysisPtr outcome;
  int32_t subgraph = 0;
  Side side = Side::Source;
  Content content = Content::Source;
  DiagramStyle style;
  Folding folding;
  /// If there is one, the source's operators are marked where they differ from it.
  BaselinePtr baseline;
  /// For a snapshot: the outcome's graphs before or after some pass, and what that pass did to their operators.
  std::span<const Graph> snapshot;
  std::unordered_map<OpId, Mark> marks;

  const Graph& graph() const;
};

/// A subgraph as boxes and lines, laid out and ready to paint.
struct Diagram {
  static constexpr double header_height = 22;
  static constexpr double line_height = 15;
  /// The left end of a node, which holds its index.
  static constexpr double cap_width = 32;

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
    /// Its one line: the source operator's index, the type, what matters most, and the time.
    QString number;
    QString title;
    QString detail;
    QString duration;
    std::vector<Line> lines;
    /// Written beside the edges that leave it, if its shape or type is not that of its input.
    QString result;
    QRectF result_box;
    Placement placement = Placement::Undecided;
    bool blocked = false;
    /// It takes no time of its own.
    bool quiet = false;
    Mark mark = Mark::None;
    /// Relative to the greatest of any operator in the picture.
    double time = 0;
    double macs = 0;
    double memory = 0;
    /// The amplitude of its own quantisation error. 0 if that was not measured.
    double noise = 0;

    /// What it opens into, how many of those there are, and whether they are on show.
    Fold fold;
    int count = 0;
    bool unfolded = false;
    /// For a collapsed group, the source operators in it, in ascending order.
    std::vector<OpId> members;
    /// The open groups that it lies in, as indices into `frames` and `brackets`; -1 for none.
    int frame = -1;
    int bracket = -1;
    /// The block that it lies in, if that is expanded.
    Fold block;

    QRectF box;
    std::vector<int> producers;
    std::vector<int> consumers;

    std::span<const OpId> origins() const;
    bool linked_to(const Pick& other) const;
    QRectF line_box(size_t line) const;
  };

  struct Edge {
    int from = 0;
    int to = 0;
    /// Between the CPU and the NPU.
    bool crossing = false;
    /// It runs beside all the nodes that it passes, in a lane that many edges may share.
    bool in_lane = false;
    QPainterPath path;
    /// The path's corners, for when it is too small to need curves.
    QPolygonF outline;
    QRectF bounds;
  };

  /// An NPU subgraph, or a cascade.
  struct Group {
    Fold fold;
    QString title;
    QRectF box;
  };

  /// Keeps what the picks point to alive.
  AnalysisPtr outcome;
  int32_t subgraph = 0;
  bool left_to_right = false;
  bool overview = false;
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
  int node_of(OpId uid) const;
  /// The innermost expanded group around a node.
  Fold group_of(const Node& node) const;
};

using DiagramPtr = std::shared_ptr<const Diagram>;

DiagramPtr make_diagram(const DiagramRequest& request, const Job& job = {});

}  // namespace telltale::desktop
