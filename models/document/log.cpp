#include "models/document/log.hpp"

#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"
#include "models/text/verdict.hpp"

namespace telltale::desktop {

Log::Log(const Document& document) : document_(document) {
  connect(&document, &Document::outcome_changed, this, &Log::note_outcome);
  connect(&document, &Document::failed, this, [this](const QString& cause) { add(cause, Severity::Bad); });
  connect(&document, &Document::verified, this, [this] {
    const Answer answer = verdict_of(document_).back();
    add(answer.words + ": " + answer.explanation, answer.severity);
  });
}

void Log::add(const QString& words, Severity severity) {
  constexpr size_t most_entries = 1000;
  if (entries_.size() == most_entries) entries_.erase(entries_.begin());
  entries_.push_back({QTime::currentTime(), words, severity});
  Q_EMIT changed();
}

void Log::note_passes(const ModelAnalysis& outcome) {
  QStringList passes;
  for (const PassRecord& pass : outcome.analysis()->passes) {
    if (pass.did_something) passes << translated(pass.title);
  }
  add(tr("Passes that changed the graph: %1").arg(passes.join(", ")));
  for (const Message& warning : outcome.analysis()->target.warnings) add(translated(warning), Severity::Warning);
}

void Log::note_outcome() {
  if (!document_.outcome()) return;
  const ModelAnalysis& outcome = *document_.outcome();
  if (!outcome.options) {
    add(tr("Opened %1 (%2)").arg(to_qt(outcome.paths).join(", "), bytes_text(std::ssize(outcome.file->file))));
    for (const Message& note : outcome.model->notes) add(translated(note));
    return;
  }
  if (outcome.analysis() != nullptr) note_passes(outcome);
  if (outcome.compiled() != nullptr) {
    const TargetChoice& target = outcome.options->target;
    add(tr("Compiled for %1, %2, %3 in %4")
            .arg(accelerator_title(target), one_line(target.system), one_line(target.memory_mode),
                 time_text(outcome.compile_seconds)));
  }
  const std::vector<Answer> answers = verdict_of(document_);
  QStringList words;
  for (const Answer& answer : answers) {
    if (answer.topic != Answer::Topic::Verification && answer.topic != Answer::Topic::Link) words << answer.words;
  }
  if (!outcome.compilation.error.empty()) add(translated(outcome.compilation.error), Severity::Bad);
  add(words.join(" · "), answers.front().severity);
}

Table Log::table() const {
  const auto entries = std::make_shared<const std::vector<Entry>>(entries_.rbegin(), entries_.rend());
  const auto time = [entries](int row) { return Cell{(*entries)[row].time.toString("HH:mm:ss")}; };
  const auto event = [entries](int row) {
    const Entry& entry = (*entries)[row];
    return Cell{.text = one_line(entry.words.toStdString()), .severity = entry.severity};
  };
  return {.columns = {{tr("When"), 10, time}, {tr("Event"), 0, event, Table::Column::Kind::Sentences}},
          .rows = static_cast<int>(entries_.size()),
          .empty_text = tr("Nothing has happened yet.")};
}

}  // namespace telltale::desktop
