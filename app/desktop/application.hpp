#pragma once

#include <QString>
#include <QStringList>

namespace telltale::desktop {

/// Names the program, and gives it its icon and the system's language.
void set_up_application();

/// Those that there is a translation for, such as "de" and "zh_CN", with "en" among them.
QStringList available_languages();
/// The language's own name for itself.
QString language_title(const QString& language);
/// For what is made from now on. Any but an available one follows the system.
void use_language(const QString& language);

QString preferences_path();

}  // namespace telltale::desktop
