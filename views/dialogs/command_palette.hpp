#pragma once

#include <QDialog>
#include <vector>

class QLineEdit;
class QMenu;
class QMenuBar;
class QTreeWidget;

namespace telltale::desktop {

/// Chinese menus give the mnemonic in brackets, as "(&F)", and those go too.
QString without_mnemonic(QString title);

/// Finds any command of the menus by some of its words, and runs it.
class CommandPalette : public QDialog {
  Q_OBJECT

 public:
  CommandPalette(const QMenuBar& menus, QWidget* parent);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void add(QMenu& menu, const QString& path);
  void filter();
  void run();

  QLineEdit* query_;
  QTreeWidget* list_;
  /// One for each row.
  std::vector<QAction*> actions_;
};

}  // namespace telltale::desktop
