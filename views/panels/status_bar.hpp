#pragma once

#include <QStatusBar>

#include "views/graph/graphs.hpp"

class QProgressBar;

namespace telltale::desktop {

/// What the engine is doing, with Cancel; and the graphs' legend and zoom.
class StatusBar : public QStatusBar {
  Q_OBJECT

 public:
  StatusBar(Document& document, const Graphs& graphs);

  /// Stays until there is something newer to say.
  void say(const QString& news);
  /// The legend and the zoom.
  void show_graph_key(bool shown);

 private:
  void show_activity();

  const Document& document_;
  Document::Activity activity_ = Document::Activity::Idle;
  bool verifying_ = false;
  QLabel* news_;
  QProgressBar* progress_;
  QToolButton* cancel_;
  QWidget* legend_;
  QLabel* zoom_;
};

}  // namespace telltale::desktop
