#pragma once

#include <QIcon>

#include "engine/analysis/severity.hpp"

class QPainter;

namespace telltale::desktop {

enum class Glyph : uint8_t {
  Open,
  Export,
  Tick,
  Cross,
  Warning,
  Waiting,
  Settings,
  Fit,
  Next,
  Up,
  Play,
  Info,
  Search,
  Blocks,
  Widen,
  Edit,
  Unfolded,
  Plus,
  Minus,
  Tilde,
};

/// Drawn, since fonts may lack such signs.
void draw_glyph(QPainter& painter, Glyph glyph, const QRectF& box, const QColor& colour);

/// Follows the theme.
QIcon icon_of(Glyph glyph);

/// The sign of a verdict or a finding.
Glyph glyph_of(Severity severity);

QIcon application_icon();

}  // namespace telltale::desktop
