#pragma once

class QToolBar;
class QWidget;

namespace telltale::desktop {

class MainWindow;

/// Registers every command once, with its keys and the state that it needs, in the menus and the tool bar.
void add_menus(MainWindow& window, QToolBar& tools, QWidget& target_chooser);

}  // namespace telltale::desktop
