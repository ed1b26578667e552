#pragma once

#include <QString>

class QApplication;

namespace telltale::desktop {

/// Names the program, and gives it its icon and the user's language.
void set_up(QApplication& application);

QString preferences_path();

}  // namespace telltale::desktop
