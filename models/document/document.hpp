#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>
#include <QUndoStack>

#include "engine/advice/advice.hpp"
#include "engine/ir/stand_in.hpp"
#include "engine/verify/verify.hpp"
#include "models/document/baseline.hpp"
#include "models/document/loaded_files.hpp"
#include "models/document/worker.hpp"

namespace telltale::desktop {

/// The open model, the settings that it is compiled with, and the results.
class Document : public QObject {
  Q_OBJECT

 public:
  enum class Activity : uint8_t { Idle, Opening, Editing, Compiling };

  explicit Document(CompileOptions options, BoardLimits limits = {});
  ~Document() override;

  /// The open model stays until the new one has been read. A path may name a Qt resource. An example's SRAM limit
  /// holds only for as long as that example is open.
  void open(const std::string& path, std::optional<int64_t> example_limit = {}) { read({path}, example_limit); }
  /// Opens a compiled file linked to its source. The open model fills in for whichever of the two is missing.
  void open_together(std::vector<std::string> paths) { read(std::move(paths), {}); }
  /// Opens another of the models that the open C source file holds.
  void open_array(size_t array) { read({path_}, {}, {}, array); }
  /// Reads the file again and compiles it.
  void reload();
  void close();

  /// Compiles again if they differ. Can be undone.
  void set_options(const CompileOptions& options);
  /// Replaces the list of edits, and with it the options if they are given. If an edit cannot be made, nothing changes.
  /// Can be undone.
  void set_edits(const Edits& edits, const std::optional<CompileOptions>& options = {});
  void add_edits(const Edits& more, const std::optional<CompileOptions>& options = {});
  const Edits& edits() const { return edits_; }
  /// Gives each layer of the open quantised model its error against a float model.
  void measure_error(const std::string& float_model, const edit::Quantise& samples);
  /// The CPU's runtime and the limits of flash and time, which judge the compiled model but do not change it.
  void set_limits(const BoardLimits& limits);
  const BoardLimits& limits() const { return limits_; }
  void toggle_pass(std::string_view name);
  void toggle_pin(OpId source_uid);
  bool is_pinned(OpId source_uid) const;
  /// Keeps the present figures to compare later ones with, whatever the settings or model; or drops them.
  void toggle_baseline();
  /// Makes another file the baseline. It is compiled with whatever settings the open model has.
  void compare_with(const std::string& path);
  bool has_baseline() const { return kept_ != nullptr; }
  /// Null until it has been paired with the outcome.
  const BaselinePtr& baseline() const { return baseline_; }
  bool comparing() const { return differ_.busy(); }
  bool can_undo() const { return history_.canUndo(); }
  bool can_redo() const { return history_.canRedo(); }
  void undo() { history_.undo(); }
  void redo() { history_.redo(); }

  /// Runs the bytes that an export writes against the source, on a file or folder for each input, or else on seeded
  /// inputs. Every compile is followed by this.
  void verify(const std::vector<std::string>& input_paths = {}, const samples::Preparation& preparation = {});
  bool verifying() const { return verifier_.busy(); }
  void cancel();

  /// As the file system has it, which need not be UTF-8.
  const std::string& path() const { return path_; }
  bool is_example() const { return path_.starts_with(":/"); }
  QString name() const;
  const CompileOptions& options() const { return options_; }
  /// The same without what an example has set.
  CompileOptions own_options() const;
  /// Null while no model is open.
  const AnalysisPtr& outcome() const { return outcome_; }
  /// The outcome is not yet, or no longer, that of the current settings.
  bool stale() const {
    return outcome_ && (outcome_->options != options_ || !std::ranges::equal(outcome_->edits(), edits_));
  }
  /// There is a compiled file, and it is that of the current settings.
  bool compiled() const { return outcome_ && !stale() && outcome_->compiled() != nullptr && !options_.target.cpu_only; }
  bool exportable() const { return compiled() && !is_stand_in(*outcome_->file); }
  const std::optional<Result<Verification>>& verification() const { return verification_; }
  Activity activity() const;

 Q_SIGNALS:
  /// Comes before `outcome_changed`. The model is another, not merely a newer one from the same file.
  void replaced();
  void outcome_changed();
  void options_changed();
  void limits_changed();
  void baseline_changed();
  void verified();
  /// Follows each of the above, and any change of activity.
  void state_changed();
  void progressed(const QString& stage, double done);
  void failed(const QString& cause);
  /// `remedy` is a list of edits that gets round the obstacle, and may be empty.
  void edit_refused(const QString& cause, const Edits& remedy);

 private:
  /// An example's SRAM limit, and the user's own.
  struct LentLimit {
    int64_t bytes = 0;
    TargetChoice own;
  };

  void read(std::vector<std::string> paths, std::optional<int64_t> example_limit, const Edits& edits = {},
            size_t array = 0);
  void lend_limit(std::optional<int64_t> example_limit);
  void adopt(const AnalysisPtr& outcome);
  void change(const CompileOptions& options, const Edits& edits);
  void apply(const CompileOptions& options, const Edits& edits);
  void make_version(const Edits& edits, const std::function<void(const AnalysisPtr&)>& made);
  void keep_version(const AnalysisPtr& version);
  void show_version(const AnalysisPtr& version);
  void compile();
  void compare();
  void show(AnalysisPtr outcome);
  void watch();

  std::string path_;
  std::optional<LentLimit> lent_limit_;
  CompileOptions options_;
  Edits edits_;
  /// The unedited model, and then what the latest lists of edits made of it, so that Undo need not quantise again.
  std::vector<AnalysisPtr> versions_;
  BoardLimits limits_;
  QUndoStack history_;
  AnalysisPtr outcome_;
  std::optional<Result<Verification>> verification_;
  /// A result that was kept, or another file that has yet to be compiled.
  AnalysisPtr kept_;
  BaselinePtr baseline_;

  QFileSystemWatcher watcher_;
  QTimer settling_;
  /// Apart from the engine's, so that a bad file does not disturb a compile.
  Worker reader_;
  Worker editor_;
  Worker engine_;
  Worker differ_;
  Worker verifier_{Worker::Urgency::Background};
};

}  // namespace telltale::desktop
