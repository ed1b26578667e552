#pragma once

#include <QColor>

#include "engine/analysis/memory_use.hpp"
#include "engine/analysis/severity.hpp"
#include "models/settings/preferences.hpp"

namespace telltale::desktop {

/// Every margin and gap of the window is one of these, in pixels.
namespace space {
inline constexpr int tight = 4;
inline constexpr int normal = 8;
inline constexpr int wide = 12;
}  // namespace space

/// A fill, and the text that reads on it.
struct Swatch {
  QColor fill;
  QColor text;
};

struct Theme {
  bool dark = false;
  QColor window;
  QColor canvas;
  QColor text;
  QColor muted;
  QColor rule;
  QColor accent;
  Swatch npu;
  Swatch cpu;
  Swatch folded;
  Swatch blocked;
  Swatch good;
  /// What a pass changed, beside `good` for what it added and `blocked` for what it removed.
  Swatch changed;

  Swatch of(Placement placement) const;
  Swatch of(Severity severity) const;
  Swatch of(MemoryUse use) const;
  /// For words on the window or the canvas.
  QColor ink(Severity severity) const;
  /// From light at 0 to dark at 1.
  static Swatch ramp(double level);
};

/// The one that the application's palette is in. Widgets hear of a change as a QEvent::PaletteChange.
const Theme& theme();

void apply_theme(ThemeChoice choice);

QColor translucent(QColor colour, double opacity);

}  // namespace telltale::desktop
