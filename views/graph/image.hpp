#pragma once

#include "views/graph/painting.hpp"

namespace telltale::desktop {

/// The whole diagram as an .svg file, or else as a .png. Throws an Error if it is too large for a .png.
QByteArray diagram_image(const Diagram& diagram, Colouring colouring, bool as_svg);

}  // namespace telltale::desktop
