#pragma once

#include <QWidget>

class QLabel;

namespace telltale::desktop {

/// Says what went wrong, across the top of the window, until it is dismissed.
class Banner : public QWidget {
  Q_OBJECT

 public:
  Banner();

  void report(const QString& cause);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QLabel* cause_;
};

}  // namespace telltale::desktop
