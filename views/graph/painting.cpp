#include "views/graph/painting.hpp"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <algorithm>
#include <cmath>
#include <map>

#include "models/words.hpp"
#include "views/icons.hpp"
#include "views/theme.hpp"

namespace telltale::desktop {
namespace {

using Node = Diagram::Node;
using Edge = Diagram::Edge;

constexpr double text_margin = 7;
constexpr double hatch_width = 6;
/// How far a node's label, rings and marks reach beyond its box.
constexpr QMarginsF overhang(110, 12, 110, 24);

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
    for (const Diagram::Frame& frame : diagram_.frames) paint_frame(frame);
    if (blocks) {
      paint_blocks(visible);
    } else {
      paint_cascades();
      for (const Edge& edge : diagram_.edges) paint_edge(edge);
      for (const Node* node : visible) paint_node(*node);
    }
    for (const Node* node : visible) {
      paint_rings(*node);
      if (node->mark != Mark::None) paint_mark(*node);
    }
  }

 private:
  bool detailed() const { return viewing_.zoom >= full_detail_zoom; }

  Swatch swatch_of(const Node& node) const {
    if (viewing_.colouring == Colouring::Placement || node.pick.op == nullptr) return theme_.of(node.placement);
    const bool by_time = viewing_.colouring == Colouring::Time;
    // Time on the CPU is unknown, which is not the same as none.
    if (by_time && node.placement != Placement::Npu) return {theme_.canvas, theme_.text};
    return Theme::ramp(by_time ? node.time : node.macs);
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

  void paint_frame(const Diagram::Frame& frame) {
    if (!frame.box.intersects(viewing_.area)) return;
    // Only what is in view is drawn, since a frame may be millions of pixels tall.
    const double spare = 20 * std::max(pixel_, 1.0);
    painter_.setPen(QPen(translucent(theme_.npu.fill, 0.7), pixel_));
    painter_.setBrush(translucent(theme_.npu.fill, 0.07));
    painter_.drawRoundedRect(frame.box & viewing_.area.adjusted(-spare, -spare, spare, spare), 10, 10);
    if (detailed()) {
      write({std::max(frame.box.left(), viewing_.area.left()) + 10, frame.box.top() + 3, 95, 18}, frame.title,
            font_of(11, true), theme_.accent, Qt::AlignLeft, 8);
    } else if (frame.box.height() * viewing_.zoom >= 14) {
      painter_.save();
      painter_.translate(frame.box.topLeft());
      painter_.scale(pixel_, pixel_);
      write({-105, 0, 100, 14}, frame.title, font_of(11, true), theme_.accent, Qt::AlignRight);
      painter_.restore();
    }
  }

  void paint_cascades() {
    std::map<int, QRectF> cascades;
    for (const Node& node : diagram_.nodes) {
      if (node.cascade >= 0) cascades[node.cascade] |= node.box;
    }
    painter_.setPen(QPen(theme_.accent, 2));
    for (const auto& [number, box] : cascades) {
      if (!(box + overhang).intersects(viewing_.area)) continue;
      const double x = box.left() - 9;
      painter_.drawPolyline(QPolygonF({{x + 5, box.top()}, {x, box.top()}, {x, box.bottom()}, {x + 5, box.bottom()}}));
    }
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
    for (const Node* node : nodes) {
      const bool plain = node->placement == Placement::Undecided && viewing_.colouring == Colouring::Placement;
      painter_.fillRect(at_least(node->box, 3, 1),
                        plain || node->pick.op == nullptr ? theme_.muted : swatch_of(*node).fill);
    }
    painter_.setPen(QPen(theme_.text, 0));
    painter_.setBrush(theme_.cpu.fill);
    for (const Node* node : nodes) {
      if (node->placement == Placement::Cpu) painter_.drawRect(at_least(node->box, 8, 6));
    }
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
    painter_.drawPolygon(QPolygonF({tip + QPointF(0, 1), tip + QPointF(-half, -7), tip + QPointF(half, -7)}));
  }

  void paint_node(const Node& node) {
    if (detailed() && !node.result.isEmpty()) paint_result(node);
    if (node.pick.op == nullptr) return paint_port(node);
    const QPainterPath shape = shape_of(node.box, node.placement);
    painter_.fillPath(shape, theme_.canvas);
    painter_.setOpacity(node.mark == Mark::Removed ? 0.55 : 1);
    const QRectF inner =
        node.box.adjusted(text_margin + (node.placement == Placement::Cpu ? hatch_width : 0), 0, -text_margin, 0);
    if (detailed()) {
      paint_header(node, inner);
      paint_body(node, inner);
    } else {
      painter_.fillPath(shape, swatch_of(node).fill);
      paint_large_title(node, inner);
    }
    if (node.placement == Placement::Cpu) paint_hatching(node.box);
    painter_.strokePath(shape, outline_of(node.mark == Mark::Removed ? Placement::Folded : node.placement));
    painter_.setOpacity(1);
  }

  /// A long type runs on into the badge's line.
  void paint_large_title(const Node& node, const QRectF& inner) {
    constexpr qsizetype longest_line = 12;
    QStringList second{placement_text(node.placement)};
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
    const QFont font = font_of(10);
    const double width = std::min(QFontMetricsF(font).horizontalAdvance(node.result) + 1, Diagram::node_width);
    const QRectF box(node.box.center().x() + (node.result_on_left ? -8 - width : 8), node.box.bottom() + 9, width, 12);
    const auto around = [&](const Diagram::Frame& frame) { return frame.box.contains(node.box.center()); };
    painter_.fillRect(box, translucent(theme_.canvas, 0.85));
    if (std::ranges::any_of(diagram_.frames, around)) painter_.fillRect(box, translucent(theme_.npu.fill, 0.06));
    write(box, node.result, font, theme_.muted);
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
    painter_.fillPath(shape_of(header, node.placement), swatch.fill);
    painter_.fillRect(header.adjusted(0, 10, 0, 0), swatch.fill);
    const QRectF line(inner.left(), header.top(), inner.width(), header.height());
    const QString badge = placement_text(node.placement);
    const double badge_width = QFontMetricsF(font_of(9)).horizontalAdvance(badge);
    write(line, badge, font_of(9), swatch.text, Qt::AlignRight);
    write(line.adjusted(0, 0, -badge_width - 4, 0), node.title, font_of(11, true), swatch.text, Qt::AlignLeft, 9);
  }

  void paint_body(const Node& node, const QRectF& inner) {
    QRectF line(inner.left(), node.box.top() + Diagram::header_height + 2, inner.width(), Diagram::line_height);
    write(line, node.name, font_of(11), theme_.text);
    line.translate(0, Diagram::line_height);
    const double footer_width = std::min(QFontMetricsF(font_of(9, true)).horizontalAdvance(node.footer) + 1,
                                         line.width() * (node.detail.isEmpty() ? 1 : 0.5));
    write(line.adjusted(line.width() - footer_width, 0, 0, 0), node.footer, font_of(9, true), theme_.muted,
          Qt::AlignRight, 7);
    write(line.adjusted(0, 0, -footer_width - 3, 0), node.detail, font_of(11), theme_.muted, Qt::AlignLeft, 9);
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
    } else if (node.pick.linked_to(viewing_.pick)) {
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

bool Viewing::is_hit(const Node& node) const {
  return node.pick.op != nullptr && std::ranges::any_of(node.pick.op->origins, [&](OpId origin) {
           return std::ranges::binary_search(hits, origin);
         });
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

QByteArray diagram_image(const Diagram& diagram, Colouring colouring, bool as_svg) {
  const QRectF area = diagram.bounds + QMarginsF(110, 24, 110, 24);
  const auto paint = [&](QPaintDevice& device, double zoom) {
    QPainter painter(&device);
    painter.scale(zoom, zoom);
    painter.translate(-area.topLeft());
    painter.fillRect(area, theme().canvas);
    paint_diagram(painter, diagram, {area, zoom, colouring});
  };
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (as_svg) {
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(area.size().toSize());
    generator.setViewBox(QRectF({}, area.size()));
    paint(generator, 1);
    return buffer.data();
  }
  constexpr double longest_side = 32000;
  constexpr double most_pixels = 1e8;
  const double zoom = std::min({2.0, longest_side / std::max(area.width(), area.height()),
                                std::sqrt(most_pixels / area.width() / area.height())});
  QImage image = zoom >= titles_zoom ? QImage((area.size() * zoom).toSize(), QImage::Format_RGB32) : QImage();
  if (image.isNull()) throw Error(text("Ui", "This graph is too large for a PNG picture. Export it as SVG."));
  paint(image, zoom);
  image.save(&buffer, "PNG");
  return buffer.data();
}

}  // namespace telltale::desktop
