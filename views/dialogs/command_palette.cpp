#include "views/dialogs/command_palette.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>
#include <algorithm>

namespace telltale::desktop {

QString without_mnemonic(QString title) {
  static const QRegularExpression bracketed(R"(\(&\w\))");
  static const QRegularExpression marked("&(.)");
  return title.remove(bracketed).replace(marked, "\\1");
}

CommandPalette::CommandPalette(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), query_(new QLineEdit), list_(new QTreeWidget) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Find a command"));
  query_->setAccessibleName(tr("Command"));
  query_->setPlaceholderText(tr("Type a few letters of a command"));
  list_->setAccessibleName(tr("Commands that match"));
  list_->setColumnCount(2);
  list_->setHeaderHidden(true);
  list_->setRootIsDecorated(false);
  list_->setFocusPolicy(Qt::NoFocus);
  list_->header()->setStretchLastSection(false);
  list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  for (const QAction* menu : menus.actions()) add(*menu->menu(), without_mnemonic(menu->text()));

  auto* column = new QVBoxLayout(this);
  column->addWidget(query_);
  column->addWidget(list_);
  resize(620, 400);
  connect(query_, &QLineEdit::textChanged, this, &CommandPalette::filter);
  connect(query_, &QLineEdit::returnPressed, this, &CommandPalette::run);
  connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::run);
  filter();
}

void CommandPalette::add(QMenu& menu, const QString& path) {
  // Some menus list their entries only as they open.
  Q_EMIT menu.aboutToShow();
  for (QAction* action : menu.actions()) {
    if (action->isSeparator() || !action->isEnabled()) continue;
    const QString title = path + " › " + without_mnemonic(action->text());
    if (action->menu() != nullptr) {
      add(*action->menu(), title);
      continue;
    }
    auto* row = new QTreeWidgetItem(list_, {title, action->shortcut().toString(QKeySequence::NativeText)});
    row->setForeground(1, palette().placeholderText());
    actions_.push_back(action);
  }
}

void CommandPalette::filter() {
  const QStringList words = query_->text().split(' ', Qt::SkipEmptyParts);
  QTreeWidgetItem* first = nullptr;
  for (int index = 0; index < list_->topLevelItemCount(); ++index) {
    QTreeWidgetItem* row = list_->topLevelItem(index);
    row->setHidden(!std::ranges::all_of(
        words, [&](const QString& word) { return row->text(0).contains(word, Qt::CaseInsensitive); }));
    if (first == nullptr && !row->isHidden()) first = row;
  }
  list_->setCurrentItem(first);
}

void CommandPalette::run() {
  const int row = list_->indexOfTopLevelItem(list_->currentItem());
  if (row < 0) return;
  accept();
  // The command may open a dialog of its own, which must not go with this one.
  QMetaObject::invokeMethod(actions_[row], &QAction::trigger, Qt::QueuedConnection);
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return QDialog::keyPressEvent(event);
  QTreeWidgetItem* current = list_->currentItem();
  if (current == nullptr) return;
  if (QTreeWidgetItem* next = event->key() == Qt::Key_Up ? list_->itemAbove(current) : list_->itemBelow(current))
    list_->setCurrentItem(next);
}

}  // namespace telltale::desktop
