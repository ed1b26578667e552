#pragma once

#include "views/pages/inspector.hpp"
#include "views/widgets/table_view.hpp"

class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace telltale::desktop {

/// The overview while nothing is selected, and otherwise the inspector. A third page lists what a search or a link
/// has found.
class Sidebar : public QWidget {
  Q_OBJECT

 public:
  enum Tab : uint8_t { FindingsTab, InspectorTab, ListTab };

  Sidebar(const Document& document, Selection& selection, Advisor& advisor);

  Inspector& inspector() const { return *inspector_; }
  /// It is for the tool bar, which must adopt it.
  QLineEdit& search_field() const { return *query_; }
  QWidget& current_page() const;
  void show_tab(Tab tab);

 private:
  void search_again();
  void list(std::vector<OpId> operators, bool wanted);

  const Document& document_;
  Selection& selection_;
  QTabBar* tabs_;
  QStackedWidget* pages_;
  Inspector* inspector_;
  TableView* list_;
  QLineEdit* query_;
};

}  // namespace telltale::desktop
