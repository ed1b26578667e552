#include <QApplication>
#include <QTimer>
#include <cstdio>

#include "app/desktop/application.hpp"
#include "app/desktop/arguments.hpp"
#include "app/desktop/main_window.hpp"
#include "models/search.hpp"
#include "models/words.hpp"
#include "views/theme.hpp"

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

/// Selects and takes the picture once the model has been compiled and laid out.
void act_when_settled(MainWindow& window, const Arguments& arguments) {
  auto* timer = new QTimer(&window);
  QObject::connect(timer, &QTimer::timeout, &window, [&window, &arguments, timer] {
    if (!window.settled()) return;
    timer->stop();
    const OutcomePtr& outcome = window.document().outcome();
    if (outcome) window.selection().step_through(search(*outcome, arguments.select), true);
    if (arguments.screenshot.isEmpty()) return;
    QTimer::singleShot(100, &window, [&window, &arguments] {
      const bool saved = window.grab().save(arguments.screenshot);
      QApplication::exit(saved ? 0 : complain(Ui::tr("%1 cannot be written.").arg(arguments.screenshot), 1));
    });
  });
  timer->start(20);
}

}  // namespace

int main(int argc, char** argv) {
  // Qt would abort without a display, but the help and screenshots need none.
  const bool visible = has_display();
  if (!visible) qputenv("QT_QPA_PLATFORM", "offscreen");
  QApplication application(argc, argv);
  set_up(application);

  const Result<Arguments> arguments = parse_arguments(QApplication::arguments());
  if (!arguments) return complain(translated(arguments.error), 2);
  if (!arguments->reply.isEmpty()) return std::fputs(qUtf8Printable(arguments->reply), stdout) < 0 ? 1 : 0;
  if (!visible && arguments->screenshot.isEmpty())
    return complain(Ui::tr("There is no display to open a window on. telltale-cli works without one."), 1);

  MainWindow window(preferences_path());
  if (arguments->theme) apply_theme(*arguments->theme);
  if (arguments->size.isValid()) window.resize(arguments->size);
  if (arguments->options) window.document().set_options(*arguments->options);
  if (!arguments->model.isEmpty()) window.document().open(arguments->model);
  window.show();
  if (!arguments->select.isEmpty() || !arguments->screenshot.isEmpty()) act_when_settled(window, *arguments);
  return QApplication::exec();
}
