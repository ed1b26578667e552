#pragma once

#include <QWidget>
#include <functional>

class QLabel;
class QPushButton;

namespace telltale::desktop {

/// Says what went wrong, across the top of the window, until it is dismissed.
class Banner : public QWidget {
  Q_OBJECT

 public:
  Banner();

  void report(const QString& cause);
  /// Gives the last report a button.
  void offer(const QString& words, std::function<void()> remedy);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QLabel* cause_;
  QPushButton* button_;
  std::function<void()> remedy_;
};

}  // namespace telltale::desktop
