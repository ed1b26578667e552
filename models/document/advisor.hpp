#pragma once

#include "engine/analysis/severity.hpp"
#include "models/document/document.hpp"

namespace telltale::desktop {

/// A finding in the user's language: something to know, the operators that share its cause, and what to do.
struct Notice {
  Severity severity = Severity::Plain;
  /// What is wrong and what it costs, and in one line what to do.
  QString title;
  QString remedy;
  /// Paragraphs that stay folded until they are asked for.
  QStringList details;
  std::vector<OpId> operators;
  /// What its button applies.
  std::optional<CompileOptions> setting;
  Edits edits;
  /// Its button asks for samples instead.
  bool quantises = false;

  /// Empty if it has none.
  QString button_text() const;
};

/// Asks the engine for advice on each outcome: at once without gains, and then again with them measured.
class Advisor : public QObject {
  Q_OBJECT

 public:
  explicit Advisor(Document& document);

  /// About the document's outcome, blockers first.
  const std::vector<Notice>& notices() const { return notices_; }
  bool busy() const { return worker_.busy(); }
  /// Applies a notice's setting and edits, which can be undone.
  void apply(size_t notice);

 Q_SIGNALS:
  void changed();
  void quantisation_requested();

 private:
  void restart();
  void ask(Gains gains);

  Document& document_;
  std::vector<Notice> notices_;
  Worker worker_{Worker::Urgency::Background};
};

}  // namespace telltale::desktop
