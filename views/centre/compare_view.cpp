#include "views/centre/compare_view.hpp"

#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>

#include "engine/base/files.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/dialogs/file_dialogs.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/limit_field.hpp"

namespace telltale::desktop {
namespace {

enum Compared : uint8_t { Accelerators, Boards, Files };

QString totals_text(const Baseline& baseline) {
  const QString name = one_line(file_name(baseline.earlier().paths.front()));
  const std::optional<Summary>& here = baseline.diff().b;
  const QString totals = here ? translated(Gain{baseline.summary(), *here}.describe()) : QString();
  return totals.isEmpty() ? Ui::tr("Against %1").arg(name) : Ui::tr("Against %1: %2").arg(name, totals);
}

}  // namespace

CompareView::CompareView(Document& document, Selection& selection)
    : document_(document), comparison_(document), compared_(new QComboBox) {
  compared_->setAccessibleName(tr("What to compare"));
  compared_->addItems({tr("NPUs"), tr("Boards"), tr("Another model")});
  QLabel* deadline_label = muted_label(tr("Time limit"));
  auto* deadline = new LimitField(document, LimitField::Kind::Time);
  deadline->setFixedWidth(18 * fontMetrics().averageCharWidth());
  auto* choose = new QPushButton(tr("Choose a file…"));
  QLabel* totals = wrapping(plain_label());
  totals->setAccessibleName(tr("Totals"));
  totals->setMargin(6);
  panel_ = new TablePanel(tr("Compare"), document, selection, {compared_, deadline_label, deadline, choose});
  hold(column_of({panel_, totals}, panel_));
  setFocusProxy(panel_);

  const auto refresh = [=, this] {
    for (QWidget* tool : Widgets{deadline_label, deadline}) tool->setVisible(!shows_diff());
    choose->setVisible(shows_diff());
    totals->setVisible(shows_diff() && document_.baseline());
    if (document_.baseline()) totals->setText(totals_text(*document_.baseline()));
    list_rows();
  };
  refresh();
  connect(compared_, &QComboBox::currentIndexChanged, this, [this](int index) {
    panel_->table().sortByColumn(-1, Qt::AscendingOrder);
    comparison_.set_wanted(isVisible() && !shows_diff());
    comparison_.list_boards(index == Boards);
  });
  connect(&comparison_, &Comparison::changed, this, refresh);
  connect(choose, &QPushButton::clicked, this, &CompareView::choose_other_file);
  connect(&panel_->table(), &TableView::activated, this, [this](const QModelIndex& index) {
    if (shows_diff()) return;
    document_.set_options(CompileOptions(comparison_.options_of(panel_->table().table_model().table_row(index.row()))));
  });
}

bool CompareView::shows_diff() const { return compared_->currentIndex() == Files; }

void CompareView::list_rows() {
  panel_->table().set_table(shows_diff() ? diff_table(document_.baseline()) : comparison_.table());
}

void CompareView::choose_other_file() {
  compared_->setCurrentIndex(Files);
  ask_for_file(this,
               {tr("Choose the model to compare with"), model_filters(), QFileInfo(to_qt(document_.path())).path()},
               [this](const QString& path) { document_.compare_with(path.toStdString()); });
}

}  // namespace telltale::desktop
