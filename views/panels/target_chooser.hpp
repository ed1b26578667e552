#pragma once

#include <QWidget>

#include "models/document/document.hpp"

class QAction;
class QComboBox;
class QLineEdit;
class QMenu;
class QToolButton;

namespace telltale::desktop {

/// Shows and changes the document's target and goal. What no hardware has, or the engine refuses, cannot be picked.
class TargetChooser : public QWidget {
  Q_OBJECT

 public:
  explicit TargetChooser(Document& document);

  void show_accelerators();
  /// Takes the systems and memory modes from these .ini files, or with none the built-in ones.
  void use_files(std::vector<std::string> files);
  /// Takes all of the target from the board. With no name, only the NPU stays.
  void use_board(const std::string& name);
  void show_board_dialog();

 Q_SIGNALS:
  void refused(const QString& cause);

 private:
  QComboBox* add_list(const QString& name, int characters, std::string TargetChoice::* field);
  QWidget* make_board_button();
  void list_boards(QMenu& menu);
  QWidget* make_file_button();
  void choose(const TargetChoice& target);
  void choose_limit();
  void refresh();

  Document& document_;
  QComboBox* accelerator_;
  QComboBox* system_;
  QComboBox* memory_mode_;
  QComboBox* goal_;
  QLineEdit* limit_;
  QToolButton* board_ = nullptr;
  QAction* built_in_ = nullptr;
};

}  // namespace telltale::desktop
