#include "views/graph/image.hpp"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <cmath>

#include "views/widgets/theme.hpp"

namespace telltale::desktop {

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
