#pragma once

#include <QWidget>

#include "models/document/document.hpp"

class QAction;
class QComboBox;
class QGridLayout;

namespace telltale::desktop {

/// What the board is made of, as fields that change it. What no hardware has, or the engine refuses, cannot be picked.
class BoardParts : public QWidget {
  Q_OBJECT

 public:
  explicit BoardParts(Document& document);

  void show_accelerators();
  /// Takes the systems and memory modes from these .ini files, or with none the built-in ones.
  void use_files(std::vector<std::string> files);
  /// Takes all of the target from the board. With no name, only the NPU stays.
  void use_board(const std::string& name);
  void show_board_dialog();

 Q_SIGNALS:
  void refused(const QString& cause);

 private:
  void add_field(const QString& name, QWidget* field, int stretch);
  QComboBox* add_list(const QString& name, std::string TargetChoice::* field);
  QWidget* make_runtime_list();
  QWidget* make_file_button();
  void choose(const TargetChoice& target);
  void refresh();

  Document& document_;
  QGridLayout* grid_;
  QComboBox* accelerator_;
  QComboBox* system_;
  QComboBox* memory_mode_;
  QAction* built_in_ = nullptr;
};

}  // namespace telltale::desktop
