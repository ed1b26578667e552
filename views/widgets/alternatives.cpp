#include "views/widgets/alternatives.hpp"

#include <QAbstractItemView>
#include <QComboBox>
#include <QStandardItemModel>

#include "models/text/formatting.hpp"

namespace telltale::desktop {

QComboBox* alternatives_list(const QString& name, int characters) {
  auto* list = new QComboBox;
  list->setAccessibleName(name);
  list->setMaxVisibleItems(20);
  list->setMinimumContentsLength(characters);
  list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  return list;
}

void fill(QComboBox& list, const std::vector<Alternative>& alternatives, const std::string& chosen) {
  list.clear();
  for (const Alternative& alternative : alternatives) {
    list.addItem(alternative.title, to_qt(alternative.name));
    QStandardItem* item = static_cast<QStandardItemModel*>(list.model())->item(list.count() - 1);
    item->setEnabled(alternative.obstacle.isEmpty());
    item->setToolTip(as_tooltip(alternative.obstacle.isEmpty() ? one_line(alternative.name) : alternative.obstacle));
  }
  list.setCurrentIndex(list.findData(to_qt(chosen), Qt::UserRole, Qt::MatchFixedString));
  list.view()->setMinimumWidth(list.view()->sizeHintForColumn(0) + 30);
}

}  // namespace telltale::desktop
