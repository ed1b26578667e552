#pragma once

#include <QFont>

namespace telltale::desktop {

/// The faces of a diagram, for both its layout and its painting.
enum class Face : uint8_t { Title, QuietTitle, Small, SmallBold, Label, Large, LargeBold };

/// In pixels of the diagram, and unhinted so that it scales evenly.
QFont font_of(Face face);
/// Any thread may ask.
double width_of(const QString& words, Face face);

}  // namespace telltale::desktop
