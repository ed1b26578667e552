#pragma once

#include <QDialog>
#include <functional>

class QFormLayout;

namespace telltale::desktop {

/// A sentence, a few fields, and a button that stays on the dialog if what was typed cannot be used.
class FormDialog : public QDialog {
  Q_OBJECT

 public:
  FormDialog(QWidget* parent, const QString& title, const QString& introduction);

  void add_row(const QString& label, QWidget* field);
  /// `act` throws an Error that says what is wrong with the fields.
  void open_with(const QString& button, const std::function<void()>& act);

 private:
  QFormLayout* form_;
};

}  // namespace telltale::desktop
