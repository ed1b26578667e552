#pragma once

#include <span>

#include "models/diagram.hpp"

class QPainter;

namespace telltale::desktop {

enum class Colouring : uint8_t { Placement, Time, Macs };

/// Below these zooms, nodes show only their type, and then nothing.
inline constexpr double full_detail_zoom = 0.7;
inline constexpr double titles_zoom = 0.3;

struct Viewing {
  /// In the diagram's coordinates, as the painter is.
  QRectF area;
  double zoom = 1;
  Colouring colouring = Colouring::Placement;
  Pick pick;
  std::span<const OpId> hits;

  bool is_hit(const Diagram::Node& node) const;
};

void paint_diagram(QPainter& painter, const Diagram& diagram, const Viewing& viewing);

/// A box in the colour and the shape that stand for the placement.
void paint_placement_box(QPainter& painter, const QRectF& box, Placement placement);

/// The whole diagram as an .svg file, or else as a .png. Throws an Error if it is too large for a .png.
QByteArray diagram_image(const Diagram& diagram, Colouring colouring, bool as_svg);

}  // namespace telltale::desktop
