#include "views/centre/view.hpp"

#include "views/widgets/layouts.hpp"

namespace telltale::desktop {

void View::hold(QWidget* contents) { fill_with_column(*this, {contents}, contents); }

View* view_of(QWidget* contents) {
  auto* view = new View;
  fill_with_column(*view, {contents}, contents);
  view->setFocusProxy(contents);
  return view;
}

}  // namespace telltale::desktop
