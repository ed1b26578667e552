#pragma once

#include "models/document/document.hpp"
#include "models/text/tone.hpp"

namespace telltale::desktop {

/// A finding in the user's language: something to know, the operators that share its cause, and what to do.
struct Notice {
  Tone tone = Tone::Plain;
  QString title;
  QString cause;
  QString remedy;
  std::vector<OpId> operators;
  /// What the remedy was measured to bring. Empty if it was not compiled.
  QString gain;
  /// What Try applies.
  std::optional<CompileOptions> setting;
};

/// Asks the engine for advice on each outcome: at once without gains, and then again with them measured.
class Advisor : public QObject {
  Q_OBJECT

 public:
  explicit Advisor(Document& document);

  /// About the document's outcome, blockers first.
  const std::vector<Notice>& notices() const { return notices_; }
  bool busy() const { return worker_.busy(); }
  /// Applies a notice's setting, which can be undone.
  void try_setting(size_t notice);

 Q_SIGNALS:
  void changed();

 private:
  void restart();
  void ask(bool measure);

  Document& document_;
  std::vector<Notice> notices_;
  Worker worker_{Worker::Urgency::Background};
};

/// What the engine's reports and advice are made from: for a compiled file, an analysis of the file itself.
std::shared_ptr<const Compilation> reportable(const OutcomePtr& outcome);

}  // namespace telltale::desktop
