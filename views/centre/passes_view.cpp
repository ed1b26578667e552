#include "views/centre/passes_view.hpp"

#include <QCheckBox>
#include <QHeaderView>
#include <QSplitter>

#include "models/text/formatting.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/layouts.hpp"

namespace telltale::desktop {

PassesView::PassesView(Document& document, Selection& selection)
    : document_(document),
      pipeline_(document, selection),
      stages_(new TableView(selection)),
      notes_(new TableView(selection)),
      detail_(new StageDetail(document, selection, pipeline_)),
      title_(heading_label({}, 1.15)),
      sentence_(wrapping(plain_label())),
      worth_(wrapping(muted_label())),
      enabled_(new QCheckBox(tr("Run this pass"))) {
  stages_->setAccessibleName(tr("Stages"));
  notes_->setAccessibleName(tr("Changes"));
  stages_->keep_order();
  notes_->keep_order();
  notes_->setAlternatingRowColors(true);
  QSplitter* lists = split(Qt::Vertical, {stages_, notes_}, {1, 1});
  lists->setMinimumWidth(50 * fontMetrics().averageCharWidth());
  hold(split(Qt::Horizontal, {lists, column_of({make_heading(), rule(), detail_}, detail_)}, {1, 3}));
  setFocusProxy(notes_);

  connect(&pipeline_, &Pipeline::stages_changed, this, [this, lists] {
    stages_->set_table(pipeline_.stage_table());
    // The stages get the height that they need, up to two thirds.
    const int needed = stages_->horizontalHeader()->height() + stages_->verticalHeader()->length() + space::tight;
    const int given = std::min(needed, lists->height() * 2 / 3);
    if (stages_->model()->rowCount() > 0) lists->setSizes({given, lists->height() - given});
  });
  connect(&pipeline_, &Pipeline::stage_changed, this, &PassesView::describe_stage);
  connect(&pipeline_, &Pipeline::note_changed, this, [this] { notes_->go_to(pipeline_.note_index()); });
  connect(&pipeline_, &Pipeline::worth_changed, this, &PassesView::describe_worth);
  connect(stages_, &TableView::row_chosen, &pipeline_, qOverload<int>(&Pipeline::show_stage));
  connect(notes_, &TableView::row_chosen, &pipeline_, &Pipeline::show_note);
  connect(enabled_, &QCheckBox::clicked, this, [this] { document_.toggle_pass(pipeline_.stage()->name); });
}

QWidget* PassesView::make_heading() {
  title_->setAccessibleName(tr("Stage"));
  sentence_->setAccessibleName(tr("What the stage does"));
  worth_->setAccessibleName(tr("What the pass is worth"));
  QWidget* heading = column_of({bar_of({title_, nullptr, enabled_}), sentence_, worth_}, nullptr);
  for (QLabel* label : {sentence_, worth_}) label->setContentsMargins(space::normal, 0, space::normal, space::tight);
  heading->setBackgroundRole(QPalette::Base);
  heading->setAutoFillBackground(true);
  return heading;
}

void PassesView::describe_stage() {
  const Stage* stage = pipeline_.stage();
  stages_->go_to(pipeline_.stage_index());
  notes_->set_table(pipeline_.note_table());
  title_->setText(stage != nullptr ? translated(stage->title) : QString());
  sentence_->setText(stage != nullptr ? translated(stage->sentence) : QString());
  enabled_->setVisible(stage != nullptr && stage->can_be_disabled);
  enabled_->setChecked(stage != nullptr && !stage->disabled);
}

void PassesView::describe_worth() {
  const std::optional<Result<Gain>>& worth = pipeline_.worth();
  const Stage* stage = pipeline_.stage();
  if (!worth) return worth_->setText(stage != nullptr && pipeline_.busy() ? tr("Compiling without it…") : QString());
  worth_->setText(*worth ? tr("Estimated effect of this pass: %1.").arg(translated((*worth)->describe()))
                         : tr("With this pass the other way, the compile fails: %1").arg(translated(worth->error)));
}

}  // namespace telltale::desktop
