#pragma once

#include <QTime>

#include "models/document/document.hpp"
#include "models/tables/table_model.hpp"

namespace telltale::desktop {

/// What has been opened, compiled, verified and written since the program started, and what went wrong.
class Log : public QObject {
  Q_OBJECT

 public:
  explicit Log(const Document& document);

  void add(const QString& words, Severity severity = Severity::Plain);
  /// The newest first.
  Table table() const;

 Q_SIGNALS:
  void changed();

 private:
  struct Entry {
    QTime time;
    QString words;
    Severity severity = Severity::Plain;
  };

  void note_outcome();
  void note_passes(const ModelAnalysis& outcome);

  const Document& document_;
  std::vector<Entry> entries_;
};

}  // namespace telltale::desktop
