#pragma once

#include "models/document/advisor.hpp"
#include "views/widgets/table_view.hpp"

class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace telltale::desktop {

/// What the user should know about the model, or a list of its operators, under a search box whose results take
/// their place.
class FindingsPanel : public QWidget {
  Q_OBJECT

 public:
  FindingsPanel(Document& document, Selection& selection, Advisor& advisor);

  void focus_search();
  void show_findings();

 Q_SIGNALS:
  void close_requested();

 private:
  QWidget* make_findings(Advisor& advisor);
  void show_hits();

  Document& document_;
  Selection& selection_;
  QTabBar* tabs_;
  QLineEdit* query_;
  TableView* hits_;
  QStackedWidget* pages_;
};

}  // namespace telltale::desktop
