#include "models/document/document.hpp"

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <filesystem>

#include "engine/base/files.hpp"
#include "engine/formats/npy.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

/// UIDs mean the same in both.
bool same_operators(const ModelAnalysis& first, const ModelAnalysis& second) {
  const auto type = [](const SourceLayer& layer) { return layer.op->type(); };
  return std::ranges::equal(first.layers, second.layers, {}, type, type);
}

Verification verify_exported(const ModelAnalysis& outcome, const QStringList& input_files, const Job& job) {
  VerifyOptions options;
  if (!input_files.isEmpty()) options.inputs.emplace_back();
  for (const QString& file : input_files) options.inputs[0].push_back(read_npy(read_file(file.toStdString()).span()));
  return *verify(outcome.compilation, options, job);
}

class Setting : public QUndoCommand {
 public:
  Setting(CompileOptions before, CompileOptions after, std::function<void(const CompileOptions&)> apply)
      : before_(std::move(before)), after_(std::move(after)), apply_(std::move(apply)) {}

  void undo() override { apply_(before_); }
  void redo() override { apply_(after_); }

 private:
  CompileOptions before_;
  CompileOptions after_;
  std::function<void(const CompileOptions&)> apply_;
};

}  // namespace

Document::Document(CompileOptions options, BoardLimits limits)
    : options_(std::move(options)), limits_(std::move(limits)) {
  for (const Worker* worker : {&reader_, &engine_, &verifier_}) {
    connect(worker, &Worker::busy_changed, this, &Document::state_changed);
    connect(worker, &Worker::progressed, this, &Document::progressed);
  }
  // The stack moves on only after a setting has been applied.
  connect(&history_, &QUndoStack::indexChanged, this, &Document::state_changed);
  // A converter writes in several steps, so wait until the file has been left alone.
  settling_.setSingleShot(true);
  settling_.setInterval(400);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
    if (watcher_.files().isEmpty() && QFile::exists(to_qt(path_))) settling_.start();
  });
  connect(&settling_, &QTimer::timeout, this, [this] {
    if (reader_.busy()) return settling_.start();
    if (QFile::exists(to_qt(path_))) reload();
  });
}

// A stack that is destroyed announces that it is empty.
Document::~Document() { history_.disconnect(this); }

QString Document::name() const { return one_line(file_name(path_)); }

Document::Activity Document::activity() const {
  if (reader_.busy()) return Activity::Opening;
  return engine_.busy() ? Activity::Compiling : Activity::Idle;
}

void Document::read(std::vector<std::string> paths, std::optional<int64_t> example_limit) {
  for (std::string& path : paths) {
    std::error_code ignored;
    if (!path.starts_with(":/")) path = std::filesystem::absolute(path, ignored).lexically_normal().string();
  }
  if (outcome_ && paths.size() == 2 && std::ranges::any_of(paths, is_debug_database)) paths.push_back(path_);
  reader_.start<AnalysisPtr>([paths](const Job& job) { return survey(read_files(paths, job)); },
                             [this, example_limit](const Result<AnalysisPtr>& result) {
                               if (!result) return Q_EMIT failed(translated(result.error));
                               lend_limit(example_limit);
                               adopt(*result);
                             });
}

CompileOptions Document::own_options() const {
  CompileOptions options = options_;
  // A limit that the user has changed since is theirs.
  if (lent_limit_ && sram_limit_of(options.target) == lent_limit_->bytes) {
    options.target.arena_size = lent_limit_->own.arena_size;
    options.target.arena_cache_size = lent_limit_->own.arena_cache_size;
  }
  return options;
}

void Document::lend_limit(std::optional<int64_t> example_limit) {
  if (!lent_limit_ && !example_limit) return;
  options_ = own_options();
  lent_limit_.reset();
  if (example_limit) {
    lent_limit_ = {*example_limit, options_.target};
    options_.target = with_sram_limit(options_.target, example_limit);
  }
  history_.clear();
  Q_EMIT options_changed();
}

void Document::reload() {
  if (!outcome_) return;
  watch();
  const bool still_lent = lent_limit_ && own_options() != options_;
  read(outcome_->paths, still_lent ? std::optional(lent_limit_->bytes) : std::nullopt);
}

void Document::close() {
  cancel();
  lend_limit({});
  adopt(nullptr);
}

void Document::watch() {
  settling_.stop();
  const QStringList watched = watcher_.files() + watcher_.directories();
  if (!watched.isEmpty()) watcher_.removePaths(watched);
  // The folder tells when a file that was deleted comes back.
  if (const QFileInfo file(to_qt(path_)); file.exists() && !is_example())
    watcher_.addPaths({file.filePath(), file.path()});
}

void Document::adopt(const AnalysisPtr& outcome) {
  engine_.cancel();
  const bool same = outcome && outcome_ && outcome->paths == outcome_->paths && same_operators(*outcome, *outcome_);
  path_ = outcome ? outcome->paths.front() : std::string();
  watch();
  if (!same) {
    options_.pinned_to_cpu.clear();
    history_.clear();
    Q_EMIT replaced();
  }
  show(outcome);
  compile();
}

void Document::show(AnalysisPtr outcome) {
  outcome_ = std::move(outcome);
  verification_.reset();
  verifier_.cancel();
  Q_EMIT outcome_changed();
  verify();
  Q_EMIT state_changed();
}

void Document::compile() {
  if (!outcome_) return;
  verifier_.cancel();
  engine_.start<AnalysisPtr>([opened = LoadedFiles(static_cast<const LoadedFiles&>(*outcome_)), options = options_,
                              cpu = limits_.cpu](const Job& job) { return analyse_model(opened, options, cpu, job); },
                             [this](const Result<AnalysisPtr>& result) {
                               if (result) return show(*result);
                               Q_EMIT failed(translated(result.error));
                             });
}

void Document::apply(const CompileOptions& options) {
  options_ = options;
  verification_.reset();
  compile();
  Q_EMIT options_changed();
  Q_EMIT state_changed();
}

void Document::set_options(const CompileOptions& options) {
  if (options == options_) return;
  history_.push(new Setting(options_, options, [this](const CompileOptions& chosen) { apply(chosen); }));
}

void Document::set_limits(const BoardLimits& limits) {
  if (limits == limits_) return;
  // The outcome says which operators the runtime cannot run.
  if (std::exchange(limits_, limits).cpu.runtime != limits.cpu.runtime) compile();
  Q_EMIT limits_changed();
  Q_EMIT state_changed();
}

void Document::toggle_pass(std::string_view name) {
  CompileOptions options = options_;
  if (std::erase(options.disabled_passes, name) == 0) options.disabled_passes.emplace_back(name);
  set_options(options);
}

bool Document::is_pinned(OpId source_uid) const { return std::ranges::count(options_.pinned_to_cpu, source_uid) > 0; }

void Document::toggle_pin(OpId source_uid) {
  CompileOptions options = options_;
  if (std::erase(options.pinned_to_cpu, source_uid) == 0) options.pinned_to_cpu.push_back(source_uid);
  set_options(options);
}

void Document::toggle_baseline() {
  baseline_ = baseline_ || !exportable() ? nullptr : std::make_shared<const Baseline>(*outcome_);
  Q_EMIT baseline_changed();
  Q_EMIT state_changed();
}

void Document::verify(const QStringList& input_files) {
  if (!exportable()) return;
  verification_.reset();
  verifier_.start<Verification>(
      [outcome = outcome_, input_files](const Job& job) { return verify_exported(*outcome, input_files, job); },
      [this](Result<Verification> result) {
        verification_ = std::move(result);
        Q_EMIT verified();
      });
  Q_EMIT state_changed();
}

void Document::cancel() {
  reader_.cancel();
  engine_.cancel();
  verifier_.cancel();
}

}  // namespace telltale::desktop
