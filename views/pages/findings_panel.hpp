#pragma once

#include "views/table_view.hpp"

class QLineEdit;
class QStackedWidget;

namespace telltale::desktop {

/// What the user should know about the model, under a search box whose results take its place.
class FindingsPanel : public QWidget {
  Q_OBJECT

 public:
  FindingsPanel(const Document& document, Selection& selection);

  void focus_search();
  void search_for(const QString& query);

 private:
  void show_hits();

  const Document& document_;
  Selection& selection_;
  QLineEdit* query_;
  TableView* hits_;
  QStackedWidget* pages_;
};

}  // namespace telltale::desktop
