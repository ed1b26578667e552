#include "app/desktop/application.hpp"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>
#include <clocale>

#include "engine/base/version.hpp"
#include "models/text/formatting.hpp"
#include "views/widgets/icons.hpp"

namespace telltale::desktop {

void set_up_application() {
  // Qt has adopted the user's decimal comma, and Graphviz would switch it off and on again from its own thread.
  std::setlocale(LC_NUMERIC, "C");
  QApplication::setApplicationName("telltale");
  QApplication::setApplicationDisplayName("Telltale");
  QApplication::setApplicationVersion(to_qt(version()));
  QApplication::setWindowIcon(application_icon());
  use_language({});
}

QStringList available_languages() {
  QStringList languages;
  for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name))
    languages << file.baseName().section('_', 1);
  return languages;
}

QString language_title(const QString& language) {
  return language == "en" ? "English" : QLocale(language).nativeLanguageName();
}

void use_language(const QString& language) {
  static const QLocale system;
  QLocale::setDefault(available_languages().contains(language) ? QLocale(language) : system);
  qDeleteAll(QApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
  // Later ones are asked first, so English supplies the plurals that a translation lacks.
  const auto install = [](const QLocale& locale, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QApplication::instance());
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
