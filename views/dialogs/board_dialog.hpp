#pragma once

#include <QDialog>

#include "models/document/document.hpp"

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace telltale::desktop {

/// What the board has beside its NPU: the CPU, and the room for a model. It can be saved as a board of the user's own.
class BoardDialog : public QDialog {
  Q_OBJECT

 public:
  BoardDialog(Document& document, QWidget* parent);

  /// Stays open, and says why, if a field cannot be read or the board cannot be saved.
  void accept() override;

 private:
  void add_facts(QFormLayout& form);
  QLineEdit* add_field(QFormLayout& form, const QString& label, const QString& value, const QString& otherwise);
  /// Throws an Error for a field that cannot be read.
  void read_fields(TargetChoice& target, BoardLimits& limits) const;

  Document& document_;
  Target usual_;
  QComboBox* core_;
  QComboBox* kernels_;
  QLineEdit* clock_ = nullptr;
  QLineEdit* arena_ = nullptr;
  QLineEdit* flash_ = nullptr;
  QLineEdit* name_ = nullptr;
  QLabel* complaint_;
};

}  // namespace telltale::desktop
