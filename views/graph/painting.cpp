#include "views/graph/painting.hpp"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "views/graph/node_painting.hpp"
#include "views/widgets/icons.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

using Node = Diagram::Node;
using Edge = Diagram::Edge;

/// How far a node's label, rings and marks reach beyond its box.
constexpr QMarginsF overhang(150, 12, 150, 40);

bool holds_any(const Node& node, std::span<const OpId> ascending) {
  return !ascending.empty() && std::ranges::any_of(node.origins(), [&](OpId origin) {
    return std::ranges::binary_search(ascending, origin);
  });
}

class DiagramPainter {
 public:
  DiagramPainter(QPainter& painter, const Diagram& diagram, const Viewing& viewing)
      : painter_(painter), diagram_(diagram), viewing_(viewing), pixel_(1 / viewing.zoom) {}

  void paint() {
    std::vector<const Node*> visible;
    for (const Node& node : diagram_.nodes) {
      if ((node.box + overhang).intersects(viewing_.area)) visible.push_back(&node);
    }
    const bool blocks = viewing_.zoom < titles_zoom;
    painter_.setRenderHint(QPainter::Antialiasing, !blocks || visible.size() < 1000);
    for (const Diagram::Group& frame : diagram_.frames) paint_frame(frame);
    if (blocks) {
      paint_blocks(visible);
    } else {
      for (const Diagram::Group& cascade : diagram_.brackets) paint_bracket(cascade);
      for (const Edge* edge : visible_edges()) paint_edge(*edge);
      for (const Node* node : visible) {
        if (detailed() && !node->result.isEmpty()) paint_result(*node);
        paint_node(painter_, *node, viewing_);
      }
    }
    for (const Node* node : visible) paint_rings(*node);
    // Marks keep their size on the screen, so of those that would pile up only the first is drawn.
    QPointF last_mark(-1e12, 0);
    for (const Node* node : visible) {
      if (node->mark == Mark::None || (node->box.topLeft() - last_mark).manhattanLength() < 7 * pixel_) continue;
      paint_mark(*node);
      last_mark = node->box.topLeft();
    }
  }

 private:
  bool detailed() const { return viewing_.zoom >= full_detail_zoom; }

  bool is_picked(const Edge& edge) const {
    return !viewing_.pick.empty() &&
           (diagram_.nodes[edge.from].pick == viewing_.pick || diagram_.nodes[edge.to].pick == viewing_.pick);
  }

  /// Edges that share a lane, and differ only in ends that are out of view, count once.
  std::vector<const Edge*> visible_edges() const {
    const QRectF& area = viewing_.area;
    const auto if_level = [&](int node) {
      const QRectF box = diagram_.nodes[node].box + overhang;
      const bool level = diagram_.left_to_right ? box.right() > area.left() && box.left() < area.right()
                                                : box.bottom() > area.top() && box.top() < area.bottom();
      return level ? node : -1;
    };
    std::set<std::tuple<double, int, int, bool, bool>> lanes;
    std::vector<const Edge*> edges;
    for (const Edge& edge : diagram_.edges) {
      if (!edge.bounds.intersects(area)) continue;
      const double lane = diagram_.left_to_right ? edge.bounds.bottom() : edge.bounds.right();
      if (!edge.in_lane ||
          lanes.emplace(lane, if_level(edge.from), if_level(edge.to), edge.crossing, is_picked(edge)).second)
        edges.push_back(&edge);
    }
    return edges;
  }

  void paint_frame(const Diagram::Group& frame) {
    if (!frame.box.intersects(viewing_.area)) return;
    // Only what is in view is drawn, since a frame may be millions of pixels tall.
    const double spare = 20 * std::max(pixel_, 1.0);
    painter_.setPen(QPen(translucent(theme_.npu.fill, 0.45), pixel_));
    painter_.setBrush(translucent(theme_.npu.fill, 0.04));
    painter_.drawRoundedRect(frame.box & viewing_.area.adjusted(-spare, -spare, spare, spare), 10, 10);
    if (detailed()) {
      const QRectF title = viewing_.title_box(frame);
      draw_glyph(painter_, Glyph::Unfolded, {title.left(), title.center().y() - 5, 10, 10}, theme_.accent);
      write(painter_, title.adjusted(13, 0, 0, 0), frame.title, font_of(Face::SmallBold), theme_.accent);
    } else if (diagram_.left_to_right ? frame.box.width() * viewing_.zoom >= 70
                                      : frame.box.height() * viewing_.zoom >= 14) {
      painter_.save();
      painter_.translate(frame.box.topLeft());
      painter_.scale(pixel_, pixel_);
      write(painter_, diagram_.left_to_right ? QRectF(0, -16, 140, 14) : QRectF(-145, 0, 140, 14), frame.title,
            font_of(Face::Title), theme_.accent, diagram_.left_to_right ? Qt::AlignLeft : Qt::AlignRight);
      painter_.restore();
    }
  }

  void paint_bracket(const Diagram::Group& cascade) {
    const QRectF box = bracket_box(diagram_, cascade);
    if (!box.intersects(viewing_.area)) return;
    painter_.setPen(QPen(theme_.accent, 1.5));
    painter_.drawPolyline(diagram_.left_to_right
                              ? QPolygonF({box.bottomLeft(), box.topLeft(), box.topRight(), box.bottomRight()})
                              : QPolygonF({box.topRight(), box.topLeft(), box.bottomLeft(), box.bottomRight()}));
  }

  void paint_blocks(const std::vector<const Node*>& nodes) {
    QList<QLineF> lines;
    for (const Edge* edge : viewing_.zoom < 0.02 ? std::vector<const Edge*>() : visible_edges()) {
      for (qsizetype point = 1; point < edge->outline.size(); ++point)
        lines << QLineF(edge->outline[point - 1], edge->outline[point]);
    }
    painter_.setPen(QPen(theme_.muted, 0));
    painter_.drawLines(lines);
    const auto at_least = [&](const QRectF& box, double width, double height) {
      const QSizeF size = box.size().expandedTo({width * pixel_, height * pixel_});
      return QRectF(box.center() - QPointF(size.width() / 2, size.height() / 2), size);
    };
    // Far out, hundreds of nodes share a pixel, and only the first of them is drawn.
    const auto each_apart = [&](double pixels, const auto& wanted, const auto& draw) {
      QPointF last(-1e12, 0);
      for (const Node* node : nodes) {
        if (!wanted(*node) || (node->box.center() - last).manhattanLength() < pixels * pixel_) continue;
        last = node->box.center();
        draw(*node);
      }
    };
    const auto block = [&](const Node& node) {
      const bool plain = node.placement == Placement::Undecided && viewing_.colouring == Colouring::Placement;
      painter_.fillRect(diagram_.left_to_right ? at_least(node.box, 1, 3) : at_least(node.box, 3, 1),
                        plain || node.pick.op == nullptr ? theme_.muted : swatch_of(node, viewing_.colouring).fill);
    };
    const auto cpu_marker = [&](const Node& node) {
      painter_.setBrush(node.blocked ? theme_.blocked.fill : theme_.cpu.fill);
      painter_.drawRect(at_least(node.box, 8, 6));
    };
    const auto finding_marker = [&](const Node& node) {
      const QPointF tip(at_least(node.box, 8, 6).right() + 2 * pixel_, node.box.center().y());
      painter_.drawPolygon(QPolygonF({tip, tip + QPointF(7, -4) * pixel_, tip + QPointF(7, 4) * pixel_}));
    };
    each_apart(0.5, [](const Node&) { return true; }, block);
    painter_.setPen(QPen(theme_.text, 0));
    each_apart(2, [](const Node& node) { return node.placement == Placement::Cpu; }, cpu_marker);
    painter_.setBrush(theme_.text);
    each_apart(4, [&](const Node& node) { return viewing_.is_flagged(node); }, finding_marker);
  }

  void paint_edge(const Edge& edge) {
    const bool picked = is_picked(edge);
    const QColor colour = picked ? theme_.text : theme_.muted;
    const double width = std::max(picked ? 1.6 : 1.0, 0.9 * pixel_);
    if (edge.crossing) {
      painter_.strokePath(edge.path, QPen(colour, 2 * width + 2, Qt::SolidLine, Qt::FlatCap));
      painter_.strokePath(edge.path, QPen(theme_.canvas, 2, Qt::SolidLine, Qt::FlatCap));
    } else {
      painter_.strokePath(edge.path, QPen(colour, width));
    }
    const QPointF tip = edge.outline.back();
    const double half = edge.crossing ? 5 : 2.8;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    QPolygonF head({{0, 0.5}, {-half, -5}, {half, -5}});
    for (QPointF& corner : head) corner = tip + (diagram_.left_to_right ? corner.transposed() : corner);
    painter_.drawPolygon(head);
  }

  void paint_result(const Node& node) {
    const QRectF& box = node.result_box;
    write(painter_, box, node.result, font_of(Face::Label), theme_.muted,
          box.center().x() < node.box.center().x() ? Qt::AlignRight : Qt::AlignLeft);
  }

  void paint_mark(const Node& node) {
    const double radius = std::max(7.0, 6 * pixel_);
    const QPointF centre = node.box.topLeft() + QPointF(-3, 2);
    painter_.setPen(QPen(theme_.canvas, 1.5));
    painter_.setBrush(swatch_of(node.mark).fill);
    painter_.drawEllipse(centre, radius, radius);
    const Glyph glyph = node.mark == Mark::Added     ? Glyph::Plus
                        : node.mark == Mark::Removed ? Glyph::Minus
                                                     : Glyph::Tilde;
    draw_glyph(painter_, glyph, {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)},
               swatch_of(node.mark).text);
  }

  /// They keep their size on the screen, however small the node is.
  void paint_rings(const Node& node) {
    const double unit = std::max(pixel_, 1.0);
    const auto ring = [&](double distance, double width, const QColor& colour, Qt::PenStyle style = Qt::SolidLine) {
      const double gap = distance * unit;
      painter_.strokePath(shape_of(node.box.adjusted(-gap, -gap, gap, gap), node.placement, 5 + gap),
                          QPen(colour, width * unit, style));
    };
    if (node.pick == viewing_.pick ||
        (node.pick.op != nullptr && std::ranges::count(viewing_.spotlight, node.pick.op->uid) > 0)) {
      ring(2.5, 2.2, theme_.text);
    } else if (node.linked_to(viewing_.pick)) {
      ring(2.5, 1, theme_.text);
    } else if (viewing_.zoom >= 0.02 && viewing_.is_hit(node)) {
      ring(2.5, 2, theme_.good.fill, Qt::DotLine);
    }
  }

  QPainter& painter_;
  const Diagram& diagram_;
  const Viewing& viewing_;
  const Theme& theme_ = theme();
  /// The size of one pixel of the screen.
  double pixel_;
};

}  // namespace

bool Viewing::is_hit(const Node& node) const { return holds_any(node, hits); }

bool Viewing::is_flagged(const Node& node) const { return holds_any(node, flagged); }

QRectF Viewing::title_box(const Diagram::Group& frame) const {
  return {std::min(std::max(frame.box.left(), area.left()) + 8, frame.box.right() - 150), frame.box.top() + 3, 150, 16};
}

QRectF fold_button_of(const Node& node) { return {node.box.right() - 18, node.box.top(), 18, Diagram::header_height}; }

QRectF bracket_box(const Diagram& diagram, const Diagram::Group& cascade) {
  const QRectF& box = cascade.box;
  return diagram.left_to_right ? QRectF(box.left(), box.top() - 9, box.width(), 5)
                               : QRectF(box.left() - 8, box.top(), 4, box.height());
}

void paint_diagram(QPainter& painter, const Diagram& diagram, const Viewing& viewing) {
  DiagramPainter(painter, diagram, viewing).paint();
}

Swatch swatch_of(const Node& node, Colouring colouring) {
  if (colouring == Colouring::Placement || node.pick.op == nullptr)
    return node.blocked ? theme().blocked : theme().of(node.placement);
  if (colouring == Colouring::Error)
    return node.noise > 0 ? Theme::ramp(node.noise) : Swatch{theme().canvas, theme().text};
  if (colouring != Colouring::Time) return Theme::ramp(colouring == Colouring::Memory ? node.memory : node.macs);
  // Time on the CPU may be unknown, which is not the same as none.
  return node.placement == Placement::Npu || node.time > 0 ? Theme::ramp(node.time)
                                                           : Swatch{theme().canvas, theme().text};
}

Swatch swatch_of(Mark mark) {
  return mark == Mark::Added ? theme().good : mark == Mark::Removed ? theme().blocked : theme().changed;
}

void paint_placement_box(QPainter& painter, const QRectF& box, Placement placement) {
  painter.setRenderHint(QPainter::Antialiasing);
  const QPainterPath shape = shape_of(box, placement, 4);
  painter.fillPath(shape, theme().of(placement).fill);
  if (placement != Placement::Npu)
    painter.strokePath(shape, QPen(theme().text, 1, placement == Placement::Folded ? Qt::DashLine : Qt::SolidLine));
}

}  // namespace telltale::desktop
