#pragma once

#include "models/document/comparison.hpp"
#include "views/centre/view.hpp"
#include "views/widgets/table_panel.hpp"

class QComboBox;

namespace telltale::desktop {

/// The model on every accelerator or board. A double click chooses one. Or the model beside another, layer by layer.
class CompareView : public View {
  Q_OBJECT

 public:
  CompareView(Document& document, Selection& selection);

  bool busy() const override { return comparison_.busy(); }
  /// Asks for the file, and shows how the open model differs from it.
  void choose_other_file();

 protected:
  void showEvent(QShowEvent*) override { comparison_.set_wanted(!shows_diff()); }
  void hideEvent(QHideEvent*) override { comparison_.set_wanted(false); }

 private:
  bool shows_diff() const;
  void list_rows();

  Document& document_;
  Comparison comparison_;
  QComboBox* compared_;
  TablePanel* panel_;
};

}  // namespace telltale::desktop
