#include "models/diagram/ribbons.hpp"

#include <algorithm>

namespace telltale::desktop {
namespace {

/// Sources further apart than this have another operator between them, and so get a ribbon each.
constexpr double widest_gap = 1.5 * Diagram::header_height;

/// The most points whose y ascends. Their x must ascend already.
std::vector<QPointF> longest_ascent(const std::vector<QPointF>& points) {
  std::vector<int> ends;
  std::vector<int> before(points.size(), -1);
  for (int index = 0; index < std::ssize(points); ++index) {
    const auto place = std::ranges::lower_bound(ends, points[index].y(), {}, [&](int end) { return points[end].y(); });
    if (place != ends.begin()) before[index] = place[-1];
    place == ends.end() ? ends.push_back(index) : void(*place = index);
  }
  std::vector<QPointF> ascent;
  for (int index = ends.empty() ? -1 : ends.back(); index >= 0; index = before[index]) ascent.push_back(points[index]);
  std::ranges::reverse(ascent);
  return ascent;
}

}  // namespace

Correspondence::Correspondence(const Diagram& source, const Diagram& optimised) {
  add_ribbons(source, optimised);
  add_anchors(source, optimised);
}

void Correspondence::add_ribbons(const Diagram& source, const Diagram& optimised) {
  std::unordered_map<OpId, int> holders;
  for (int index = 0; index < std::ssize(source.nodes); ++index) {
    const Diagram::Node& node = source.nodes[index];
    for (const OpId origin : node.origins()) holders[origin] = index;
    if (node.placement == Placement::Folded) ribbons_.push_back({{index}, -1, node.box});
  }
  for (int target = 0; target < std::ssize(optimised.nodes); ++target) {
    const Diagram::Node& node = optimised.nodes[target];
    std::set<std::pair<double, int>> sources;
    for (const OpId origin : node.origins()) {
      if (const auto holder = holders.find(origin); holder != holders.end())
        sources.emplace(source.nodes[holder->second].box.top(), holder->second);
    }
    for (const auto& [top, index] : sources) {
      if (ribbons_.empty() || ribbons_.back().target != target || top - ribbons_.back().from.bottom() > widest_gap)
        ribbons_.push_back({.target = target});
      ribbons_.back().sources.push_back(index);
      ribbons_.back().from |= source.nodes[index].box;
    }
  }
}

void Correspondence::add_anchors(const Diagram& source, const Diagram& optimised) {
  std::map<double, double> heights;
  for (const Ribbon& ribbon : ribbons_) {
    if (ribbon.target >= 0) heights.emplace(ribbon.from.center().y(), optimised.nodes[ribbon.target].box.center().y());
  }
  std::vector<QPointF> points;
  for (const auto& [here, there] : heights) points.emplace_back(here, there);
  anchors_ = longest_ascent(points);
  anchors_.insert(anchors_.begin(), {source.bounds.top(), optimised.bounds.top()});
  anchors_.emplace_back(source.bounds.bottom(), optimised.bounds.bottom());
}

double Correspondence::across(Side side, double y) const {
  if (anchors_.empty()) return y;
  const auto turned = [side](QPointF anchor) { return side == Side::Source ? anchor : anchor.transposed(); };
  const auto next = std::ranges::upper_bound(anchors_, y, {}, [&](QPointF anchor) { return turned(anchor).x(); });
  if (next == anchors_.begin() || next == anchors_.end()) {
    const QPointF end = turned(next == anchors_.begin() ? anchors_.front() : anchors_.back());
    return end.y() + y - end.x();
  }
  const QPointF from = turned(next[-1]);
  const QPointF to = turned(*next);
  return from.y() + (to.y() - from.y()) * (y - from.x()) / (to.x() - from.x());
}

}  // namespace telltale::desktop
