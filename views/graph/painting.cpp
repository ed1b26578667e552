#include "views/graph/painting.hpp"

#include <QApplication>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "models/text/formatting.hpp"
#include "views/widgets/icons.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

using Node = Diagram::Node;
using Edge = Diagram::Edge;

constexpr double text_margin = 7;
constexpr double hatch_width = 6;
/// How far a node's label, rings and marks reach beyond its box.
constexpr QMarginsF overhang(150, 12, 150, 40);

QFont font_of(int pixels, bool is_bold = false) {
  QFont font = QApplication::font();
  font.setPixelSize(pixels);
  font.setBold(is_bold);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

QPainterPath shape_of(const QRectF& box, Placement placement, double radius = 6) {
  QPainterPath shape;
  if (placement == Placement::Cpu) radius = 0;
  shape.addRoundedRect(box, radius, radius);
  return shape;
}

QPainterPath shape_of(const Node& node) {
  if (!node.blocked) return shape_of(node.box, node.placement);
  constexpr double cut = 7;
  const QRectF& box = node.box;
  QPainterPath shape;
  shape.addPolygon(QPolygonF({{box.left() + cut, box.top()},
                              {box.right() - cut, box.top()},
                              {box.right(), box.top() + cut},
                              {box.right(), box.bottom() - cut},
                              {box.right() - cut, box.bottom()},
                              {box.left() + cut, box.bottom()},
                              {box.left(), box.bottom() - cut},
                              {box.left(), box.top() + cut}}));
  shape.closeSubpath();
  return shape;
}

QString badge_of(const Node& node) { return placement_text(node.placement, node.blocked); }

bool holds_any(const Node& node, std::span<const OpId> ascending) {
  return !ascending.empty() && std::ranges::any_of(node.origins(), [&](OpId origin) {
    return std::ranges::binary_search(ascending, origin);
  });
}

QPen outline_of(Placement placement) {
  return {theme().text, placement == Placement::Cpu ? 2.0 : 1.0,
          placement == Placement::Folded ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin};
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
      for (const Edge& edge : diagram_.edges) paint_edge(edge);
      for (const Node* node : visible) paint_node(*node);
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

  Swatch swatch_of(const Node& node) const {
    if (viewing_.colouring == Colouring::Placement || node.pick.op == nullptr)
      return node.blocked ? theme_.blocked : theme_.of(node.placement);
    // Time on the CPU is unknown, which is not the same as none.
    if (viewing_.colouring == Colouring::Time)
      return node.placement == Placement::Npu || node.time > 0 ? Theme::ramp(node.time)
                                                               : Swatch{theme_.canvas, theme_.text};
    return Theme::ramp(viewing_.colouring == Colouring::Memory ? node.memory : node.macs);
  }

  /// Shrinks the words as far as `least` pixels before it shortens them.
  void write(const QRectF& box, const QString& words, QFont font, const QColor& colour,
             Qt::Alignment alignment = Qt::AlignLeft, int least = 100) {
    const double natural = QFontMetricsF(font).horizontalAdvance(words);
    if (natural > box.width() && least < font.pixelSize())
      font.setPixelSize(std::max(least, static_cast<int>(font.pixelSize() * box.width() / natural)));
    painter_.setFont(font);
    painter_.setPen(colour);
    painter_.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                      QFontMetricsF(font).elidedText(words, Qt::ElideMiddle, box.width()));
  }

  void paint_frame(const Diagram::Group& frame) {
    if (!frame.box.intersects(viewing_.area)) return;
    // Only what is in view is drawn, since a frame may be millions of pixels tall.
    const double spare = 20 * std::max(pixel_, 1.0);
    painter_.setPen(QPen(translucent(theme_.npu.fill, 0.7), pixel_));
    painter_.setBrush(translucent(theme_.npu.fill, 0.07));
    painter_.drawRoundedRect(frame.box & viewing_.area.adjusted(-spare, -spare, spare, spare), 10, 10);
    if (detailed()) {
      const QRectF title = viewing_.title_box(frame);
      draw_glyph(painter_, Glyph::Unfolded, {title.left(), title.center().y() - 5, 10, 10}, theme_.accent);
      write(title.adjusted(13, 0, 0, 0), frame.title, font_of(11, true), theme_.accent, Qt::AlignLeft, 8);
    } else if (diagram_.left_to_right ? frame.box.width() * viewing_.zoom >= 70
                                      : frame.box.height() * viewing_.zoom >= 14) {
      painter_.save();
      painter_.translate(frame.box.topLeft());
      painter_.scale(pixel_, pixel_);
      write(diagram_.left_to_right ? QRectF(0, -16, 100, 14) : QRectF(-105, 0, 100, 14), frame.title, font_of(11, true),
            theme_.accent, diagram_.left_to_right ? Qt::AlignLeft : Qt::AlignRight);
      painter_.restore();
    }
  }

  void paint_bracket(const Diagram::Group& cascade) {
    const QRectF box = bracket_box(diagram_, cascade);
    if (!box.intersects(viewing_.area)) return;
    painter_.setPen(QPen(theme_.accent, 2));
    painter_.drawPolyline(diagram_.left_to_right
                              ? QPolygonF({box.bottomLeft(), box.topLeft(), box.topRight(), box.bottomRight()})
                              : QPolygonF({box.topRight(), box.topLeft(), box.bottomLeft(), box.bottomRight()}));
  }

  void paint_blocks(const std::vector<const Node*>& nodes) {
    QList<QLineF> lines;
    for (const Edge& edge : diagram_.edges) {
      if (viewing_.zoom < 0.02 || !edge.bounds.intersects(viewing_.area)) continue;
      for (qsizetype point = 1; point < edge.outline.size(); ++point)
        lines << QLineF(edge.outline[point - 1], edge.outline[point]);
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
                        plain || node.pick.op == nullptr ? theme_.muted : swatch_of(node).fill);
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
    if (!edge.bounds.intersects(viewing_.area)) return;
    const bool picked = !viewing_.pick.empty() && (diagram_.nodes[edge.from].pick == viewing_.pick ||
                                                   diagram_.nodes[edge.to].pick == viewing_.pick);
    const QColor colour = picked ? theme_.text : theme_.muted;
    const double width = std::max(picked ? 1.7 : 1.1, 0.9 * pixel_);
    if (edge.kind == Edge::Kind::Crossing) {
      painter_.strokePath(edge.path, QPen(colour, 2 * width + 2, Qt::SolidLine, Qt::FlatCap));
      painter_.strokePath(edge.path, QPen(theme_.canvas, 2, Qt::SolidLine, Qt::FlatCap));
    } else {
      painter_.strokePath(edge.path,
                          QPen(colour, width, edge.kind == Edge::Kind::Former ? Qt::DashLine : Qt::SolidLine));
    }
    const QPointF tip = edge.outline.back();
    const double half = edge.kind == Edge::Kind::Crossing ? 5.5 : 3.5;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    QPolygonF head({{0, 1}, {-half, -7}, {half, -7}});
    for (QPointF& corner : head) corner = tip + (diagram_.left_to_right ? corner.transposed() : corner);
    painter_.drawPolygon(head);
  }

  void paint_node(const Node& node) {
    if (detailed() && !node.result.isEmpty()) paint_result(node);
    if (node.pick.op == nullptr) return paint_port(node);
    const QPainterPath shape = shape_of(node);
    const bool hatched = node.placement == Placement::Cpu && !node.blocked;
    if (!node.members.empty()) paint_stack(shape);
    painter_.fillPath(shape, theme_.canvas);
    painter_.setOpacity(node.mark == Mark::Removed ? 0.55 : 1);
    const QRectF inner = node.box.adjusted(text_margin + (hatched ? hatch_width : 0), 0, -text_margin, 0);
    if (detailed()) {
      paint_header(node, inner);
      paint_body(node, inner);
    } else {
      painter_.fillPath(shape, swatch_of(node).fill);
      paint_large_title(node, node.unfolded ? QRectF(inner.topLeft(), QSizeF(inner.width(), 60)) : inner);
    }
    if (hatched) paint_hatching(node.box);
    painter_.strokePath(shape, outline_of(node.mark == Mark::Removed ? Placement::Folded : node.placement));
    painter_.setOpacity(1);
  }

  /// A folded group looks like a pile of nodes.
  void paint_stack(const QPainterPath& shape) {
    for (const double offset : {6, 3}) {
      painter_.fillPath(shape.translated(offset, -offset), theme_.canvas);
      painter_.strokePath(shape.translated(offset, -offset), QPen(theme_.muted, 1));
    }
  }

  /// A long type runs on into the badge's line.
  void paint_large_title(const Node& node, const QRectF& inner) {
    constexpr qsizetype longest_line = 12;
    QStringList second{badge_of(node)};
    const qsizetype cut = node.title.size() > longest_line ? node.title.lastIndexOf('_', longest_line) : -1;
    if (cut > 0) second.prepend(node.title.mid(cut + 1));
    second.removeAll(QString());
    const double split = inner.center().y() + (second.isEmpty() ? 11 : 1);
    const QColor colour = swatch_of(node).text;
    write({inner.left(), split - 22, inner.width(), 22}, node.title.left(cut), font_of(21, true), colour,
          Qt::AlignHCenter, 14);
    write({inner.left(), split, inner.width(), 20}, second.join(" · "), font_of(18), colour, Qt::AlignHCenter, 14);
  }

  void paint_result(const Node& node) {
    const QRectF& box = node.result_box;
    // Where an edge cannot be kept clear of it, the label is what stays readable.
    painter_.fillRect(box, theme_.canvas);
    if (node.frame >= 0 && diagram_.frames[node.frame].box.contains(box))
      painter_.fillRect(box, translucent(theme_.npu.fill, 0.07));
    write(box, node.result, font_of(10), theme_.muted,
          box.center().x() < node.box.center().x() ? Qt::AlignRight : Qt::AlignLeft, 8);
  }

  void paint_port(const Node& node) {
    painter_.setPen(QPen(theme_.muted, 1));
    painter_.setBrush(theme_.window);
    painter_.drawRoundedRect(node.box, node.box.height() / 2, node.box.height() / 2);
    write(node.box.adjusted(10, 0, -10, 0), node.title, font_of(detailed() ? 11 : 17), theme_.text, Qt::AlignHCenter);
  }

  void paint_header(const Node& node, const QRectF& inner) {
    const Swatch swatch = swatch_of(node);
    const QRectF header(node.box.topLeft(), QSizeF(node.box.width(), Diagram::header_height));
    painter_.fillPath(shape_of(Node{.placement = node.placement, .blocked = node.blocked, .box = header}), swatch.fill);
    painter_.fillRect(header.adjusted(0, 10, 0, 0), swatch.fill);
    QRectF line(inner.left(), header.top(), inner.width(), header.height());
    if (node.blocked) {
      draw_glyph(painter_, Glyph::Cross, {line.left() - 3, line.center().y() - 7, 14, 14}, swatch.text);
      line.adjust(13, 0, 0, 0);
    }
    const QString badge = badge_of(node);
    const double badge_width = QFontMetricsF(font_of(9)).horizontalAdvance(badge);
    write(line, badge, font_of(9), swatch.text, Qt::AlignRight);
    write(line.adjusted(0, 0, -badge_width - 4, 0), node.title, font_of(11, true), swatch.text, Qt::AlignLeft, 9);
  }

  void paint_line(const Diagram::Line& line, const QRectF& box) {
    const bool is_command = line.command >= 0;
    if (is_command && line.command == viewing_.command)
      painter_.fillRect(box.adjusted(-4, 0, 4, 0), translucent(theme_.accent, 0.25));
    const QFont note_font = font_of(9, !is_command);
    const double note_width = line.note.isEmpty() ? 0
                                                  : std::min(QFontMetricsF(note_font).horizontalAdvance(line.note) + 1,
                                                             box.width() * (line.words.isEmpty() ? 1 : 0.5));
    if (note_width > 0)
      write(box.adjusted(box.width() - note_width, 0, 0, 0), line.note, note_font, theme_.muted, Qt::AlignRight, 7);
    write(box.adjusted(0, 0, note_width > 0 ? -note_width - 3 : 0, 0), line.words, font_of(is_command ? 10 : 11),
          line.muted ? theme_.muted : theme_.text, Qt::AlignLeft, line.muted || is_command ? 9 : 11);
  }

  /// Gives the width that it takes.
  double paint_fold_button(const Node& node) {
    const QRectF button = fold_button_of(node);
    const QString count = node.members.empty() ? "×" + QString::number(node.count) : QString();
    draw_glyph(painter_, node.unfolded ? Glyph::Unfolded : Glyph::Next,
               {button.right() - 15, button.center().y() - 5, 10, 10}, theme_.accent);
    write(button.adjusted(-20, 0, -16, 0), count, font_of(10, true), theme_.accent, Qt::AlignRight);
    return QFontMetricsF(font_of(10, true)).horizontalAdvance(count) + 13;
  }

  void paint_body(const Node& node, const QRectF& inner) {
    for (size_t index = 0; index < node.lines.size(); ++index) {
      const QRectF line(inner.left(), node.line_box(index).top(), inner.width(), Diagram::line_height);
      if (!line.intersects(viewing_.area)) continue;
      paint_line(node.lines[index], index == 0 && node.fold ? line.adjusted(0, 0, -paint_fold_button(node), 0) : line);
    }
    if (node.time > 0)
      painter_.fillRect(QRectF(inner.left(), node.box.bottom() - 6, std::max(1.0, inner.width() * node.time), 3),
                        theme_.npu.fill);
  }

  void paint_hatching(const QRectF& box) {
    painter_.fillRect(QRectF(box.topLeft(), QSizeF(hatch_width, box.height())), theme_.cpu.fill);
    painter_.setPen(QPen(theme_.cpu.text, 1.2, Qt::SolidLine, Qt::FlatCap));
    for (double y = box.top(); y + hatch_width <= box.bottom(); y += 5)
      painter_.drawLine(QPointF(box.left(), y + hatch_width), QPointF(box.left() + hatch_width, y));
  }

  void paint_mark(const Node& node) {
    const double radius = std::max(9.0, 7 * pixel_);
    const QPointF centre = node.box.topLeft() - QPointF(2, 0);
    painter_.setPen(QPen(theme_.canvas, 1.5));
    painter_.setBrush(theme_.text);
    painter_.drawEllipse(centre, radius, radius);
    const Glyph glyph = node.mark == Mark::Added     ? Glyph::Plus
                        : node.mark == Mark::Removed ? Glyph::Minus
                                                     : Glyph::Tilde;
    draw_glyph(painter_, glyph, {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, theme_.canvas);
  }

  /// They keep their size on the screen, however small the node is.
  void paint_rings(const Node& node) {
    const double unit = std::max(pixel_, 1.0);
    const auto ring = [&](double distance, double width, const QColor& colour, Qt::PenStyle style = Qt::SolidLine) {
      const double gap = distance * unit;
      painter_.strokePath(shape_of(node.box.adjusted(-gap, -gap, gap, gap), node.placement, 6 + gap),
                          QPen(colour, width * unit, style));
    };
    if (viewing_.pick.empty() && viewing_.hits.empty()) return;
    if (node.pick == viewing_.pick) {
      ring(3, 2, theme_.text);
      ring(6.5, 2, theme_.text);
    } else if (node.linked_to(viewing_.pick)) {
      ring(4, 1.5, theme_.text);
    } else if (viewing_.zoom >= 0.02 && viewing_.is_hit(node)) {
      ring(4, 2, theme_.good.fill, Qt::DotLine);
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
  return {std::min(std::max(frame.box.left(), area.left()) + 8, frame.box.right() - 100), frame.box.top() + 3, 100, 18};
}

QRectF fold_button_of(const Node& node) { return node.line_box(0).adjusted(node.box.width() - 44, 0, 0, 0); }

QRectF bracket_box(const Diagram& diagram, const Diagram::Group& cascade) {
  const QRectF& box = cascade.box;
  return diagram.left_to_right ? QRectF(box.left(), box.top() - 9, box.width(), 5)
                               : QRectF(box.left() - 9, box.top(), 5, box.height());
}

void paint_diagram(QPainter& painter, const Diagram& diagram, const Viewing& viewing) {
  DiagramPainter(painter, diagram, viewing).paint();
}

void paint_placement_box(QPainter& painter, const QRectF& box, Placement placement) {
  painter.setRenderHint(QPainter::Antialiasing);
  const QPainterPath shape = shape_of(box, placement, 4);
  QPen outline = outline_of(placement);
  outline.setWidth(1);
  painter.fillPath(shape, theme().of(placement).fill);
  painter.strokePath(shape, outline);
}

}  // namespace telltale::desktop
