#pragma once

#include <QTabWidget>

#include "models/comparison.hpp"
#include "views/pages/verify_page.hpp"
#include "views/table_view.hpp"

class QCheckBox;
class QLineEdit;

namespace telltale::desktop {

/// The panels under the graphs, with a filter and a copy button for whichever table is on top.
class DetailTabs : public QTabWidget {
  Q_OBJECT

 public:
  enum Tab : uint8_t { Layers, Memory, Commands, Constraints, Compare, Verify };

  DetailTabs(Document& document, Selection& selection);

  VerifyPage& verify_page() const { return *verify_; }
  void show_slowest_layers();
  /// An index into Outcome::commands.
  void show_command(int index);

 Q_SIGNALS:
  void copied();

 private:
  TableView* current_table() const { return qobject_cast<TableView*>(currentWidget()); }
  QWidget* make_table_tools();
  void list_layers();

  const Document& document_;
  TableView* layers_;
  TableView* commands_;
  TableView* constraints_;
  TableView* comparison_view_;
  VerifyPage* verify_;
  QLineEdit* filter_;
  QCheckBox* by_type_;
  Comparison comparison_;
};

}  // namespace telltale::desktop
