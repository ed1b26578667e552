#pragma once

#include "views/graph/canvas.hpp"

class QLabel;

namespace telltale::desktop {

/// A graph under a heading, with its minimap. It has the graph laid out off the interface thread.
class GraphPane : public QWidget {
  Q_OBJECT

 public:
  GraphPane(const Document& document, Selection& selection, Qt::Edge minimap_edge);

  Canvas& canvas() const { return *canvas_; }
  /// It is waiting for a layout.
  bool busy() const { return layout_.busy(); }
  /// The user is picking one of its nodes right now.
  bool picking() const { return picking_; }
  void set_title(const QString& title);
  void add_to_heading(QWidget* widget);
  void show_graph(const DiagramRequest& request);
  void show_message(const QString& message);

 Q_SIGNALS:
  void laid_out();

 private:
  void pick(const Pick& pick, int command);

  const Document& document_;
  Selection& selection_;
  Canvas* canvas_;
  QLabel* title_;
  QLabel* count_;
  QWidget* heading_;
  bool picking_ = false;
  Worker layout_;
};

}  // namespace telltale::desktop
