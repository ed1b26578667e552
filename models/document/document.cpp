#include "models/document/document.hpp"

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <filesystem>

#include "engine/base/files.hpp"
#include "engine/samples/inputs.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

/// UIDs mean the same in both.
bool same_operators(const ModelAnalysis& first, const ModelAnalysis& second) {
  const auto type = [](const SourceLayer& layer) { return layer.op->type(); };
  return std::ranges::equal(first.layers, second.layers, {}, type, type);
}

Verification verify_exported(const ModelAnalysis& outcome, const std::vector<std::string>& paths,
                             const samples::Preparation& preparation, const Job& job) {
  VerifyOptions options;
  if (!paths.empty())
    options.inputs = samples::read_inferences(*outcome.file, paths, preparation, samples::Steps::IfSeveral, job).arrays;
  return *verify(outcome.compilation, options, job);
}

class Change : public QUndoCommand {
 public:
  Change(std::function<void()> undo, std::function<void()> redo) : undo_(std::move(undo)), redo_(std::move(redo)) {}

  void undo() override { undo_(); }
  void redo() override { redo_(); }

 private:
  std::function<void()> undo_;
  std::function<void()> redo_;
};

}  // namespace

Document::Document(CompileOptions options, BoardLimits limits)
    : options_(std::move(options)), limits_(std::move(limits)) {
  for (const Worker* worker : {&reader_, &editor_, &engine_, &differ_, &verifier_}) {
    connect(worker, &Worker::busy_changed, this, &Document::state_changed);
    // A comparison shows in its own view, and its stages would read as those of the open model.
    if (worker != &differ_) connect(worker, &Worker::progressed, this, &Document::progressed);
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
    if (reader_.busy() || editor_.busy()) return settling_.start();
    if (QFile::exists(to_qt(path_))) reload();
  });
}

// A stack that is destroyed announces that it is empty.
Document::~Document() { history_.disconnect(this); }

QString Document::name() const { return one_line(file_name(path_)); }

Document::Activity Document::activity() const {
  if (reader_.busy()) return Activity::Opening;
  if (editor_.busy()) return Activity::Editing;
  return engine_.busy() ? Activity::Compiling : Activity::Idle;
}

void Document::read(std::vector<std::string> paths, std::optional<int64_t> example_limit, const Edits& edits,
                    size_t array) {
  for (std::string& path : paths) {
    std::error_code ignored;
    if (!path.starts_with(":/")) path = std::filesystem::absolute(path, ignored).lexically_normal().string();
  }
  if (outcome_ && paths.size() == 2 && std::ranges::any_of(paths, is_debug_database)) paths.push_back(path_);
  using Read = std::pair<AnalysisPtr, Version>;
  const auto work = [paths, edits, array](const Job& job) {
    const AnalysisPtr unedited = survey(read_files(paths, job, array));
    return Read(unedited, desktop::make_version({unedited}, edits, job));
  };
  reader_.start<Read>(work, [this, example_limit](const Result<Read>& result) {
    if (!result) return Q_EMIT failed(translated(result.error));
    const auto& [unedited, version] = *result;
    lend_limit(example_limit);
    versions_ = {unedited};
    keep_version(version.survey);
    adopt(version.survey);
    if (version.refusal) Q_EMIT edit_refused(translated(version.refusal->message), {});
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
  read(outcome_->paths, still_lent ? std::optional(lent_limit_->bytes) : std::nullopt, edits_,
       outcome_->linked() ? 0 : outcome_->unedited()->array);
}

void Document::close() {
  cancel();
  lend_limit({});
  versions_.clear();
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
  editor_.cancel();
  engine_.cancel();
  const Edits edits = outcome ? Edits(outcome->edits().begin(), outcome->edits().end()) : Edits();
  const bool same = std::exchange(edits_, edits) == edits && outcome && outcome_ && outcome->paths == outcome_->paths &&
                    same_operators(*outcome, *outcome_);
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
  baseline_.reset();
  Q_EMIT outcome_changed();
  compare();
  verify();
  Q_EMIT state_changed();
}

void Document::compile() {
  if (!outcome_) return;
  verifier_.cancel();
  if (!std::ranges::equal(outcome_->edits(), edits_)) {
    engine_.cancel();
    return make_version(edits_, [this](const AnalysisPtr& version) { show_version(version); });
  }
  engine_.start<AnalysisPtr>([opened = LoadedFiles(static_cast<const LoadedFiles&>(*outcome_)), options = options_,
                              cpu = limits_.cpu](const Job& job) { return analyse_model(opened, options, cpu, job); },
                             [this](const Result<AnalysisPtr>& result) {
                               if (result) return show(*result);
                               Q_EMIT failed(translated(result.error));
                             });
}

void Document::keep_version(const AnalysisPtr& version) {
  constexpr size_t most_kept = 6;
  if (version == versions_.front()) return;
  std::erase(versions_, version);
  if (versions_.size() == most_kept) versions_.erase(versions_.begin() + 1);
  versions_.push_back(version);
}

void Document::make_version(const Edits& edits, const std::function<void(const AnalysisPtr&)>& made) {
  const auto deliver = [this, edits, made](const Result<Version>& version) {
    if (!version) return Q_EMIT failed(translated(version.error));
    keep_version(version->survey);
    if (!version->refusal) return made(version->survey);
    const edit::Refusal& refusal = *version->refusal;
    Edits remedy = refusal.help ? edits : Edits();
    if (refusal.help) remedy.insert(remedy.begin() + static_cast<ptrdiff_t>(refusal.edit), *refusal.help);
    Q_EMIT edit_refused(translated(refusal.message), remedy);
  };
  editor_.start<Version>(
      [known = versions_, edits](const Job& job) { return desktop::make_version(known, edits, job); }, deliver);
}

void Document::show_version(const AnalysisPtr& version) {
  Q_EMIT replaced();
  show(version);
  compile();
}

void Document::apply(const CompileOptions& options, const Edits& edits) {
  options_ = options;
  // An edit that is under way started from the list that this one replaces.
  if (std::exchange(edits_, edits) != edits) editor_.cancel();
  verification_.reset();
  compile();
  Q_EMIT options_changed();
  Q_EMIT state_changed();
}

void Document::change(const CompileOptions& options, const Edits& edits) {
  if (options == options_ && edits == edits_) return;
  history_.push(new Change([this, options = options_, edits = edits_] { apply(options, edits); },
                           [this, options, edits] { apply(options, edits); }));
}

void Document::set_options(const CompileOptions& options) { change(options, edits_); }

void Document::set_edits(const Edits& edits, const std::optional<CompileOptions>& options) {
  if (!outcome_) return;
  make_version(edits, [this, edits, options](const AnalysisPtr& version) {
    CompileOptions chosen = options.value_or(options_);
    // While a change of edits is pending, the pins are not those of the outcome.
    chosen.pinned_to_cpu = std::ranges::equal(outcome_->edits(), edits_)
                               ? carried_over(chosen.pinned_to_cpu, *outcome_, *version)
                               : std::vector<OpId>();
    chosen == options_&& edits == edits_ ? compile() : change(chosen, edits);
  });
}

void Document::add_edits(const Edits& more, const std::optional<CompileOptions>& options) {
  Edits all = edits_;
  all.insert(all.end(), more.begin(), more.end());
  set_edits(all, options);
}

void Document::measure_error(const std::string& float_model, const edit::Quantise& samples) {
  if (!outcome_) return;
  const auto work = [files = LoadedFiles(static_cast<const LoadedFiles&>(*outcome_)), float_model,
                     samples](const Job& job) {
    const ModelPtr floats = *load_model(float_model);
    const samples::Inferences read =
        samples::read_inferences(*floats, samples.paths, samples.preparation, samples::Steps::IfSeveral, job);
    LoadedFiles measured = files;
    measured.accuracy =
        std::make_shared<const quantise::Accuracy>(*quantise::measure_accuracy(*floats, *files.file, read.arrays, job));
    return survey(measured);
  };
  editor_.start<AnalysisPtr>(work, [this](const Result<AnalysisPtr>& measured) {
    measured ? show_version(*measured) : Q_EMIT failed(translated(measured.error));
  });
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
  kept_ = kept_ || !compiled() ? nullptr : outcome_;
  compare();
}

void Document::compare_with(const std::string& path) {
  differ_.start<AnalysisPtr>([path](const Job& job) { return survey(read_files({path}, job)); },
                             [this](const Result<AnalysisPtr>& other) {
                               if (other) kept_ = *other;
                               compare();
                               if (!other) Q_EMIT failed(translated(other.error));
                             });
}

void Document::compare() {
  differ_.cancel();
  if (std::exchange(baseline_, nullptr)) Q_EMIT baseline_changed();
  if (kept_ && outcome_ && outcome_->options) {
    const auto work = [kept = kept_, outcome = outcome_, options = *outcome_->options](const Job& job) {
      CompileOptions same = options;
      same.pinned_to_cpu.clear();
      return std::make_shared<const Baseline>(kept->options ? kept : analyse_model(*kept, same, {}, job), outcome, job);
    };
    differ_.start<BaselinePtr>(work, [this](const Result<BaselinePtr>& result) {
      result ? void(baseline_ = *result) : kept_.reset();
      Q_EMIT baseline_changed();
      Q_EMIT state_changed();
      if (!result) Q_EMIT failed(translated(result.error));
    });
  }
  Q_EMIT state_changed();
}

void Document::verify(const std::vector<std::string>& input_paths, const samples::Preparation& preparation) {
  if (!exportable()) return;
  verification_.reset();
  verifier_.start<Verification>(
      [=, outcome = outcome_](const Job& job) { return verify_exported(*outcome, input_paths, preparation, job); },
      [this](Result<Verification> result) {
        verification_ = std::move(result);
        Q_EMIT verified();
      });
  Q_EMIT state_changed();
}

void Document::cancel() {
  for (Worker* worker : {&reader_, &editor_, &engine_, &differ_, &verifier_}) worker->cancel();
}

}  // namespace telltale::desktop
