#pragma once

#include <QMainWindow>

#include "app/desktop/exporter.hpp"
#include "app/desktop/workspace.hpp"
#include "models/settings/preferences.hpp"
#include "views/panels/start_screen.hpp"
#include "views/panels/status_bar.hpp"
#include "views/panels/target_chooser.hpp"
#include "views/widgets/banner.hpp"

namespace telltale::desktop {

/// The start screen or the open model, under the menus. It takes files that are dropped anywhere on it.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(QString preferences_path);
  ~MainWindow() override;

  Document& document() { return document_; }
  Selection& selection() { return selection_; }
  Advisor& advisor() { return advisor_; }
  Workspace& workspace() const { return *workspace_; }
  Exporter& exporter() { return exporter_; }
  const Preferences& preferences() const { return preferences_; }
  /// Nothing is being read, compiled, verified, measured, written or laid out.
  bool settled() const;

  void browse();
  void open_recent(const RecentFile& file);
  void open_example(const Example& example);
  void ask_for_link();
  void choose_target();
  void show_board_dialog();
  void ask_to_name_target();
  void use_named_target(const QString& name);
  void forget_named_target(const QString& name);
  void choose_theme(ThemeChoice theme);
  void choose_language(const QString& language);
  void choose_graph_style(const DiagramStyle& style, bool wheel_zooms);
  void show_command_palette();
  /// False if no command that is possible now has these keys.
  bool run_command(const QKeySequence& keys);
  void verify_with_files();
  void quantise();
  void run_on(const std::vector<std::string>& paths);
  /// Waits for a compile that is under way.
  void export_firmware();
  void ask_where_to_go();

 Q_SIGNALS:
  /// It has been stored, and is for the next window.
  void language_chosen();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dragMoveEvent(QDragMoveEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  void build_pages();
  void connect_parts();
  void show_outcome();
  void report(const QString& cause);
  void link_with(const std::string& database);
  void take_first_size();
  void save_preferences();
  void ask(const QString& title, const QString& question, const std::function<void(const QString&)>& answered);

  QString preferences_path_;
  Preferences preferences_;
  Document document_;
  Selection selection_;
  Advisor advisor_;
  Log log_;
  Exporter exporter_;

  Banner* banner_;
  StartScreen* start_screen_;
  BoardParts* parts_;
  TargetChooser* chooser_;
  Workspace* workspace_;
  StatusBar* status_;
  QStackedWidget* pages_;
  QToolBar* tools_;
  bool export_when_compiled_ = false;
};

}  // namespace telltale::desktop
