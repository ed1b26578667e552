#include "views/widgets/layouts.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QSplitter>
#include <QToolButton>

#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

class Rule : public QWidget {
 public:
  Rule() { setFixedHeight(1); }

 protected:
  void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), theme().rule); }
};

}  // namespace

void fill_with_column(QWidget& holder, Widgets widgets, const QWidget* stretched) {
  auto* column = new QVBoxLayout(&holder);
  column->setContentsMargins({});
  column->setSpacing(0);
  for (QWidget* widget : widgets) column->addWidget(widget, widget == stretched ? 1 : 0);
}

QWidget* column_of(Widgets widgets, const QWidget* stretched) {
  auto* holder = new QWidget;
  fill_with_column(*holder, widgets, stretched);
  return holder;
}

QWidget* bar_of(Widgets widgets) {
  constexpr int least_height = 26;
  auto* bar = new QWidget;
  bar->setBackgroundRole(QPalette::Base);
  bar->setAutoFillBackground(true);
  auto* row = new QHBoxLayout(bar);
  row->setContentsMargins(space::normal, 3, space::tight, 3);
  row->setSpacing(space::normal);
  row->addStrut(least_height);
  for (QWidget* widget : widgets) {
    const bool takes_the_rest = widget != nullptr && widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
    widget != nullptr ? row->addWidget(widget, takes_the_rest ? 1 : 0) : row->addStretch(1);
  }
  return bar;
}

QSplitter* split(Qt::Orientation orientation, Widgets widgets, const QList<int>& shares) {
  // Sizes beyond any screen are scaled down together.
  constexpr int scale = 1000;
  auto* splitter = new QSplitter(orientation);
  splitter->setChildrenCollapsible(false);
  QList<int> sizes;
  for (QWidget* widget : widgets) {
    sizes << scale * shares[splitter->count()];
    splitter->addWidget(widget);
  }
  splitter->setSizes(sizes);
  return splitter;
}

QWidget* rule() { return new Rule; }

QToolButton* icon_button(Glyph glyph, const QString& name, const QString& keys) {
  auto* button = new QToolButton;
  button->setAutoRaise(true);
  button->setIcon(icon_of(glyph));
  button->setAccessibleName(name);
  button->setToolTip(keys.isEmpty() ? name : name + " (" + keys + ')');
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

}  // namespace telltale::desktop
