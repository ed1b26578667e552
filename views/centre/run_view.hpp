#pragma once

#include "views/centre/view.hpp"
#include "views/run/answer_picture.hpp"
#include "views/run/run_pages.hpp"
#include "views/widgets/preparation_fields.hpp"
#include "views/widgets/table_view.hpp"

class QComboBox;

namespace telltale::desktop {

/// What the model makes of a picture, a sound or an array, and every tensor on the way.
class RunView : public View {
  Q_OBJECT

 public:
  RunView(const Document& document, Selection& selection);

  Runs& runs() { return runs_; }
  bool busy() const override { return runs_.busy() || answers_->busy() || tensor_->busy(); }
  void choose_files();
  void choose_folder();

 protected:
  void showEvent(QShowEvent*) override { runs_.set_wanted(true); }
  void hideEvent(QHideEvent*) override { runs_.set_wanted(false); }

 private:
  QWidget* make_bar();
  QString start_folder() const;
  void list_samples();
  void list_operators();
  void show_inference();

  const Document& document_;
  Runs runs_;
  QComboBox* samples_;
  PreparationFields* preparation_;
  AnswerPicture* picture_;
  AnswerPage* answers_;
  TableView* operators_;
  TensorPage* tensor_;
  QWidget* tensors_;
};

}  // namespace telltale::desktop
