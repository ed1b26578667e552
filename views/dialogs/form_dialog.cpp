#include "views/dialogs/form_dialog.hpp"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

#include "models/text/formatting.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& introduction)
    : QDialog(parent), form_(new QFormLayout(this)) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(title);
  setMinimumWidth(100 * fontMetrics().averageCharWidth());
  form_->setVerticalSpacing(space::normal);
  form_->addRow(wrapping(plain_label(introduction)));
}

void FormDialog::add_row(const QString& label, QWidget* field) {
  (field->focusProxy() != nullptr ? field->focusProxy() : field)->setAccessibleName(label);
  form_->addRow(plain_label(label), field);
}

void FormDialog::open_with(const QString& button, const std::function<void()>& act) {
  QLabel* complaint = wrapping(plain_label());
  QPalette colours = complaint->palette();
  colours.setColor(QPalette::WindowText, theme().ink(Severity::Bad));
  complaint->setPalette(colours);
  complaint->setAccessibleName(tr("Complaint"));
  complaint->hide();
  form_->addRow(complaint);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  form_->addRow(buttons);
  buttons->addButton(button, QDialogButtonBox::AcceptRole)->setDefault(true);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
    const Result<bool> done = attempt([&] { return act(), true; });
    if (done) return accept();
    complaint->setText(translated(done.error));
    complaint->show();
  });
  open();
}

}  // namespace telltale::desktop
