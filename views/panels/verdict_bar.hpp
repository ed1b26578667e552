#pragma once

#include <QWidget>

#include "models/text/verdict.hpp"

namespace telltale::desktop {

/// The answer first, then the figures behind it. Each is a link.
class VerdictBar : public QWidget {
  Q_OBJECT

 public:
  explicit VerdictBar(const Document& document);

 Q_SIGNALS:
  void asked(Answer::Topic topic);

 private:
  class Chip;
  void refresh();

  const Document& document_;
  std::vector<Chip*> chips_;
};

}  // namespace telltale::desktop
