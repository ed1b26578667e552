#include "app/desktop/main_window.hpp"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

#include "app/desktop/menus/menus.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"
#include "views/dialogs/command_palette.hpp"
#include "views/panels/verdict_bar.hpp"
#include "views/widgets/limit_field.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

QStringList local_files(const QMimeData& data) {
  QStringList files;
  for (const QUrl& url : data.urls()) {
    if (url.isLocalFile()) files << url.toLocalFile();
  }
  return files;
}

QStringList model_filters() {
  return {Ui::tr("Models (*.tflite *.tosa *.npz)"), Ui::tr("Models kept as C arrays (*.c *.cc *.cpp *.h)"),
          Ui::tr("All files (*)")};
}

QWidget* column_of(std::initializer_list<QWidget*> widgets) {
  auto* holder = new QWidget;
  auto* column = new QVBoxLayout(holder);
  column->setContentsMargins({});
  column->setSpacing(0);
  for (QWidget* widget : widgets) column->addWidget(widget);
  column->setStretch(column->count() - 1, 1);
  return holder;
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
  workspace_->restore_layout(preferences_.panel_layout);
  if (!restoreGeometry(preferences_.window_geometry)) resize(QSize(1560, 940).boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow() {
  // The panels refer to the document, so they must go first.
  delete status_;
  delete tools_;
  delete centralWidget();
}

void MainWindow::build_pages() {
  banner_ = new Banner;
  start_screen_ = new StartScreen(document_);
  chooser_ = new TargetChooser(document_);
  workspace_ = new Workspace(document_, selection_, advisor_, log_);
  workspace_->graphs().set_style(preferences_.graph_style, preferences_.wheel_zooms);
  status_ = new StatusBar(document_, workspace_->graphs());
  auto* verdict = new VerdictBar(document_);
  connect(verdict, &VerdictBar::asked, workspace_, &Workspace::explain);

  pages_ = new QStackedWidget;
  pages_->addWidget(start_screen_);
  pages_->addWidget(column_of({verdict, workspace_}));
  setCentralWidget(column_of({banner_, pages_}));
  setStatusBar(status_);
  tools_ = addToolBar(tr("Tools"));
  tools_->setMovable(false);
  tools_->setIconSize({16, 16});
  tools_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void MainWindow::connect_parts() {
  connect(&document_, &Document::outcome_changed, this, &MainWindow::show_outcome);
  connect(&document_, &Document::options_changed, banner_, &Banner::hide);
  connect(&document_, &Document::failed, banner_, &Banner::report);
  connect(&document_, &Document::limits_changed, banner_, &Banner::hide);
  connect(&exporter_, &Exporter::failed, this, &MainWindow::report);
  connect(&exporter_, &Exporter::succeeded, &log_, [this](const QString& news) { log_.add(news); });
  connect(workspace_, &Workspace::link_requested, this, &MainWindow::ask_for_link);
  for (const LimitField* field : findChildren<LimitField*>())
    connect(field, &LimitField::refused, this, &MainWindow::report);
  connect(&exporter_, &Exporter::succeeded, banner_, &Banner::hide);
  connect(&exporter_, &Exporter::succeeded, status_, &StatusBar::say);
  connect(&workspace_->details(), &DetailTabs::copied, status_,
          [this] { status_->say(tr("Copied the table as CSV")); });
  for (const TargetChooser* chooser : {chooser_, &start_screen_->target_chooser()})
    connect(chooser, &TargetChooser::refused, this, &MainWindow::report);

  connect(start_screen_, &StartScreen::browse_requested, this, &MainWindow::browse);
  connect(start_screen_, &StartScreen::example_chosen, this, &MainWindow::open_example);
  connect(start_screen_, &StartScreen::recent_chosen, this, &MainWindow::open_recent);
  connect(&workspace_->inspector(), &Page::followed, this, [this](const QString& verb, int64_t number) {
    if (verb == "save-tensor" && !selection_.pick().empty())
      exporter_.export_tensor((*selection_.pick().graph)[static_cast<TensorId>(number)]);
  });
  connect(&workspace_->details().verify_page(), &Page::followed, this,
          [this](const QString& verb) { verb == "verify" ? document_.verify() : verify_with_files(); });
}

bool MainWindow::settled() const {
  return document_.activity() == Document::Activity::Idle && !advisor_.busy() && !exporter_.busy() &&
         !workspace_->busy();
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
  tools_->setVisible(outcome != nullptr);
  pages_->setCurrentIndex(outcome ? 1 : 0);
  if (!outcome || !outcome->options) banner_->hide();
  if (!outcome) return start_screen_->show_recent(preferences_.recent);

  if (!was_open) workspace_->graphs().pane(Side::Source).canvas().setFocus();
  if (document_.stale() || document_.path().startsWith(':')) return;
  preferences_.remember({document_.path(), document_.options(), verdict_of(document_).front().words});
  save_preferences();
}

void MainWindow::save_preferences() {
  preferences_.options = document_.options();
  preferences_.limits = document_.limits();
  preferences_.window_geometry = saveGeometry();
  if (const QByteArray layout = workspace_->saved_layout(); !layout.isEmpty()) preferences_.panel_layout = layout;
  preferences_.save(preferences_path_);
}

void MainWindow::browse() {
  ask_for_file(this, {tr("Open a model"), model_filters(), exporter_.folder()},
               [this](const QString& path) { document_.open(path); });
}

void MainWindow::open_example(const Example& example) {
  CompileOptions options = document_.options();
  std::optional<int64_t>& limit = options.target.arena_cache_size;
  // One example's limit must not stay behind for the next.
  if (example.limit || (limit && std::ranges::count(bundled_examples(), limit, &Example::limit) > 0))
    limit = example.limit;
  document_.set_options(options);
  document_.open(example.path);
}

void MainWindow::ask_for_link() {
  ask_for_file(this, {tr("Choose the debug database"), {tr("Debug databases (*.xml)")}, exporter_.folder()},
               [this](const QString& database) { link_with(database); });
}

void MainWindow::link_with(const QString& database) {
  if (!document_.outcome()) return document_.open(database);
  const QString title =
      document_.outcome()->precompiled ? tr("Choose the source model") : tr("Choose the compiled model");
  ask_for_file(this, {title, model_filters(), QFileInfo(database).path()},
               [this, database](const QString& other) { document_.open_together({other, database}); });
}

void MainWindow::open_recent(const RecentFile& file) {
  document_.set_options(file.options);
  document_.open(file.path);
}

void MainWindow::choose_target() {
  (document_.outcome() ? *chooser_ : start_screen_->target_chooser()).show_accelerators();
}

void MainWindow::show_board_dialog() { chooser_->show_board_dialog(); }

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
  ask_for_files(
      this,
      {tr("Choose one array for each input, named in their order"), {tr("NumPy arrays (*.npy)")}, exporter_.folder()},
      [this](QStringList files) {
        // By length first, so that in_10 follows in_9.
        std::ranges::sort(files, {}, [](const QString& file) { return std::pair(file.size(), file); });
        workspace_->show_tab(DetailTabs::Verify);
        document_.verify(files);
      });
}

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
  ask(tr("Go to"), tr("An offset (0x49c0, or 2:0x49c0 in NPU part 2), an index (#12) or a UID (uid:503):"),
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

void MainWindow::dragEnterEvent(QDragEnterEvent* event) { dragMoveEvent(event); }

void MainWindow::dragMoveEvent(QDragMoveEvent* event) {
  if (local_files(*event->mimeData()).isEmpty()) return;
  // A file manager deletes the original after a move.
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  const QStringList files = local_files(*event->mimeData());
  if (files.isEmpty()) return;
  event->setDropAction(Qt::CopyAction);
  event->accept();
  if (files.size() == 1 && files[0].endsWith(".ini", Qt::CaseInsensitive))
    return chooser_->use_files({files[0].toStdString()});
  if (files.size() == 1 && is_debug_database(files[0])) return link_with(files[0]);
  document_.open_together(files);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  document_.cancel();
  save_preferences();
  QMainWindow::closeEvent(event);
}

}  // namespace telltale::desktop
