#include "models/diagram/labels.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "models/diagram/lettering.hpp"

namespace telltale::desktop {
namespace {

constexpr double label_height = 11;
constexpr double longest_obstacle = 1000;

/// What is drawn near the labels, as small boxes that are found by the band of the picture that they lie in.
class Obstacles {
 public:
  explicit Obstacles(bool left_to_right) : left_to_right_(left_to_right) {}

  /// Nothing is kept of a band that is not watched.
  void watch(const QRectF& area) {
    for (int band = first_band(area); band <= last_band(area); ++band) bands_[band];
  }
  void add(const QRectF& box) {
    for (auto band = bands_.lower_bound(first_band(box)); band != bands_.end() && band->first <= last_band(box); ++band)
      band->second.push_back(box);
  }
  void add(QPointF from, QPointF to) { add(QRectF(from, to).normalized().adjusted(-1.5, -1.5, 1.5, 1.5)); }

  void add(const QPainterPath& path) {
    constexpr int stretches = 12;
    QPointF here = path.elementAt(0);
    for (int index = 1; index < path.elementCount(); ++index) {
      if (!path.elementAt(index).isCurveTo()) {
        add(std::exchange(here, path.elementAt(index)), path.elementAt(index));
        continue;
      }
      const std::array<QPointF, 4> points{here, path.elementAt(index), path.elementAt(index + 1),
                                          path.elementAt(index + 2)};
      for (int stretch = 1; stretch <= stretches; ++stretch) {
        const double gone = 1.0 * stretch / stretches;
        const double left = 1 - gone;
        const QPointF next = left * left * (left * points[0] + 3 * gone * points[1]) +
                             gone * gone * (3 * left * points[2] + gone * points[3]);
        add(std::exchange(here, next), next);
      }
      index += 2;
    }
  }

  /// The area that they cover of the box.
  double cover(const QRectF& box) const {
    double area = 0;
    for (int band = first_band(box); band <= last_band(box); ++band) {
      for (const QRectF& obstacle : bands_.at(band)) {
        const QRectF shared = obstacle & box;
        area += shared.width() * shared.height();
      }
    }
    return area;
  }

 private:
  static int band_at(double position) { return static_cast<int>(std::floor(position / 64)); }
  int first_band(const QRectF& box) const { return band_at(left_to_right_ ? box.left() : box.top()); }
  int last_band(const QRectF& box) const { return band_at(left_to_right_ ? box.right() : box.bottom()); }

  bool left_to_right_;
  std::map<int, std::vector<QRectF>> bands_;
};

/// The best first.
std::vector<QRectF> choices_for(const Diagram::Node& node, bool left_to_right) {
  const QRectF& box = node.box;
  const double width = std::min(width_of(node.result, Face::Label), left_to_right ? 120 : box.width());
  const QSizeF size(width, label_height);
  std::vector<QRectF> choices;
  if (left_to_right) {
    for (const double top : {box.center().y() - 16, box.center().y() + 4, box.top() - 4, box.bottom() - 8})
      choices.emplace_back(QPointF(box.right() + 9, top), size);
    return choices;
  }
  const double pile = node.members.empty() ? 0 : 3;
  for (const double gap : {7.0, 24.0, 48.0, 80.0}) {
    for (const double drop : {1.0, 9.0}) {
      choices.emplace_back(QPointF(box.center().x() + gap, box.bottom() + drop + pile), size);
      choices.emplace_back(QPointF(box.center().x() - gap - width, box.bottom() + drop + pile), size);
    }
  }
  return choices;
}

}  // namespace

void place_labels(Diagram& diagram) {
  Obstacles obstacles(diagram.left_to_right);
  for (const Diagram::Node& node : diagram.nodes)
    obstacles.watch(diagram.left_to_right ? QRectF(node.box.topRight(), QSizeF(130, 1))
                                          : QRectF(node.box.bottomLeft(), QSizeF(1, 40)));
  for (const Diagram::Node& node : diagram.nodes) obstacles.add(node.box);
  for (const Diagram::Edge& edge : diagram.edges) {
    if (!edge.in_lane) {
      obstacles.add(edge.path);
      continue;
    }
    for (qsizetype point = 1; point < edge.outline.size(); ++point) {
      // A long lane would be copied into thousands of bands, and lies beside the labels anyway.
      const QLineF stretch(edge.outline[point - 1], edge.outline[point]);
      if (stretch.length() < longest_obstacle) obstacles.add(stretch.p1(), stretch.p2());
    }
  }
  for (const Diagram::Group& frame : diagram.frames) {
    obstacles.add(frame.box.bottomLeft(), frame.box.bottomRight());
    obstacles.add(frame.box.topLeft(), frame.box.topRight());
  }
  for (Diagram::Node& node : diagram.nodes) {
    if (node.result.isEmpty()) continue;
    double least = std::numeric_limits<double>::infinity();
    for (const QRectF& choice : choices_for(node, diagram.left_to_right)) {
      const double cover = obstacles.cover(choice);
      if (cover < least) node.result_box = choice;
      least = std::min(least, cover);
      if (least == 0) break;
    }
    obstacles.add(node.result_box);
  }
}

}  // namespace telltale::desktop
