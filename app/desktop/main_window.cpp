#include "app/desktop/main_window.hpp"

#include <QDragEnterEvent>
#include <QFileInfo>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

#include "app/desktop/menus/menus.hpp"
#include "engine/samples/inputs.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"
#include "views/dialogs/command_palette.hpp"
#include "views/dialogs/edit_dialogs.hpp"
#include "views/panels/verdict_bar.hpp"
#include "views/widgets/limit_field.hpp"
#include "views/widgets/table_panel.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

/// As bytes, since a name need not be UTF-8.
std::vector<std::string> local_files(const QMimeData& data) {
  std::vector<std::string> files;
  for (const QUrl& url : data.urls()) {
    if (url.isLocalFile())
      files.push_back(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString());
  }
  return files;
}

/// A text field would take keys such as Ctrl+E for moving its cursor.
bool belongs_to_the_window(const QKeyEvent& key, const QLineEdit& field) {
  if (!key.modifiers().testFlag(Qt::ControlModifier) || key.key() < Qt::Key_A || key.key() > Qt::Key_Z) return false;
  if (key.key() == Qt::Key_Z) return !field.isModified();
  return std::ranges::count(std::array{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X}, key.key()) == 0;
}

}  // namespace

MainWindow::MainWindow(QString preferences_path)
    : preferences_path_(std::move(preferences_path)),
      preferences_(Preferences::load(preferences_path_)),
      document_(preferences_.options, preferences_.limits),
      selection_(document_),
      advisor_(document_),
      log_(document_),
      exporter_(document_, this) {
  apply_theme(preferences_.theme);
  setAcceptDrops(true);
  setContextMenuPolicy(Qt::NoContextMenu);
  build_pages();
  new Menus(*this, *tools_, *chooser_);
  connect_parts();
  show_outcome();
  workspace_->set_sidebar_width(preferences_.sidebar_width);
  workspace_->graph_view().choose_drawer(preferences_.drawer_open);
  if (!restoreGeometry(preferences_.window_geometry)) take_first_size();
  if (!preferences_.damaged_copy.isEmpty())
    report(tr("The preferences could not be read, so the defaults are in use. Your file is kept as %1.")
               .arg(preferences_.damaged_copy));
}

void MainWindow::take_first_size() {
  constexpr QSize wanted(1560, 940);
  // Not every desktop tells how much its own bars and the window's frame take.
  constexpr QSize allowance(20, 90);
  resize(wanted.boundedTo(screen()->availableSize() - allowance));
}

MainWindow::~MainWindow() {
  // The panels refer to the document, so they must go first.
  delete status_;
  delete tools_;
  delete centralWidget();
}

void MainWindow::build_pages() {
  banner_ = new Banner;
  start_screen_ = new StartScreen;
  parts_ = new BoardParts(document_);
  chooser_ = new TargetChooser(document_, *parts_);
  workspace_ = new Workspace(document_, selection_, advisor_, log_);
  workspace_->graphs().set_style(preferences_.graph_style, preferences_.wheel_zooms);
  status_ = new StatusBar(document_, workspace_->graphs());
  auto* verdict = new VerdictBar(document_);
  connect(verdict, &VerdictBar::asked, workspace_, &Workspace::explain);

  pages_ = new QStackedWidget;
  pages_->addWidget(start_screen_);
  pages_->addWidget(column_of({verdict, rule(), workspace_}, workspace_));
  setCentralWidget(column_of({parts_, banner_, pages_}, pages_));
  setStatusBar(status_);
  tools_ = addToolBar(tr("Tools"));
  tools_->setMovable(false);
  tools_->setContentsMargins(0, 0, space::tight, 0);
  tools_->setIconSize({16, 16});
  tools_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void MainWindow::connect_parts() {
  connect(&document_, &Document::outcome_changed, this, &MainWindow::show_outcome);
  connect(&document_, &Document::options_changed, banner_, &Banner::hide);
  connect(&document_, &Document::failed, banner_, &Banner::report);
  connect(&document_, &Document::edit_refused, this, [this](const QString& cause, const Edits& remedy) {
    report(cause);
    if (!remedy.empty()) banner_->offer(tr("Cut it first"), [this, remedy] { document_.set_edits(remedy); });
  });
  connect(&advisor_, &Advisor::quantisation_requested, this, &MainWindow::quantise);
  connect(&workspace_->run_view().runs(), &Runs::failed, this, &MainWindow::report);
  connect(&document_, &Document::limits_changed, banner_, &Banner::hide);
  connect(&exporter_, &Exporter::failed, this, &MainWindow::report);
  connect(&exporter_, &Exporter::succeeded, &log_, [this](const QString& news) { log_.add(news); });
  connect(workspace_, &Workspace::link_requested, this, &MainWindow::ask_for_link);
  for (const LimitField* field : findChildren<LimitField*>())
    connect(field, &LimitField::refused, this, &MainWindow::report);
  connect(&exporter_, &Exporter::succeeded, banner_, &Banner::hide);
  connect(&exporter_, &Exporter::succeeded, status_, &StatusBar::say);
  for (const TablePanel* table : findChildren<TablePanel*>())
    connect(table, &TablePanel::copied, status_, [this] { status_->say(tr("Copied the table as CSV")); });
  for (QLineEdit* field : findChildren<QLineEdit*>()) field->installEventFilter(this);
  connect(chooser_, &TargetChooser::refused, this, &MainWindow::report);
  connect(parts_, &BoardParts::refused, this, &MainWindow::report);
  connect(workspace_, &Workspace::tab_changed, status_,
          [this] { status_->show_graph_key(workspace_->current_tab() == Workspace::Graph); });
  connect(&workspace_->timeline(), &TimelineView::export_requested, &exporter_,
          [this] { exporter_.export_one_of({&export_named("trace")}); });
  connect(&document_, &Document::state_changed, this, [this] {
    if (document_.activity() == Document::Activity::Idle && std::exchange(export_when_compiled_, false))
      export_firmware();
  });

  connect(start_screen_, &StartScreen::browse_requested, this, &MainWindow::browse);
  connect(start_screen_, &StartScreen::example_chosen, this, &MainWindow::open_example);
  connect(start_screen_, &StartScreen::recent_chosen, this, &MainWindow::open_recent);
  connect(&workspace_->inspector(), &Page::followed, this, [this](const QString& verb, int64_t number) {
    if (verb == "save-tensor" && !selection_.pick().empty())
      exporter_.export_tensor((*selection_.pick().graph)[static_cast<TensorId>(number)]);
  });
  connect(&workspace_->verify_page(), &Page::followed, this,
          [this](const QString& verb) { verb == "verify" ? document_.verify() : verify_with_files(); });
}

bool MainWindow::settled() const {
  return document_.activity() == Document::Activity::Idle && !document_.verifying() && !document_.comparing() &&
         !advisor_.busy() && !exporter_.busy() && !workspace_->busy();
}

void MainWindow::report(const QString& cause) {
  banner_->report(cause);
  log_.add(cause, Severity::Bad);
}

void MainWindow::show_outcome() {
  const AnalysisPtr& outcome = document_.outcome();
  const bool was_open = pages_->currentWidget() != start_screen_;
  // Qt reads [*] in a title as the place for its modified mark.
  setWindowTitle(document_.name().replace("[*]", "[*][*]"));
  status_->show_graph_key(outcome && workspace_->current_tab() == Workspace::Graph);
  pages_->setCurrentIndex(outcome ? 1 : 0);
  if (!outcome || !outcome->options) banner_->hide();
  if (!outcome) return start_screen_->show_recent(preferences_.recent);

  if (const Model& model = *outcome->unedited(); !outcome->options && !outcome->linked() && model.arrays.size() > 1) {
    banner_->report(translated(describe_arrays(model)));
    banner_->offer(tr("Open the next"),
                   [this, next = (model.array + 1) % model.arrays.size()] { document_.open_array(next); });
  }
  if (!was_open) workspace_->current_view().setFocus();
  if (document_.stale() || document_.is_example() || outcome->edited) return;
  preferences_.remember({document_.path(), document_.options(), verdict_of(document_).front().words});
  save_preferences();
}

void MainWindow::save_preferences() {
  preferences_.options = document_.own_options();
  preferences_.limits = document_.limits();
  preferences_.window_geometry = saveGeometry();
  preferences_.sidebar_width = workspace_->sidebar_width();
  preferences_.drawer_open = workspace_->graph_view().drawer_choice();
  preferences_.save(preferences_path_);
}

void MainWindow::browse() {
  ask_for_file(this, {tr("Open a model"), model_filters(), exporter_.folder()},
               [this](const QString& path) { document_.open(path.toStdString()); });
}

void MainWindow::open_example(const Example& example) { document_.open(example.path, example.limit); }

void MainWindow::export_firmware() {
  export_when_compiled_ = document_.activity() != Document::Activity::Idle;
  if (!export_when_compiled_ && document_.exportable())
    exporter_.export_firmware(workspace_->run_view().runs().chosen_files());
}

void MainWindow::ask_for_link() {
  ask_for_file(this, {tr("Choose the debug database"), {tr("Debug databases (*.xml)")}, exporter_.folder()},
               [this](const QString& database) { link_with(database.toStdString()); });
}

void MainWindow::link_with(const std::string& database) {
  if (!document_.outcome()) return document_.open(database);
  const QString title =
      document_.outcome()->precompiled ? tr("Choose the source model") : tr("Choose the compiled model");
  ask_for_file(this, {title, model_filters(), QFileInfo(to_qt(database)).path()},
               [this, database](const QString& other) { document_.open_together({other.toStdString(), database}); });
}

void MainWindow::open_recent(const RecentFile& file) {
  document_.set_options(file.options);
  document_.open(file.path);
}

void MainWindow::choose_target() {
  chooser_->open_parts(true);
  parts_->show_accelerators();
}

void MainWindow::show_board_dialog() { parts_->show_board_dialog(); }

void MainWindow::choose_theme(ThemeChoice theme) {
  preferences_.theme = theme;
  apply_theme(theme);
  save_preferences();
}

void MainWindow::choose_language(const QString& language) {
  preferences_.language = language;
  save_preferences();
  Q_EMIT language_chosen();
}

void MainWindow::choose_graph_style(const DiagramStyle& style, bool wheel_zooms) {
  preferences_.graph_style = style;
  preferences_.wheel_zooms = wheel_zooms;
  workspace_->graphs().set_style(style, wheel_zooms);
}

void MainWindow::show_command_palette() { (new CommandPalette(*menuBar(), this))->open(); }

bool MainWindow::run_command(const QKeySequence& keys) {
  for (QAction* action : findChildren<QAction*>()) {
    if (!action->isEnabled() || !action->shortcuts().contains(keys)) continue;
    action->trigger();
    return true;
  }
  return false;
}

void MainWindow::verify_with_files() {
  ask_for_files(this,
                {tr("Choose one file for each input, named in their order"), sample_filters(), exporter_.folder()},
                [this](QStringList files) {
                  // By length first, so that in_10 follows in_9.
                  std::ranges::sort(files, {}, [](const QString& file) { return std::pair(file.size(), file); });
                  std::vector<std::string> paths;
                  for (const QString& file : files) paths.push_back(file.toStdString());
                  workspace_->show_tab(Workspace::Verify);
                  document_.verify(paths, workspace_->run_view().runs().preparation());
                });
}

void MainWindow::quantise() { ask_to_quantise(document_, workspace_->run_view().runs().given_files(), this); }

void MainWindow::ask(const QString& title, const QString& question,
                     const std::function<void(const QString&)>& answered) {
  auto* dialog = new QInputDialog(this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(title);
  dialog->setLabelText(question);
  connect(dialog, &QInputDialog::textValueSelected, this, [answered](const QString& answer) {
    if (!answer.trimmed().isEmpty()) answered(answer.trimmed());
  });
  dialog->open();
}

void MainWindow::ask_where_to_go() {
  ask(tr("Go to"), tr("An offset (0x49c0, or 2:0x49c0 in NPU subgraph 2), an index (#12) or a UID (uid:503):"),
      [this](const QString& place) {
        if (!workspace_->go_to(place)) report(tr("There is no command or operator at \"%1\".").arg(place));
      });
}

void MainWindow::ask_to_name_target() {
  ask(tr("Save the target"), tr("A name for this target, SRAM limit and goal:"), [this](const QString& name) {
    preferences_.named_targets[name] = {document_.options().target, document_.options().goal};
    save_preferences();
  });
}

void MainWindow::use_named_target(const QString& name) {
  CompileOptions options = document_.options();
  options.target = preferences_.named_targets.at(name).target;
  options.goal = preferences_.named_targets.at(name).goal;
  document_.set_options(options);
}

void MainWindow::forget_named_target(const QString& name) {
  preferences_.named_targets.erase(name);
  save_preferences();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
  const auto* field = qobject_cast<QLineEdit*>(watched);
  if (field == nullptr || event->type() != QEvent::ShortcutOverride) return false;
  event->ignore();
  return belongs_to_the_window(*static_cast<QKeyEvent*>(event), *field);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) { dragMoveEvent(event); }

void MainWindow::dragMoveEvent(QDragMoveEvent* event) {
  if (local_files(*event->mimeData()).empty()) return;
  // A file manager deletes the original after a move.
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  const std::vector<std::string> files = local_files(*event->mimeData());
  if (files.empty()) return;
  event->setDropAction(Qt::CopyAction);
  event->accept();
  if (files.size() == 1 && to_qt(files[0]).endsWith(".ini", Qt::CaseInsensitive)) return parts_->use_files(files);
  if (files.size() == 1 && is_debug_database(files[0])) return link_with(files[0]);
  if (document_.outcome() && std::ranges::all_of(files, samples::is_sample_path)) return run_on(files);
  document_.open_together(files);
}

void MainWindow::run_on(const std::vector<std::string>& paths) {
  banner_->hide();
  workspace_->show_tab(Workspace::Run);
  workspace_->run_view().runs().use(paths);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  document_.cancel();
  save_preferences();
  QMainWindow::closeEvent(event);
}

}  // namespace telltale::desktop
