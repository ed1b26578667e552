#include "models/layout/layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "models/layout/ranks.hpp"

namespace telltale::desktop {
namespace {

constexpr double band_margin = 12;
constexpr double greatest_drift = 24;
constexpr double band_heading = 10;
constexpr double edge_clearance = 12;
constexpr double lane_pitch = 9;
constexpr double gap_per_sideways_step = 0.15;
constexpr double most_extra_gap = 24;
constexpr int most_lanes = 24;
/// In places of the list. Small graphs keep every edge.
constexpr int longest_edge = 40;
constexpr int small_graph = 120;
constexpr int largest_piece = 160;
/// Branches take turns down the picture rather than grow wider than a pane on a laptop.
constexpr double widest_row = 340;
/// Where that would leave more edges passing rows than this, the picture would be all lines.
constexpr size_t most_slots_when_narrow = 1000;

/// Nodes `first` to `end` - 1 as rows. Row 0 holds only the edges that come in from earlier pieces.
struct Piece {
  int first = 0;
  int end = 0;
  Ranks ranks;
  std::vector<int> slot_of_node;
  /// For each node that has edges in the piece: its own slot or its entry, then one slot in each row that they pass.
  std::map<int, std::vector<int>> trunks;
  int last_rank = 1;

  int add_slot(int rank, double width) {
    ranks.slots.push_back({rank, static_cast<int>(width)});
    return static_cast<int>(ranks.slots.size()) - 1;
  }
  int rank_of(int slot) const { return ranks.slots[slot].rank; }
  /// The slot through which the node's edges leave that row.
  int trunk_at(int node, int rank) {
    std::vector<int>& trunk = trunks[node];
    while (rank_of(trunk.back()) < rank) {
      const int slot = add_slot(rank_of(trunk.back()) + 1, 0);
      ranks.links.push_back({trunk.back(), slot});
      trunk.push_back(slot);
    }
    return trunk[rank - rank_of(trunk.front())];
  }
};

class Planner {
 public:
  Planner(const LayoutRequest& request, const Job& job)
      : request_(request),
        job_(job),
        count_(static_cast<int>(request.nodes.size())),
        parents_(count_),
        all_parents_(count_),
        reach_(count_),
        tracks_(count_) {
    for (const LayoutRequest::Edge edge : request.edges) {
      all_parents_[edge.to].push_back(edge.from);
      if (is_long(edge)) continue;
      if (std::ranges::count(parents_[edge.to], edge.from) == 0) parents_[edge.to].push_back(edge.from);
      reach_[edge.from] = std::max(reach_[edge.from], edge.to);
    }
    layout_.nodes.resize(count_);
    rows_.resize(count_);
  }

  Layout run() {
    for (int first = 0; first < count_;) {
      job_.checkpoint();
      const int end = end_of_piece(first);
      Piece piece = build_piece(first, narrow_ranks(first, end));
      if (piece.ranks.slots.size() > most_slots_when_narrow) piece = build_piece(first, wide_ranks(first, end));
      place(piece);
      std::erase_if(open_, [&](int node) { return reach_[node] < piece.end; });
      for (; first < piece.end; ++first) {
        if (reach_[first] >= piece.end) open_.push_back(first);
      }
      std::ranges::stable_sort(open_, {}, [&](int node) { return tracks_[node].back().x(); });
    }
    for (const Layout::Band& band : layout_.bands) layout_.bounds |= band.box;
    route_edges();
    return std::move(layout_);
  }

 private:
  /// The top and bottom of a row, and the right edge of the piece that it is in.
  struct Row {
    double top = 0;
    double bottom = 0;
    double right = 0;
  };

  bool is_long(LayoutRequest::Edge edge) const { return count_ > small_graph && edge.to - edge.from > longest_edge; }
  int group(int node) const { return node >= 0 && node < count_ ? request_.nodes[node].group : -1; }

  /// A piece ends where its group does, or where only its last node has edges that go on.
  int end_of_piece(int first) const {
    int reach = 0;
    for (const int node : open_) reach = std::max(reach, reach_[node]);
    for (int last = first;; ++last) {
      if (last + 1 == count_ || group(last + 1) != group(last) || last + 1 - first == largest_piece) return last + 1;
      if (reach <= last) return last + 1;
      reach = std::max(reach, reach_[last]);
    }
  }

  /// The row under the lowest of the node's parents in the piece.
  int earliest_rank(int node, int first, const std::vector<int>& ranks) const {
    int rank = 1;
    for (const int parent : all_parents_[node]) {
      if (parent >= first) rank = std::max(rank, ranks[parent - first] + 1);
    }
    return rank;
  }

  /// In the order of the list, with as many in a row as fit.
  std::vector<int> narrow_ranks(int first, int end) const {
    std::vector<int> ranks;
    double used = 0;
    for (int node = first; node < end; ++node) {
      const double width = request_.nodes[node].size.width();
      const bool shares_row =
          !ranks.empty() && earliest_rank(node, first, ranks) <= ranks.back() && used + width <= widest_row;
      used = (shares_row ? used : 0) + width + edge_clearance;
      ranks.push_back(ranks.empty() ? 1 : ranks.back() + (shares_row ? 0 : 1));
    }
    return ranks;
  }

  /// Each as high as it can be.
  std::vector<int> wide_ranks(int first, int end) const {
    std::vector<int> ranks;
    for (int node = first; node < end; ++node) ranks.push_back(earliest_rank(node, first, ranks));
    // A node that nothing feeds sits just above its first reader.
    std::vector<int> lowest(end - first, std::ranges::max(ranks));
    for (int node = end - 1; node >= first; --node) {
      if (parents_[node].empty() && reach_[node] > node) ranks[node - first] = lowest[node - first];
      for (const int parent : all_parents_[node]) {
        if (parent >= first) lowest[parent - first] = std::min(lowest[parent - first], ranks[node - first] - 1);
      }
    }
    return ranks;
  }

  Piece build_piece(int first, const std::vector<int>& ranks) const {
    const int end = first + static_cast<int>(ranks.size());
    Piece piece{.first = first, .end = end, .last_rank = std::ranges::max(ranks)};
    for (const int node : open_) piece.trunks[node] = {piece.add_slot(0, 0)};
    for (int node = first; node < end; ++node) {
      const int slot = piece.add_slot(ranks[node - first], request_.nodes[node].size.width());
      piece.slot_of_node.push_back(slot);
      piece.trunks[node] = {slot};
      for (const int parent : parents_[node]) {
        const int from = piece.trunk_at(parent, ranks[node - first] - 1);
        piece.ranks.links.push_back({from, slot});
      }
    }
    for (const auto& [node, trunk] : piece.trunks) {
      if (reach_[node] >= end) piece.trunk_at(node, piece.last_rank);
    }
    return piece;
  }

  /// Graphviz's positions, moved so that the edges which come in run straight, unless that strays far from the middle.
  std::vector<double> centres_of(const Piece& piece) const {
    std::vector<double> centres = arrange(piece.ranks, job_);
    QRectF extent;
    for (const int slot : piece.slot_of_node)
      extent |= QRectF(centres[slot] - piece.ranks.slots[slot].width / 2.0, 0, piece.ranks.slots[slot].width, 1);
    const double centred = -extent.center().x();
    double shift = centred;
    if (!open_.empty()) {
      const int newest = std::ranges::max(open_);
      const double straight = tracks_[newest].back().x() - centres[piece.trunks.at(newest).front()];
      if (std::abs(straight - centred) <= greatest_drift) shift = straight;
    }
    for (double& centre : centres) centre = std::round(centre + shift);
    straighten(piece, centres);
    return centres;
  }

  /// An edge on its way past keeps its line for as long as its neighbours in each row leave it room.
  void straighten(const Piece& piece, std::vector<double>& centres) const {
    std::vector<int> above(centres.size());
    for (const Ranks::Link link : piece.ranks.links) above[link.to] = link.from;
    for (const int node : open_) centres[piece.trunks.at(node).front()] = tracks_[node].back().x();
    std::vector<std::vector<int>> rows(piece.last_rank + 1);
    for (int slot = 0; slot < std::ssize(centres); ++slot) rows[piece.rank_of(slot)].push_back(slot);

    const auto half = [&](int slot) { return (piece.ranks.slots[slot].width + edge_clearance) / 2; };
    for (std::vector<int>& row : std::span(rows).subspan(1)) {
      std::ranges::sort(row, {}, [&](int slot) { return centres[slot]; });
      const auto relax = [&](size_t place) {
        const int slot = row[place];
        if (piece.ranks.slots[slot].width > 0) return;
        double wanted = centres[above[slot]];
        if (place + 1 < row.size())
          wanted = std::min(wanted, centres[row[place + 1]] - half(row[place + 1]) - half(slot));
        if (place > 0) wanted = std::max(wanted, centres[row[place - 1]] + half(row[place - 1]) + half(slot));
        centres[slot] = wanted;
      };
      for (size_t place = 0; place < row.size(); ++place) relax(place);
      for (size_t place = row.size(); place-- > 0;) relax(place);
    }
  }

  void place(const Piece& piece) {
    const std::vector<double> centres = centres_of(piece);
    const bool opens_band = group(piece.first) >= 0 && group(piece.first - 1) != group(piece.first);
    if (opens_band) y_ += band_margin + band_heading;

    std::vector<double> heights(piece.last_rank + 1);
    for (int node = piece.first; node < piece.end; ++node) {
      double& height = heights[piece.rank_of(piece.slot_of_node[node - piece.first])];
      height = std::max(height, request_.nodes[node].size.height());
    }
    const int newest_entry = piece.trunks.contains(piece.first - 1) ? piece.trunks.at(piece.first - 1).front() : -1;
    std::vector<double> sideways(heights.size());
    for (const Ranks::Link link : piece.ranks.links) {
      // An edge leaves and meets a node anywhere along its width.
      const double from_width =
          link.from == newest_entry ? request_.nodes[piece.first - 1].size.width() : piece.ranks.slots[link.from].width;
      const double reach = (from_width + piece.ranks.slots[link.to].width) / 2;
      double& furthest = sideways[piece.rank_of(link.to)];
      furthest = std::max(furthest, std::abs(centres[link.to] - centres[link.from]) - reach + 2 * edge_clearance);
    }
    std::vector<Row> rows(heights.size());
    for (int rank = 1; rank <= piece.last_rank; ++rank) {
      y_ += std::round(std::min(gap_per_sideways_step * sideways[rank], most_extra_gap));
      rows[rank] = {y_, y_ + heights[rank]};
      y_ += heights[rank] + request_.row_gap;
    }

    QRectF extent;
    for (const auto& [node, trunk] : piece.trunks) {
      if (node >= piece.first) {
        const QSizeF size = request_.nodes[node].size;
        const Row row = rows_[node] = rows[piece.rank_of(trunk[0])];
        extent |= layout_.nodes[node] = {{centres[trunk[0]] - size.width() / 2, row.top}, size};
        tracks_[node] << QPointF(centres[trunk[0]], row.top + size.height()) << QPointF(centres[trunk[0]], row.bottom);
      }
      for (size_t step = 1; step < trunk.size(); ++step) {
        const Row row = rows[piece.rank_of(trunk[step])];
        tracks_[node] << QPointF(centres[trunk[step]], row.top) << QPointF(centres[trunk[step]], row.bottom);
        extent |= QRectF(centres[trunk[step]], row.top, 1, 1);
      }
    }
    for (int node = piece.first; node < piece.end; ++node) rows_[node].right = extent.right();
    layout_.bounds |= extent;

    if (group(piece.first) < 0) return;
    if (opens_band) layout_.bands.push_back({group(piece.first)});
    layout_.bands.back().box |=
        extent.adjusted(-band_margin, opens_band ? -band_margin - band_heading : 0, band_margin, 0);
    if (group(piece.end) == group(piece.first)) return;
    layout_.bands.back().box.adjust(0, 0, 0, band_margin);
    y_ += band_margin;
  }

  /// One lane for all the long edges of each node, to the right of everything that they pass.
  std::map<int, double> assign_lanes() const {
    std::map<int, int> furthest;
    for (const LayoutRequest::Edge edge : request_.edges) {
      if (is_long(edge)) furthest[edge.from] = std::max(furthest[edge.from], edge.to);
    }
    std::map<int, double> lanes;
    std::vector<int> busy_until(most_lanes, -1);
    for (const auto& [from, to] : furthest) {
      auto lane = std::ranges::find_if(busy_until, [node = from](int until) { return until < node; });
      if (lane == busy_until.end()) lane = std::ranges::min_element(busy_until);
      *lane = std::max(*lane, to);
      const double right = std::ranges::max_element(&rows_[from], &rows_[to] + 1, {}, &Row::right)->right;
      lanes[from] = right + 2 * band_margin + lane_pitch * static_cast<double>(lane - busy_until.begin());
    }
    return lanes;
  }

  void route_edges() {
    const std::map<int, double> lanes = assign_lanes();
    for (const LayoutRequest::Edge edge : request_.edges) {
      const QRectF& target = layout_.nodes[edge.to];
      Layout::Route route{.in_lane = is_long(edge)};
      if (route.in_lane) {
        const QPointF start = tracks_[edge.from].front();
        const double lane = lanes.at(edge.from);
        const double below = rows_[edge.from].bottom + request_.row_gap / 2;
        const double above = target.top() - request_.row_gap / 3;
        const double arrival = target.right() - target.width() / 8;
        route.points = {start,         {start.x(), below}, {lane, below},
                        {lane, above}, {arrival, above},   {arrival, target.top()}};
        layout_.bounds |= route.points.boundingRect();
      } else {
        for (const QPointF point : tracks_[edge.from]) {
          if (point.y() < target.top()) route.points << point;
        }
        // It leaves and arrives as near to its way past the other nodes as their widths allow.
        const auto nearest_on = [](const QRectF& box, double x) {
          return std::clamp(x, box.left() + edge_clearance,
                            std::max(box.right() - edge_clearance, box.left() + edge_clearance));
        };
        const QRectF& source = layout_.nodes[edge.from];
        const bool direct = route.points.size() <= 2;
        const double way = direct ? (source.center().x() + target.center().x()) / 2 : route.points[2].x();
        const double leaving = nearest_on(source, way);
        for (QPointF& point : std::span(route.points).first(std::min<size_t>(route.points.size(), 2)))
          point.setX(leaving);
        route.points << QPointF(nearest_on(target, route.points.back().x()), target.top());
      }
      layout_.routes.push_back(std::move(route));
    }
  }

  const LayoutRequest& request_;
  const Job& job_;
  int count_;
  /// By short edges, and by any.
  std::vector<std::vector<int>> parents_;
  std::vector<std::vector<int>> all_parents_;
  /// The last node that each one's short edges lead to.
  std::vector<int> reach_;
  /// The way that each node's edges take down the picture.
  std::vector<QPolygonF> tracks_;
  std::vector<Row> rows_;
  /// The nodes of earlier pieces whose edges go on, from left to right.
  std::vector<int> open_;
  double y_ = 0;
  Layout layout_;
};

}  // namespace

Layout lay_out(const LayoutRequest& request, const Job& job) { return Planner(request, job).run(); }

}  // namespace telltale::desktop
