#pragma once

#include "views/centre/view.hpp"
#include "views/widgets/table_panel.hpp"

namespace telltale::desktop {

/// The command streams as operations, over the registers that the chosen one sets.
class CommandsView : public View {
  Q_OBJECT

 public:
  CommandsView(const Document& document, Selection& selection);

  /// Scrolls to the selection's command, whatever the filter was.
  void show_command();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void list_registers();

  const Document& document_;
  const Selection& selection_;
  TablePanel* commands_;
  TablePanel* registers_;
};

}  // namespace telltale::desktop
