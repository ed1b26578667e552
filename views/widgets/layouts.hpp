#pragma once

#include <QWidget>
#include <initializer_list>

#include "views/widgets/icons.hpp"

class QSplitter;
class QToolButton;

// The few ways in which the window's parts are put together.
namespace telltale::desktop {

using Widgets = std::initializer_list<QWidget*>;

/// One under the other with no gaps. `stretched` takes the spare height.
QWidget* column_of(Widgets widgets, const QWidget* stretched);
/// Makes that the contents of a widget.
void fill_with_column(QWidget& holder, Widgets widgets, const QWidget* stretched);
/// A strip for a view's title and tools. A null entry is a gap that grows.
QWidget* bar_of(Widgets widgets);
/// `shares` are their first sizes, relative to each other.
QSplitter* split(Qt::Orientation orientation, Widgets widgets, const QList<int>& shares);
/// A thin line across.
QWidget* rule();

/// Shows only its icon.
QToolButton* icon_button(Glyph glyph, const QString& name, const QString& keys = {});

}  // namespace telltale::desktop
