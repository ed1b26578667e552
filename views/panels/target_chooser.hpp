#pragma once

#include "views/panels/board_parts.hpp"

class QLineEdit;
class QToolButton;

namespace telltale::desktop {

/// The board, the SRAM limit and the goal on one line, with a button that opens the board's parts.
class TargetChooser : public QWidget {
  Q_OBJECT

 public:
  TargetChooser(Document& document, BoardParts& parts);

  void open_parts(bool open);

 Q_SIGNALS:
  void refused(const QString& cause);

 private:
  void choose_limit();
  void refresh();

  Document& document_;
  BoardParts& parts_;
  QComboBox* board_;
  QToolButton* parts_button_;
  QLineEdit* limit_;
  QComboBox* goal_;
};

}  // namespace telltale::desktop
