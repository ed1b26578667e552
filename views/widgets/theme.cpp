#include "views/widgets/theme.hpp"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QToolTip>

#include "views/widgets/flat_style.hpp"

namespace telltale::desktop {
namespace {

constexpr QColor ink_black(0x1a, 0x1d, 0x21);
constexpr QColor white(0xff, 0xff, 0xff);

const Theme& light_theme() {
  static const Theme light{.window = 0xf4f5f7,
                           .canvas = white,
                           .text = ink_black,
                           .muted = 0x5b626b,
                           .rule = 0xd5d9df,
                           .accent = 0x0067a3,
                           .npu = {0x0072b2, white},
                           .cpu = {0xe69f00, ink_black},
                           .folded = {0x8a8f98, ink_black},
                           .blocked = {0x8c1d18, white},
                           .good = {0x0b6b35, white},
                           .changed = {0x7a3e9d, white}};
  return light;
}

const Theme& dark_theme() {
  static const Theme dark{.dark = true,
                          .window = 0x272b31,
                          .canvas = 0x1b1e23,
                          .text = 0xe8eaed,
                          .muted = 0xa3aab4,
                          .rule = 0x434952,
                          .accent = 0x6fc1ef,
                          .npu = {0x56b4e9, ink_black},
                          .cpu = {0xf5c242, ink_black},
                          .folded = {0x6b7079, white},
                          .blocked = {0xff6b5e, ink_black},
                          .good = {0x6fcf97, ink_black},
                          .changed = {0xcfa3f0, ink_black}};
  return dark;
}

bool is_dark(const QPalette& palette) { return palette.window().color().lightness() < 128; }

QPalette palette_for(const Theme& colours) {
  QPalette palette(colours.dark ? QColor(0x343941) : white, colours.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, colours.text);
    palette.setColor(QPalette::Disabled, role, colours.dark ? 0x757c86 : 0x9aa0a8);
  }
  palette.setColor(QPalette::Base, colours.canvas);
  palette.setColor(QPalette::ToolTipBase, colours.canvas);
  palette.setColor(QPalette::AlternateBase, colours.dark ? 0x20242a : 0xf7f8fa);
  palette.setColor(QPalette::PlaceholderText, colours.muted);
  palette.setColor(QPalette::Highlight, colours.dark ? 0x2d5673 : 0xbfdff5);
  palette.setColor(QPalette::HighlightedText, colours.text);
  palette.setColor(QPalette::Link, colours.accent);
  return palette;
}

}  // namespace

Swatch Theme::of(Placement placement) const {
  switch (placement) {
    case Placement::Npu: return npu;
    case Placement::Cpu: return cpu;
    case Placement::Folded: return folded;
    default: return {window, text};
  }
}

Swatch Theme::of(Severity severity) const {
  switch (severity) {
    case Severity::Good: return good;
    case Severity::Warning: return cpu;
    case Severity::Bad: return blocked;
    default: return {rule, text};
  }
}

Swatch Theme::of(MemoryUse use) const {
  switch (use) {
    case MemoryUse::InputOrOutput: return {dark ? 0x4fc9a4 : 0x00795a, dark ? ink_black : white};
    case MemoryUse::FeatureMap: return npu;
    case MemoryUse::RollingBuffer: return {dark ? 0x2f6b8f : 0xa9d6f0, text};
    case MemoryUse::WeightBuffer: return {dark ? 0xd9a0c4 : 0xdba3c4, ink_black};
    case MemoryUse::State: return {0xf0e442, ink_black};
    default: return {rule, text};
  }
}

QColor Theme::ink(Severity severity) const {
  if (severity == Severity::Plain) return text;
  return severity == Severity::Warning && !dark ? QColor(0x855600) : of(severity).fill;
}

Swatch Theme::ramp(double level) {
  const auto between = [&](int from, int to) { return static_cast<int>(from + (to - from) * level); };
  return {{between(0xf3, 0x4a), between(0xee, 0x14), between(0xfa, 0x86)}, level > 0.58 ? white : ink_black};
}

const Theme& theme() { return is_dark(QApplication::palette()) ? dark_theme() : light_theme(); }

void apply_theme(ThemeChoice choice) {
  // Qt tells the system's preference only through the palette that it starts with.
  static const bool system_is_dark = is_dark(QApplication::palette());
  if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) QApplication::setStyle(new FlatStyle);
  const bool dark = choice == ThemeChoice::System ? system_is_dark : choice == ThemeChoice::Dark;
  QApplication::setPalette(palette_for(dark ? dark_theme() : light_theme()));
  QToolTip::setPalette(QApplication::palette());
}

QColor translucent(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

}  // namespace telltale::desktop
