#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>
#include <QUndoStack>

#include "engine/advice/advice.hpp"
#include "engine/verify/verify.hpp"
#include "models/document/baseline.hpp"
#include "models/document/loaded_files.hpp"
#include "models/document/worker.hpp"

namespace telltale::desktop {

/// The open model, the settings that it is compiled with, and the results.
class Document : public QObject {
  Q_OBJECT

 public:
  enum class Activity : uint8_t { Idle, Opening, Compiling };

  explicit Document(CompileOptions options, BoardLimits limits = {});
  ~Document() override;

  /// The open model stays until the new one has been read. A path may name a Qt resource. An example's SRAM limit
  /// holds only for as long as that example is open.
  void open(const std::string& path, std::optional<int64_t> example_limit = {}) { read({path}, example_limit); }
  /// Opens a compiled file linked to its source. The open model fills in for whichever of the two is missing.
  void open_together(std::vector<std::string> paths) { read(std::move(paths), {}); }
  /// Reads the file again and compiles it.
  void reload();
  void close();

  /// Compiles again if they differ. Can be undone.
  void set_options(const CompileOptions& options);
  /// The CPU's runtime and the limits of flash and time, which judge the compiled model but do not change it.
  void set_limits(const BoardLimits& limits);
  const BoardLimits& limits() const { return limits_; }
  void toggle_pass(std::string_view name);
  void toggle_pin(OpId source_uid);
  bool is_pinned(OpId source_uid) const;
  /// Keeps the present figures to compare later ones with, whatever the settings or model; or drops them.
  void toggle_baseline();
  const BaselinePtr& baseline() const { return baseline_; }
  bool can_undo() const { return history_.canUndo(); }
  bool can_redo() const { return history_.canRedo(); }
  void undo() { history_.undo(); }
  void redo() { history_.redo(); }

  /// Runs the bytes that an export writes against the source, on these files or else on seeded inputs. Every compile
  /// is followed by this.
  void verify(const QStringList& input_files = {});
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
  bool stale() const { return outcome_ && outcome_->options != options_; }
  /// There is a compiled file, and it is that of the current settings.
  bool exportable() const {
    return outcome_ && !stale() && outcome_->compiled() != nullptr && !options_.target.cpu_only;
  }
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

 private:
  /// An example's SRAM limit, and the user's own.
  struct LentLimit {
    int64_t bytes = 0;
    TargetChoice own;
  };

  void read(std::vector<std::string> paths, std::optional<int64_t> example_limit);
  void lend_limit(std::optional<int64_t> example_limit);
  void adopt(const AnalysisPtr& outcome);
  void apply(const CompileOptions& options);
  void compile();
  void show(AnalysisPtr outcome);
  void watch();

  std::string path_;
  std::optional<LentLimit> lent_limit_;
  CompileOptions options_;
  BoardLimits limits_;
  QUndoStack history_;
  AnalysisPtr outcome_;
  std::optional<Result<Verification>> verification_;
  BaselinePtr baseline_;

  QFileSystemWatcher watcher_;
  QTimer settling_;
  /// Apart from the engine's, so that a bad file does not disturb a compile.
  Worker reader_;
  Worker engine_;
  Worker verifier_{Worker::Urgency::Background};
};

}  // namespace telltale::desktop
