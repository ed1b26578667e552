#include <QApplication>
#include <QFileInfo>
#include <QTimer>
#include <cstdio>
#include <cstdlib>

#include "app/desktop/application.hpp"
#include "app/desktop/arguments.hpp"
#include "app/desktop/window_keeper.hpp"
#include "models/document/search.hpp"
#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace {

using namespace telltale;
using namespace telltale::desktop;

int complain(const QString& cause, int status) {
  std::fprintf(stderr, "telltale: %s\n", qUtf8Printable(cause));
  return status;
}

bool has_display() {
#ifdef Q_OS_LINUX
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
  return true;
#endif
}

bool asks_for_text(std::span<char*> words) {
  return std::ranges::any_of(
      words, [](std::string_view word) { return word == "--help" || word == "-h" || word == "--version"; });
}

QString no_display_text() { return Ui::tr("There is no display to open a window on. telltale-cli works without one."); }

/// Qt prints a page of advice and aborts if the display that it was told of is gone.
void report_missing_display(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
  static QString cause;
  if (cause.isEmpty()) cause = message.section('\n', 0, 0).trimmed();
  if (type == QtFatalMsg) std::_Exit(complain(no_display_text() + " (" + cause + ')', 1));
}

/// Qt has read the words as UTF-8, which the name of a file need not be.
std::vector<std::string> as_given(const QStringList& files, std::span<char*> words) {
  std::vector<std::string> paths;
  for (const QString& file : files) paths.emplace_back(words[QApplication::arguments().indexOf(file, 1)]);
  return paths;
}

void when_settled(MainWindow& window, const std::function<void()>& deed) {
  auto* timer = new QTimer(&window);
  QObject::connect(timer, &QTimer::timeout, &window, [&window, deed, timer] {
    if (!window.settled()) return;
    timer->stop();
    deed();
  });
  timer->start(50);
}

/// Presses the keys one by one, each once the window has settled, and then takes the picture.
void press_and_shoot(MainWindow& window, const Arguments& arguments, qsizetype next) {
  when_settled(window, [&window, &arguments, next] {
    if (next < arguments.commands.size()) {
      if (!window.run_command(arguments.commands[next]))
        return QApplication::exit(complain(
            Ui::tr("No command that can run now has the keys %1.").arg(arguments.commands[next].toString()), 2));
      return press_and_shoot(window, arguments, next + 1);
    }
    if (arguments.screenshot.isEmpty()) return;
    QWidget* dialog = QApplication::activeModalWidget();
    const bool saved = (dialog != nullptr ? dialog : &window)->grab().save(arguments.screenshot);
    QApplication::exit(saved ? 0 : complain(Ui::tr("%1 cannot be written.").arg(arguments.screenshot), 1));
  });
}

/// Selects and goes on once the model has been compiled and laid out.
void act_when_settled(MainWindow& window, const Arguments& arguments) {
  when_settled(window, [&window, &arguments] {
    const AnalysisPtr& outcome = window.document().outcome();
    if (outcome) window.selection().step_through(search(*outcome, arguments.select), true);
    std::vector<std::string> inputs;
    for (const QString& path : arguments.inputs) inputs.push_back(QFileInfo(path).absoluteFilePath().toStdString());
    if (!inputs.empty()) window.run_on(inputs);
    press_and_shoot(window, arguments, 0);
  });
}

}  // namespace

int main(int argc, char** argv) {
  // Qt would abort without a display, but the help and screenshots need none.
  const bool visible = has_display() && !asks_for_text({argv, argv + argc});
  if (!visible) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QtMessageHandler usual = qInstallMessageHandler(report_missing_display);
  QApplication application(argc, argv);
  qInstallMessageHandler(usual);
  set_up_application();

  const Result<Arguments> arguments = parse_arguments(QApplication::arguments());
  if (!arguments) return complain(translated(arguments.error), 2);
  if (!arguments->reply.isEmpty()) return std::fputs(qUtf8Printable(arguments->reply), stdout) < 0 ? 1 : 0;
  if (!visible && arguments->screenshot.isEmpty()) return complain(no_display_text(), 1);

  const WindowKeeper keeper(preferences_path(), arguments->language);
  MainWindow& window = keeper.window();
  if (arguments->theme) apply_theme(*arguments->theme);
  if (arguments->size.isValid()) window.resize(arguments->size);
  if (arguments->options) window.document().set_options(*arguments->options);
  if (!arguments->files.isEmpty()) window.document().open_together(as_given(arguments->files, {argv, argv + argc}));
  window.show();
  if (!arguments->select.isEmpty() || !arguments->screenshot.isEmpty() || !arguments->commands.isEmpty() ||
      !arguments->inputs.isEmpty())
    act_when_settled(window, *arguments);
  return QApplication::exec();
}
