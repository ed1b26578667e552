#include "views/dialogs/help_dialogs.hpp"

#include <QDialog>
#include <QHeaderView>
#include <QMenuBar>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

#include "models/text/formatting.hpp"
#include "views/dialogs/command_palette.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/layouts.hpp"

namespace telltale::desktop {
namespace {

QDialog* dialog_titled(const QString& title, QSize size, QWidget* parent) {
  auto* dialog = new QDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(title);
  dialog->resize(size.boundedTo(parent->size() - QSize(40, 40)));
  return dialog;
}

void list_keys(const QMenu& menu, QTreeWidgetItem& heading) {
  for (const QAction* action : menu.actions()) {
    if (action->menu() != nullptr) list_keys(*action->menu(), heading);
    QStringList keys;
    for (const QKeySequence& key : action->shortcuts()) keys << key.toString(QKeySequence::NativeText);
    if (!keys.isEmpty()) new QTreeWidgetItem(&heading, {without_mnemonic(action->text()), keys.join("   ")});
  }
}

/// Shrinks the pictures to the page.
class Guide : public QTextBrowser {
 public:
  static constexpr int page_width = 900;

  QVariant loadResource(int type, const QUrl& name) override {
    constexpr int margins = 80;
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) return resource;
    return QImage::fromData(resource.toByteArray()).scaledToWidth(page_width - margins, Qt::SmoothTransformation);
  }
};

}  // namespace

void show_shortcuts(const QMenuBar& menus, QWidget* parent) {
  auto* list = new QTreeWidget;
  list->setAccessibleName(Ui::tr("Keyboard shortcuts"));
  list->setColumnCount(2);
  list->setHeaderHidden(true);
  list->setRootIsDecorated(false);
  list->setAlternatingRowColors(true);
  list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  for (const QAction* menu : menus.actions()) {
    auto* heading = new QTreeWidgetItem(list, {without_mnemonic(menu->text())});
    heading->setFont(0, bold(list->font()));
    list_keys(*menu->menu(), *heading);
  }
  list->expandAll();
  QDialog* dialog = dialog_titled(list->accessibleName(), {560, 680}, parent);
  fill_with_column(*dialog, {list}, list);
  dialog->open();
}

void show_guide(QWidget* parent) {
  auto* page = new Guide;
  page->setAccessibleName(Ui::tr("User guide"));
  page->setOpenExternalLinks(true);
  page->setSource({"qrc:/docs/desktop.md"});
  auto* back = new QToolButton;
  back->setText(Ui::tr("Back"));
  back->setEnabled(false);
  QObject::connect(back, &QToolButton::clicked, page, &QTextBrowser::backward);
  QObject::connect(page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
  QDialog* dialog = dialog_titled(page->accessibleName(), {Guide::page_width, 760}, parent);
  fill_with_column(*dialog, {bar_of({back, nullptr}), page}, page);
  dialog->show();
}

}  // namespace telltale::desktop
