#include "views/widgets/icons.hpp"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

QPolygonF circle(QPointF centre, double radius) {
  QPainterPath path;
  path.addEllipse(centre, radius, radius);
  return path.toFillPolygon(QTransform::fromScale(4, 4)) * QTransform::fromScale(0.25, 0.25);
}

/// Lines on a grid of 16 by 16.
std::vector<QPolygonF> strokes_of(Glyph glyph) {
  using Line = QList<QPointF>;
  switch (glyph) {
    case Glyph::Open:
      return {Line{{2, 13}, {2, 3}, {6, 3}, {7.5, 5}, {11.5, 5}, {11.5, 7}},
              Line{{2, 13}, {4.2, 7.5}, {13.5, 7.5}, {11.3, 13}, {2, 13}}};
    case Glyph::Export:
      return {Line{{2.5, 10}, {2.5, 13.5}, {13.5, 13.5}, {13.5, 10}}, Line{{8, 2}, {8, 10}},
              Line{{5, 7}, {8, 10}, {11, 7}}};
    case Glyph::Tick: return {Line{{3, 8.5}, {6.5, 12}, {13, 4.5}}};
    case Glyph::Cross: return {Line{{4, 4}, {12, 12}}, Line{{12, 4}, {4, 12}}};
    case Glyph::Warning:
      return {Line{{8, 1.5}, {15, 14}, {1, 14}, {8, 1.5}}, Line{{8, 6.5}, {8, 9.2}}, Line{{8, 11.6}, {8, 11.7}}};
    case Glyph::Waiting: return {Line{{4, 2.5}, {12, 2.5}, {4, 13.5}, {12, 13.5}, {4, 2.5}}};
    case Glyph::Settings:
      return {Line{{2, 5}, {14, 5}}, Line{{2, 11}, {14, 11}}, Line{{5.5, 3}, {5.5, 7}}, Line{{10.5, 9}, {10.5, 13}}};
    case Glyph::Fit:
      return {Line{{2, 6}, {2, 2}, {6, 2}}, Line{{10, 2}, {14, 2}, {14, 6}}, Line{{14, 10}, {14, 14}, {10, 14}},
              Line{{6, 14}, {2, 14}, {2, 10}}};
    case Glyph::Next: return {Line{{6, 3.5}, {10.5, 8}, {6, 12.5}}};
    case Glyph::Up: return {Line{{3.5, 10}, {8, 5.5}, {12.5, 10}}};
    case Glyph::Play: return {Line{{4.5, 3}, {13, 8}, {4.5, 13}, {4.5, 3}}};
    case Glyph::Info: return {circle({8, 8}, 6.5), Line{{8, 7.5}, {8, 11}}, Line{{8, 4.9}, {8, 5}}};
    case Glyph::Search: return {circle({6.5, 6.5}, 4.3), Line{{10, 10}, {14, 14}}};
    case Glyph::Blocks: return {QPolygonF(QRectF(2.5, 2.5, 11, 4)), QPolygonF(QRectF(2.5, 9.5, 11, 4))};
    case Glyph::Widen:
      return {Line{{1.5, 8}, {14.5, 8}}, Line{{4.5, 5}, {1.5, 8}, {4.5, 11}}, Line{{11.5, 5}, {14.5, 8}, {11.5, 11}}};
    case Glyph::Edit: return {Line{{2.5, 13.5}, {3, 10.5}, {11, 2.5}, {13.5, 5}, {5.5, 13}, {2.5, 13.5}}};
    case Glyph::Unfolded: return {Line{{3.5, 6}, {8, 10.5}, {12.5, 6}}};
    case Glyph::Plus: return {Line{{3.5, 8}, {12.5, 8}}, Line{{8, 3.5}, {8, 12.5}}};
    case Glyph::Minus: return {Line{{3.5, 8}, {12.5, 8}}};
    default: return {Line{{3, 9.5}, {4.5, 6.8}, {6.3, 6.4}, {9.7, 9.6}, {11.5, 9.2}, {13, 6.5}}};
  }
}

class GlyphEngine : public QIconEngine {
 public:
  explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

  QIconEngine* clone() const override { return new GlyphEngine(glyph_); }
  void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State) override {
    draw_glyph(*painter, glyph_, box, translucent(theme().text, mode == QIcon::Disabled ? 0.35 : 0.9));
  }
  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(&painter, picture.rect(), mode, state);
    return picture;
  }

 private:
  Glyph glyph_;
};

}  // namespace

void draw_glyph(QPainter& painter, Glyph glyph, const QRectF& box, const QColor& colour) {
  QPainterPath path;
  for (const QPolygonF& stroke : strokes_of(glyph)) path.addPolygon(stroke);
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(box.topLeft());
  painter.scale(box.width() / 16, box.height() / 16);
  painter.strokePath(path, QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.restore();
}

QIcon icon_of(Glyph glyph) { return QIcon(new GlyphEngine(glyph)); }

Glyph glyph_of(Severity severity) {
  constexpr std::array glyphs{Glyph::Info, Glyph::Tick, Glyph::Warning, Glyph::Cross};
  return glyphs[static_cast<size_t>(severity)];
}

QIcon application_icon() {
  QSvgRenderer drawing(QString(":/telltale.svg"));
  QIcon icon;
  for (const int size : {16, 32, 64, 128, 256}) {
    QPixmap picture(size, size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawing.render(&painter);
    painter.end();
    icon.addPixmap(picture);
  }
  return icon;
}

}  // namespace telltale::desktop
