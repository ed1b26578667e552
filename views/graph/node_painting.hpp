#pragma once

#include "models/diagram/lettering.hpp"
#include "views/graph/painting.hpp"

namespace telltale::desktop {

/// Shortens the words to the box.
void write(QPainter& painter, const QRectF& box, const QString& words, const QFont& font, const QColor& colour,
           Qt::Alignment alignment = Qt::AlignLeft);
/// Square for the CPU, and otherwise rounded.
QPainterPath shape_of(const QRectF& box, Placement placement, double radius = 5);

/// At a zoom at which words can be read.
void paint_node(QPainter& painter, const Diagram::Node& node, const Viewing& viewing);

}  // namespace telltale::desktop
