#pragma once

#include "views/widgets/layouts.hpp"
#include "views/widgets/table_view.hpp"

class QLineEdit;

namespace telltale::desktop {

/// A table under its tools, with a filter and a button that copies it as CSV.
class TablePanel : public QWidget {
  Q_OBJECT

 public:
  TablePanel(const QString& name, const Document& document, Selection& selection, Widgets tools);

  TableView& table() const { return *table_; }
  void clear_filter();

 Q_SIGNALS:
  void copied();

 private:
  TableView* table_;
  QLineEdit* filter_;
};

}  // namespace telltale::desktop
