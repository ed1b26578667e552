#pragma once

#include "models/document/pipeline.hpp"
#include "views/centre/view.hpp"
#include "views/stages/stage_detail.hpp"

class QCheckBox;
class QLabel;

namespace telltale::desktop {

/// Every stage of the compile and its changes, beside what the chosen change did.
class PassesView : public View {
  Q_OBJECT

 public:
  PassesView(Document& document, Selection& selection);

  Pipeline& pipeline() { return pipeline_; }
  StageDetail& detail() const { return *detail_; }
  bool busy() const override { return pipeline_.busy() || detail_->busy(); }

 protected:
  void showEvent(QShowEvent*) override { pipeline_.set_wanted(true); }
  void hideEvent(QHideEvent*) override { pipeline_.set_wanted(false); }

 private:
  QWidget* make_heading();
  void describe_stage();
  void describe_worth();

  Document& document_;
  Pipeline pipeline_;
  TableView* stages_;
  TableView* notes_;
  StageDetail* detail_;
  QLabel* title_;
  QLabel* sentence_;
  QLabel* worth_;
  QCheckBox* enabled_;
};

}  // namespace telltale::desktop
