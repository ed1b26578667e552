#pragma once

#include <QIcon>

class QPainter;

namespace telltale::desktop {

enum class Glyph : uint8_t {
  Open,
  Export,
  Bars,
  Tick,
  Cross,
  Warning,
  Waiting,
  Settings,
  Fit,
  First,
  Previous,
  Next,
  Last,
  Play,
  Pause,
  Unfolded,
  Plus,
  Minus,
  Tilde,
};

/// Drawn, since fonts may lack such signs.
void draw_glyph(QPainter& painter, Glyph glyph, const QRectF& box, const QColor& colour);

/// Follows the theme.
QIcon icon_of(Glyph glyph);

QIcon application_icon();

}  // namespace telltale::desktop
