#pragma once

#include <span>

#include "models/diagram/diagram.hpp"
#include "views/widgets/theme.hpp"

class QPainter;

namespace telltale::desktop {

enum class Colouring : uint8_t { Placement, Time, Memory, Macs, Error };

/// Below these zooms, nodes show only their type, and then nothing.
inline constexpr double full_detail_zoom = 0.68;
inline constexpr double titles_zoom = 0.36;

struct Viewing {
  /// In the diagram's coordinates, as the painter is.
  QRectF area;
  double zoom = 1;
  Colouring colouring = Colouring::Placement;
  Pick pick;
  std::span<const OpId> hits;
  std::span<const OpId> flagged;
  int command = -1;
  /// In the Passes view, the operators of the change on show. They are ringed instead of the pick.
  std::span<const OpId> spotlight;

  bool is_hit(const Diagram::Node& node) const;
  bool is_flagged(const Diagram::Node& node) const;
  /// Where a frame's title is written. It stays in view for as long as the frame does.
  QRectF title_box(const Diagram::Group& frame) const;
};

/// Where a click folds or unfolds the node.
QRectF fold_button_of(const Diagram::Node& node);
/// The strip beside a cascade that its bracket is drawn in.
QRectF bracket_box(const Diagram& diagram, const Diagram::Group& cascade);

void paint_diagram(QPainter& painter, const Diagram& diagram, const Viewing& viewing);

/// The colour of a node under a colouring.
Swatch swatch_of(const Diagram::Node& node, Colouring colouring);
Swatch swatch_of(Mark mark);

/// A box in the colour and the shape that stand for the placement.
void paint_placement_box(QPainter& painter, const QRectF& box, Placement placement);

}  // namespace telltale::desktop
