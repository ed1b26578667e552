#pragma once

#include <QLabel>

namespace telltale::desktop {

/// A label whose text is never taken for markup.
inline QLabel* plain_label(const QString& words = {}) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(words);
  return label;
}

inline QLabel* muted_label(const QString& words = {}) {
  QLabel* label = plain_label(words);
  label->setForegroundRole(QPalette::PlaceholderText);
  return label;
}

/// It gives way to its neighbours in a row.
inline QLabel* yielding(QLabel* label) {
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  return label;
}

inline QLabel* wrapping(QLabel* label) {
  label->setWordWrap(true);
  return label;
}

inline QFont bold(QFont font, double scale = 1) {
  font.setBold(true);
  font.setPointSizeF(font.pointSizeF() * scale);
  return font;
}

inline QLabel* heading_label(const QString& words, double scale = 1) {
  QLabel* label = plain_label(words);
  label->setFont(bold(label->font(), scale));
  return label;
}

}  // namespace telltale::desktop
