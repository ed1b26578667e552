#pragma once

#include "models/document/comparison.hpp"
#include "views/centre/view.hpp"
#include "views/widgets/table_panel.hpp"

namespace telltale::desktop {

/// The model on every accelerator or board. A double click chooses one.
class CompareView : public View {
  Q_OBJECT

 public:
  CompareView(Document& document, Selection& selection);

  bool busy() const override { return comparison_.busy(); }

 protected:
  void showEvent(QShowEvent*) override { comparison_.set_wanted(true); }
  void hideEvent(QHideEvent*) override { comparison_.set_wanted(false); }

 private:
  Comparison comparison_;
};

}  // namespace telltale::desktop
