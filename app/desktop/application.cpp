#include "app/desktop/application.hpp"

#include <QApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>
#include <clocale>

#include "engine/base/version.hpp"
#include "models/words.hpp"
#include "views/icons.hpp"

namespace telltale::desktop {

void set_up(QApplication& application) {
  // Qt has adopted the user's decimal comma, and Graphviz would switch it off and on again from its own thread.
  std::setlocale(LC_NUMERIC, "C");
  QApplication::setApplicationName("telltale");
  QApplication::setApplicationDisplayName("Telltale");
  QApplication::setApplicationVersion(to_qt(version()));
  QApplication::setWindowIcon(application_icon());

  // Later ones are asked first, so English supplies the plurals that a translation lacks.
  const auto install = [&](const QLocale& locale, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(&application);
    if (translator->load(locale, name, "_", folder)) QApplication::installTranslator(translator);
  };
  install(QLocale(QLocale::English), "telltale", ":/translations");
  install(QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  install(QLocale(), "telltale", ":/translations");
}

QString preferences_path() {
  return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/preferences.json";
}

}  // namespace telltale::desktop
