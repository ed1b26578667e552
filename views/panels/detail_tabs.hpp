#pragma once

#include <QTabWidget>

#include "models/document/comparison.hpp"
#include "models/document/log.hpp"
#include "views/pages/verify_page.hpp"
#include "views/widgets/table_view.hpp"

class QComboBox;
class QLineEdit;
class QStackedWidget;

namespace telltale::desktop {

/// The panels under the graphs, with a filter and a copy button for whichever table is on top.
class DetailTabs : public QTabWidget {
  Q_OBJECT

 public:
  enum Tab : uint8_t { Layers, Memory, Commands, Constraints, Compare, Verify, LogTab };

  DetailTabs(Document& document, Selection& selection, const Log& log);

  VerifyPage& verify_page() const { return *verify_; }
  void show_slowest_layers();
  /// Shows the selection's command.
  void show_command();
  bool busy() const { return comparison_.busy(); }

 Q_SIGNALS:
  void copied();

 private:
  TableView* current_table() const { return qobject_cast<TableView*>(currentWidget()); }
  QWidget* make_table_tools();
  void list_layers();

  const Document& document_;
  const Selection& selection_;
  TableView* layers_;
  TableView* commands_;
  TableView* constraints_;
  TableView* comparison_view_;
  VerifyPage* verify_;
  QLineEdit* filter_;
  QComboBox* grouping_;
  QLineEdit* deadline_;
  /// Holds whichever of those two the tab has.
  QStackedWidget* own_tools_;
  Comparison comparison_;
};

}  // namespace telltale::desktop
