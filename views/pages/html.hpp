#pragma once

#include <QString>

#include "models/document/advisor.hpp"

namespace telltale::desktop {

/// Rich text. Plain text only becomes part of it by being escaped, so a name from a file cannot turn into markup.
class Html {
 public:
  Html() = default;
  Html(const QString& plain) : markup_(plain.toHtmlEscaped().replace('\n', "<br>")) {}
  Html(const char* plain) : Html(QString(plain)) {}
  static Html from_markup(QString markup);

  const QString& markup() const { return markup_; }
  bool empty() const { return markup_.isEmpty(); }
  Html& operator+=(const Html& more);
  friend Html operator+(Html first, const Html& second) { return first += second; }

 private:
  QString markup_;
};

namespace html {

Html strong(const Html& words);
Html muted(const Html& words);
Html toned(const Html& words, Severity severity);
Html title(const Html& words);
/// Nothing for nothing.
Html paragraph(const Html& words);
Html badge(Placement placement, bool blocked = false);
/// A click reports the verb and the number.
Html link(const Html& words, const char* verb, int64_t number = 0);
/// Selects the source operator.
Html link_to(const SourceLayer& layer);
/// A block with a coloured bar down its left.
Html callout(const Html& body, Severity severity);

/// Its title and remedy. Its Try link reports "try" with `index`.
Html describe_notice(const Notice& notice, size_t index, const Document& document);

/// Names and values in two columns.
class Facts {
 public:
  /// An empty value is left out.
  Facts& add(const QString& name, const Html& value);
  operator Html() const;

 private:
  QString rows_;
};

}  // namespace html
}  // namespace telltale::desktop
