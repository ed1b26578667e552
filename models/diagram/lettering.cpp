#include "models/diagram/lettering.hpp"

#include <QFontMetricsF>
#include <QHash>
#include <array>

namespace telltale::desktop {
namespace {

struct Size {
  int pixels = 0;
  bool bold = false;
};

/// In the order of Face.
constexpr std::array<Size, 7> sizes{{{11, true}, {11}, {10}, {10, true}, {9}, {17}, {17, true}}};

}  // namespace

QFont font_of(Face face) {
  QFont font;
  font.setPixelSize(sizes[static_cast<size_t>(face)].pixels);
  font.setBold(sizes[static_cast<size_t>(face)].bold);
  font.setHintingPreference(QFont::PreferNoHinting);
  // Kerning would double the time of painting a label, and its width would not be the sum of its letters'.
  font.setStyleStrategy(QFont::PreferNoShaping);
  return font;
}

double width_of(const QString& words, Face face) {
  // Shaping every label of a large graph would take longer than laying it out.
  thread_local std::array<QHash<QChar, double>, sizes.size()> advances;
  double width = 0;
  for (const QChar character : words) {
    double& advance = advances[static_cast<size_t>(face)][character];
    if (advance == 0) advance = QFontMetricsF(font_of(face)).horizontalAdvance(character);
    width += advance;
  }
  return words.isEmpty() ? 0 : width + 2;
}

}  // namespace telltale::desktop
