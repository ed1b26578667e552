#pragma once

#include <QLineEdit>

#include "models/document/document.hpp"

namespace telltale::desktop {

/// Shows and changes the document's limit of flash or of time.
class LimitField : public QLineEdit {
  Q_OBJECT

 public:
  enum class Kind : uint8_t { Flash, Time };

  LimitField(Document& document, Kind kind);

 Q_SIGNALS:
  void refused(const QString& cause);

 private:
  void choose();
  void refresh();

  Document& document_;
  Kind kind_;
};

}  // namespace telltale::desktop
