#pragma once

#include <QWidget>

namespace telltale::desktop {

/// What has the centre of the window, one at a time.
class View : public QWidget {
  Q_OBJECT

 public:
  /// It is waiting for something to be worked out.
  virtual bool busy() const { return false; }
  // These do nothing in a view that cannot zoom.
  virtual void zoom_by(double /*factor*/) {}
  virtual void fit_all() {}
  virtual void fit_selection() {}

 protected:
  /// Makes the widget all of the view.
  void hold(QWidget* contents);
};

/// A view that is only one widget.
View* view_of(QWidget* contents);

}  // namespace telltale::desktop
