#pragma once

class QMenuBar;
class QWidget;

namespace telltale::desktop {

/// Lists every command of the menus that has keys.
void show_shortcuts(const QMenuBar& menus, QWidget* parent);

/// Opens the bundled manual at the window's page.
void show_guide(QWidget* parent);

}  // namespace telltale::desktop
