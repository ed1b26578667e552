#include "views/graph/node_painting.hpp"

#include <QPainter>

#include "models/text/formatting.hpp"
#include "views/widgets/icons.hpp"

namespace telltale::desktop {
namespace {

using Node = Diagram::Node;

constexpr double text_margin = 6;
constexpr double hatch_width = 5;

QPainterPath outline_of(const Node& node) {
  if (!node.blocked) return shape_of(node.box, node.placement);
  constexpr double cut = 6;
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

class NodePainter {
 public:
  NodePainter(QPainter& painter, const Node& node, const Viewing& viewing)
      : painter_(painter),
        node_(node),
        viewing_(viewing),
        header_(node.box.topLeft(), QSizeF(node.box.width(), Diagram::header_height)) {}

  void paint() {
    if (node_.pick.op == nullptr) return paint_port();
    const QPainterPath shape = outline_of(node_);
    if (!node_.members.empty()) paint_stack(shape);
    if (!filled_ || !node_.lines.empty()) painter_.fillPath(shape, theme_.canvas);
    if (filled_) {
      painter_.fillPath(node_.lines.empty() ? shape : shape_of(header_, node_.placement), swatch_.fill);
    } else if (node_.mark != Mark::None) {
      painter_.fillPath(shape, translucent(swatch_of(node_.mark).fill, 0.14));
    }
    detailed() ? paint_header() : paint_large_title();
    if (detailed()) paint_lines();
    if (node_.placement == Placement::Cpu && !node_.blocked) paint_hatching();
    painter_.strokePath(shape, edge_pen());
  }

 private:
  bool detailed() const { return viewing_.zoom >= full_detail_zoom; }
  QColor ink() const { return filled_ ? swatch_.text : quiet_ ? theme_.muted : theme_.text; }
  QColor pale_ink() const { return filled_ ? swatch_.text : theme_.muted; }

  QPen edge_pen() const {
    const Qt::PenStyle style = node_.placement == Placement::Folded ? Qt::DashLine : Qt::SolidLine;
    if (node_.mark != Mark::None) return {swatch_of(node_.mark).fill, 1.5, style};
    if (node_.placement == Placement::Cpu) return {theme_.text, 1.2, style, Qt::FlatCap, Qt::MiterJoin};
    const bool plain = quiet_ || viewing_.colouring != Colouring::Placement || node_.placement != Placement::Npu;
    return {plain ? translucent(theme_.muted, 0.55) : theme_.npu.fill, 1, style};
  }

  /// A collapsed group looks like a pile of nodes.
  void paint_stack(const QPainterPath& shape) {
    const QPainterPath under = shape.translated(3, 3);
    painter_.fillPath(under, theme_.canvas);
    painter_.strokePath(under, edge_pen());
  }

  void paint_port() {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(translucent(theme_.muted, 0.18));
    painter_.drawRoundedRect(node_.box, node_.box.height() / 2, node_.box.height() / 2);
    write(painter_, node_.box.adjusted(10, 0, -10, 0), node_.title,
          font_of(detailed() ? Face::QuietTitle : Face::Large), theme_.text, Qt::AlignHCenter);
  }

  void paint_large_title() {
    write(painter_, header_.adjusted(text_margin, 0, -text_margin, 0), node_.title,
          font_of(quiet_ ? Face::Large : Face::LargeBold), ink(), Qt::AlignHCenter);
  }

  void paint_cap() {
    const QRectF cap(header_.topLeft(), QSizeF(Diagram::cap_width, header_.height()));
    const bool coloured = !filled_ && !quiet_ && node_.placement == Placement::Npu;
    if (coloured) {
      painter_.fillPath(shape_of(cap, node_.placement), swatch_.fill);
      painter_.fillRect(cap.adjusted(cap.width() / 2, 0, 0, 0), swatch_.fill);
    }
    if (node_.blocked) return draw_glyph(painter_, Glyph::Cross, {cap.center() - QPointF(7, 7), QSizeF(14, 14)}, ink());
    write(painter_, cap.adjusted(node_.placement == Placement::Cpu ? hatch_width : 0, 0, 0, 0), node_.number,
          font_of(node_.number.size() > 4 ? Face::Label : Face::Small), coloured ? swatch_.text : pale_ink(),
          Qt::AlignHCenter);
  }

  void paint_header() {
    paint_cap();
    QRectF rest = header_.adjusted(Diagram::cap_width + text_margin, 0, -text_margin, 0);
    if (node_.time > 0 && !filled_ && node_.lines.empty()) {
      const double length = std::max(1.0, (rest.width() + text_margin) * node_.time);
      painter_.fillRect(QRectF(rest.left() - text_margin, header_.top(), length, header_.height()),
                        translucent(theme_.npu.fill, 0.13));
    }
    if (node_.fold) {
      draw_glyph(painter_, node_.unfolded ? Glyph::Unfolded : Glyph::Next,
                 {rest.right() - 7, rest.center().y() - 5, 10, 10}, filled_ ? ink() : theme_.accent);
      rest.adjust(0, 0, -10, 0);
    }
    const auto take_right = [&](const QString& words, Face face, const QColor& colour) {
      write(painter_, rest, words, font_of(face), colour, Qt::AlignRight);
      if (!words.isEmpty()) rest.adjust(0, 0, -width_of(words, face) - text_margin, 0);
    };
    take_right(node_.duration, Face::Small, ink());
    if (node_.placement == Placement::Cpu)
      take_right(placement_text(node_.placement, node_.blocked), Face::SmallBold, ink());
    const Face face = node_.quiet ? Face::QuietTitle : Face::Title;
    QFont title = font_of(face);
    title.setStrikeOut(node_.mark == Mark::Removed);
    write(painter_, rest, node_.title, title, ink());
    rest.adjust(width_of(node_.title, face) + text_margin, 0, 0, 0);
    write(painter_, rest, node_.detail, font_of(Face::Small), pale_ink());
  }

  void paint_lines() {
    const QFont font = font_of(Face::Small);
    for (size_t index = 0; index < node_.lines.size(); ++index) {
      const Diagram::Line& line = node_.lines[index];
      const QRectF box = node_.line_box(index).adjusted(2 * text_margin, 0, -text_margin, 0);
      if (!box.intersects(viewing_.area)) continue;
      if (line.command >= 0 && line.command == viewing_.command)
        painter_.fillRect(box.adjusted(-4, 0, 4, 0), translucent(theme_.accent, 0.25));
      const double note_width = std::min(width_of(line.note, Face::Small), box.width() / 2);
      write(painter_, box.adjusted(box.width() - note_width, 0, 0, 0), line.note, font, theme_.text, Qt::AlignRight);
      write(painter_, box.adjusted(0, 0, -note_width - 3, 0), line.words, font,
            line.muted ? theme_.muted : theme_.text);
    }
  }

  void paint_hatching() {
    const QRectF& box = node_.box;
    painter_.fillRect(QRectF(box.topLeft(), QSizeF(hatch_width, box.height())), theme_.cpu.fill);
    painter_.setPen(QPen(theme_.cpu.text, 1.1, Qt::SolidLine, Qt::FlatCap));
    const int strokes = static_cast<int>(box.height() / hatch_width);
    for (int stroke = 0; stroke < strokes; ++stroke) {
      const double y = box.top() + stroke * hatch_width;
      painter_.drawLine(QPointF(box.left(), y + hatch_width), QPointF(box.left() + hatch_width, y));
    }
  }

  QPainter& painter_;
  const Node& node_;
  const Viewing& viewing_;
  const Theme& theme_ = theme();
  QRectF header_;
  Swatch swatch_ = swatch_of(node_, viewing_.colouring);
  bool quiet_ = node_.quiet && node_.mark == Mark::None;
  /// All of its line is in its colour, and not only the cap.
  bool filled_ = node_.placement == Placement::Cpu || (!quiet_ && node_.placement != Placement::Undecided &&
                                                       (viewing_.colouring != Colouring::Placement || !detailed()));
};

}  // namespace

void write(QPainter& painter, const QRectF& box, const QString& words, const QFont& font, const QColor& colour,
           Qt::Alignment alignment) {
  if (words.isEmpty() || box.width() <= 0) return;
  painter.setFont(font);
  painter.setPen(colour);
  painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                   QFontMetricsF(font).elidedText(words, Qt::ElideMiddle, box.width()));
}

QPainterPath shape_of(const QRectF& box, Placement placement, double radius) {
  QPainterPath shape;
  if (placement == Placement::Cpu) radius = 0;
  shape.addRoundedRect(box, radius, radius);
  return shape;
}

void paint_node(QPainter& painter, const Node& node, const Viewing& viewing) {
  NodePainter(painter, node, viewing).paint();
}

}  // namespace telltale::desktop
